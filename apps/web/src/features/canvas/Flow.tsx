import {
  Background,
  MiniMap,
  ReactFlow,
  type ReactFlowProps,
  useReactFlow,
  useViewportStore,
  type Viewport,
} from "@xyflow/react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { runAction } from "../../app/actions.ts";
import { isInPopup, isTyping } from "../../app/keys.ts";
import { noteDrawing } from "../../store/first-drawing.ts";
import { select } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import {
  attachCamera,
  bringIntoView,
  centre,
  DISTANT_ZOOM,
  isInSight,
  LEGIBLE_ZOOM,
  leastZoom,
  MAX_ZOOM,
  PHONE_WIDTH,
} from "./camera.ts";
import { type FlowNode, flowNodes } from "./flow-nodes.ts";
import { beginMove, continueMove, endMove } from "./gestures/moving.ts";
import { elementOf, idOf, pathOf, selectedIds } from "./ids.ts";
import { useScene } from "./live-scene.ts";
import { CardNode } from "./parts/CardNode.tsx";
import { FrameNode } from "./parts/FrameNode.tsx";
import { Guidance } from "./parts/Guidance.tsx";
import { RailNode } from "./parts/RailNode.tsx";
import { RailTags } from "./parts/RailTags.tsx";
import { Tools } from "./parts/Tools.tsx";
import { Wires } from "./parts/Wires.tsx";
import { GRID } from "./scene/geometry.ts";

/** Where each open design was last seen from, so that a visit to another view loses nothing. */
export const viewports = new WeakMap<object, Viewport>();

/** With more cards than this, the minimap shows by itself while some of the drawing is out of sight. */
const MANY_CARDS = 12;

/** The store's requests to reveal a place that a canvas has answered. */
const answered = new WeakSet<object>();

const DRAWN = ["nodes", "balancers", "networks", "clusters"];

// Made once: React Flow redoes work whenever one of these changes.
const SETTINGS = {
  nodeTypes: { card: CardNode, rail: RailNode, frame: FrameNode },
  maxZoom: MAX_ZOOM,
  snapToGrid: true,
  snapGrid: [GRID, GRID],
  nodeDragThreshold: 3,
  selectionOnDrag: true,
  panOnDrag: [1],
  panOnScroll: true,
  panOnScrollSpeed: 1,
  zoomOnDoubleClick: false,
  multiSelectionKeyCode: ["Shift", "Meta", "Control"],
  // Keys are ours: they make edits, where React Flow's would change only its own copy.
  selectionKeyCode: null,
  deleteKeyCode: null,
  disableKeyboardA11y: true,
  elevateNodesOnSelect: false,
  nodesConnectable: false,
  attributionPosition: "top-right",
  onNodesChange(changes) {
    const picks = [...changes].filter((change) => change.type === "select");
    if (picks.length === 0) return;
    const ids = selectedIds(useStore.getState().selection.filter(([section]) => DRAWN.includes(String(section))));
    for (const { id, selected } of picks) ids[selected ? "add" : "delete"](id);
    select([...ids].map(pathOf));
  },
  onPaneClick: () => select([]),
  // React Flow leaves a selection as it is when the click is on a part of it.
  onNodeClick: ({ shiftKey, ctrlKey, metaKey }, { id }) => {
    if (!shiftKey && !ctrlKey && !metaKey) select([pathOf(id)]);
  },
  onNodeDoubleClick: ({ target }) => {
    if (target instanceof Element && !target.closest("button")) runAction("edit.rename");
  },
  onNodeDragStart: (_, lead, nodes) => beginMove(new Set(nodes.map(({ id }) => id)), lead),
  onNodeDrag: (event, lead) => continueMove(lead.position, "touches" in event ? event.touches[0] : event),
  onNodeDragStop: endMove,
} satisfies ReactFlowProps<FlowNode>;

function mapColor({ data: { item } }: FlowNode): string {
  if ("color" in item.facts) return item.facts.color;
  if ("members" in item) return "transparent";
  return item.facts.trouble ? `var(--${item.facts.trouble.severity})` : "var(--border-strong)";
}

