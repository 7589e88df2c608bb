import { looksLikeState, readState } from "@topoform/exporters";
import { ImportError, type Imported, type ImportOptions, importDesign } from "@topoform/importers";
import { analyse } from "@topoform/model";
import { type Review, reviewPlan } from "@topoform/review";
import type { KeptState } from "../../store/open-document.ts";

export { looksImportable } from "@topoform/importers";

// Plans and states hold secrets. Their text is read only here.

/** The design that a plan or state imports as. */
export interface Estate extends Pick<Imported, "text" | "adopts" | "machines" | "refused" | "notCarried"> {
  /** What it was made from, if that runs: it can be copied too, or added to a design. It is never stored. */
  source?: Blob;
}

/** What a plan or state is good for. A string in place of an `Estate` says why there is none. */
export type Running =
  | { kind: "state"; state: KeptState; estate: Estate | string }
  | { kind: "plan"; review: Review; estate: Estate | string; machines: string[] }
  | { kind: "import"; estate: Estate; remark?: string };

/** A state without its secrets. `file` is missing for a pasted one. Throws a `StateError` if it cannot be read. */
export function keptState(text: string, file?: Blob): KeptState {
  const state = readState(text);
  const origin =
    file instanceof File
      ? { label: `the state in ${file.name}`, at: Math.min(file.lastModified, Date.now()) }
      : { label: "the state that you pasted", at: Date.now() };
  return { text: JSON.stringify(state), serial: state.serial, ...origin };
}

function imported(text: string, options?: ImportOptions): (Estate & Pick<Imported, "format">) | string {
  try {
    const result = importDesign(text, options);
    return result.adopts ? { ...result, source: new Blob([text]) } : result;
  } catch (error) {
    if (error instanceof ImportError) return error.message;
    throw error;
  }
}

/** Imports an estate's source again in another way. */
export async function reimport(source: Blob, options: ImportOptions): Promise<Estate | string> {
  return imported(await source.text(), options);
}

function reviewed(text: string, review: Review, after: Estate | string): Running {
  // A plan that destroys everything leaves only what was there before it to draw.
  const before = typeof after === "string" && imported(JSON.stringify(JSON.parse(text.trim()).prior_state ?? {}));
  const estate = before && typeof before !== "string" ? before : after;
  const drawn = typeof estate === "string" ? [] : analyse(estate.text).topology.machines;
  const changed = review.changes.filter(({ kind }) => kind === "machine");
  return { kind: "plan", review, estate, machines: [...new Set([...drawn, ...changed].map(({ name }) => name))] };
}

/** Reads a plan or a state in every way that it can be. Throws a message for the user if there is none. */
export async function readRunning(text: string, file?: Blob): Promise<Running> {
  const estate = imported(text);
  if (typeof estate !== "string" && estate.format === "listing") return { kind: "import", estate };
  const review = await reviewPlan(text).catch((error: Error) => error);
  if (!(review instanceof Error)) return reviewed(text, review, estate);
  if (typeof estate !== "string" && estate.format !== "state") {
    return { kind: "import", estate, remark: `It was not reviewed. ${review.message}` };
  }
  try {
    if (looksLikeState(text)) return { kind: "state", state: keptState(text, file), estate };
  } catch {
    // An older form of state may still import, and otherwise the importer says what is wrong.
  }
  if (typeof estate === "string") throw new Error(estate);
  return {
    kind: "import",
    estate,
    remark: "In this form it cannot be a baseline. `tofu state pull` prints one that can.",
  };
}
