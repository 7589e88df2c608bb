import type { NodeProps } from "@xyflow/react";
import { memo, type ReactNode } from "react";
import type { FlowNode } from "../flow-nodes.ts";
import type { Frame } from "../scene/scene.ts";
import { TroubleBadge } from "./TroubleBadge.tsx";

/** A cluster: a frame around its nodes. Only its label takes the pointer, so a box selection can start inside it. */
export const FrameNode = memo(function FrameNode({ data: { item: frame } }: NodeProps<FlowNode<Frame>>): ReactNode {
  const { key, detail, trouble } = frame.facts;
  return (
    <div className="frame">
      <div className="frame-label">
        <TroubleBadge trouble={trouble} />
        <strong>{key}</strong> <span>{detail}</span>
      </div>
      {frame.members.length === 0 && <p className="frame-empty">No nodes yet</p>}
    </div>
  );
});
