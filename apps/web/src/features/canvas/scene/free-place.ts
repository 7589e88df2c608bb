import {
  type Box,
  CARD_GAP,
  CARD_HEIGHT,
  FRAME_SIDE,
  GRID,
  intersects,
  type Point,
  RAIL_GAP,
  RAIL_WIDTH,
  type RailPlace,
  railBox,
  snap,
} from "./geometry.ts";
import type { Scene } from "./scene.ts";

/** The value nearest `start`, on the grid, at which nothing blocks the way. Obstacles are finite, so there is one. */
function nearestFree(start: number, obstacles: Box[], boxAt: (value: number) => Box, margin: number): number {
  const isFree = (value: number) => {
    const box = boxAt(value);
    return !obstacles.some((obstacle) => intersects(box, obstacle, margin));
  };
  for (let away = 0; ; away += GRID) {
    if (isFree(snap(start) + away)) return snap(start) + away;
    if (isFree(snap(start) - away)) return snap(start) - away;
  }
}

/** The top of a card that is to hang from a rail: in the row of the nearest card there, or else above the rails. */
function rowFor(scene: Scene, network: string, at: Point): number {
  const [nearest] = scene.cards
    .filter((card) => card.facts.ports.some((port) => port.network === network))
    .sort((a, b) => Math.hypot(a.x - at.x, a.y - at.y) - Math.hypot(b.x - at.x, b.y - at.y));
  if (nearest) return nearest.y;
  let top = scene.rails.find((rail) => rail.facts.key === network)?.y ?? at.y;
  for (const { y } of scene.rails.toSorted((a, b) => b.y - a.y))
    if (y < top && y > top - CARD_HEIGHT - RAIL_GAP) top = y;
  return top - RAIL_GAP - CARD_HEIGHT;
}

/** The top left corner for a row of cards dropped at a point, as near it as is clear of everything else. */
export function roomForCards(
  scene: Scene,
  at: Point,
  width: number,
  { network, cluster }: { network?: string; cluster?: string },
): Point {
  const left = at.x - width / 2;
  const top = network === undefined ? at.y - CARD_HEIGHT / 2 : rowFor(scene, network, at);
  const rails = scene.rails.map(railBox);
  const y = nearestFree(top, rails, (value) => ({ x: left, y: value, width, height: CARD_HEIGHT }), 16);
  const frames = scene.frames.filter((frame) => frame.facts.key !== cluster);
  const row = { x: -Infinity, y, width: 0, height: CARD_HEIGHT };
  const inRow = [...scene.cards, ...frames, ...rails].filter((box) =>
    intersects({ ...row, x: box.x, width: 1 }, box, 15),
  );
  // The margin is narrower above and below, which `inRow` has settled.
  const margin = cluster === undefined ? CARD_GAP : CARD_GAP + FRAME_SIDE;
  return { x: nearestFree(left, inRow, (value) => ({ ...row, x: value, width }), margin), y };
}

/** The place for a rail dropped at a point: clear of everything else, and in line with the nearest rail. */
export function roomForRail(scene: Scene, at: Point, wide = false): RailPlace {
  const [like] = scene.rails
    .filter((rail) => rail.x <= at.x && at.x <= rail.x + rail.width)
    .sort((a, b) => Math.abs(a.y - at.y) - Math.abs(b.y - at.y));
  const width = like?.width ?? RAIL_WIDTH + (wide ? 96 : 0);
  const x = like?.x ?? snap(at.x - width / 2);
  const obstacles = [...scene.cards, ...scene.frames, ...scene.rails.map(railBox)];
  return { x, y: nearestFree(at.y, obstacles, (y) => railBox({ x, y, width }), 16), width };
}
