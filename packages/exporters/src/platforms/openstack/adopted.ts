// An adopted instance is given only what Nova changes in place and the provider reads back. Its ports and floating IPs
// stay as they are, outside the state.
import { type Disk, FAMILIES, GiB, type Machine } from "@topoform/model";
import { type Expr, get, lift, map, type Values } from "../../program/index.ts";
import { adoption, withExtra } from "../adopted.ts";
import { extraSource } from "../common.ts";
import { wholeGib } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { INSTANCE, VOLUME } from "./machine-module.ts";
import { isUuid, shortened } from "./names.ts";
import { openstack } from "./provider.ts";
import { groupNames, isAdded, originOf } from "./unmanaged.ts";

const WHY = "Nothing here could build it again, so a plan that would replace it is refused.";

/** Every argument of a type that `args` leaves unset: what runs keeps those, and an import cannot read most of them. */
export function unstated(type: Parameters<typeof openstack.schema>[0], args: Values): string[] {
  const names = [...openstack.schema(type).fields].flatMap(([name, { optional, block }]) =>
    optional || block ? name : [],
  );
  return names.filter((name) => !["id", "timeouts"].includes(name) && (args[name] ?? null) === null);
}

function volume(lowering: Lowering, machine: Machine, disk: Disk): Expr {
  const { topology, root } = lowering;
  const [label, options] = adoption(topology, machine, disk.id);
  const origin = originOf(machine, disk);
  const size = wholeGib(lowering, machine, disk);
  const pool = topology.pools.find(({ key }) => key === disk.pool);
  const own = origin
    ? // Saying this from the start would make the first plan update every volume.
      { enable_online_resize: size * GiB !== origin.size || null }
    : {
        description: shortened(disk.description),
        volume_type: pool && !pool.implicit ? pool.name : null,
        availability_zone: disk.openstack.zone,
        enable_online_resize: true,
      };
  const args = withExtra(root, VOLUME, openstack.schema(VOLUME), extraSource(topology, disk, disk.path), {
    name: disk.name,
    size,
    ...own,
  });
  return root.resource(openstack, VOLUME, label, {
    ...options,
    args,
    // Pulumi would make a name up where none is stated.
    ignore: origin ? ["name", ...unstated(VOLUME, args)] : [],
    protect: () => disk.protect || disk.openstack.keep,
    protectAs: lift(disk.id),
  });
}

/** Declares an adopted machine with its volumes, and gives its row of the `machines` output. */
export function adoptMachine(lowering: Lowering, machine: Machine, firewalls: Expr, floats: boolean): [string, Values] {
  const { topology, root } = lowering;
  const { name, node, running, interfaces, disks, adopted } = machine;
  const { flavor } = machine.openstack;
  const volumes = disks.filter((disk) => originOf(machine, disk)).map((disk) => volume(lowering, machine, disk));
  const [label, options] = adoption(topology, machine);
  const groups = groupNames(topology, machine);
  const args = withExtra(root, INSTANCE, openstack.schema(INSTANCE), extraSource(topology, machine, ["nodes", node]), {
    name,
    [flavor && isUuid(flavor) ? "flavor_id" : "flavor_name"]: flavor,
    security_groups: groups,
    power_state: running ? "active" : "shutoff",
  });
  const makesGroups = topology.firewalls.some((each) => !each.existing && groups?.includes(each.name));
  const instance = root.resource(openstack, INSTANCE, label, {
    ...options,
    comment: machine === topology.machines.find((each) => each.adopted) ? WHY : undefined,
    args,
    // Each of the two names for a flavor follows the other.
    ignore: [
      ...new Set([
        ...unstated(INSTANCE, args).filter((each) => !each.startsWith("flavor_")),
        ...(adopted?.ignore ?? []),
        ...machine.ignoreChanges,
      ]),
    ],
    irreplaceable: true,
    protect: () => machine.protect,
    dependsOn: [...volumes, ...(makesGroups ? [firewalls] : [])],
  });
  for (const disk of disks.filter((each) => isAdded(machine, each))) {
    const made = volume(lowering, machine, disk);
    const [link, placement] = adoption(topology, machine, disk.id);
    const ends = { instance_id: get(instance, "id"), volume_id: get(made, "id") };
    root.resource(openstack, "openstack_compute_volume_attach_v2", link, { ...placement, args: ends });
  }
  const addresses = map(interfaces.map((nic) => [nic.id, FAMILIES.flatMap((family) => nic[family].address ?? [])]));
  const floating = interfaces.flatMap(({ id, floatingIp }) =>
    typeof floatingIp === "string" ? [[id, floatingIp] as const] : [],
  );
  return [name, { id: get(instance, "id"), addresses, ...(floats && { floating_ips: map(floating) }) }];
}
