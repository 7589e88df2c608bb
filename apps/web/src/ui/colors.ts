import type { Network, Topology } from "@topoform/model";

const NETWORK_COLORS = 10;

/** The CSS colour of the network at this position. */
export function networkColor(index: number): string {
  return `var(--net-${index % NETWORK_COLORS})`;
}

/** Whether a network is somebody else's, which the design only joins. */
export function isOutside(network: Network): boolean {
  return network.mode === "bridge" || network.mode === "existing";
}

/** Each network's colour, by key. A lone way out of the design is grey, so that the design's own networks stand out. */
export function networkColors({ networks }: Pick<Topology, "networks">): Map<string, string> {
  const hasLoneUplink = networks.length > 1 && networks.filter(isOutside).length === 1;
  let next = 0;
  return new Map(
    networks.map((network) => [
      network.key,
      hasLoneUplink && isOutside(network) ? "var(--net-outside)" : networkColor(next++),
    ]),
  );
}
