import type { Edit } from "../../edits/edit.ts";
import { NOT_KNOWN } from "../../edits/operations/answer.ts";
import type { Fix } from "../../problem.ts";
import { USUAL_HOST, USUAL_POOL } from "../../resolve/platform-defaults.ts";
import { type JsonObject, PLATFORMS } from "../../values.ts";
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
  return (section === "hosts" && key === USUAL_HOST[platform]) || (section === "pools" && key === USUAL_POOL[platform]);
}

/** Reports each key that names no item. */
export function checkReferences(findings: Findings, design: Design): void {
  // A section that could not be read may well hold the item.
  const isUnread = (section: Section): boolean =>
    design[section] === undefined &&
    findings.list.some(({ path }) => path.length === 1 && nearest(String(path[0]), [section]) !== null);
  const unread = new Map<Section, boolean>();

  for (const reference of findings.references) {
    const { section, key, path, prefix } = reference;
    const items: Record<string, { formerly?: string[] }> = design[section] ?? {};
    if (Object.hasOwn(items, key) || findings.full || needsNoItem(design, reference)) continue;
    if (!unread.has(section)) unread.set(section, isUnread(section));
    if (unread.get(section) || findings.mayBeUnread(`${key}:`)) continue;

    const keys = Object.keys(items);
    const heir = keys.find((each) => items[each]?.formerly?.includes(key));
    const guess = heir ? { word: heir, sure: true } : nearest(key, keys);
    const isKey = path.at(-2) === "per_host";
    const use = (to: string, sure: boolean): Fix =>
      isKey ? findings.renameFix(path, to, sure) : findings.setFix(path, prefix + to, sure);
    const noun = section.slice(0, -1);
    const taken = isKey
      ? findings.references.filter((other) => other.path[1] === path[1] && other.path.at(-2) === "per_host")
      : [];
    const isOpen = key === NOT_KNOWN;
    const offered = (guess ? [guess.word] : keys.length <= 3 ? keys : []).filter(
      (to) => !taken.some((other) => other.key === to),
    );
    const fixes = offered.map((to) => use(to, guess?.sure ?? false));
    const value = structuredClone(NEW_ITEMS[section]);
    if (value && isOpen) {
      const mentions = findings.references.filter((other) => other.section === section && other.key === key);
      const edits: Edit[] = [[section, key], ...mentions.map((other) => other.path)].map((place, at) => ({
        op: "set",
        path: place,
        value: at === 0 ? value : key,
      }));
      fixes.unshift({ title: `Name the ${noun}`, safe: false, edits, asks: `The ${noun}'s name` });
    } else if (value && keyFault(key) === null) {
      const title = `Add ${value.existing ? "the existing " : ""}${noun} ${key}`;
      fixes.push({ title, safe: false, edits: [{ op: "set", path: [section, key], value }] });
    }
    const listed =
      keys.length === 0
        ? "The design has none"
        : `The design has ${keys.slice(0, 8).join(", ")}${keys.length > 8 ? " and more" : ""}`;
    const advice = guess ? `Did you mean ${guess.word}?` : key.includes(",") ? "A list needs brackets" : listed;
    const message = isOpen
      ? `The import could not tell which ${noun} ${shorten(String(path[1] ?? path[0]))} uses.`
      : `${pathText(path)}: there is no ${noun} ${shorten(key)}. ${advice}`;
    findings.add("reference-missing", path, message, fixes, isKey ? findings.keyOffset(path) : undefined);
  }
}
