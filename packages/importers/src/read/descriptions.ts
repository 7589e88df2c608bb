import type { Reading } from "./resource.ts";

const PASSWORD = /"(?:ci|admin_)?pass(?:word)?" ?: ?("(?:[^"\\]|\\.){1,200}")/g;

export const SECRET_DESCRIPTION = "Its description is left out, since it may hold a secret.";

/** Takes out each description that repeats a password of the same JSON, as in "root / hunter2". */
export function withoutRepeatedPasswords(reading: Reading, json: string): Reading {
  const quoted = new Set(Array.from(json.matchAll(PASSWORD), ([, text = ""]) => text));
  const passwords = [...quoted].map((text) => JSON.parse(text) as string);
  for (const { address, attributes } of reading.resources) {
    for (const name of ["description", "desc"]) {
      const text = attributes.values.get(name);
      if (typeof text !== "string" || !passwords.some((password) => text.includes(password))) continue;
      attributes.values.delete(name);
      reading.notCarried.push({ where: address, what: SECRET_DESCRIPTION });
    }
  }
  return reading;
}
