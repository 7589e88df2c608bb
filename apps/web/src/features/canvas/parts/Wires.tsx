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

function DraggedWire(): ReactNode {
  const draggedWire = useGesture((gesture) => gesture.draggedWire);
  if (!draggedWire) return null;
  const { from, to } = draggedWire;
  const middle = (from.y + to.y) / 2;
  return (
    <svg className="wire-dragged" aria-hidden="true">
      <path d={`M${from.x},${from.y} C${from.x},${middle} ${to.x},${middle} ${to.x},${to.y}`} />
      <circle cx={to.x} cy={to.y} r={6} />
    </svg>
  );
}

/** Wires too far away to be picked, as one path for each colour: thousands of elements would slow every frame. */
const FarWires = memo(
  function FarWires({ cards, isLit }: { cards: Card[]; isLit?: boolean }): ReactNode {
    const paths = new Map<string, string>();
    for (const card of cards) {
      for (const { color, x, from, to } of card.wires) {
        if (to !== null) paths.set(color, `${paths.get(color) ?? ""}M${card.x + x} ${card.y + from}v${to - from}`);
      }
    }
    return (
      <svg className={isLit ? "far-wires lit" : "far-wires"} aria-hidden="true">
        {[...paths].map(([color, path]) => (
          <path key={color} d={path} stroke={color} />
        ))}
      </svg>
    );
  },
  (before, after) =>
    before.cards.length === after.cards.length && before.cards.every((card, at) => card === after.cards[at]),
);

/**
 * Every wire, between the rails and the cards. Their ends are known from the scene, so they are not React Flow edges,
 * which would measure a handle for each. Keyboards and screen readers reach a wire by its port.
 */
export function Wires({ cards, selection, isFar }: { cards: Card[]; selection: Path[]; isFar: boolean }): ReactNode {
  const lit = new Set(selection.filter((path) => !isWire(path)).map(idOf));
  const chosen = new Map(selection.filter(isWire).map((path) => [idOf(path), path.join()]));
  const isPicked = ({ id }: Card): boolean => lit.has(id) || chosen.has(id);
  return (
    <ViewportPortal>
      <div className="wires" aria-hidden="true">
        {isFar ? (
          <>
            <FarWires cards={cards.filter((card) => !isPicked(card))} />
            <FarWires cards={cards.filter(isPicked)} isLit />
          </>
        ) : (
          cards.map((card) => (
            <CardWires key={card.id} card={card} isLit={lit.has(card.id)} chosen={chosen.get(card.id)} />
          ))
        )}
      </div>
      <DraggedWire />
    </ViewportPortal>
  );
}
