import type { ClusterTraits, Overridable, Override } from "../../cluster-traits.ts";
import { isObject } from "../../design/json.ts";
import type { Json } from "../../values.ts";
import type { Cluster, Membership } from "../topology.ts";

/** What a member is told instead of, or besides, one of Topoform's own settings. */
export function overridesOf(
  type: ClusterTraits,
  cluster: Cluster,
  member: Membership | null | undefined,
  setting: Overridable,
): Override[] {
  return (type.places[setting] ?? []).flatMap((place) => type.statedAt(cluster, member, place));
}

/** The items of a list or of a text with commas, or a map's entries as `name=value`. */
export function itemsOf(value: Json): string[] {
  if (isObject(value)) return Object.entries(value).map(([name, each]) => `${name}=${each}`);
  return [value].flat().flatMap((each) => `${each}`.split(",").map((item) => item.trim()));
}

/** The items that hold in the end. The last value wins, unless the type joins lists. */
export function finalItems(type: ClusterTraits, overrides: Override[]): string[] {
  const joins = type.joinsLists && Array.isArray(overrides[0]?.value);
  return overrides.slice(joins ? 0 : -1).flatMap(({ value }) => itemsOf(value));
}
