import { findPlaceholders, type Placeholder } from "@topoform/model";
import type { Value } from "./expression.ts";
import { concatenate } from "./values.ts";

/** A user's text with a value for each placeholder. All else stays literal. */
export function withPlaceholders(text: string, valueFor: (placeholder: Placeholder) => Value): Value {
  const found = findPlaceholders(text);
  if (found.length === 0) return text;
  const parts = found.flatMap((each, at) => [text.slice(found[at - 1]?.end ?? 0, each.start), valueFor(each)]);
  return concatenate([...parts, text.slice(found.at(-1)?.end)]);
}
