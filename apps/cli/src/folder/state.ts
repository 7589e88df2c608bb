import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { MAX_STATE_BYTES, readState, type State, StateError } from "@topoform/exporters";
import { decodeText, EncodingError } from "@topoform/model";
import { readBytes } from "../bytes.ts";
import { Failure, INVALID } from "../failure.ts";
import { readIfPresent } from "../files.ts";

/** The text of a state, and where it came from. */
export interface StateText {
  /** Completes "the state …": "in FILE", "from tofu state pull". */
  label: string;
  text: string;
  /** The tool itself gave it for this folder, so an empty one means that nothing runs. */
  certain?: boolean;
}

/** Reads a file, or standard input for `-`. */
export async function readStateText(source: string): Promise<StateText> {
  const { bytes } = await readBytes(source, MAX_STATE_BYTES);
  const label = source === "-" ? "on standard input" : `in ${source}`;
  try {
    return { label, text: bytes.length > MAX_STATE_BYTES ? bytes.toString("latin1") : decodeText(bytes) };
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    // Such as a saved plan. The reader has the words for what is no state.
    return { label, text: bytes.toString("latin1") };
  }
}

/** The state file that OpenTofu uses in a folder, unless there is none, or a backend keeps the state. */
export function stateFileIn(out: string): string | null {
  if (existsSync(join(out, ".terraform/terraform.tfstate"))) return null;
  const workspace =
    process.env.TF_WORKSPACE || String(readIfPresent(join(out, ".terraform/environment")) ?? "default").trim();
  const path = join(out, ...(workspace === "default" ? [] : ["terraform.tfstate.d", workspace]), "terraform.tfstate");
  return existsSync(path) ? path : null;
}

export function stateOf({ text, certain }: StateText): State {
  return certain && text.trim() === "" ? { version: 1, serial: null, resources: [] } : readState(text);
}

/** A `StateError` in the command's words. Any other error is thrown again. */
export function stateFailure({ label }: StateText, error: unknown): Failure {
  if (!(error instanceof StateError)) throw error;
  return new Failure(INVALID, `Cannot compare with the state ${label}. ${error.message}.`);
}

/** The modules and resources in a folder's files that no export wrote, as `module.NAME` and `TYPE.NAME`. */
export function declaredIn(out: string, isExported: (path: string) => boolean): string[] {
  const own = existsSync(out) ? readdirSync(out).filter((name) => /\.(tf|tofu)$/.test(name) && !isExported(name)) : [];
  return own
    .filter((name) => !/(^|_)override\./.test(name))
    .flatMap((name) => [
      ...String(readIfPresent(join(out, name))).matchAll(/^\s*(?:module|resource\s+"(\w+)")\s+"([\w-]+)"/gm),
    ])
    .map(([, type = "module", name]) => `${type}.${name}`);
}
