import type { ReactNode } from "react";
import { runAction } from "../../../app/actions.ts";
import { setView } from "../../../store/navigation.ts";
import { useStore } from "../../../store/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Keys } from "../../../ui/Keys.tsx";
import type { Scene } from "../scene/scene.ts";

const UNREADABLE = ["syntax", "version-unsupported", "limit-exceeded"];

function nextStep({ cards, rails }: Scene): ReactNode {
  if (cards.length === 0) {
    return (
      <>
        Now drop a Machine on the rail, or press <Keys keys="M" spoken />
      </>
    );
  }
  if (rails.length === 0) {
    return (
      <>
        Now drag in a network, or press <Keys keys="N" spoken />
      </>
    );
  }
  if (cards.some((card) => card.wires.length > 0)) return null;
  return (
    <>
      Drag the + on a card to a rail to wire it, or press <Keys keys="W" spoken />
    </>
  );
}

/** Says what to do next, until the first machine is on a network. */
export function Guidance({ scene }: { scene: Scene }): ReactNode {
  const fault = useStore((state) => state.analysis?.problems.find(({ rule }) => UNREADABLE.includes(rule)));
  if (scene.cards.length + scene.rails.length + scene.frames.length > 0) {
    const step = nextStep(scene);
    return step && <p className="canvas-hint">{step}</p>;
  }
  if (fault) {
    return (
      <div className="canvas-empty">
        <h2>This design cannot be read</h2>
        <p className="muted">{fault.message}</p>
        <Button onClick={() => setView("code")}>Open the code</Button>
      </div>
    );
  }
  return (
    <div className="canvas-empty">
      <svg width="220" height="104" viewBox="0 0 220 104" aria-hidden="true">
        <path
          className="canvas-empty-card"
          d="M36 6h56a6 6 0 0 1 6 6v30a6 6 0 0 1-6 6H36a6 6 0 0 1-6-6V12a6 6 0 0 1 6-6Zm92 0h56a6 6 0 0 1 6 6v30a6 6 0 0 1-6 6h-56a6 6 0 0 1-6-6V12a6 6 0 0 1 6-6Z"
        />
        <path d="M82 48v40m92-40v40" strokeWidth="1.5" />
        <path d="M8 88h204" strokeWidth="5" strokeLinecap="round" />
        <circle cx="82" cy="88" r="5" />
        <circle cx="174" cy="88" r="5" />
      </svg>
      <h2>Start with a network</h2>
      <p className="muted">
        Drag NAT in from the palette, then drop a Machine on its rail. Names and addresses are filled in for you.
      </p>
      <div>
        <Button onClick={() => runAction("add.nat")}>
          Add a NAT network <Keys keys="N" />
        </Button>
        <Button onClick={() => runAction("add.machine")}>
          Add a machine <Keys keys="M" />
        </Button>
      </div>
    </div>
  );
}
