import type { Effect } from "@topoform/exporters/costs";
import { MAX_PLAN_BYTES, type Review, ReviewError, reviewMarkdown, reviewPlan } from "@topoform/review";
import { readBytes, textOf } from "../bytes.ts";
import { changesJson, changesText, failOn } from "../changes.ts";
import { Failure, INVALID } from "../failure.ts";
import { print, printJson } from "../terminal.ts";

interface Options {
  json?: boolean;
  markdown?: boolean;
  allowDataLoss?: boolean;
  failOn?: Effect;
}

async function readReview(source: string): Promise<Review> {
  const label = source === "-" ? "standard input" : source;
  const { bytes } = await readBytes(source, MAX_PLAN_BYTES);
  if (bytes.length > MAX_PLAN_BYTES) {
    throw new Failure(
      INVALID,
      `${label} is larger than the limit of ${MAX_PLAN_BYTES / 2 ** 20} MiB. Plan a part with -target.`,
    );
  }
  // A saved plan is a zip file and no text, but its start is enough to say so.
  const isZip = bytes.toString("latin1", 0, 4) === "PK\u0003\u0004";
  try {
    return await reviewPlan(isZip ? bytes.toString("latin1", 0, 4) : textOf(bytes, label));
  } catch (error) {
    throw error instanceof ReviewError ? new Failure(INVALID, `${label}: ${error.message}`) : error;
  }
}

/** `topoform review`. */
export async function review(source: string, options: Options): Promise<void> {
  const found = await readReview(source);
  const { changes, notes } = found;
  if (options.json) printJson({ ...changesJson(changes), notes });
  else if (options.markdown) print(reviewMarkdown(found));
  else print(changesText(changes) + notes.map((note) => `${note}\n`).join(""));
  if (!options.allowDataLoss) failOn(changes, "refused", "If that is meant, add --allow-data-loss");
  failOn(changes, options.failOn);
}
