import {
  type Analysis,
  type Clip,
  copyItems,
  type Edit,
  isSection,
  type Path,
  parseClip,
  pastedPaths,
  pasteItems,
  removeItems,
  removeMachines,
} from "@topoform/model";
import { selectedKeys } from "../canvas/ids.ts";
import { factsOf } from "../canvas/live-scene.ts";

/** Edits, and what to select once they have landed. */
export interface Outcome {
  edits: Edit[];
  select: Path[];
}

/** The nodes of the selected clusters. */
export function membersOf(analysis: Analysis, selection: Path[]): Path[] {
  const clusters = selectedKeys(selection, "clusters");
  return factsOf(analysis).nodes.flatMap(({ key, cluster }) =>
    cluster !== null && clusters.includes(cluster) ? [["nodes", key]] : [],
  );
}

/** Deletes the selected items, wires and single machines. */
export function remove(analysis: Analysis, selection: Path[]): Outcome {
  const chosen = selection.filter((path) => isSection(path[0]) && path.length >= 2);
  const isMachine = (path: Path) => path.length === 4 && path[2] === "machines";
  const machines = chosen.filter(isMachine).map((path) => ({ node: String(path[1]), index: Number(path[3]) }));
  const rest = chosen.filter((path) => !isMachine(path));
  const [first] = chosen;
  // The selection falls back to what held the deleted thing, if that has an editor.
  const holder = first && (first.length > 2 ? first.slice(0, 2) : first.slice(0, 1));
  const isDrawn = holder?.length === 1 && ["nodes", "balancers", "networks", "clusters"].includes(String(holder[0]));
  return {
    edits: [...removeMachines(analysis, machines), ...removeItems(analysis, rest)],
    select: holder && !isDrawn ? [holder] : [],
  };
}

function clipOf(analysis: Analysis, selection: Path[]): Clip {
  return copyItems(analysis, [...selection.map((path) => path.slice(0, 2)), ...membersOf(analysis, selection)]);
}

/** The selection as text for the clipboard. A cluster brings its nodes. */
export function copy(analysis: Analysis, selection: Path[]): string {
  return JSON.stringify(clipOf(analysis, selection));
}

function insert(analysis: Analysis, clip: Clip): Outcome {
  // Without places of their own, the copies go beside the rest, where they cover nothing.
  const edits = pasteItems(analysis, clip).filter((edit) => !("path" in edit && edit.path[0] === "layout"));
  return { edits, select: pastedPaths(edits).filter(([section]) => clip.items.some(([copied]) => copied === section)) };
}

/** Adds what `copy` gave, here or in another design. */
export function paste(analysis: Analysis, text: string): Outcome {
  const clip = parseClip(text);
  if (!clip) throw new Error("The clipboard holds nothing copied from a canvas.");
  return insert(analysis, clip);
}

/** Adds a copy of the selection. */
export function duplicate(analysis: Analysis, selection: Path[]): Outcome {
  return insert(analysis, clipOf(analysis, selection));
}
