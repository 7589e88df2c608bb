import type { Analysis } from "@topoform/model";
import {
  type ClusterFacts,
  describe,
  type Facts,
  type NetworkFacts,
  type NodeFacts,
  type PortFacts,
  placeKey,
} from "./facts.ts";
import {
  type Box,
  boundsOf,
  CARD_GAP,
  CARD_HEIGHT,
  CARD_WIDTH,
  cardWidth,
  FRAME_BOTTOM,
  FRAME_SIDE,
  FRAME_TOP,
  type Places,
  portOffset,
  type RailPlace,
  railBox,
} from "./geometry.ts";
import { placesOf } from "./places.ts";

/** A design's drawing as plain geometry, for the canvas and for pictures of it. Ids are `SECTION/KEY`. */
export interface Scene {
  cards: Card[];
  rails: Rail[];
  frames: Frame[];
  bounds: Box;
}

export interface Card extends Box {
  id: string;
  facts: NodeFacts;
  wires: Wire[];
}

/** A port on the top or bottom edge of its card, and the vertical line from there to its rail. */
export interface Wire {
  port: PortFacts;
  color: string;
  /** These count from the card's top left corner. `to` is null when the network does not exist. */
  x: number;
  from: number;
  to: number | null;
}

export interface Rail extends RailPlace {
  id: string;
  facts: NetworkFacts;
}

export interface Frame extends Box {
  id: string;
  facts: ClusterFacts;
  /** Card ids. */
  members: string[];
}

const ORIGIN = { x: 0, y: 0, width: 0 };

/** The last card drawn for each node. A drag or a keystroke leaves nearly all as they were. */
const drawn = new WeakMap<NodeFacts, Card>();

function colorOf(port: PortFacts, colors: Map<string, string>): string {
  return colors.get(port.network) ?? "var(--error)";
}

function drawCard(facts: NodeFacts, places: Places, colors: Map<string, string>): Card {
  const { x, y } = places.nodes.get(placeKey(facts)) ?? ORIGIN;
  const known = drawn.get(facts);
  const isCurrent = ({ port, color, to }: Wire): boolean =>
    color === colorOf(port, colors) && (to === null ? undefined : y + to) === places.networks.get(port.network)?.y;
  if (known?.x === x && known.y === y && known.wires.every(isCurrent)) return known;
  const width = cardWidth(facts.ports.length);
  const ends = facts.ports.map((port) => {
    const rail = places.networks.get(port.network);
    return { port, to: rail ? rail.y - y : null, from: rail && rail.y < y + CARD_HEIGHT / 2 ? 0 : CARD_HEIGHT };
  });
  const wires = ends.map((end) => {
    const side = ends.filter(({ from }) => from === end.from);
    return { ...end, color: colorOf(end.port, colors), x: portOffset(width, side.indexOf(end), side.length) };
  });
  const card = { id: `${facts.section}/${facts.key}`, facts, x, y, width, height: CARD_HEIGHT, wires };
  drawn.set(facts, card);
  return card;
}

/** A rail stretches to meet its wires, with room for its label before the first. */
function drawRails(networks: NetworkFacts[], places: Places, cards: Card[]): Rail[] {
  const reach = new Map<string, { first: number; last: number }>();
  for (const card of cards) {
    for (const wire of card.wires) {
      const x = card.x + wire.x;
      const known = reach.get(wire.port.network);
      if (!known) reach.set(wire.port.network, { first: x, last: x });
      else if (x < known.first) known.first = x;
      else if (x > known.last) known.last = x;
    }
  }
  return networks.map((facts) => {
    const { x, y, width } = places.networks.get(facts.key) ?? ORIGIN;
    const { first, last } = reach.get(facts.key) ?? { first: Infinity, last: -Infinity };
    const left = Math.min(x, Math.floor((first - facts.labelWidth - 12) / 8) * 8);
    const right = Math.max(x + width, last + 48, left + facts.labelWidth + 32);
    return { id: `networks/${facts.key}`, facts, x: left, y, width: right - left };
  });
}

function drawFrames(clusters: ClusterFacts[], cards: Card[], rest: Box): Frame[] {
  let spare = 0;
  return clusters.map((facts) => {
    const members = cards.filter((card) => card.facts.cluster === facts.key);
    // A cluster without nodes has no place of its own, so it waits beside the drawing.
    const inside =
      members.length > 0
        ? boundsOf(members)
        : {
            x: rest.x + rest.width + 2 * CARD_GAP,
            y: rest.y + FRAME_TOP + 128 * spare++,
            width: CARD_WIDTH,
            height: 24,
          };
    return {
      id: `clusters/${facts.key}`,
      facts,
      members: members.map((card) => card.id),
      x: inside.x - FRAME_SIDE,
      y: inside.y - FRAME_TOP,
      width: inside.width + 2 * FRAME_SIDE + 8,
      height: inside.height + FRAME_TOP + FRAME_BOTTOM,
    };
  });
}

/** The drawing of these facts at these places. */
export function drawScene(facts: Facts, places: Places): Scene {
  const colors = new Map(facts.networks.map(({ key, color }) => [key, color]));
  const cards = facts.nodes.map((node) => drawCard(node, places, colors));
  const rails = drawRails(facts.networks, places, cards);
  const rest = boundsOf([...cards, ...rails.map(railBox)]);
  const frames = drawFrames(facts.clusters, cards, rest);
  return { cards, rails, frames, bounds: boundsOf([rest, ...frames]) };
}

/** A design's drawing, as the canvas shows it. */
export function buildScene(analysis: Pick<Analysis, "design" | "topology" | "problems">): Scene {
  const facts = describe(analysis);
  return drawScene(facts, placesOf(facts, analysis.design.layout));
}
