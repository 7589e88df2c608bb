import { isObject, valueAt } from "../../design/json.ts";
import type { Json, JsonObject, Path } from "../../values.ts";

const RESERVED = /^([^/]+\.)?(kubernetes|k8s)\.io\//;
const OPEN_PREFIXES = /^([^/]+\.)?(kubelet|node)\.kubernetes\.io\//;
const OPEN_LABELS = new Set([
  ...["hostname", "arch", "os"].map((name) => `kubernetes.io/${name}`),
  ...["arch", "os", "instance-type"].map((name) => `beta.kubernetes.io/${name}`),
  ...["topology", "failure-domain.beta"].flatMap((prefix) => [
    `${prefix}.kubernetes.io/region`,
    `${prefix}.kubernetes.io/zone`,
  ]),
]);

/** Told such a label, RKE2's kubelet exits, and a Talos worker gets none of its labels. */
export function isReservedLabel(name: string): boolean {
  return RESERVED.test(name) && !OPEN_PREFIXES.test(name) && !OPEN_LABELS.has(name);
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
