import {
  type Analysis,
  type Edit,
  FAMILIES,
  freeKey,
  type InterfaceDesign,
  type JsonObject,
  type Path,
  platformOf,
} from "@topoform/model";
import { isOutside } from "../../ui/colors.ts";
import { statedNode } from "./scene/facts.ts";

/** An interface's keys for a machine that has no image, and so nothing that could configure a static address. */
export function withoutStaticAddress({ topology }: Analysis, key: string): JsonObject {
  const network = topology.networks.find((each) => each.key === key);
  return Object.fromEntries(
    FAMILIES.flatMap((family) =>
      network?.[family] ? [[family, network[family].dhcp || isOutside(network) ? "dhcp" : "none"]] : [],
    ),
  );
}

/** Why a wire was not drawn. */
export function alreadyOn(node: string, network: string): string {
  return `${node} is already on ${network}. The inspector can add a second interface there.`;
}

/** Adds an interface on a network, unless the node has one there. */
export function connectEdits(analysis: Analysis, key: string, network: string): Edit[] {
  const { interfaces = [], disks = [], iso, cluster } = statedNode(analysis, key);
  if (interfaces.some((each) => each.network === network)) return [];
  const id = freeKey(network, (wanted) => interfaces.some((each) => each.id === wanted));
  const isBare = !disks[0]?.image && !cluster && !platformOf(analysis.topology).isCloud;
  // A machine with nothing else to boot from boots from its first network.
  const boot = isBare && !iso && interfaces.length === 0;
  const more = {
    ...(id !== network && { id }),
    ...(boot && { boot }),
    ...(isBare && withoutStaticAddress(analysis, network)),
  };
  return [
    {
      op: "insert",
      path: ["nodes", key, "interfaces"],
      value: Object.keys(more).length > 0 ? { network, ...more } : network,
    },
  ];
}

/** Moves an interface or a load balancer to another network. Addresses that it states belong to the old one, and are dropped. */
export function rewireEdits(analysis: Analysis, wire: Path, network: string): Edit[] {
  if (wire[0] === "balancers") {
    const stated = analysis.design.balancers?.[String(wire[1])];
    if (stated?.network === network) return [];
    const dropped: Edit[] = stated?.vip === "dhcp" ? [] : [{ op: "delete", path: [...wire, "vip"] }];
    return [{ op: "set", path: [...wire, "network"], value: network }, ...dropped];
  }
  const node = statedNode(analysis, String(wire[1]));
  const owner = wire[2] === "machines" ? node.machines?.[String(wire[3])] : node;
  const interfaces: InterfaceDesign[] = owner?.interfaces ?? [];
  const moving = interfaces[Number(wire.at(-1))];
  if (!moving || moving.network === network) return [];
  if (interfaces.some((each) => each.network === network)) throw new Error(alreadyOn(String(wire[1]), network));
  if (Object.keys(moving).length === 1 && !interfaces.some((each) => (each.id ?? each.network) === network)) {
    return [{ op: "set", path: wire, value: network }];
  }
  const id = freeKey(network, (wanted) =>
    interfaces.some((each) => each !== moving && (each.id ?? each.network) === wanted),
  );
  const stated = FAMILIES.filter(
    (family) => moving[family] !== undefined && !["auto", "dhcp", "none"].includes(String(moving[family])),
  );
  return [
    { op: "set", path: [...wire, "network"], value: network },
    ...(moving.id === undefined && id !== network ? [{ op: "set", path: [...wire, "id"], value: id } as const] : []),
    ...stated.map((family): Edit => ({ op: "delete", path: [...wire, family] })),
  ];
}
