import { fieldAt, type Json, type Path, type Platform, type Problem } from "@topoform/model";
import { create } from "zustand";
import { select } from "../../../store/navigation.ts";
import { useStore } from "../../../store/store.ts";

/** The last change of platform, until the user has dealt with it. */
export const useSwitch = create<{ last: { from: Platform; before: Problem[] } | null }>(() => ({ last: null }));

/** The places that hold a block of settings for one platform. */
export function blocksOf(platform: Platform, value: Json | undefined, path: Path = []): Path[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    const field = fieldAt(at);
    if (!field || field.kind === "data" || key === "layout") return [];
    return key === platform && field.platforms ? [at] : blocksOf(platform, each, at);
  });
}

/** Notices changes of platform, and brings up the design's page, which lists what needs attention. */
export function watchPlatform(): void {
  useStore.subscribe((state, previous) => {
    const before = previous.analysis;
    if (state.document !== previous.document) return useSwitch.setState({ last: null });
    // Text that cannot be read has no platform, and mending it is no switch.
    const [from, to] = [before?.design.platform, state.analysis?.design.platform];
    if (!before || !from || !to || from === to) return;
    const last = useSwitch.getState().last ?? { from, before: before.problems };
    const isEmpty = before.topology.nodes.length + before.topology.networks.length === 0;
    useSwitch.setState({ last: last.from === to || isEmpty ? null : last });
    if (last.from !== to) select([]);
  });
}
