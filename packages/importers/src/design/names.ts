import { toKey } from "@topoform/model";
import { NOT_KNOWN } from "./site.ts";

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const MAX_KEY_LENGTH = 48;

/** Whether a name is only an id, which makes a poor key. */
export function isUuid(name: string): boolean {
  return UUID.test(name);
}

/** Gives out keys made from any text, each once. */
export function keyMaker(fallback: string, inUse: string[] = []): (wanted: string) => string {
  const taken = new Set([NOT_KNOWN, ...inUse.map((key) => key.toLowerCase())]);
  const uses = new Map<string, number>();
  return (wanted) => {
    const stem = toKey(wanted.slice(0, MAX_KEY_LENGTH), fallback);
    let key = stem;
    while (taken.has(key.toLowerCase())) {
      const use = (uses.get(stem) ?? 1) + 1;
      uses.set(stem, use);
      key = `${stem}-${use}`;
    }
    taken.add(key.toLowerCase());
    return key;
  };
}

/** The leading words that all the names share, short of the whole of any. */
export function sharedPrefix(names: string[]): string {
  const [first = "", ...others] = names;
  const ends = [...first.matchAll(/[-_]/g)].map(({ index }) => index).reverse();
  const end = ends.find((index) => {
    const prefix = first.slice(0, index + 1);
    return [first, ...others].every((name) => name.startsWith(prefix) && /^[A-Za-z]/.test(name.slice(index + 1)));
  });
  return end === undefined ? "" : first.slice(0, end);
}

/** A name without the design's name before it. */
export function withoutPrefix(name: string, design: string): string {
  const next = name.charAt(design.length);
  return name.startsWith(design) && (next === "-" || next === "_") ? name.slice(design.length + 1) : name;
}

/** Turns a name into a pattern, by putting each field where its value first stands as whole words. */
export function toPattern(name: string, fields: Record<string, string | undefined>): string {
  // Odd places hold the fields already put in, so that a later value cannot match inside one.
  let parts = [name];
  for (const [field, value] of Object.entries(fields)) {
    if (!value) continue;
    const place = parts.findIndex((part, index) => index % 2 === 0 && wordsAt(part, value) >= 0);
    const part = parts[place];
    if (part === undefined) continue;
    const at = wordsAt(part, value);
    parts = parts.toSpliced(place, 1, part.slice(0, at), `{${field}}`, part.slice(at + value.length));
  }
  return parts.join("");
}

function wordsAt(text: string, value: string): number {
  const joins = (a: string, b: string): boolean => /^(?:\d\d|[a-z][a-z])$/i.test(a + b);
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    const end = at + value.length;
    if (!joins(text.charAt(at - 1), text.charAt(at)) && !joins(text.charAt(end - 1), text.charAt(end))) return at;
  }
  return -1;
}
