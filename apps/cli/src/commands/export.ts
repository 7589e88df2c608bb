import { realpathSync } from "node:fs";
import { join } from "node:path";
import { comparePlans, exportDesign } from "@topoform/exporters";
import {
  analyse,
  analyseReading,
  applyEdits,
  hasErrors,
  isLocked,
  lockEdits,
  type Platform,
  ReadCache,
  readDesign,
} from "@topoform/model";
import { changesText } from "../changes.ts";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { readIfPresent, removeLeftovers, writeFiles } from "../files.ts";
import { type Baseline, baselineFiles, readBaseline, type Target } from "../folder/baseline.ts";
import { alone } from "../folder/lock.ts";
import { ENCRYPTION, planUpdate, removeFiles, type Update } from "../folder/update.ts";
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
  if (baseline && baseline.to !== to && !options.force) {
    throw new Failure(
      INVALID,
      `${out} holds an export for ${baseline.to}, whose state ${to} cannot use. Export to another folder, or add --force`,
    );
  }
  return to;
}

function tellOutcome(out: string, update: Update, baseline: Baseline | null): void {
  if (baseline && update.writes.some(({ path }) => path === join(out, ENCRYPTION))) {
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

/** `topoform export`. It decides everything before it writes anything. */
export async function exportFile(source: string, options: ExportOptions): Promise<void> {
  const { out, module } = options;
  const input = await readInput(source);
  const compared = baselineFiles(out);
  const baseline = readBaseline(out, compared);
  const to = targetOf(options, baseline);

  const text = retargeted(input.text, options.platform);
  const inherit = baseline && baseline.design !== text ? baseline.topology : undefined;
  const cache = new ReadCache();
  const analysis = analyseReading(readDesign(text, cache), { inherit });
  if (hasErrors(analysis.problems)) stopAtErrors(input, analysis.problems);
  if (options.frozen && !isLocked(analysis)) {
    throw new Failure(
      INVALID,
      `${input.label} is not locked, and --frozen forbids choosing values. Run topoform lock, and commit the file`,
    );
  }
  const locked = applyEdits(text, lockEdits(analysis), cache);
  const exported = await exportDesign(analysis, locked, { to, module });
  stopAtErrors(input, [...analysis.problems, ...exported.problems]);
  const unread = input.fromLink && !options.trust ? linkReview(analysis.topology) : null;
  if (unread) throw new Failure(INVALID, `${unread}\nNothing was written.`);

  const changes = baseline && exported.plan ? await comparePlans(baseline.plan, exported.plan) : [];
  if (baseline) print(changesText(changes));
  // People go on from the copy in the folder. Then it is the design, and the rules of locking apply to it.
  const inFolder = isInput(input, join(out, "topoform.yaml"));
  const files = exported.files.filter(({ path }) => !(inFolder && path === "topoform.yaml"));
  const lockWrites = options.lock && !options.frozen && text === input.text ? writeBack(input, locked) : [];
  const update = alone(out, compared, () => {
    const planned = planUpdate(out, files, baseline, inFolder);
    const reasons = objections(changes, planned.conflicts, options);
    if (reasons.length > 0) throw new Failure(INVALID, `${reasons.join("\n\n")}\nNothing was written.`);
    for (const { path, discarded } of planned.conflicts) {
      print(printable([`Discarded from ${path}:`, ...discarded.map((line) => `- ${line}`), ""].join("\n")));
    }
    removeLeftovers([...files.map(({ path }) => path), ...planned.removals].map((path) => join(out, path)));
    writeFiles([...lockWrites, ...planned.writes]);
    removeFiles(out, planned.removals);
    return planned;
  });
  if (lockWrites.length > 0) tell(`Locked ${input.label}`);
  tellOutcome(out, update, baseline);
}
