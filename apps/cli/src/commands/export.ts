import { realpathSync } from "node:fs";
import { join } from "node:path";
import { type Change, comparePlans, exportDesign } from "@topoform/exporters";
import { analyse, applyEdits, hasErrors, lockEdits, type Platform } from "@topoform/model";
import { changesText } from "../changes.ts";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { readIfPresent, writeFiles } from "../files.ts";
import { readBaseline, type Target } from "../folder/baseline.ts";
import { type Conflict, planUpdate, removeFiles } from "../folder/update.ts";
import { type Input, readInput, writeBack } from "../input.ts";
import { stopAtErrors } from "../problems.ts";
import { counted, print, printable, tell } from "../terminal.ts";

export interface ExportOptions {
  out: string;
  to?: Target;
  module?: boolean;
  lock: boolean;
  frozen?: boolean;
  allowDataLoss?: boolean;
  force?: boolean;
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

/** Why the export must not go ahead; nothing, if it may. */
function objections(changes: Change[], conflicts: Conflict[], { allowDataLoss, force }: ExportOptions): string[] {
  const losses = changes.filter(({ effect }) => effect === "data-loss");
  const lost = losses.flatMap(({ name, lostDisks }) => (lostDisks.length > 0 ? lostDisks : name));
  const listed = (lines: string[]): string => lines.map((line) => `  ${line}\n`).join("");
  const reasons: string[] = [];
  if (losses.length > 0 && !allowDataLoss) {
    reasons.push(
      `Applying this export would lose the data on:\n${listed(lost)}If that is meant, add --allow-data-loss.`,
    );
  }
  if (conflicts.length > 0 && !force) {
    const files = listed(conflicts.map(({ path, why }) => `${path} (${why})`));
    reasons.push(
      `The export would discard what you wrote in:\n${files}Move your lines to a file of your own, or add --force.`,
    );
  }
  return reasons;
}

/** `topoform export`. It decides everything before it writes anything. */
export async function exportFile(source: string, options: ExportOptions): Promise<void> {
  const { out, module } = options;
  const input = await readInput(source);
  const baseline = readBaseline(out);
  const to = options.to ?? baseline?.to ?? "opentofu";
  if (module && to !== "opentofu") throw new Failure(USAGE, "--module is for OpenTofu only");
  if (baseline && baseline.to !== to && !options.force) {
    throw new Failure(
      INVALID,
      `${out} holds an export for ${baseline.to}, whose state ${to} cannot use. Export to another folder, or add --force`,
    );
  }

  const text = retargeted(input.text, options.platform);
  const inherit = baseline && baseline.design !== text ? analyse(baseline.design).topology : undefined;
  const analysis = analyse(text, { inherit });
  if (hasErrors(analysis.problems)) stopAtErrors(input, analysis.problems);
  const locks = lockEdits(analysis);
  if (options.frozen && locks.length > 0) {
    throw new Failure(
      INVALID,
      `${input.label} is not locked, and --frozen forbids choosing values. Run topoform lock, and commit the file`,
    );
  }
  const locked = applyEdits(text, locks);
  const exported = await exportDesign(analysis, locked, { to, module });
  stopAtErrors(input, [...analysis.problems, ...exported.problems]);

  const changes = baseline && exported.plan ? await comparePlans(baseline.plan, exported.plan) : [];
  if (baseline) print(changesText(changes));
  // People go on from the copy in the folder. Then it is the design, and the rules of locking apply to it.
  const inFolder = isInput(input, join(out, "topoform.yaml"));
  const update = planUpdate(
    out,
    exported.files.filter(({ path }) => !(inFolder && path === "topoform.yaml")),
    baseline,
    inFolder,
  );
  const reasons = objections(changes, update.conflicts, options);
  if (reasons.length > 0) throw new Failure(INVALID, `${reasons.join("\n\n")}\nNothing was written.`);
  for (const { path, discarded } of update.conflicts) {
    print(printable([`Discarded from ${path}:`, ...discarded.map((line) => `- ${line}`), ""].join("\n")));
  }

  const lockWrites = options.lock && text === input.text ? writeBack(input, locked) : [];
  writeFiles([...lockWrites, ...update.writes]);
  removeFiles(out, update.removals);
  if (lockWrites.length > 0) tell(`Locked ${input.label}`);
  const removed = update.removals.length > 0 ? `, and removed ${update.removals.length}` : "";
  const isSame = update.writes.length + update.removals.length === 0;
  print(
    isSame
      ? `${out} is up to date.\n`
      : `Wrote ${counted(update.writes.length, "file")} to ${out}${removed}. Its README.md has the next steps.\n`,
  );
}
