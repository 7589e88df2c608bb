import type { Edit } from "../../edits/edit.ts";
import { NOT_KNOWN } from "../../edits/operations/answer.ts";
import type { Fix } from "../../problem.ts";
import { PLATFORMS, platformOf } from "../../registry.ts";
import type { JsonObject } from "../../values.ts";
import type { Design } from "../design.ts";
import { keyFault, type Section } from "../keys.ts";
import { type Findings, pathText, type Reference, shorten } from "./findings.ts";
import { nearest } from "./suggest.ts";

/** What a missing item starts as, where something can be said without knowing more. */
const NEW_ITEMS: Partial<Record<Section, JsonObject>> = {
  hosts: {},
  networks: {},
  pools: { existing: true },
  images: { existing: true },
  firewalls: { existing: true },
};

/** Whether it names the host or pool of a design that declares none, or lies in another platform's block. */
function needsNoItem(design: Design, { section, key, path }: Reference): boolean {
  const { platform } = design;
  if (PLATFORMS.some((other) => other !== platform && path[2] === other)) return true;
  if (!platform || Object.keys(design[section] ?? {}).length > 0) return false;
  const { usualHost, usualPool } = platformOf(design);
  return (section === "hosts" && key === usualHost) || (section === "pools" && key === usualPool);
}

/** A fix that adds the missing item. */
function additionFixes({ references }: Findings, { section, key }: Reference): Fix[] {
  const value = structuredClone(NEW_ITEMS[section]);
  const noun = section.slice(0, -1);
  if (!value) return [];
  const edits: Edit[] = [{ op: "set", path: [section, key], value }];
  if (key === NOT_KNOWN) {
    const mentions = references.filter((other) => other.section === section && other.key === key);
    for (const { path } of mentions) edits.push({ op: "set", path, value: key });
    return [{ title: `Name the ${noun}`, safe: false, edits, asks: `The ${noun}'s name` }];
  }
  const title = `Add ${value.existing ? "the existing " : ""}${noun} ${key}`;
  return keyFault(key) === null ? [{ title, safe: false, edits }] : [];
}

function advice(key: string, keys: string[], guess: string | undefined): string {
  if (guess) return `Did you mean ${guess}?`;
  if (key.includes(",")) return "A list needs brackets";
  return `The design has ${keys.slice(0, 8).join(", ") || "none"}${keys.length > 8 ? " and more" : ""}`;
}

function reportMissing(findings: Findings, reference: Reference, items: Record<string, { formerly?: string[] }>): void {
  const { section, key, path, prefix } = reference;
  const keys = Object.keys(items);
  const heir = keys.find((each) => items[each]?.formerly?.includes(key));
  const guess = heir ? { word: heir, sure: true } : nearest(key, keys);
  const sure = guess?.sure ?? false;
  const isKey = path.at(-2) === "per_host";
  const isTaken = (to: string): boolean =>
    isKey &&
    findings.references.some(
      (other) => other.key === to && other.path[1] === path[1] && other.path.at(-2) === "per_host",
    );
  const uses = (guess ? [guess.word] : keys.length <= 3 ? keys : [])
    .filter((to) => !isTaken(to))
    .map((to) => (isKey ? findings.renameFix(path, to, sure) : findings.setFix(path, prefix + to, sure)));
  const additions = additionFixes(findings, reference);
  const noun = section.slice(0, -1);
  const offset = isKey ? findings.keyOffset(path) : undefined;
  if (key === NOT_KNOWN) {
    const message = `The import could not tell which ${noun} ${shorten(String(path[1] ?? path[0]))} uses.`;
    findings.add("reference-missing", path, message, [...additions, ...uses], offset);
  } else {
    const message = `${pathText(path)}: there is no ${noun} ${shorten(key)}. ${advice(key, keys, guess?.word)}`;
    findings.add("reference-missing", path, message, [...uses, ...additions], offset);
  }
}

/** Reports each key that names no item. */
export function checkReferences(findings: Findings, design: Design): void {
  // A section that could not be read may well hold the item.
  const isUnread = (section: Section): boolean =>
    design[section] === undefined &&
    findings.list.some(({ path }) => path.length === 1 && nearest(String(path[0]), [section]) !== null);
  const unread = new Map<Section, boolean>();

  for (const reference of findings.references) {
    const { section, key } = reference;
    const items = design[section] ?? {};
    if (Object.hasOwn(items, key) || findings.full || needsNoItem(design, reference)) continue;
    if (!unread.has(section)) unread.set(section, isUnread(section));
    if (unread.get(section) || findings.mayBeUnread(`${key}:`)) continue;
    reportMissing(findings, reference, items);
  }
}
