import type { NodeProps } from "@xyflow/react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { ChangeBadge } from "../../plan/ChangeBadge.tsx";
import type { FlowNode } from "../flow-nodes.ts";
import { startResize } from "../gestures/moving.ts";
import { useGesture } from "../live-scene.ts";
import type { Rail } from "../scene/scene.ts";
import { TroubleBadge } from "./TroubleBadge.tsx";

/** A network: a line that wires run to, labelled at its left end. */
export const RailNode = memo(function RailNode({ data: { item: rail } }: NodeProps<FlowNode<Rail>>): ReactNode {
  const { key, detail, color, trouble } = rail.facts;
  const isTarget = useGesture((gesture) => gesture.target === key);
  return (
    <div className={isTarget ? "rail target" : "rail"} style={{ "--net": color } as CSSProperties}>
      <div className="rail-label">
        <TroubleBadge trouble={trouble} />
        <strong>{key}</strong> <span>{detail}</span>
        <ChangeBadge id={`networks/${key}`} />
      </div>
      <div className="rail-line" />
      <div className="rail-grip nodrag nopan" onPointerDown={(event) => startResize(event, rail)} />
    </div>
  );
});
