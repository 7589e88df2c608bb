import type { Node } from "@xyflow/react";
import { plural } from "../../ui/words.ts";
import { type Box, railBox } from "./scene/geometry.ts";
import type { Card, Frame, Rail, Scene } from "./scene/scene.ts";

type Item = Card | Rail | Frame;

export type FlowNode<Of extends Item = Item> = Node<{ item: Of }>;

/** React Flow skips a node that is the same object as before. */
const made = new WeakMap<Item, FlowNode>();

function toNode(item: Item, selected: boolean, rest: () => { box: Box; label: string } & Partial<FlowNode>): FlowNode {
  const known = made.get(item);
  if (known?.selected === selected) return known;
  const { box, label, ...more } = rest();
  const { x, y, width, height } = box;
  const problems = item.facts.trouble ? `, ${plural(item.facts.trouble.messages.length, "problem")}` : "";
  // Each transform costs the browser something on every frame, so only what may be about to move has one.
  const place = selected ? {} : { transform: "none", left: x, top: y };
  const node = {
    id: item.id,
    data: { item },
    position: { x, y },
    width,
    height,
    measured: { width, height },
    selected,
    ariaLabel: `${label}${problems}${selected ? ", selected" : ""}`,
    ...more,
    style: { ...more.style, ...place },
  };
  made.set(item, node);
  return node;
}

const FRAME = { type: "frame", zIndex: 0, style: { pointerEvents: "none" } } as const;

/** A scene as React Flow's nodes, in the order of the Tab key. Wires lie at height 2, between rails and cards. */
export function flowNodes({ cards, rails, frames }: Scene, selected: ReadonlySet<string>): FlowNode[] {
  return [
    ...cards.map((card) =>
      toNode(card, selected.has(card.id), () => ({
        type: "card",
        zIndex: selected.has(card.id) ? 4 : 3,
        box: card,
        label:
          card.facts.section === "nodes"
            ? `Node ${card.facts.key}, ${plural(card.facts.count, "machine")}`
            : `Load balancer ${card.facts.key}`,
      })),
    ),
    ...rails.map((rail) =>
      toNode(rail, selected.has(rail.id), () => ({
        type: "rail",
        zIndex: 1,
        box: railBox(rail),
        label: `Network ${rail.facts.key}`,
      })),
    ),
    ...frames.map((frame) =>
      toNode(frame, selected.has(frame.id), () => ({ ...FRAME, box: frame, label: `Cluster ${frame.facts.key}` })),
    ),
  ];
}
