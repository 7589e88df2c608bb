import { groupBy } from "@topoform/model";
import type { NetworkFacts, NodeFacts } from "./facts.ts";
import { placeKey } from "./facts.ts";
import {
  type Box,
  boundsOf,
  CARD_GAP,
  CARD_HEIGHT,
  cardWidth,
  FRAME_TOP,
  type Places,
  PORT_PITCH,
  type Point,
  portOffset,
  RAIL_GAP,
  RAIL_PITCH,
  RAIL_WIDTH,
  railBox,
} from "./geometry.ts";

/** Cards and the rails that they share, laid out together. */
export interface Band extends Places {
  bounds: Box;
}

/** More cards than this no longer read well in one row. */
export const ROW_LIMIT = 7;
const ROW_PITCH = CARD_HEIGHT + 32;
const STAIR_HEIGHTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48];
/** The shape of the canvas on a laptop. */
export const ASPECT = 1.7;

/** A cluster's nodes together, in the place of the first; every other node alone. */
function groupsOf(nodes: NodeFacts[]): NodeFacts[][] {
  return [...groupBy(nodes, (node) => node.cluster ?? node).values()];
}

/**
 * Lines cards up along the rails, `height` rows deep. Each card of a stair overhangs the one before it by its ports,
 * so every wire has a clear run to the rails. Rows count away from the rails.
 */
function stairs(nodes: NodeFacts[], height: number): { node: NodeFacts; x: number; row: number }[] {
  let right = -CARD_GAP;
  let stairLeft = 0;
  let row = -1;
  return nodes.map((node, index) => {
    const before = nodes[index - 1];
    const width = cardWidth(node.ports.length);
    const newGroup = before !== undefined && before.cluster !== node.cluster;
    row = newGroup ? 0 : (row + 1) % height;
    if (row === 0) stairLeft = right + CARD_GAP + (newGroup ? PORT_PITCH : 0);
    const overhang = node.ports.length > 0 ? (node.ports.length + 1) * PORT_PITCH : 0;
    const x = row === 0 ? stairLeft : Math.max(stairLeft, right + overhang - width);
    right = Math.max(right, x + width);
    return { node, x, row };
  });
}

/** Adds the rails, reaching far enough left that no wire crosses a label. */
function withRails(cards: Map<NodeFacts, Point>, rails: Map<NetworkFacts, number>, shortAbove: number): Band {
  const heights = new Map([...rails].map(([network, y]) => [network.key, y]));
  const boxes = [...cards].map(([node, at]) => ({ ...at, width: cardWidth(node.ports.length), height: CARD_HEIGHT }));
  const wires = [...cards].flatMap(([node, at]) => {
    const ends = node.ports.map((port) => heights.get(port.network) ?? Infinity);
    return [ends.filter((y) => y < at.y), ends.filter((y) => y >= at.y)].flatMap((side) =>
      side.map((to, position) => ({
        x: at.x + portOffset(cardWidth(node.ports.length), position, side.length),
        top: Math.min(at.y, to),
        bottom: Math.max(at.y, to),
      })),
    );
  });
  const all = boundsOf(boxes);
  let left = -CARD_GAP;
  const lastWire = new Map<NetworkFacts, number>();
  for (const [network, y] of rails) {
    for (const wire of wires) {
      if (y < wire.top || y > wire.bottom) continue;
      left = Math.min(left, Math.floor((wire.x - network.labelWidth - 12) / 8) * 8);
      lastWire.set(network, Math.max(lastWire.get(network) ?? 0, wire.x));
    }
  }
  const networks = new Map(
    [...rails].map(([network, y]) => {
      const right = y < shortAbove ? (lastWire.get(network) ?? 0) + 2 * PORT_PITCH : all.x + all.width + 16;
      return [network.key, { x: left, y, width: Math.max(RAIL_WIDTH, right - left, network.labelWidth + 32) }];
    }),
  );
  const framed = [...cards.keys()].some((node) => node.cluster);
  const around = { ...all, y: all.y - (framed ? FRAME_TOP : 8), height: all.height + (framed ? FRAME_TOP : 8) };
  return {
    nodes: new Map([...cards].map(([node, at]) => [placeKey(node), at])),
    networks,
    bounds: boundsOf([...(cards.size > 0 ? [around] : []), ...[...networks.values()].map(railBox)]),
  };
}

/** One row of cards, with the ways out of the design above it and its own networks below. */
function row(nodes: NodeFacts[], networks: NetworkFacts[]): Band {
  const uplinks = networks.every((network) => network.outside) ? [] : networks.filter((network) => network.outside);
  const isEdge = (node: NodeFacts) => node.ports.some((port) => uplinks.some(({ key }) => key === port.network));
  const ordered = groupsOf([...nodes.filter(isEdge), ...nodes.filter((node) => !isEdge(node))]).flat();
  const clearance = nodes.some((node) => node.cluster) ? RAIL_GAP : RAIL_GAP - 8;
  const rails = new Map([
    ...uplinks.map((network, index) => [network, -clearance - (uplinks.length - 1 - index) * RAIL_PITCH] as const),
    ...networks
      .filter((network) => !uplinks.includes(network))
      .map((network, index) => [network, CARD_HEIGHT + RAIL_GAP + index * RAIL_PITCH] as const),
  ]);
  return withRails(new Map(stairs(ordered, 1).map(({ node, x }) => [node, { x, y: 0 }])), rails, 0);
}

/** Stairs of cards on both sides of the rails, as deep as makes the whole fit a screen best. */
function block(nodes: NodeFacts[], networks: NetworkFacts[]): Band {
  const above: NodeFacts[] = [];
  const below: NodeFacts[] = [];
  for (const group of groupsOf(nodes)) {
    const fits = above.length === 0 || above.length + group.length <= Math.ceil(nodes.length / 2);
    (fits ? above : below).push(...group);
  }
  const railsTop = CARD_HEIGHT + RAIL_GAP;
  const framedBelow = below.some((node) => node.cluster) ? 16 : 0;
  const belowTop =
    networks.length > 0
      ? railsTop + (networks.length - 1) * RAIL_PITCH + RAIL_GAP - 16 + framedBelow
      : ROW_PITCH + 3 * framedBelow;
  const tries = STAIR_HEIGHTS.map((height) => {
    const cards = new Map([
      ...stairs(above, height).map(({ node, x, row }) => [node, { x, y: 0 - row * ROW_PITCH }] as const),
      // Half a pitch across, so that wires from the two sides never share a line.
      ...stairs(below, height).map(
        ({ node, x, row }) =>
          [node, { x: x + (networks.length > 0 ? PORT_PITCH / 2 : 0), y: belowTop + row * ROW_PITCH }] as const,
      ),
    ]);
    const box = boundsOf([...cards.values()].map((at) => ({ ...at, width: cardWidth(0), height: CARD_HEIGHT })));
    // A deeper stair is harder to read, so it has to earn its place.
    return { cards, cost: Math.max(box.width, box.height * ASPECT) * (1 + 0.02 * Math.min(height, 8)) };
  });
  const best = tries.reduce((a, b) => (b.cost < a.cost ? b : a));
  return withRails(
    best.cards,
    new Map(networks.map((network, index) => [network, railsTop + index * RAIL_PITCH])),
    -Infinity,
  );
}

/** Lays out cards with their rails, so that nothing overlaps and no wire passes behind a card. */
export function layOutBand(nodes: NodeFacts[], networks: NetworkFacts[]): Band {
  return nodes.length <= ROW_LIMIT ? row(nodes, networks) : block(nodes, networks);
}
