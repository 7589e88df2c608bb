import { LIBVIRT_COSTS as COSTS, type Cost, type Finding } from "@topoform/exporters/costs";
import { callsOf, type Plan, type Resource, stateResources } from "../../plan.ts";
import type { Rules } from "../../rules.ts";
import { at, type Json, listOf } from "../../values.ts";
import { drivesOf, keepsRunning } from "./domain.ts";

/** Every way in which a domain or an overlay may name a volume. */
function idsOf(values: Json): Json[] {
  return values
    ? [at(values, "id"), at(values, "path"), `${at(values, "pool")}/${at(values, "name")}`].filter(Boolean)
    : [];
}

/** The volume that an overlay rests on. */
function baseOf(values: Json): Json {
  const name = at(values, "base_volume_name");
  const named = name && `${at(values, "base_volume_pool") || at(values, "pool")}/${name}`;
  return at(values, "backing_store", "path") || at(values, "base_volume_id") || named;
}

const NO_UPDATES: Cost = {
  effect: "refused",
  reason: "the provider cannot update a volume, so the apply fails: undo the edit, or add it to ignore_changes",
};
const COMMON = {
  links: idsOf,
  computed: "key path allocation physical",
  edits: { size: { effect: "refused", label: "size", unit: "B" } },
  unlisted: "refused",
  alsoOnUpdate: () => [NO_UPDATES],
} satisfies Partial<Rules>;

const DISK: Rules = {
  ...COMMON,
  noun: "disk",
  kind: "disk",
  partOf: ["machine"],
  disks: () => ["@"],
  triggers: COSTS.libvirt_volume.triggers,
};
const IMAGE: Rules = { ...COMMON, noun: "image", kind: "image" };
const CD: Rules = {
  ...COMMON,
  noun: "ISO",
  kind: "image",
  partOf: ["machine"],
  replaced: "live",
  triggers: COSTS.libvirt_volume.named.cloud_init.triggers,
};
const UPLOAD: Rules = {
  ...IMAGE,
  alsoOnRemoval: () => [
    {
      effect: "unknown",
      reason: "no machine of this plan uses it, so it may be an unused image or a disk that was detached",
    },
  ],
};
/** The empty file by which an export tells that a pool is running. */
const PROBE: Rules = { noun: "probe", kind: "resource", replaced: null, attached: null };

/** What each volume is, by how the plan's domains and other volumes use it. */
export function volumesOf(plan: Plan, domains: Resource[]) {
  const volumes = plan.resources.filter(({ type }) => type === "libvirt_volume");
  const used = (writable: boolean): Set<Json> => new Set(domains.flatMap(({ before }) => drivesOf(before, writable)));
  const [written, read, bases] = [used(true), used(false), new Set(volumes.map(({ before }) => baseOf(before)))];

  function rulesOf({ address, before: held, after, name, module }: Resource): Rules {
    const before = held ?? at(plan.drift.get(address), "before");
    const values = before ?? after;
    const isIn = (users: Set<Json>): boolean => idsOf(before).some((id) => users.has(id));
    const isUpload = at(values, "source") || at(values, "create", "content");
    // Release 0.8 attaches a file as a CD-ROM by its name.
    if (`${at(values, "name")}`.endsWith(".iso") && (isUpload || !before)) return CD;
    if (isIn(written)) return DISK;
    if (name === "probe" && module !== "" && at(values, "capacity") === 1) return PROBE;
    if (!isUpload) return DISK;
    if (isIn(read)) return CD;
    if (isIn(bases) || (name === "image" && module.startsWith("module.host"))) return IMAGE;
    return before ? UPLOAD : { ...IMAGE, partOf: ["machine"] };
  }

  /** Hosts may have volumes of one path. An overlay's own is the one that the state says it depends on. */
  function restsOn(overlay: Resource, twins: Resource[], dependencies: Map<Json, Json>): Resource[] {
    const needed = listOf(dependencies.get(overlay.address));
    const block = (volume: Resource): string =>
      [...callsOf(volume).map((call) => `module.${call}`), volume.type, volume.name].join(".");
    const own = twins.filter((twin) => needed.includes(block(twin)));
    return own.length > 0 ? own : twins;
  }

  /** An overlay that stays is ruined if its base goes. A domain that stays runs on the deleted file. */
  function* knockOn(nameOf: (resource: Resource) => string): Generator<[Resource, Finding]> {
    const goes = ({ action }: Resource): boolean => action === "delete" || action === "replace";
    const stays = ({ action }: Resource): boolean => action === "none" || action === "update" || action === "forget";
    const going = new Map(volumes.filter(goes).flatMap((volume) => idsOf(volume.before).map((id) => [id, volume])));
    if (going.size === 0) return;
    const held = [...stateResources(at(plan.json, "prior_state", "values", "root_module"))];
    const dependencies = new Map(held.map(([, { address, depends_on }]) => [address, depends_on]));
    const twins = new Map<Json, Resource[]>();
    for (const overlay of volumes.filter((volume) => stays(volume) && going.has(baseOf(volume.before)))) {
      const id = baseOf(overlay.before);
      if (!twins.has(id))
        twins.set(
          id,
          volumes.filter(({ before }) => idsOf(before).includes(id)),
        );
      const base = restsOn(overlay, twins.get(id) ?? [], dependencies).find(goes);
      if (!base) continue;
      const fate = base.action === "delete" ? "deleted" : "made anew";
      const reason = `disk ${nameOf(overlay)} rests on ${nameOf(base)}, which is ${fate}`;
      yield [overlay, { effect: "data-loss", reason, lostDisks: [nameOf(overlay)] }];
    }
    for (const domain of domains.filter(keepsRunning)) {
      for (const volume of drivesOf(domain.before, true).flatMap((id) => going.get(id) ?? [])) {
        const reason = `its domain is not restarted, so if it runs, it keeps to the deleted ${nameOf(volume)} until it next stops`;
        yield [domain, { effect: "manual", reason, lostDisks: [] }];
      }
    }
  }

  return { rulesOf, knockOn };
}
