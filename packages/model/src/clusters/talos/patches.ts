import type { Override } from "../../core/cluster-traits.ts";
import { isObject, valueAt } from "../../core/design/json.ts";
import type { Cluster, Membership } from "../../core/resolve/topology.ts";
import type { Json, JsonObject, Path } from "../../core/values.ts";

/** A member's patches in the order that they apply: its cluster's, then its own. */
export function patchesOf(
  cluster: Cluster,
  member: Membership | null | undefined,
): (Override & { value: JsonObject })[] {
  return [cluster, member].flatMap((owner) =>
    (owner?.patches ?? []).map((value, at) => ({ value, ofMember: owner !== cluster, path: ["patches", at] })),
  );
}

/** What a member's patches say at a dotted path, which may start with its document's kind. */
export function statedAt(cluster: Cluster, member: Membership | null | undefined, place: string): Override[] {
  const steps = place.split(".");
  const kind = /^[A-Z]/.test(place) ? steps.shift() : undefined;
  return patchesOf(cluster, member).flatMap(({ value: document, ofMember, path }) => {
    const value = document.kind === kind ? valueAt(document, steps) : undefined;
    return value === undefined || value === null ? [] : [{ value, ofMember, path: [...path, ...steps] }];
  });
}

function itemPaths(patch: JsonObject, path: Path): Path[] {
  const list = valueAt(patch, path);
  return Array.isArray(list) ? list.map((_, at) => [...path, at]) : [];
}

/** The places of a Talos patch that give a link its settings. */
export function linkPaths(patch: JsonObject): Path[] {
  const links = itemPaths(patch, ["machine", "network", "interfaces"]);
  return [...links, ...links.flatMap((link) => itemPaths(patch, [...link, "vlans"]))];
}

/** The parts of a Talos patch for which a worker refuses its whole configuration. */
export function controlPlaneParts(patch: JsonObject): Path[] {
  const access = ["machine", "features", "kubernetesTalosAPIAccess"];
  return [
    ["cluster", "etcd"],
    ["cluster", "ca", "key"],
    ["machine", "ca", "key"],
    ...(valueAt(patch, [...access, "enabled"]) === true ? [access] : []),
    ...linkPaths(patch).map((link) => [...link, "vip"]),
  ].filter((path) => valueAt(patch, path) !== undefined);
}

/** Whether a Talos document claims a virtual IP. A worker accepts one, but has no etcd to win it with. */
export function isVirtualIpDocument({ kind }: JsonObject): boolean {
  return kind === "Layer2VIPConfig" || kind === "HCloudVIPConfig";
}

/** Undefined if nothing is left. */
function without(value: Json, [step, ...rest]: Path): Json | undefined {
  if (step === undefined) return undefined;
  if (Array.isArray(value)) return value.map((item, at) => (at === step ? (without(item, rest) ?? {}) : item));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const left = key === step ? without(inner, rest) : inner;
    return left === undefined ? [] : [[key, left] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** What a worker takes of a Talos patch, if anything. */
export function workerPart(patch: JsonObject): JsonObject | undefined {
  const left = controlPlaneParts(patch).reduce<Json | undefined>((rest, path) => rest && without(rest, path), patch);
  return isObject(left) ? left : undefined;
}
