import type { Analysis } from "../../analyse.ts";
import { isObject, member, put, sameJson, valueAt } from "../../design/json.ts";
import { freeKey, isSection, SECTIONS, type Section, toKey } from "../../design/keys.ts";
import { merge } from "../../resolve/maps.ts";
import { FAMILIES, type Json, type JsonObject, type Path } from "../../values.ts";
import type { Edit } from "../edit.ts";
import { freshen } from "./fresh.ts";
import { deleteAll, withoutMentions } from "./remove.ts";
import { retarget } from "./rename.ts";
import { entriesOf, mentionsIn } from "./source.ts";

/** Copied items as plain JSON, for the clipboard. */
export type Clip = {
  topoform_clip: 1;
  /** The chosen items, and those that they refer to, in a design's shape. */
  design: JsonObject;
  /** The chosen ones, as `[section, key]`. */
  items: [Section, string][];
};

/** Hosts and pools belong to a site: adding one to another design would move that design's new machines. */
const PORTABLE: readonly Section[] = ["images", "networks", "firewalls", "clusters"];

function place(design: JsonObject, [step = "", ...rest]: Path, value: Json | undefined): void {
  if (value === undefined) return;
  const key = String(step);
  if (rest.length === 0) return void put(design, key, value);
  const existing = member(design, key);
  const holder = isObject(existing) ? existing : {};
  put(design, key, holder);
  place(holder, rest, value);
}

/** Copies items (`["nodes", "web"]`), with what another design would need to take them. */
export function copyItems({ source }: Analysis, paths: readonly Path[]): Clip {
  const design: JsonObject = {};
  const items: Clip["items"] = [];
  place(design, ["defaults"], member(source, "defaults"));
  for (const [section, key = "", ...rest] of paths) {
    const value = valueAt(source, [section ?? "", key]);
    if (!isSection(section) || rest.length > 0 || value === undefined || valueAt(design, [section, key]) !== undefined)
      continue;
    items.push([section, String(key)]);
    place(design, [section, key], value);
    place(design, ["layout", section, key], valueAt(source, ["layout", section, key]));
  }
  for (let grew = true; grew; ) {
    grew = false;
    for (const { section, key } of mentionsIn(design)) {
      const value = valueAt(source, [section, key]);
      if (!PORTABLE.includes(section) || value === undefined || valueAt(design, [section, key]) !== undefined) continue;
      place(design, [section, key], value);
      grew = true;
    }
  }
  return { topoform_clip: 1, design, items };
}

/** The clip in a text from the clipboard, or null if it holds none. */
export function parseClip(text: string): Clip | null {
  try {
    const clip: unknown = JSON.parse(text);
    const items = member(clip, "items");
    const isItem = (item: Json): boolean => Array.isArray(item) && isSection(item[0]) && typeof item[1] === "string";
    const isClip =
      member(clip, "topoform_clip") === 1 &&
      isObject(member(clip, "design")) &&
      Array.isArray(items) &&
      items.every(isItem);
    return isClip ? (clip as Clip) : null;
  } catch {
    return null;
  }
}

/** An item as it must be written in `source` to mean what it meant beside its own `defaults`. */
function standalone(clip: Clip, source: JsonObject, section: Section, value: Json): JsonObject {
  const path = ["defaults", section.slice(0, -1)];
  const defaults = valueAt(clip.design, path);
  const beneath = isObject(defaults) && !sameJson(defaults, valueAt(source, path)) ? defaults : undefined;
  const { formerly: _, ...item } = merge(beneath, isObject(value) ? value : {});
  return item;
}

/**
 * Adds a clip's items under free keys, without the addresses, MACs, VM ids, pins and fixed names of the originals.
 * Networks, images, firewalls and clusters that they need are added if the design lacks them. Each copy lies `offset`
 * from its original on the canvas.
 */
export function pasteItems(
  { source, topology }: Analysis,
  clip: Clip,
  { offset = [40, 40] }: { offset?: [number, number] } = {},
): Edit[] {
  const chosen = new Set(clip.items.map((item) => item.join(".")));
  const takenCidrs = topology.networks.flatMap((network) => FAMILIES.flatMap((family) => network[family]?.cidr ?? []));
  const pasted: JsonObject = {};
  const newKeys = new Map<string, string>();
  const edits: Edit[] = [];
  const drop: Path[] = [];
  const has = (path: Path): boolean => valueAt(source, path) !== undefined || valueAt(pasted, path) !== undefined;

  for (const section of SECTIONS) {
    const items = entriesOf({ path: [], value: clip.design }, section);
    // A former key is not free: the export would take the copy for the item that had it.
    const former = new Set(topology[section].flatMap((item) => item.formerly));
    for (const { path: from, value: original } of items) {
      const key = String(from[1]);
      const isChosen = chosen.has(from.join("."));
      if (!isChosen && has(from)) continue;
      const isOthers = (candidate: string): boolean =>
        candidate !== key && valueAt(clip.design, [section, candidate]) !== undefined;
      const to = freeKey(
        toKey(key),
        (candidate) => has([section, candidate]) || former.has(candidate) || isOthers(candidate),
      );
      const path = [section, to];
      const value = standalone(clip, source, section, original);
      const isExisting = value.existing === true || value.mode === "existing";
      if (isExisting && to !== key) value.name ??= key;
      newKeys.set(from.join("."), to);
      place(pasted, path, value);
      const fresh = freshen(section, { path, value }, takenCidrs);
      edits.push({ op: "set", path, value }, ...fresh.edits);
      drop.push(...fresh.drop);
      const at = valueAt(clip.design, ["layout", ...from]);
      if (!Array.isArray(at)) continue;
      edits.push({
        op: "set",
        path: ["layout", ...path],
        value: at.map((each, i) => Math.round(Number(each) + (offset[i] ?? 0))),
      });
    }
  }

  const mentions = mentionsIn(pasted);
  const lost = mentions.filter(({ section, key }) => !newKeys.has(`${section}.${key}`) && !has([section, key]));
  const retargeted = mentions.flatMap((mention) => {
    const to = newKeys.get(`${mention.section}.${mention.key}`) ?? mention.key;
    return to === mention.key ? [] : [retarget(mention, to)];
  });
  return [...edits, ...retargeted, ...deleteAll([...drop, ...withoutMentions(pasted, lost)])];
}

/** The items that a paste's edits add, as `[section, key]`, to select them. */
export function pastedPaths(edits: readonly Edit[]): Path[] {
  return edits.flatMap((edit) =>
    edit.op === "set" && edit.path.length === 2 && isSection(edit.path[0]) ? [edit.path] : [],
  );
}
