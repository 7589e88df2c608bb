import { ASPECT, layOutBand, ROW_LIMIT } from "./band.ts";
import type { Facts, NetworkFacts, NodeFacts } from "./facts.ts";
import { type Places, snap } from "./geometry.ts";

const BAND_GAP = 96;

interface Part {
  nodes: NodeFacts[];
  networks: NetworkFacts[];
}

/** The parts of a design that no wire or cluster joins. Nodes that are joined to nothing make one part together. */
function partsOf({ nodes, networks }: Facts): Part[] {
  const known = new Set(networks.map((network) => network.key));
  const leaders = new Map<string, string>();
  function leader(id: string): string {
    let top = id;
    for (let next = leaders.get(top); next !== undefined; next = leaders.get(top)) top = next;
    if (top !== id) leaders.set(id, top);
    return top;
  }
  const ties = nodes.map((node) => [
    ...node.ports.flatMap(({ network }) => (known.has(network) ? `networks/${network}` : [])),
    ...(node.cluster ? [`clusters/${node.cluster}`] : []),
  ]);
  for (const [first = "", ...others] of ties) {
    for (const other of others) if (leader(other) !== leader(first)) leaders.set(leader(other), leader(first));
  }

  const parts = new Map<string, Part>();
  function partOf(id: string): Part {
    const part = parts.get(leader(id)) ?? { nodes: [], networks: [] };
    parts.set(leader(id), part);
    return part;
  }
  for (const [index, node] of nodes.entries()) partOf(ties[index]?.[0] ?? "").nodes.push(node);
  for (const network of networks) partOf(`networks/${network.key}`).networks.push(network);
  return [...parts.values()];
}

let last: { connections: string; places: Places } | undefined;

/** All that the layout depends on. */
function connectionsOf({ nodes, networks }: Facts): string {
  return JSON.stringify([
    nodes.map(({ section, key, cluster, ports }) => [section, key, cluster, ports.map(({ network }) => network)]),
    networks.map(({ key, outside, labelWidth }) => [key, outside, labelWidth]),
  ]);
}

/**
 * Places for everything, from the design's connections alone. The same design always gets the same places. They are
 * shared between calls, since most edits change no connection: do not change them.
 */
export function arrange(facts: Facts): Places {
  const connections = connectionsOf(facts);
  if (last?.connections !== connections) last = { connections, places: arrangeAfresh(facts) };
  return last.places;
}

function arrangeAfresh(facts: Facts): Places {
  const isSmall = facts.nodes.length <= ROW_LIMIT && facts.networks.length <= 12;
  const bands = (isSmall ? [facts] : partsOf(facts)).map((part) => layOutBand(part.nodes, part.networks));
  const area = bands.reduce((sum, { bounds }) => sum + (bounds.width + BAND_GAP) * (bounds.height + BAND_GAP), 0);
  const shelfWidth = bands.reduce((widest, { bounds }) => Math.max(widest, bounds.width), Math.sqrt(area * ASPECT));

  const places: Places = { nodes: new Map(), networks: new Map() };
  let [x, y, shelfHeight] = [0, 0, 0];
  for (const { nodes, networks, bounds } of bands) {
    if (x > 0 && x + bounds.width > shelfWidth) [x, y, shelfHeight] = [0, y + shelfHeight + BAND_GAP, 0];
    const [dx, dy] = [snap(x - bounds.x), snap(y - bounds.y)];
    for (const [key, at] of nodes) places.nodes.set(key, { x: at.x + dx, y: at.y + dy });
    for (const [key, at] of networks) places.networks.set(key, { ...at, x: at.x + dx, y: at.y + dy });
    x += bounds.width + BAND_GAP;
    shelfHeight = Math.max(shelfHeight, bounds.height);
  }
  return places;
}
