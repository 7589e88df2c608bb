import { vipHolders } from "../resolve/addresses/vips.ts";
import { isManaged } from "../resolve/networks.ts";
import type { Origin, Topology } from "../resolve/topology.ts";
import { FAMILIES, type Path } from "../values.ts";

/** Another environment of the same file. */
export interface Neighbour {
  /** Null for the design itself. */
  key: string | null;
  topology: Topology;
  /** The first fault in reading it. */
  fault: string | null;
}

interface JoinedAddress {
  address: string;
  origin: Origin | null;
  holder: string;
  path: Path;
}

/** The addresses that a design has on networks that it joins and does not make. */
export function joinedAddresses(topology: Topology): JoinedAddress[] {
  const joined = new Set<string | null>(
    topology.networks.flatMap((network) => (isManaged(network) ? [] : network.key)),
  );
  const ofMachines = topology.machines.flatMap(({ name, interfaces }) =>
    interfaces.flatMap((nic) =>
      FAMILIES.flatMap((family) => {
        const { address, origin } = nic[family];
        return address && joined.has(nic.network) ? { address, origin, holder: name, path: [...nic.path, family] } : [];
      }),
    ),
  );
  const shared = vipHolders(topology).flatMap(({ section, label, item: { key, network, vip, vipOrigin } }) =>
    vip && joined.has(network) ? { address: vip, origin: vipOrigin, holder: label, path: [section, key, "vip"] } : [],
  );
  return [...ofMachines, ...shared];
}
