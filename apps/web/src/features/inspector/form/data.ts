import type { Json, JsonObject } from "@topoform/model";
import { parse, stringify } from "yaml";
import { isMap } from "./place.ts";

const LONGEST = 200_000;

/** A free-form map as YAML. */
export function dataToText(value: Json | undefined): string {
  if (value === undefined || (isMap(value) && Object.keys(value).length === 0)) return "";
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();
}

/** The map that YAML or JSON stands for (none, if it is blank), or why it is no map. */
export function dataFromText(text: string): { value: JsonObject | undefined } | { fault: string } {
  if (text.length > LONGEST) return { fault: "This is too long for a field. Paste it in the Code view." };
  try {
    // The round trip leaves plain JSON, and refuses an alias that contains itself.
    const value: unknown = JSON.parse(JSON.stringify(parse(text, { merge: true, logLevel: "error" }) ?? null));
    if (value === null) return { value: undefined };
    return isMap(value) ? { value } : { fault: "Write keys with values, such as name: value." };
  } catch (error) {
    const [reason = ""] = String(error instanceof Error ? error.message : error).split("\n");
    return { fault: `${reason.replace(/:$/, "")}.` };
  }
}
