import type { Json } from "../../values.ts";

/**
 * YAML reads `1.10` as 1.1 and `0644` as 644, which is wrong for a version or a file mode. Only the schema knows
 * which is meant, so such spellings wait here, beside the map or list that holds the value.
 */
const spellings = new WeakMap<object, Map<string, string>>();

/** Records how `holder[key]` was written. */
export function noteSpelling(holder: object, key: string | number, spelling: string | undefined): void {
  if (spelling === undefined) return;
  spellings.set(holder, (spellings.get(holder) ?? new Map<string, string>()).set(String(key), spelling));
}

/** How `holder[key]` was written, if printing it would give something else. */
export function spellingOf(holder: object, key: string | number): string | undefined {
  return spellings.get(holder)?.get(String(key));
}

/** Turns `holder[key]` back into the text that was written, once the schema has said that it is text. */
export function respell(holder: object, key: string | number, value: Json): Json {
  const spelling = typeof value === "string" ? undefined : spellingOf(holder, key);
  if (spelling === undefined) return value;
  Reflect.set(holder, key, spelling);
  return spelling;
}
