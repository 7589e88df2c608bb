import type { ReactFlowInstance, Viewport } from "@xyflow/react";
import { sceneNow } from "./live-scene.ts";
import { type Box, boundsOf, CARD_GAP, type Point, railBox } from "./scene/geometry.ts";

export const MAX_ZOOM = 2;
/** Below this, a card shows only its name. */
export const LEGIBLE_ZOOM = 0.45;
/** Below this, not even a name can be read, and a card is a plain block. */
export const DISTANT_ZOOM = 0.12;
const COMFORTABLE_ZOOM = 0.7;
const MARGIN = 24;
/** Room for the tools along the bottom edge. */
const TOOLS = 36;
export const PHONE_WIDTH = 560;
const PHONE_ZOOM = 0.6;
const PHONE_MARGIN = 12;

type Flow = Pick<ReactFlowInstance, "getViewport" | "setViewport" | "screenToFlowPosition">;
type Size = Pick<Box, "width" | "height">;

let mounted: { flow: Flow; element: HTMLElement } | null = null;

/** Points the functions of this file at the canvas on screen. Returns the way to undo that. */
export function attachCamera(flow: Flow, element: HTMLElement): () => void {
  mounted = { flow, element };
  return () => {
    mounted = null;
  };
}

/** How far out the view may go: far enough for even a vast drawing to fit a phone. */
export function leastZoom({ width, height }: Size): number {
  return Math.max(width, height) > 12_000 ? 0.001 : 0.02;
}

function centredOn(box: Box, size: Size, zoom: number): Viewport {
  return {
    x: Math.round(size.width / 2 - (box.x + box.width / 2) * zoom),
    y: Math.round((size.height - TOOLS) / 2 - (box.y + box.height / 2) * zoom),
    zoom,
  };
}

function fitting(box: Box, size: Size): Viewport {
  const zoom = Math.min(
    1,
    (size.width - 2 * MARGIN) / (box.width || 1),
    (size.height - 2 * MARGIN - TOOLS) / (box.height || 1),
  );
  return centredOn(box, size, Math.max(leastZoom(box), zoom));
}

/** How a design is first seen: whole, except on a phone, where as many whole cards as can be read are worth more. */
export function openingViewport(size: Size): Viewport {
  const { bounds, cards } = sceneNow();
  const whole = fitting(bounds, size);
  if (size.width > PHONE_WIDTH || whole.zoom >= PHONE_ZOOM) return whole;
  const zoomTo = (edge: number): number => (size.width - PHONE_MARGIN) / (edge - bounds.x);
  const edges = cards
    .map(({ x, width }) => x + width + CARD_GAP / 2)
    .filter((edge) => zoomTo(edge) >= PHONE_ZOOM && zoomTo(edge) <= MAX_ZOOM)
    .filter((edge) => !cards.some(({ x, width }) => x < edge && edge < x + width));
  const zoom = edges.length > 0 ? zoomTo(Math.max(...edges)) : PHONE_ZOOM;
  const { y } = centredOn(bounds, size, zoom);
  return { x: PHONE_MARGIN - bounds.x * zoom, y: Math.max(y, PHONE_MARGIN - bounds.y * zoom), zoom };
}

function go(to: (now: Viewport, size: Size) => Viewport | null, animate = true): void {
  if (!mounted) return;
  const viewport = to(mounted.flow.getViewport(), mounted.element.getBoundingClientRect());
  const still = !animate || matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (viewport) void mounted.flow.setViewport(viewport, { duration: still ? 0 : 200, interpolate: "linear" });
}

/** Shows the whole drawing. */
export function fit(): void {
  go((_, size) => fitting(sceneNow().bounds, size));
}

/** Changes the zoom about the middle of the canvas. */
export function zoom(change: (now: number) => number): void {
  go((now, { width, height }) => {
    const next = Math.min(MAX_ZOOM, Math.max(leastZoom(sceneNow().bounds), change(now.zoom)));
    const ratio = next / now.zoom;
    return { x: width / 2 - (width / 2 - now.x) * ratio, y: height / 2 - (height / 2 - now.y) * ratio, zoom: next };
  }, false);
}

/** Moves the view by pixels of the screen. */
export function pan(by: Point): void {
  go((now) => ({ ...now, x: now.x - by.x, y: now.y - by.y }), false);
}

/** Puts a point of the drawing in the middle of the canvas. */
export function centre(point: Point): void {
  go((now, size) => centredOn({ ...point, width: 0, height: 0 }, size, now.zoom));
}

/** Whether all of a box of the drawing is on screen. */
export function isInSight(box: Box, { x, y, zoom }: Viewport, size: Size): boolean {
  const [left, top] = [box.x * zoom + x, box.y * zoom + y];
  return left >= 0 && top >= 0 && left + box.width * zoom <= size.width && top + box.height * zoom <= size.height;
}

/** Makes sure that these items can be seen and read, moving the view only if they cannot. */
export function bringIntoView(ids: ReadonlySet<string>): void {
  const { cards, rails, frames, bounds } = sceneNow();
  // Of a long rail, the end with its label.
  const labels = rails.map((rail) => ({ id: rail.id, ...railBox({ ...rail, width: Math.min(rail.width, 480) }) }));
  const boxes = [...cards, ...labels, ...frames].filter(({ id }) => ids.has(id));
  if (boxes.length === 0) return;
  const box = boundsOf(boxes);
  go((now, size) => {
    if (isInSight(box, now, { width: size.width, height: size.height - TOOLS }) && now.zoom >= LEGIBLE_ZOOM)
      return null;
    const whole = fitting(bounds, size);
    if (whole.zoom >= LEGIBLE_ZOOM) return whole;
    return centredOn(box, size, Math.min(fitting(box, size).zoom, Math.max(now.zoom, COMFORTABLE_ZOOM)));
  });
}

/** The point of the drawing under the pointer, and how many units of the drawing make one pixel. */
export function locate({
  clientX,
  clientY,
}: {
  clientX: number;
  clientY: number;
}): Point & { pixel: number; inside: boolean } {
  if (!mounted) return { x: 0, y: 0, pixel: 1, inside: false };
  const { left, top, right, bottom } = mounted.element.getBoundingClientRect();
  return {
    ...mounted.flow.screenToFlowPosition({ x: clientX, y: clientY }, { snapToGrid: false }),
    pixel: 1 / mounted.flow.getViewport().zoom,
    inside: clientX >= left && clientX <= right && clientY >= top && clientY <= bottom,
  };
}
