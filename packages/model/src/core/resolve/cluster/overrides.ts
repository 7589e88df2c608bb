import { isObject, valueAt } from "../../design/json.ts";
import type { Json, JsonObject, Path } from "../../values.ts";

/** The free-form settings of a cluster, or of one of its members. */
interface FreeForm {
  config: JsonObject;
  patches: JsonObject[];
}

/** A value in `config` or `patches`. */
export interface Override {
  value: Json;
  ofMember: boolean;
  /** Below the cluster or the node. */
  path: Path;
}

/** Where each distribution takes a setting that Topoform checks. A Talos path may start with its document's kind. */
const PLACES = {
  pods: { rke2: ["cluster-cidr"], talos: ["cluster.network.podSubnets"] },
  services: { rke2: ["service-cidr"], talos: ["cluster.network.serviceSubnets"] },
  cni: { rke2: ["cni"], talos: ["cluster.network.cni.name"] },
  controllerFlags: { rke2: ["kube-controller-manager-arg"], talos: ["cluster.controllerManager.extraArgs"] },
  dns: { rke2: ["cluster-dns"], talos: [] },
  name: { rke2: ["node-name"], talos: ["machine.network.hostname", "HostnameConfig.hostname"] },
  address: { rke2: ["node-ip"], talos: [] },
  labels: { rke2: ["node-label"], talos: ["machine.nodeLabels"] },
  taints: { rke2: ["node-taint"], talos: [] },
  role: { rke2: [], talos: ["machine.type"] },
  kubernetes: {
    rke2: [],
    talos: [
      "machine.kubelet",
      "cluster.apiServer",
      "cluster.controllerManager",
      "cluster.scheduler",
      "cluster.proxy",
    ].map((component) => `${component}.image`),
  },
};

export type Overridable = keyof typeof PLACES;

type Distribution = FreeForm & { type: "rke2" | "talos" };

/** A member's patches in the order that they apply: its cluster's, then its own. */
export function patchesOf(
  cluster: FreeForm,
  member: FreeForm | null | undefined,
): (Override & { value: JsonObject })[] {
  return [cluster, member].flatMap((owner) =>
    (owner?.patches ?? []).map((value, at) => ({ value, ofMember: owner !== cluster, path: ["patches", at] })),
  );
}

/** What a member is told at a key of `config`, or at a dotted path of its patches, in order. */
export function statedAt(cluster: Distribution, member: FreeForm | null | undefined, place: string): Override[] {
  const steps = cluster.type === "rke2" ? [place] : place.split(".");
  const kind = cluster.type === "talos" && /^[A-Z]/.test(place) ? steps.shift() : undefined;
  const documents =
    cluster.type === "rke2"
      ? [cluster, member].map((owner) => ({ value: owner?.config, ofMember: owner !== cluster, path: ["config"] }))
      : patchesOf(cluster, member).filter(({ value }) => value.kind === kind);
  return documents.flatMap(({ value: document, ofMember, path }) => {
    const value = valueAt(document, steps);
    return value === undefined || value === null ? [] : [{ value, ofMember, path: [...path, ...steps] }];
  });
}

/** Where a distribution takes a setting. */
export function placesOf(type: Distribution["type"], setting: Overridable): string[] {
  return PLACES[setting][type];
}

/** What a member is told instead of, or besides, one of Topoform's own settings. */
export function overridesOf(
  cluster: Distribution,
  member: FreeForm | null | undefined,
  setting: Overridable,
): Override[] {
  return placesOf(cluster.type, setting).flatMap((place) => statedAt(cluster, member, place));
}

/** The items of a list or of a text with commas, or a map's entries as `name=value`. */
export function itemsOf(value: Json): string[] {
  if (isObject(value)) return Object.entries(value).map(([name, each]) => `${name}=${each}`);
  return [value].flat().flatMap((each) => `${each}`.split(",").map((item) => item.trim()));
}

/** The items that hold in the end. The last value wins, except that `config` adds to an earlier list. */
export function finalItems({ type }: Distribution, overrides: Override[]): string[] {
  const joins = type === "rke2" && Array.isArray(overrides[0]?.value);
  return overrides.slice(joins ? 0 : -1).flatMap(({ value }) => itemsOf(value));
}
