import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { checkBaselineDesign, type Loss, type Plan, readBaselinePlan } from "@topoform/exporters";
import {
  analyse,
  decodeText,
  ENVIRONMENT_MARK,
  type Json,
  type ReadCache,
  readDesign,
  type Topology,
} from "@topoform/model";
import { Failure, fileFailure, INVALID } from "../failure.ts";
import { readIfPresent } from "../files.ts";
import { PLAN_FILE, readPlanFiles } from "./plan-files.ts";
import { readUnapplied, UNAPPLIED_FILE } from "./unapplied.ts";
import { RECORD_FILE, readRecord, type Target, type Written } from "./written.ts";

export const BASELINE_FOLDER = ".topoform";

/** The export's copy of the design. */
export const COPY = "topoform.yaml";

/** What the last export into a folder left there for the next. */
export interface Baseline {
  to: Target;
  /** It was exported with `--module`. */
  isModule: boolean;
  /** Its design, if the folder keeps that apart from the copy, which is then for people to edit. */
  design: string | null;
  /** Its plan. After a merge there may be two. */
  plans: Plan[];
  /** What it wrote. After a merge, what each branch's export wrote. */
  records: Written[];
  unapplied: Loss[];
  /** The names of the files that all this was read from. */
  names: string[];
}

/** A download's baseline has these names, so that unpacking it replaces an earlier one. */
const DOWNLOADED = ["design.yaml", "plan.json", "files.json"];

/** The files of a folder's baseline as they are now, by their paths inside it. */
export function baselineFiles(out: string): Map<string, Buffer | null> {
  const folder = join(out, BASELINE_FOLDER);
  try {
    const found = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
    const names = found
      .map((name) => name.replaceAll("\\", "/"))
      .filter(
        (name) => DOWNLOADED.includes(name) || [PLAN_FILE, RECORD_FILE, UNAPPLIED_FILE].some((kind) => kind.test(name)),
      );
    return new Map(names.sort().map((name) => [name, readIfPresent(join(folder, name))]));
  } catch (error) {
    throw fileFailure(`read ${folder}`, error);
  }
}

function unreadable(out: string, error: unknown): Failure {
  const advice =
    "Without it Topoform cannot tell what this export would destroy. Restore it, or delete the folder to start afresh";
  const folder = join(out, BASELINE_FOLDER);
  return new Failure(INVALID, `Cannot read the baseline in ${folder}: ${(error as Error).message}. ${advice}`);
}

function readPlans(texts: Map<string, string>): Pick<Baseline, "plans" | "records"> {
  const named = (kind: RegExp): [string, string][] => [...texts].filter(([name]) => kind.test(name));
  const records = named(RECORD_FILE).map(([name, text]) => readRecord(name, text));
  const needed = (name: string): string => {
    const text = texts.get(name);
    if (text === undefined) throw new Error(`${name} is missing`);
    return text;
  };
  if (texts.has("plan.json") || texts.has("files.json")) {
    needed("design.yaml");
    const downloaded = readRecord("files.json", needed("files.json"));
    // Unpacked over an export of the command's, its design is someone's edit.
    if (records.length > 0) downloaded.files.delete(COPY);
    return { plans: [readBaselinePlan(needed("plan.json"))], records: [downloaded, ...records] };
  }
  if (!records[0]) throw new Error("Its written-ID.json is missing");
  const listed = records.map(({ plan }) => new Set(plan));
  for (const name of records[0].plan) if (listed.every((names) => names.has(name))) needed(name);
  return { plans: readPlanFiles(new Map(named(PLAN_FILE))), records };
}

/** The baseline in an export's folder, or null if nothing was exported there. */
export function readBaseline(out: string, found: Map<string, Buffer | null>): Baseline | null {
  if (found.size === 0) return null;
  try {
    const texts = new Map([...found].flatMap(([name, bytes]) => (bytes ? [[name, decodeText(bytes)] as const] : [])));
    const { plans, records } = readPlans(texts);
    const unapplied = [...texts].flatMap(([name, text]) =>
      UNAPPLIED_FILE.test(name) ? readUnapplied(name, text) : [],
    );
    const design = texts.get("design.yaml") ?? null;
    const to = records[0]?.to ?? "opentofu";
    const isModule = to === "opentofu" && !records[0]?.files.has("providers.tf");
    return { to, isModule, design, plans, records, unapplied, names: [...found.keys()] };
  } catch (error) {
    throw unreadable(out, error);
  }
}

/**
 * The last export's values, for whatever a design's `assigned` lacks. A design that has been locked can do without them, so
 * damage to the last one, as by a merge, is thrown only by `needed`.
 */
export function earlierValues(
  out: string,
  { design }: Baseline,
  text: string,
  cache?: ReadCache,
): { topology?: Topology; environment?: Json; needed?(): never } {
  try {
    const copy = design === null ? readIfPresent(join(out, COPY)) : null;
    const earlier = design ?? (copy && decodeText(copy));
    if (earlier === null) return {};
    if (earlier === text) return { environment: readDesign(text, cache).source[ENVIRONMENT_MARK] ?? null };
    const analysis = analyse(earlier);
    checkBaselineDesign(analysis, design === null ? `../${COPY}` : "design.yaml");
    return { topology: analysis.topology, environment: analysis.source[ENVIRONMENT_MARK] ?? null };
  } catch (error) {
    return {
      needed() {
        throw unreadable(out, error);
      },
    };
  }
}
