import type { Analysis, Edit, Path } from "@topoform/model";
import { edit } from "../../../store/document.ts";
import { toast } from "../../../ui/toast.ts";
import { locate } from "../camera.ts";
import { factsOf, useGesture } from "../live-scene.ts";
import type { Point } from "../scene/geometry.ts";
import { placeEdits } from "../scene/places.ts";
import { alreadyOn, connectEdits, rewireEdits } from "../wire-edits.ts";
import { followDrag, railAt } from "./pointer.ts";

/** What the pointer is working on must not be rearranged under it, so its gestures store every place. */
function holdStill(analysis: Analysis, edits: Edit[]): Edit[] {
  return edits.length > 0 ? [...edits, ...placeEdits(factsOf(analysis), analysis.design.layout)] : edits;
}

/** Wires a node to a network at the end of a drag. */
export function connect(node: string, network: string): Promise<boolean> {
  return edit(
    (analysis) => {
      const edits = connectEdits(analysis, node, network);
      if (edits.length === 0) toast(alreadyOn(node, network));
      return holdStill(analysis, edits);
    },
    { select: [["nodes", node]] },
  );
}

function drawWire(press: React.PointerEvent, from: Point, drop: (network: string) => unknown): void {
  followDrag(press, {
    move(pointer) {
      const rail = railAt(pointer, 24, true);
      const { x, y } = locate(pointer);
      useGesture.setState({ target: rail?.facts.key ?? null, draggedWire: { from, to: { x, y: rail?.y ?? y } } });
    },
    end(pointer) {
      const rail = pointer && railAt(pointer, 24, true);
      useGesture.setState({ target: null, draggedWire: null });
      if (rail) drop(rail.facts.key);
    },
  });
}

/** Starts the drag of a new wire from a card. */
export function startWire(press: React.PointerEvent, node: string, from: Point): void {
  drawWire(press, from, (network) => connect(node, network));
}

/** Starts the drag of a wire's end to another rail. */
export function startRewire(press: React.PointerEvent, wire: Path, from: Point): void {
  drawWire(press, from, (network) =>
    edit((analysis) => holdStill(analysis, rewireEdits(analysis, wire, network)), { select: [wire] }),
  );
}
