import type { Analysis } from "../../analyse.ts";
import { valueAt } from "../../design/json.ts";
import { isSection, type Section } from "../../design/keys.ts";
import { groupBy } from "../../resolve/maps.ts";
import type { JsonObject, Path } from "../../values.ts";
import type { Edit } from "../edit.ts";
import { acceptedIn, type Mention, mentionsIn, overridesOf } from "./source.ts";

/** Later list items first, and what is inside a thing before the thing, so that no deletion moves another's target. */
function lastFirst(a: Path, b: Path): number {
  const at = a.findIndex((step, i) => step !== b[i]);
  const [left, right] = [a[at], b[at]];
  if (left === undefined || right === undefined) return b.length - a.length;
  return typeof left === "number" && typeof right === "number" ? right - left : left < right ? 1 : -1;
}

/** Deletes the values at several paths, each named as it is before any of them goes. */
export function deleteAll(paths: readonly Path[]): Edit[] {
  const distinct = new Map(paths.map((path) => [JSON.stringify(path), path]));
  return [...distinct.values()].sort(lastFirst).map((path) => ({ op: "delete", path }));
}

/** What must go so that these mentions are gone, and nothing is left that means something else. */
export function withoutMentions(source: JsonObject, mentions: readonly Mention[]): Path[] {
  const lists = groupBy(mentions, ({ path }) => JSON.stringify(path.slice(0, -1)));
  return mentions.flatMap(({ section, path }): Path[] => {
    const holder = path.slice(0, -1);
    if (path.at(-3) === "interfaces" && section === "networks") return [holder];
    if (section === "clusters") return [path, [...holder, "role"]];
    // A rule without peers would let anyone in.
    if (path.at(-3) === "rules") return [holder];
    if (typeof path.at(-1) !== "number") return [path];
    const list = valueAt(source, holder);
    const emptied = lists.get(JSON.stringify(holder))?.length === (Array.isArray(list) ? list.length : 1);
    if (emptied && path.at(-4) === "rules") return [holder.slice(0, -1)];
    return [emptied && section === "hosts" ? holder : path];
  });
}

/**
 * Removes items (`["nodes", "web"]`) with their layout, their accepted warnings and every mention of them: a network
 * takes its interfaces along. A longer path, such as one interface's, is simply deleted.
 */
export function removeItems({ source, design }: Analysis, paths: readonly Path[]): Edit[] {
  const items = paths.flatMap(([section, key, ...rest]) =>
    isSection(section) && key !== undefined && rest.length === 0 ? [{ section, key: String(key) }] : [],
  );
  const gone = new Set(items.map(({ section, key }) => `${section}.${key}`));
  const mentions = mentionsIn(source).filter(({ section, key }) => gone.has(`${section}.${key}`));
  const inheritedRoles = gone.has(`clusters.${design.defaults?.node?.cluster}`)
    ? Object.entries(design.nodes ?? {}).flatMap(([key, node]) =>
        node.cluster === undefined ? [["nodes", key, "role"]] : [],
      )
    : [];
  return deleteAll([
    ...paths,
    ...items.flatMap(({ section, key }) => overridesOf(source, section, key)),
    ...items.map(({ section, key }) => ["layout", section, key]),
    ...items.flatMap(({ section, key }) => acceptedIn(source, section, key).map(({ path }) => path)),
    ...withoutMentions(source, mentions),
    ...inheritedRoles,
  ]);
}

/** Removes one item, as `removeItems` does. */
export function removeItem(analysis: Analysis, section: Section, key: string): Edit[] {
  return removeItems(analysis, [[section, key]]);
}

/** Removes machines from their nodes. The others keep their indexes, and so their names and values. */
export function removeMachines({ topology }: Analysis, machines: readonly { node: string; index: number }[]): Edit[] {
  return [...groupBy(machines, ({ node }) => node)].flatMap(([node, chosen]): Edit[] => {
    const indexes = topology.machines.filter((machine) => machine.node === node).map(({ index }) => index);
    const unwanted = new Set(chosen.map(({ index }) => index));
    const removed = indexes.filter((index) => unwanted.has(index));
    const last = indexes.findLast((index) => !unwanted.has(index)) ?? -1;
    if (removed.length === 0) return [];
    return [
      { op: "set", path: ["nodes", node, "count"], value: indexes.length - removed.length },
      ...removed
        .filter((index) => index < last)
        .map((index): Edit => ({ op: "insert", path: ["nodes", node, "skip"], value: index })),
      ...removed.map((index): Edit => ({ op: "delete", path: ["nodes", node, "machines", String(index)] })),
    ];
  });
}

/** Removes one machine, as `removeMachines` does. */
export function removeMachine(analysis: Analysis, node: string, index: number): Edit[] {
  return removeMachines(analysis, [{ node, index }]);
}
