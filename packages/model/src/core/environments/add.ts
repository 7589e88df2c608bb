import { analyse } from "../analyse.ts";
import { isObject } from "../design/json.ts";
import { keyFault } from "../design/keys.ts";
import { LIMITS } from "../design/limits.ts";
import { readDesign } from "../design/read/read.ts";
import { writeDesign } from "../design/write/block.ts";
import type { Edit } from "../edits/edit.ts";
import { EditError } from "../edits/edit-error.ts";
import { duplicateDesign } from "../edits/operations/duplicate.ts";
import type { Json } from "../values.ts";
import { environmentsOf, environmentText } from "./environments.ts";
import { environmentSource, overridesFor } from "./overrides.ts";

/** A copy needs these, and an environment does not: it follows the design's renames, and sees its addresses. */
const NEEDLESS = ["assigned", "formerly", "reserved"];

function trimmed(overrides: Json | undefined): Json | undefined {
  if (!isObject(overrides)) return overrides;
  const entries = Object.entries(overrides)
    .map(([key, value]) => [key, NEEDLESS.includes(key) ? undefined : trimmed(value)] as const)
    .filter((entry): entry is [string, Json] => entry[1] !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * The edits that add an environment, with the overrides that it needs to run beside the others: subnets of its own,
 * and none of the addresses, ids and fixed names that the design states.
 *
 * @throws EditError if the key is invalid or taken.
 */
export function addEnvironment(text: string, key: string): Edit[] {
  const { design, source, topology } = analyse(text);
  const present = environmentsOf(design);
  const fault = keyFault(key) ?? (present.includes(key) ? `There is an environment ${key} already` : null);
  if (fault) throw new EditError(fault);
  if (present.length >= LIMITS.environments)
    throw new EditError(`A design can have ${LIMITS.environments} environments`);
  const plain = environmentSource(source, key);
  const others = [text, ...present.map((other) => environmentText(text, other))];
  const copy = duplicateDesign(writeDesign({ ...plain, name: topology.name }), String(plain.name), others);
  const value = trimmed(overridesFor(plain, readDesign(copy.text).source)) ?? {};
  return [{ op: "set", path: ["environments", key], value }];
}