const MAP = (
  <MiniMap<FlowNode>
    pannable
    zoomable
    ariaLabel="Minimap"
    style={{ width: 168, height: 104 }}
    nodeColor={mapColor}
    maskStrokeWidth={1}
    onClick={(_, point) => centre(point)}
  />
);
const DOTS = <Background gap={2 * GRID} size={1.5} />;

/** React Flow shows a node only once it has measured it, and what is hidden cannot take the focus. */
function focusOnceDrawn(id: string): () => void {
  const from = document.activeElement;
  let [frame, tries] = [0, 30];
  const attempt = (): void => {
    const { activeElement, body } = document;
    const hasMovedOn = activeElement !== from && activeElement !== body && !activeElement?.matches(".canvas");
    if (hasMovedOn || isTyping(activeElement) || isInPopup(activeElement)) return;
    elementOf(id)?.focus({ preventScroll: true });
    if (document.activeElement !== elementOf(id) && tries-- > 0) frame = requestAnimationFrame(attempt);
  };
  attempt();
  return () => cancelAnimationFrame(frame);
}

/** React Flow, showing the store's design. It owns only the viewport: nodes and selection come from the store. */
export function Flow({
  element,
  design,
  viewport,
}: {
  element: HTMLElement;
  design: object;
  viewport: Viewport;
}): ReactNode {
  const flow = useReactFlow();
  const scene = useScene();
  const selection = useStore((state) => state.selection);
  const revealed = useStore((state) => state.revealed);
  const isFar = useViewportStore((state) => state.transform[2] < LEGIBLE_ZOOM);
  const isDistant = useViewportStore((state) => state.transform[2] < DISTANT_ZOOM);
  const isWhole = useViewportStore(({ transform: [x, y, zoom], width, height }) =>
    isInSight(scene.bounds, { x, y, zoom }, { width, height }),
  );
  const isPhone = useViewportStore(({ width }) => width <= PHONE_WIDTH && matchMedia("(pointer: coarse)").matches);
  const [wantsMap, setHasMap] = useState<boolean>();
  const hasMap = wantsMap ?? (scene.cards.length > MANY_CARDS && !isWhole);
  const nodes = useMemo(() => flowNodes(scene, selectedIds(selection)), [scene, selection]);
  const [onMoveEnd] = useState(() => (_: unknown, moved: Viewport) => void viewports.set(design, moved));

  useEffect(() => {
    if (flow.viewportInitialized) requestAnimationFrame(noteDrawing);
  }, [flow]);
  useEffect(() => attachCamera(flow, element), [flow, element]);
  useEffect(() => {
    if (!revealed || answered.has(revealed) || !flow.viewportInitialized) return;
    answered.add(revealed);
    bringIntoView(selectedIds(useStore.getState().selection));
    // A new or found item takes the focus. A place within one is a field, which the inspector focuses.
    if (revealed.path.length === 2) return focusOnceDrawn(idOf(revealed.path));
  }, [revealed, flow]);
  // What had the focus may have gone with a card, a rail or a frame.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [element, scene.cards.length, scene.rails.length, scene.frames.length]);

  return (
    <>
      <ReactFlow<FlowNode>
        {...SETTINGS}
        className={isDistant ? "far distant" : isFar ? "far" : undefined}
        nodes={nodes}
        minZoom={leastZoom(scene.bounds)}
        // On a phone, a swipe that starts on a card is meant to pan.
        nodesDraggable={!isPhone}
        defaultViewport={viewport}
        onMoveEnd={onMoveEnd}
      >
        {!isFar && DOTS}
        <Wires cards={scene.cards} selection={selection} isFar={isFar} />
        {hasMap && MAP}
      </ReactFlow>
      {!isFar && <RailTags rails={scene.rails} />}
      <Guidance scene={scene} />
      <Tools hasMap={hasMap} setHasMap={setHasMap} />
    </>
  );
}
