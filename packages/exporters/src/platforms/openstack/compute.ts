import type { Machine } from "@topoform/model";
import type { Guests } from "../../first-boot/index.ts";
import { at, get, map, text, type Value } from "../../program/index.ts";
import { builtMachines } from "../adopted.ts";
import { machinesByNode } from "../common.ts";
import type { Lowering } from "../platform.ts";
import { isUuid } from "./names.ts";
import { openstack } from "./provider.ts";

const SERVER_GROUP = "openstack_compute_servergroup_v2";

/** Creates a key pair for the machines that name none. Gives each machine's key pair by name. */
export function lowerKeyPair({ topology, root }: Lowering, guests: Guests): (machine: Machine) => Value {
  const needsOurs = (machine: Machine): boolean => machine.openstack.keypair === null && machine.cloudInit !== null;
  const ours = builtMachines(topology).some(needsOurs)
    ? root.resource(openstack, "openstack_compute_keypair_v2", "this", {
        comment: "The first SSH key, as a key pair. A new key reaches new machines only.",
        args: { name: `${topology.name.replace(/[^\w-]+/g, "-")}-key`, public_key: at(guests.sshKeys(), 0) },
      })
    : null;
  return (machine) => (ours && needsOurs(machine) ? get(ours, "name") : machine.openstack.keypair);
}

/** Creates a server group for each node with `spread`, and finds the existing ones. Gives each machine's by id. */
export function lowerServerGroups({ topology, root }: Lowering): (machine: Machine) => Value {
  const spread = machinesByNode(topology).filter(([node]) => node.spread !== null);
  const created = root.resource(openstack, SERVER_GROUP, "spread", {
    comment:
      "Keeps each node's machines on different hosts. A renamed group would be a new one, and replace its members.",
    forEach: map(spread.map(([node]) => [node.key, node.spread === "hard" ? "anti-affinity" : "soft-anti-affinity"])),
    renamed: spread.map(([node]) => node),
    ignore: ["name"],
    args: ({ key, value }) => ({ name: text`${topology.name}-${key}`, policies: [value] }),
  });
  const names = new Set(builtMachines(topology).flatMap((machine) => machine.openstack.serverGroup ?? []));
  const existing = root.data(openstack, SERVER_GROUP, "existing", {
    forEach: map([...names].filter((name) => !isUuid(name)).map((name) => [name, name])),
    args: ({ value }) => ({ name: value }),
  });
  const spreadNodes = new Set(spread.map(([node]) => node.key));
  return ({ node, openstack: { serverGroup } }) => {
    if (serverGroup === null) return spreadNodes.has(node) ? get(at(created, node), "id") : null;
    return isUuid(serverGroup) ? serverGroup : get(at(existing, serverGroup), "id");
  };
}
