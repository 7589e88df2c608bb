import type { NodeProps } from "@xyflow/react";
import { Lock } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { openDialog, select } from "../../../store/navigation.ts";
import { CardAddress, DriftBadge } from "../../drift/CardDrift.tsx";
import { ChangeBadge } from "../../plan/ChangeBadge.tsx";
import type { FlowNode } from "../flow-nodes.ts";
import { startRewire, startWire } from "../gestures/wiring.ts";
import type { NodeFacts } from "../scene/facts.ts";
import { PORT_PITCH } from "../scene/geometry.ts";
import type { Card } from "../scene/scene.ts";
import { TroubleBadge } from "./TroubleBadge.tsx";

/** Apart from the card, so that a move does not render it again. */
const Face = memo(function Face({ facts }: { facts: NodeFacts }): ReactNode {
  return (
    <>
      <div className="card-head" style={{ "--letters": facts.key.length } as CSSProperties}>
        <strong title={facts.key}>{facts.key}</strong>
        {facts.protect && <Lock size={12} role="img" aria-label="protected" />}
        {facts.count !== 1 && <span className="card-count">× {facts.count}</span>}
      </div>
      <div className="card-line">{facts.size}</div>
      <div className="card-line muted" title={facts.storage}>
        {facts.storage}
      </div>
      <div className="card-role">
        {facts.role}
        {facts.section === "nodes" && <CardAddress node={facts.key} />}
      </div>
      <TroubleBadge trouble={facts.trouble} />
      <div className="card-change">
        <ChangeBadge id={`${facts.section}/${facts.key}`} of={facts.count} />
        {facts.section === "nodes" && <DriftBadge node={facts.key} />}
      </div>
    </>
  );
});

/** A node: a card, stacked when it stands for several machines, with a numbered port for each interface. */
export const CardNode = memo(function CardNode({
  data: { item: card },
  selected,
}: NodeProps<FlowNode<Card>>): ReactNode {
  const { facts, wires, x, y, width, height } = card;
  const isBare = wires.length === 0;
  const newPort = isBare ? width - PORT_PITCH : width;
  return (
    <div
      className="card"
      data-section={facts.section}
      data-count={Math.min(facts.count, 3)}
      data-trouble={facts.trouble?.severity}
    >
      <Face facts={facts} />
      {wires.map(({ port, color, ...wire }) => (
        <button
          key={port.path.join()}
          type="button"
          className="port nodrag nopan"
          style={{ left: wire.x, top: wire.from, "--net": color } as CSSProperties}
          tabIndex={selected ? 0 : -1}
          aria-label={`Interface ${port.number} of ${facts.key}, on ${port.network}`}
          title={[port.network, port.addresses].filter(Boolean).join(": ")}
          onPointerDown={(event) => startRewire(event, port.path, { x: x + wire.x, y: y + wire.from })}
          onClick={(event) => {
            event.stopPropagation();
            select([port.path]);
          }}
        >
          {port.number}
        </button>
      ))}
      {facts.section === "nodes" && (
        <button
          type="button"
          className={isBare ? "port-new bare nodrag nopan" : "port-new nodrag nopan"}
          style={{ left: newPort, top: height }}
          tabIndex={-1}
          aria-label={`Wire ${facts.key} to a network`}
          title="Drag to a network's rail (W)"
          onPointerDown={(event) => startWire(event, facts.key, { x: x + newPort, y: y + height })}
          onClick={(event) => {
            event.stopPropagation();
            select([["nodes", facts.key]]);
            openDialog("wire");
          }}
        >
          +
        </button>
      )}
    </div>
  );
});
