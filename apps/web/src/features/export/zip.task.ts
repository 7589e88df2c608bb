import { type Change, isHazard, type ReviewSection, review, zip } from "@topoform/exporters";
import type { Problem } from "@topoform/model";
import { analysed, changesTo, errorsIn, type Source } from "./prepared.ts";
import { exportProject, lastFiles } from "./project.ts";
import type { Target } from "./targets.ts";

type Packed =
  | { errors: Problem[] }
  | {
      bytes: Uint8Array;
      /** The design with its assignments, as it is in the zip. */
      text: string;
      /** Null when the baseline could not be compared with. */
      losses: Change[] | null;
      review: ReviewSection[];
    };

/** The zip of an export, with what the user must know before having it. */
export default async function pack(source: Source, target: Target, folder: string): Promise<Packed> {
  const { files, problems, plan, text } = await exportProject(source, target, await lastFiles(source, target));
  if (!plan) return { errors: errorsIn(problems) };
  const changes = source.baseline === null ? [] : await changesTo(plan, source.baseline);
  return {
    bytes: zip(files, folder),
    text,
    losses: changes?.filter((change) => isHazard(change) || change.outage) ?? null,
    review: review(analysed(source).topology),
  };
}
