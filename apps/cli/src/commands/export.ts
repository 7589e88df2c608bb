import { realpathSync } from "node:fs";
import { join } from "node:path";
import { exportWithoutBaseline, isHazard, type Plan } from "@topoform/exporters";
import {
  type Analysis,
  analyse,
  analyseReading,
  applyEdits,
  ENVIRONMENT_MARK,
  environmentText,
  hasErrors,
  isLocked,
  type Json,
  lockEdits,
  type Platform,
  ReadCache,
  readDesign,
} from "@topoform/model";
import { changesText } from "../changes.ts";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { readIfPresent, removeLeftovers, writeFiles } from "../files.ts";
import {
  BASELINE_FOLDER,
  type Baseline,
  baselineFiles,
  COPY,
  earlierValues,
  readBaseline,
} from "../folder/baseline.ts";
import { type Comparison, compareWithFolder } from "../folder/compare.ts";
import { alone } from "../folder/lock.ts";
import { readStateText, type StateText } from "../folder/state.ts";
import { ENCRYPTION, planUpdate, removeFiles, type Update } from "../folder/update.ts";
import type { Target } from "../folder/written.ts";
import { type Input, readInput, writeBack } from "../input.ts";
import { type Consent, linkReview, objections } from "../objections.ts";
import { stopAtErrors } from "../problems.ts";
import { counted, print, printable, tell } from "../terminal.ts";

export interface ExportOptions extends Consent {
  out: string;
  to?: Target;
  module?: boolean;
  lock: boolean;
  frozen?: boolean;
  platform?: Platform;
  env?: string;
  /** What runs. By default, the state file in the folder if there is one; with false, none. */
  state?: StateText | false;
  /** The last export has been applied. */
  applied?: boolean;
  /** Hears the changes before any guard stops the export. */
  onCompared?(comparison: Comparison): void;
}

/** What an export found and did. */
export interface Exported extends Comparison {
  analysis: Analysis;
  plan: Plan;
  to: Target;
  update: Update;
  /** The design's file, if the export has locked it. */
  locked: string | null;
  /** The next apply encrypts a state that was plain. */
  startsEncrypting: boolean;
}

/** The text for another platform. Only the value changes, so problems keep their lines. */
function retargeted(text: string, platform: Platform | undefined): string {
  if (!platform) return text;
  const isReadable = analyse(text).problems.every(
    ({ rule, path }) => path.length > 0 && rule !== "version-unsupported",
  );
  return isReadable ? applyEdits(text, [{ op: "set", path: ["platform"], value: platform }]) : text;
}

function isInput({ file }: Input, path: string): boolean {
  return file !== undefined && readIfPresent(path) !== null && realpathSync(path) === realpathSync(file.path);
}

function targetOf(options: ExportOptions, baseline: Baseline | null): Target {
  const { out, module } = options;
  const to = options.to ?? baseline?.to ?? "opentofu";
  if (module && to !== "opentofu") throw new Failure(USAGE, "--module is for OpenTofu only");
  if (options.state && to !== "opentofu")
    throw new Failure(USAGE, "--state is for OpenTofu only. With Pulumi, use --applied");
  if (baseline && baseline.to !== to && !options.force) {
    throw new Failure(
      INVALID,
      `${out} holds an export for ${baseline.to}, whose state ${to} cannot use. Export to another folder, or add --force`,
    );
  }
  return to;
}

/** Every environment has the same resource addresses, so one exported over another would take over its machines. */
function refuseOtherEnvironment(out: string, held: Json | undefined, { source }: Analysis): void {
  const wanted = source[ENVIRONMENT_MARK] ?? null;
  if (held === undefined || held === wanted) return;
  const words = (key: Json): string => (key === null ? "the design itself" : `environment ${key}`);
  throw new Failure(INVALID, `${out} holds the export of ${words(held)}. Give ${words(wanted)} a folder of its own`);
}

export function tellOutcome(out: string, { update, locked, startsEncrypting }: Exported): void {
  for (const { path, discarded } of update.conflicts) {
    print(printable([`Discarded from ${path}:`, ...discarded.map((line) => `- ${line}`), ""].join("\n")));
  }
  if (locked) tell(`Locked ${locked}`);
  if (startsEncrypting) {
    tell(
      "The state holds secrets, so the next apply encrypts it. Set TF_VAR_state_passphrase wherever you run tofu.",
      "note",
    );
  }
  const removed = update.removals.length > 0 ? `, and removed ${update.removals.length}` : "";
  const isSame = update.writes.length + update.removals.length === 0;
  print(
    isSame
      ? `${out} is up to date.\n`
      : `Wrote ${counted(update.writes.length, "file")} to ${out}${removed}. Its README.md has the next steps.\n`,
  );
}

