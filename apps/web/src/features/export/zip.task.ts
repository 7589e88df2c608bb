import { isHazard, type ReviewSection, review, zip } from "@topoform/exporters";
import type { Problem } from "@topoform/model";
import { type Comparison, compare, type Evidence } from "../plan/compare.ts";
import { analysed, errorsIn, locked, type Source } from "./prepared.ts";
import { exportProject, lastFiles, lossNotes } from "./project.ts";
import type { Target } from "./targets.ts";

type Packed =
  | { errors: Problem[] }
  | {
      bytes: Uint8Array;
      /** The design with its assignments, as it is in the zip. */
      text: string;
      /** The whole file, locked. For an environment, that is more. */
      file: string;
      /** Only the changes that the user must accept. */
      losses: Comparison;
      review: ReviewSection[];
    };

/** The zip of an export, with what the user must know before having it. */
export default async function pack(
  source: Source,
  evidence: Evidence,
  target: Target,
  folder: string,
): Promise<Packed> {
  const { files, problems, plan, text } = await exportProject(source, target, await lastFiles(source, target));
  if (!plan) return { errors: errorsIn(problems) };
  const comparison = await compare(plan, source, evidence);
  return {
    bytes: zip([...files, ...(await lossNotes(plan, comparison.unapplied))], folder),
    text,
    file: source.environment === undefined ? text : locked(source),
    losses: { ...comparison, changes: comparison.changes.filter((change) => isHazard(change) || change.outage) },
    review: review(analysed(source).topology),
  };
}
