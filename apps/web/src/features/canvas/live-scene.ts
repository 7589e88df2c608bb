import type { Analysis, Problem } from "@topoform/model";
import { useSyncExternalStore } from "react";
import { create } from "zustand";
import { type State, useStore } from "../../store/store.ts";
import { applyPatch, diff } from "../../worker/patch.ts";
import { allProblems, useExportProblems } from "../problems/all-problems.ts";
import { describe, type Facts } from "./scene/facts.ts";
import type { Places, Point } from "./scene/geometry.ts";
import { placesOf } from "./scene/places.ts";
import { drawScene, type Scene } from "./scene/scene.ts";

interface Gesture {
  /** Places that the design does not hold yet: those of a drag, until its edit has landed. */
  moved: Places | null;
  /** The network that a drop would connect to. */
  target: string | null;
  /** The wire being drawn. */
  draggedWire: { from: Point; to: Point } | null;
}

export const useGesture = create<Gesture>(() => ({ moved: null, target: null, draggedWire: null }));

/** Remembers the last result, and keeps the identity of those parts of the next that are equal to it. */
function stable<Args extends unknown[], Result>(compute: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; computed: Result; result: Result } | undefined;
  return (...args) => {
    if (last?.args.every((arg, index) => arg === args[index])) return last.result;
    const computed = compute(...args);
    last = { args, computed, result: applyPatch(last?.result, diff(last?.computed, computed)) as Result };
    return last.result;
  };
}

const described = stable((analysis: Analysis, problems: Problem[]) => describe({ ...analysis, problems }));

/** The facts of an analysis, with the exporters' problems too. Asking again for the same one costs nothing. */
export function factsOf(analysis: Analysis): Facts {
  return described(analysis, allProblems(analysis));
}

const restingPlaces = stable(placesOf);

const draw = stable((facts: Facts, places: Places, moved: Places | null) =>
  drawScene(facts, moved ? mergePlaces(places, moved) : places),
);

/** Places with others laid over them. */
export function mergePlaces(under: Places | null, over: Places): Places {
  return {
    nodes: new Map([...(under?.nodes ?? []), ...over.nodes]),
    networks: new Map([...(under?.networks ?? []), ...over.networks]),
  };
}

const EMPTY: Scene = { cards: [], rails: [], frames: [], bounds: { x: 0, y: 0, width: 0, height: 0 } };

/** The drawing as it is on screen at this moment. */
export function sceneNow(): Scene {
  const { analysis } = useStore.getState();
  if (!analysis) return EMPTY;
  const facts = factsOf(analysis);
  return draw(facts, restingPlaces(facts, analysis.design.layout), useGesture.getState().moved);
}

/** With more nodes than this, the drawing follows an edit by a frame, and the field and its problems show first. */
const MANY_NODES = 200;

function subscribe(changed: () => void): () => void {
  const edited = ({ analysis }: State, before: State): void => {
    if (analysis === before.analysis) return;
    if ((analysis?.topology.nodes.length ?? 0) <= MANY_NODES) changed();
    else requestAnimationFrame(() => setTimeout(changed));
  };
  const stops = [useStore.subscribe(edited), useGesture.subscribe(changed), useExportProblems.subscribe(changed)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** The drawing, kept current. Cards, rails and frames that did not change keep their identity. */
export function useScene(): Scene {
  return useSyncExternalStore(subscribe, sceneNow);
}
