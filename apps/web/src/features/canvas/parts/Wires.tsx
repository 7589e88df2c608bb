import type { Path } from "@topoform/model";
import { ViewportPortal } from "@xyflow/react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { select } from "../../../store/navigation.ts";
import { startRewire } from "../gestures/wiring.ts";
import { idOf, isWire } from "../ids.ts";
import { useGesture } from "../live-scene.ts";
import type { Card } from "../scene/scene.ts";

interface CardWiresProps {
  card: Card;
  isLit: boolean;
  /** The selected wire, if it is one of this card's. */
  chosen: string | undefined;
}

const CardWires = memo(function CardWires({ card, isLit, chosen }: CardWiresProps): ReactNode {
  return card.wires.map(({ port, color, x, from, to }) => {
    if (to === null) return null;
    const key = port.path.join();
    const classes = [
      "wire nopan",
      to < from && "up",
      isLit && "lit",
      key === chosen && "chosen",
      port.partial && "partial",
      port.boot && "boot",
    ];
    return (
      <div
        key={key}
        className={classes.filter(Boolean).join(" ")}
        data-node={card.facts.key}
        data-network={port.network}
        title={[`${card.facts.key} on ${port.network}`, port.addresses].filter(Boolean).join(": ")}
        style={
          {
            left: card.x + x,
            top: card.y + Math.min(from, to),
            height: Math.abs(to - from),
            "--net": color,
          } as CSSProperties
        }
        onPointerDown={(event) => {
          select([port.path]);
          startRewire(event, port.path, { x: card.x + x, y: card.y + from });
        }}
      />
    );
  });
});

function Draft(): ReactNode {
  const draft = useGesture((gesture) => gesture.draft);
  if (!draft) return null;
  const { from, to } = draft;
  const middle = (from.y + to.y) / 2;
  return (
    <svg className="wire-draft" aria-hidden="true">
      <path d={`M${from.x},${from.y} C${from.x},${middle} ${to.x},${middle} ${to.x},${to.y}`} />
      <circle cx={to.x} cy={to.y} r={6} />
    </svg>
  );
}

/**
 * Every wire, between the rails and the cards. Their ends are known from the scene, so they are not React Flow edges,
 * which would measure a handle for each. Keyboards and screen readers reach a wire by its port.
 */
export function Wires({ cards, selection }: { cards: Card[]; selection: Path[] }): ReactNode {
  const lit = new Set(selection.filter((path) => !isWire(path)).map(idOf));
  const chosen = new Map(selection.filter(isWire).map((path) => [idOf(path), path.join()]));
  return (
    <ViewportPortal>
      <div className="wires" aria-hidden="true">
        {cards.map((card) => (
          <CardWires key={card.id} card={card} isLit={lit.has(card.id)} chosen={chosen.get(card.id)} />
        ))}
      </div>
      <Draft />
    </ViewportPortal>
  );
}