/**
 * Exports a design into a folder, or throws a `Failure` if a guard stops it. It decides everything before it writes
 * anything, and prints only the design's problems.
 */
export async function exportToFolder(source: string, options: ExportOptions): Promise<Exported> {
  const { out, env } = options;
  const input = await readInput(source);
  const compared = baselineFiles(out);
  const baseline = readBaseline(out, compared);
  const to = targetOf(options, baseline);
  // Provider blocks in a child module would override its caller's, and could point its machines at another host.
  const module = options.module ?? (to === "opentofu" && baseline?.isModule);

  const text = retargeted(input.text, options.platform);
  const cache = new ReadCache();
  const earlier = baseline ? earlierValues(out, baseline, text, cache) : {};
  const analysis = analyseReading(readDesign(text, cache), { inherit: earlier.topology, environment: env });
  if (hasErrors(analysis.problems)) stopAtErrors(input, analysis.problems);
  refuseOtherEnvironment(out, earlier.environment, analysis);
  if (earlier.needed && !analysis.design.assigned) earlier.needed();
  if (options.frozen && !isLocked(analysis)) {
    throw new Failure(
      INVALID,
      `${input.label} is not locked, and --frozen forbids choosing values. Run topoform lock, and commit the file`,
    );
  }
  const locked = applyEdits(text, lockEdits(analysis), cache);
  const carried = env === undefined ? locked : environmentText(locked, env);
  const exported = await exportWithoutBaseline(analysis, carried, { to, module });
  stopAtErrors(input, [...analysis.problems, ...exported.problems]);
  const unread = input.fromLink && !options.trust ? linkReview(analysis.topology) : null;
  if (unread) throw new Failure(INVALID, `${unread}\nNothing was written.`);

  const plan = exported.plan as Plan;
  const { files } = exported;
  const paths = files.map(({ path }) => path);
  const known = { state: to === "opentofu" && options.state, applied: options.applied };
  const comparison = await compareWithFolder({ out, baseline, paths }, plan, known);
  options.onCompared?.(comparison);
  // People go on from the copy in the folder. Then it is the design, and the rules of locking apply to it.
  const inFolder = isInput(input, join(out, COPY));
  const lockWrites = options.lock && !options.frozen && text === input.text ? writeBack(input, locked) : [];
  const update = alone(out, compared, () => {
    const planned = planUpdate(out, { to, files, plan, unapplied: comparison.unapplied, inFolder }, baseline);
    const reasons = objections(comparison.changes, planned.conflicts, options);
    if (reasons.length > 0) throw new Failure(INVALID, `${reasons.join("\n\n")}\nNothing was written.`);
    removeLeftovers(
      [...paths, ...[...compared.keys()].map((name) => join(BASELINE_FOLDER, name)), ...planned.removals].map((path) =>
        join(out, path),
      ),
    );
    writeFiles([...lockWrites, ...planned.writes]);
    removeFiles(out, planned.removals);
    return planned;
  });
  const startsEncrypting = baseline !== null && update.writes.some(({ path }) => path === join(out, ENCRYPTION));
  return {
    ...comparison,
    analysis,
    plan,
    to,
    update,
    locked: lockWrites.length > 0 ? input.label : null,
    startsEncrypting,
  };
}

function tellComparison({ changes, baseline, warning }: Comparison): void {
  if (warning) tell(warning, "warning");
  tell(baseline ? `Compared with ${baseline}.` : "Compared with nothing: the folder has no state or earlier export.");
  if (baseline) print(changesText(changes));
  else if (changes.some(isHazard)) print(changesText(changes.filter(isHazard)));
}

/** `topoform export`. */
export async function exportFile(
  source: string,
  { state, ...options }: Omit<ExportOptions, "state"> & { state?: string | false },
): Promise<void> {
  if (source === "-" && state === "-") {
    throw new Failure(USAGE, "Only one of the design and the state can come from standard input");
  }
  const given = typeof state === "string" ? await readStateText(state) : state;
  tellOutcome(options.out, await exportToFolder(source, { ...options, state: given, onCompared: tellComparison }));
}
