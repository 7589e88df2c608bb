import { edit } from "../../../store/document.ts";
import { locate } from "../camera.ts";
import { factsOf, mergePlaces, sceneNow, useGesture } from "../live-scene.ts";
import { placeKey } from "../scene/facts.ts";
import { type Places, type Point, snap } from "../scene/geometry.ts";
import { placeEdits } from "../scene/places.ts";
import type { Rail } from "../scene/scene.ts";
import { followDrag, railAt } from "./pointer.ts";
import { connect } from "./wiring.ts";

/** Where these items are now. A frame stands for its cards. */
function placesNow(ids: ReadonlySet<string>): Places {
  const { cards, rails, frames } = sceneNow();
  const members = new Set(frames.flatMap((frame) => (ids.has(frame.id) ? frame.members : [])));
  return {
    nodes: new Map(
      cards.filter(({ id }) => ids.has(id) || members.has(id)).map(({ facts, x, y }) => [placeKey(facts), { x, y }]),
    ),
    networks: new Map(
      rails.filter(({ id }) => ids.has(id)).map(({ facts, x, y, width }) => [facts.key, { x, y, width }]),
    ),
  };
}

function shifted({ nodes, networks }: Places, by: Point): Places {
  const shift = <Place extends Point>(places: Map<string, Place>) =>
    new Map([...places].map(([key, at]) => [key, { ...at, x: at.x + by.x, y: at.y + by.y }]));
  return { nodes: shift(nodes), networks: shift(networks) };
}

/** Shows new places at once, without touching the design. */
function preview(places: Places): void {
  useGesture.setState(({ moved }) => ({ moved: mergePlaces(moved, places) }));
}

/** Stores new places. They stay previewed until the edit has landed, so nothing jumps back meanwhile. */
async function store(places: Places, options: { merge?: string; isStale?(): boolean } = {}): Promise<void> {
  preview(places);
  const { moved } = useGesture.getState();
  await edit(
    (analysis) => (options.isStale?.() ? [] : placeEdits(factsOf(analysis), analysis.design.layout, places)),
    options,
  );
  if (useGesture.getState().moved === moved) useGesture.setState({ moved: null });
}

let drag: { start: Places; by: Point; lead: { id: string; from: Point } } | null = null;

/** Begins a drag of cards, rails and frames. `lead` is the one under the pointer. */
export function beginMove(ids: ReadonlySet<string>, lead: { id: string; position: Point }): void {
  drag = { start: placesNow(ids), by: { x: 0, y: 0 }, lead: { id: lead.id, from: lead.position } };
  addEventListener("keydown", callOff, true);
}

/** Escape puts everything back. React Flow's drag runs on until the release, unheeded. */
function callOff(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !drag) return;
  event.stopPropagation();
  drag = null;
  useGesture.setState({ moved: null, target: null });
}

/** Follows the drag. A lone card held over a rail offers to be wired to it. */
export function continueMove(lead: Point, pointer: { clientX: number; clientY: number } | undefined): void {
  if (!drag) return;
  const {
    start,
    lead: { id, from },
  } = drag;
  drag.by = { x: lead.x - from.x, y: lead.y - from.y };
  const card =
    start.nodes.size === 1 && start.networks.size === 0 ? sceneNow().cards.find((each) => each.id === id) : undefined;
  const network = card && pointer && railAt(pointer, 12)?.facts.key;
  const isNew =
    network !== undefined &&
    card?.facts.section === "nodes" &&
    !card.facts.ports.some((port) => port.network === network);
  const moved = mergePlaces(useGesture.getState().moved, shifted(start, drag.by));
  useGesture.setState({ moved, target: isNew ? network : null });
}

/** Ends the drag: a card dropped on a rail is wired to it and goes back to its place. */
export function endMove(): void {
  removeEventListener("keydown", callOff, true);
  if (!drag) return;
  const { start, by } = drag;
  const { target } = useGesture.getState();
  const [node] = start.nodes.keys();
  drag = null;
  if (target !== null && node !== undefined) {
    useGesture.setState({ moved: null, target: null });
    void connect(node, target);
  } else if (by.x === 0 && by.y === 0) useGesture.setState({ moved: null });
  else void store(shifted(start, by));
}

let lastNudge: { merge: string } | undefined;

/** Moves items by a step. A run of steps on the same items is one undo step. */
export function nudge(ids: ReadonlySet<string>, by: Point): void {
  const mine = { merge: `nudge ${[...ids].join()}` };
  lastNudge = mine;
  // A held key makes steps faster than a large design can store them. Only the last matters.
  const isStale = () => lastNudge !== mine && lastNudge?.merge === mine.merge;
  void store(shifted(placesNow(ids), by), { merge: mine.merge, isStale });
}

function withWidth({ facts, x, y }: Rail, width: number): Places {
  return { nodes: new Map(), networks: new Map([[facts.key, { x, y, width: Math.max(160, snap(width)) }]]) };
}

/** Makes a rail longer or shorter by a step. */
export function stretch(rail: Rail, by: number): void {
  void store(withWidth(rail, rail.width + by), { merge: `stretch ${rail.id}` });
}

/** Starts the drag of a rail's right end. */
export function startResize(press: React.PointerEvent, rail: Rail): void {
  followDrag(press, {
    move: (pointer) => preview(withWidth(rail, locate(pointer).x - rail.x)),
    end(pointer) {
      if (pointer) void store(withWidth(rail, locate(pointer).x - rail.x));
      else useGesture.setState({ moved: null });
    },
  });
}
