import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { lockSync } from "proper-lockfile";
import { codeOf, Failure, fileFailure, INVALID } from "../failure.ts";
import { baselineFiles } from "./baseline.ts";

/** Runs `write` as the only export in a folder, provided that its baseline is still the one that was `compared` with. */
export function alone<T>(out: string, compared: Map<string, Buffer | null>, write: () => T): T {
  const busy = new Failure(INVALID, `Another export is at work in ${out}. Nothing was written: run this one again`);
  let release: () => void;
  try {
    mkdirSync(out, { recursive: true });
    release = lockSync(out, { lockfilePath: join(out, ".topoform.lock") });
  } catch (error) {
    throw codeOf(error) === "ELOCKED" ? busy : fileFailure(`write ${out}`, error);
  }
  try {
    if (!isDeepStrictEqual(baselineFiles(out), compared)) throw busy;
    return write();
  } finally {
    release();
  }
}
