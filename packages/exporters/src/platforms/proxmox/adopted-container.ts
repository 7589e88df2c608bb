import { type Container, type Disk, GiB, type Machine, MiB } from "@topoform/model";
import { mebibytes, type Values } from "../../program/index.ts";
import { disksInOrder } from "../limits.ts";
import {
  type AdoptedContext,
  type AdoptedKind,
  networkSettings,
  nicArguments,
  partBlock,
  unlessUsual,
} from "./adopted.ts";
import { CONTAINER, datastore } from "./names.ts";

function storage(context: AdoptedContext, machine: Machine, { bindMounts }: Container): Values {
  const [root, ...others] = disksInOrder(machine);
  const store = ({ pool }: Disk): string => datastore(context.topology, pool);
  const size = Math.floor((root?.size ?? 0) / GiB);
  const volume = (disk: Disk): Values =>
    partBlock(context, CONTAINER, "mount_point", disk, {
      ...{ path: disk.mount, volume: store(disk), size: `${(disk.size ?? 0) / GiB}G` },
      ...{ backup: disk.proxmox.backup || null, replicate: disk.proxmox.replicate && null },
    });
  return {
    disk: root && size > 0 ? partBlock(context, CONTAINER, "disk", root, { datastore_id: store(root), size }) : null,
    mount_point: [
      ...others.map(volume),
      ...bindMounts.map(({ source, mount, readOnly }) => ({
        path: mount,
        volume: source,
        read_only: readOnly || null,
      })),
    ],
  };
}

function args(context: AdoptedContext, machine: Machine): Values {
  const container = machine.container as Container;
  const { swap, nesting, keyctl, fuse, mknod, mountTypes } = container;
  const { cpus, memory } = machine;
  const features = { nesting, keyctl, fuse, mknod, mount: mountTypes.length > 0 && mountTypes };
  return {
    unprivileged: !container.privileged,
    start_on_boot: machine.autostart,
    cpu: unlessUsual({ cores: cpus }, { cores: 1 }),
    memory:
      memory === null || (memory === 512 * MiB && swap === 0)
        ? null
        : { dedicated: mebibytes(memory), swap: mebibytes(swap) },
    features: unlessUsual(Object.fromEntries(Object.entries(features).filter(([, value]) => value))),
    console: unlessUsual({ type: container.console }, { type: "tty" }),
    ...storage(context, machine, container),
    device_passthrough: container.devices.map(({ path, uid, gid, mode, readOnly }) => ({
      ...{ path, uid: uid || null, gid: gid || null },
      ...{ mode: mode === "0660" ? null : mode, deny_write: readOnly || null },
    })),
    network_interface: machine.interfaces.map((nic, place) =>
      partBlock(context, CONTAINER, "network_interface", nic, { name: `eth${place}`, ...nicArguments(context, nic) }),
    ),
    initialization: { hostname: machine.name, ...networkSettings(context, machine) },
  };
}

export const ADOPTED_CONTAINER: AdoptedKind = {
  type: CONTAINER,
  args,
  unstated: ["initialization.user_account"],
  // To grow the first disk, the provider would also switch off its ACLs and its replication.
  frozen: () => ["disk", "mount_point", "pool_id", "unprivileged"],
  partly: ["initialization"],
};
