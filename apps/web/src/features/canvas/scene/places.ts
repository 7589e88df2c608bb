import type { Design, Edit } from "@topoform/model";
import { arrange } from "./arrange.ts";
import { type Facts, placeKey } from "./facts.ts";
import {
  boundsOf,
  CARD_GAP,
  CARD_HEIGHT,
  cardWidth,
  type Places,
  type Point,
  RAIL_ABOVE,
  RAIL_BELOW,
  RAIL_GAP,
  RAIL_PITCH,
  RAIL_WIDTH,
  railBox,
  snap,
} from "./geometry.ts";

type Layout = Design["layout"];

/** Far beyond any drawing, yet within what a browser can position. */
const FARTHEST = 4_000_000;

function numbersAt(section: Record<string, unknown> | undefined, key: string): number[] {
  const value = section && Object.hasOwn(section, key) ? section[key] : undefined;
  return Array.isArray(value) && value.every((each) => Math.abs(each) <= FARTHEST) ? value : [];
}

function storedPlaces(facts: Facts, layout: Layout): Places {
  const places: Places = { nodes: new Map(), networks: new Map() };
  for (const card of facts.nodes) {
    const [x, y] = numbersAt(layout?.[card.section], card.key);
    if (x !== undefined && y !== undefined) places.nodes.set(placeKey(card), { x, y });
  }
  for (const { key } of facts.networks) {
    const [x, y, width = RAIL_WIDTH] = numbersAt(layout?.networks, key);
    if (x !== undefined && y !== undefined) places.networks.set(key, { x, y, width });
  }
  return places;
}

/** Where everything is: as stored, with what has no place yet put beside the rest. */
export function placesOf(facts: Facts, layout: Layout): Places {
  const places = storedPlaces(facts, layout);
  if (places.nodes.size + places.networks.size === 0) return arrange(facts);
  if (places.nodes.size === facts.nodes.length && places.networks.size === facts.networks.length) return places;

  const cards = facts.nodes.flatMap((card) => {
    const at = places.nodes.get(placeKey(card));
    return at ? { ...at, width: cardWidth(card.ports.length), height: CARD_HEIGHT } : [];
  });
  const rails = [...places.networks.values()];
  const allRails = boundsOf(rails.map(railBox));
  const allCards = boundsOf(cards);

  // New cards continue the row of the rightmost one.
  const last = cards.find((card) => card.x + card.width === allCards.x + allCards.width);
  const y = last?.y ?? allRails.y + RAIL_ABOVE - RAIL_GAP - CARD_HEIGHT;
  let x = last ? last.x + last.width + CARD_GAP : allRails.x + 64;
  let cluster = facts.nodes.find((card) => places.nodes.get(placeKey(card))?.x === last?.x)?.cluster ?? null;
  for (const node of facts.nodes.filter((card) => !places.nodes.has(placeKey(card)))) {
    if (node.cluster !== cluster) x += CARD_GAP;
    cluster = node.cluster;
    places.nodes.set(placeKey(node), { x, y });
    cards.push({ x, y, width: cardWidth(node.ports.length), height: CARD_HEIGHT });
    x += cardWidth(node.ports.length) + CARD_GAP;
  }

  // New rails go under everything, in line with the lowest one.
  const row = boundsOf(cards);
  const lowest = rails.find((rail) => rail.y + RAIL_BELOW === allRails.y + allRails.height);
  const like = lowest ?? { x: row.x - 64, y: -Infinity, width: Math.max(RAIL_WIDTH, row.width + 80) };
  let below = Math.max(like.y + RAIL_PITCH, cards.length > 0 ? row.y + row.height + RAIL_GAP : -Infinity);
  for (const { key } of facts.networks.filter(({ key }) => !places.networks.has(key))) {
    places.networks.set(key, { x: snap(like.x), y: below, width: like.width });
    below += RAIL_PITCH;
  }
  return places;
}

/**
 * The edits that store `changed`. They also store whatever the canvas has so far placed by itself, which would
 * otherwise move to make way.
 */
export function placeEdits(facts: Facts, layout: Layout, changed?: Partial<Places>): Edit[] {
  const stored = storedPlaces(facts, layout);
  const present = placesOf(facts, layout);
  return (["nodes", "balancers", "networks"] as const).flatMap((section): Edit[] => {
    const own = (places: Partial<Places> = {}): [string, Point][] =>
      [...(places[section === "networks" ? section : "nodes"] ?? [])].flatMap(([id, at]) => {
        const [key = "", holder = section === "networks" ? section : "nodes"] = id.split("/").reverse();
        return holder === section ? [[key, at]] : [];
      });
    const known = new Map(own(stored));
    const unstored = own(present).filter(([key]) => !known.has(key));
    const entries = [...new Map([...unstored, ...own(changed)])].map(
      ([key, at]) => [key, [at.x, at.y, ...("width" in at ? [Number(at.width)] : [])].map(Math.round)] as const,
    );
    if (entries.length > 0 && known.size === 0) {
      return [{ op: "set", path: ["layout", section], value: Object.fromEntries(entries) }];
    }
    return entries.map(([key, value]) => ({ op: "set", path: ["layout", section, key], value }));
  });
}
