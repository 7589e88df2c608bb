import type { Json } from "../../values.ts";

/**
 * YAML reads `1.10` as 1.1 and `0644` as 644, which is wrong for a version or a file mode. Only the schema knows
 * which is meant, so such spellings wait in a hidden property of the map or list that holds the value.
 */
const SPELLINGS = Symbol("spellings");

type Holder = object & { [SPELLINGS]?: Map<string, string> };

/** Records how `holder[key]` was written. */
export function noteSpelling(holder: Holder, key: string | number, spelling: string | undefined): void {
  if (spelling === undefined) return;
  if (!holder[SPELLINGS]) Object.defineProperty(holder, SPELLINGS, { value: new Map() });
  holder[SPELLINGS]?.set(String(key), spelling);
}

/** How `holder[key]` was written, if printing it would give something else. */
export function spellingOf(holder: Holder, key: string | number): string | undefined {
  return holder[SPELLINGS]?.get(String(key));
}

/** Turns `holder[key]` back into the text that was written, once the schema has said that it is text. */
export function respell(holder: Holder, key: string | number, value: Json): Json {
  const spelling = typeof value === "string" ? undefined : spellingOf(holder, key);
  if (spelling === undefined) return value;
  Reflect.set(holder, key, spelling);
  return spelling;
}
