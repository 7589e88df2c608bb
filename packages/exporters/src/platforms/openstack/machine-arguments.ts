import { type Disk, FAMILIES, type Machine } from "@topoform/model";
import { type Guests, userDataText } from "../../first-boot/index.ts";
import { evaluateText } from "../../plan/measure.ts";
import { column, type Expr, type Value, type Values } from "../../program/index.ts";
import { reportOnce } from "../../program/problems.ts";
import { disksInOrder, unsupported, wholeGib } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import type { Images } from "./images.ts";
import type { MachineExtras } from "./machine-module.ts";
import { isUuid, shortened } from "./names.ts";
import type { PortContext } from "./ports.ts";

/** What every machine's arguments are made from. */
export interface MachineContext extends Lowering {
  firstBoot: Guests;
  images: Images;
  extras: MachineExtras;
  networks: PortContext["networks"];
  keyPair(machine: Machine): Value;
  serverGroup(machine: Machine): Value;
}

/** Nova takes 65,535 characters of base64. */
const USER_DATA_BYTES = 49_149;
/** What the machine's module adds for each mount, rounded up. */
const MOUNT_BYTES = 1200;

/**
 * Whether Nova made its boot volume, outside the state: what `keep` means under the first defaults. No later instance
 * can boot from such a volume, so newer machines have a protected one of their own instead.
 */
export function keptByNova({ defaults, disks: [boot] }: Machine): boolean {
  return defaults < 2 && Boolean(boot?.openstack.keep && boot.image);
}

function sharedDiskValues(context: MachineContext, machine: Machine, disk: Disk): Values {
  const pool = context.topology.pools.find(({ key }) => key === disk.pool);
  return {
    size_gib: wholeGib(context, machine, disk),
    image: disk.image && context.images.keyOf(disk.image),
    type: pool && !pool.implicit ? pool.name : null,
    generation: disk === machine.disks[0] ? machine.generation : 0,
    protect: disk.protect || (disk.openstack.keep && !keptByNova(machine)),
  };
}

function diskValues(context: MachineContext, machine: Machine, disk: Disk): Values {
  return {
    id: disk.id,
    name: disk.name,
    description: shortened(disk.description),
    ...sharedDiskValues(context, machine, disk),
    zone: disk.openstack.zone,
    mount: machine.cloudInit && disk !== machine.disks[0] ? disk.mount : null,
    attach_live: disk.openstack.attach === "live" && disk !== machine.disks[0],
    ...context.extras.disk.valuesOf(disk.extra),
  };
}

/** The metadata service is sure to answer only through a router, and only a guest with DHCP can reach it. */
function needsConfigDrive({ networks }: MachineContext, { interfaces }: Machine): boolean {
  const own = interfaces.flatMap((nic) => networks.get(nic.network) ?? []).filter(({ mode }) => mode !== "existing");
  const unserved = own.some((network) => FAMILIES.some((family) => network[family]?.dhcpOrigin === null));
  return (
    unserved ||
    (own.length === interfaces.length && !own.some((network) => network.mode !== "isolated" && network.ipv4))
  );
}

function checkUserData({ root }: MachineContext, machine: Machine, config: Expr): void {
  const mounts = machine.disks.filter((disk) => disk.mount).length;
  const size = new TextEncoder().encode(evaluateText(root, userDataText(config))).length + mounts * MOUNT_BYTES;
  const path = ["nodes", machine.node, "cloud_init"];
  if (size <= USER_DATA_BYTES || root.problems.some((problem) => problem.path.join() === path.join())) return;
  const message = `The user data of ${machine.name} comes to about ${size.toLocaleString("en")} bytes; Nova takes 49,149. Fetch large files with a command instead.`;
  reportOnce(root.problems, { rule: "platform-limit", path, message });
}

/** The arguments of the machine module for one machine, but for its ports. */
export function machineArguments(context: MachineContext, machine: Machine): Values {
  const { flavor, zone, zoneHints, configDrive } = machine.openstack;
  const disks = disksInOrder(machine);
  const local = disks[0]?.openstack.volume === false ? disks[0] : null;
  const kept = keptByNova(machine) ? disks[0] : null;
  if (!disks[0]?.image) {
    unsupported(
      context,
      ["nodes", machine.node],
      `On OpenStack a machine boots from a disk with an image, and ${machine.node} has none.`,
    );
  }
  if (machine.interfaces.length === 0) {
    unsupported(
      context,
      ["nodes", machine.node],
      `On OpenStack a machine needs an interface, and ${machine.node} has none.`,
    );
  }
  if (kept && (kept.openstack.zone || kept.extra)) {
    unsupported(
      context,
      kept.path,
      `Nova makes the kept boot volume of ${machine.node}, and takes neither zone nor extra for it.`,
    );
  }
  const config = context.firstBoot.cloudConfig(machine);
  if (config && context.firstBoot.needsUserData(machine)) checkUserData(context, machine, config);
  return {
    name: column("name", machine.name),
    [flavor && isUuid(flavor) ? "flavor_id" : "flavor"]: flavor,
    key_pair: context.keyPair(machine),
    zone,
    zone_hints: zone === null ? zoneHints : null,
    server_group: context.serverGroup(machine),
    tags: machine.tags.length > 0 ? [...new Set(machine.tags)].sort() : null,
    images: context.images.ids,
    kept_root: kept ? { id: kept.id, ...sharedDiskValues(context, machine, kept) } : null,
    local_root: local?.image
      ? {
          id: local.id,
          image: context.images.keyOf(local.image),
          generation: machine.generation,
          protect: local.protect,
        }
      : null,
    disks: disks.filter((disk) => disk !== kept && disk !== local).map((disk) => diskValues(context, machine, disk)),
    cloud_config: config,
    config_drive: configDrive ?? (needsConfigDrive(context, machine) || null),
    running: machine.running,
    ...context.extras.machine.valuesOf(machine.extra),
  };
}
