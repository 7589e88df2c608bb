export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Where a rail starts, the height of its centre line, and its length. */
export interface RailPlace extends Point {
  width: number;
}

/** The places of cards and rails, by key. */
export interface Places {
  nodes: Map<string, Point>;
  networks: Map<string, RailPlace>;
}

export const GRID = 8;
export const CARD_WIDTH = 224;
export const CARD_HEIGHT = 104;
export const CARD_GAP = 32;
export const PORT_PITCH = 32;
export const RAIL_PITCH = 56;
export const RAIL_WIDTH = 480;
/** Between a row of cards and the nearest rail. */
export const RAIL_GAP = 96;
/** A rail's box holds its label above the line, and a margin below it for the pointer. */
export const RAIL_ABOVE = 24;
export const RAIL_BELOW = 16;
/** Between a cluster's cards and its frame. The top also holds the label. */
export const FRAME_SIDE = 16;
export const FRAME_TOP = 48;
export const FRAME_BOTTOM = 24;

/** The nearest line of the grid. */
export function snap(value: number): number {
  // Adding zero turns -0 into 0.
  return Math.round(value / GRID) * GRID + 0;
}

/** A card grows when its ports would not fit. */
export function cardWidth(ports: number): number {
  return Math.max(CARD_WIDTH, (ports + 1) * PORT_PITCH);
}

/** Where a port sits along a card's edge. Ports keep to the right, which leaves room for the rails' labels. */
export function portOffset(width: number, position: number, ports: number): number {
  return width - (ports - position) * PORT_PITCH;
}

/** The box of a rail with its label. */
export function railBox({ x, y, width }: RailPlace): Box {
  return { x, y: y - RAIL_ABOVE, width, height: RAIL_ABOVE + RAIL_BELOW };
}

/** The smallest box around all of these, or an empty one at the origin. */
export function boundsOf(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Whether two boxes come closer than `margin`. */
export function intersects(a: Box, b: Box, margin = 0): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}
