import { LIBVIRT_COSTS as COSTS, costing, type Finding, live, memberOf } from "@topoform/exporters/costs";
import type { Resource } from "../../plan.ts";
import type { Provider, Rules } from "../../rules.ts";
import { at, isBlank } from "../../values.ts";
import { DOMAIN, EARLY_DOMAIN, keepsRunning, networksOf } from "./domain.ts";
import { volumesOf } from "./volumes.ts";

const NETWORK: Rules = {
  ...COSTS.libvirt_network,
  kind: "network",
  computed: "uuid",
  unlisted: "live",
  alsoOnUpdate: ({ resource: { before, after }, differs }) =>
    Object.keys(after.values).some(
      (name) => !["autostart", "id", "uuid"].includes(name) && differs(before.values[name], after.values[name]),
    )
      ? [
          {
            effect: "refused",
            reason: "the provider sends libvirt nothing but autostart, so the apply fails: plan with -replace",
          },
        ]
      : [],
};

const EARLY_NETWORK: Rules = {
  noun: "network",
  kind: "network",
  unlisted: { effect: "new-only", reason: "some settings change only in the state: the provider never sends them" },
  edits: { autostart: live("autostart"), "dns.*.hosts": live("DNS records") },
};

/** Deleting a pool removes its folder, which fails unless that is empty; but it takes a volume group whole. */
const POOL: Rules = {
  noun: "pool",
  kind: "pool",
  computed: "uuid allocation available capacity",
  disks: ({ values: { type, source, destroy } }) => {
    const devices = memberOf((Array.isArray(source) ? source[0] : source) ?? null, "device");
    const deletes = memberOf(destroy ?? null, "delete") ?? (type === "logical" && !isBlank(devices));
    return deletes && !["dir", "fs", "netfs"].includes(`${type}`) ? ["@"] : [];
  },
  unlisted: { effect: "refused", reason: "the provider cannot update a pool, so the apply fails" },
};

/** In 0.8 a volume on the host, and in 0.9 a file on the workstation. */
const FIRST_BOOT: Rules = {
  noun: "first-boot data",
  kind: "image",
  partOf: ["machine"],
  links: (values) => [at(values, "id")],
  addresses: (values) => `${at(values, "network_config")}`.match(/[\d.]{7,15}\/\d+/g) ?? [],
  replaced: null,
  attached: null,
  unlisted: "new-only",
  edits: costing(
    { effect: "new-only", reason: "its first-boot settings change, which a machine reads only once" },
    "user_data meta_data network_config content",
  ),
};

/** A network that is made anew gets a new bridge, and nothing plugs a running domain into that. */
function* unplugged(
  resources: Resource[],
  domains: Resource[],
  nameOf: (resource: Resource) => string,
): Generator<[Resource, Finding]> {
  const networks = resources.filter(({ type, before }) => type === "libvirt_network" && before);
  const goes = ({ action }: Resource): boolean => action === "replace" || action === "delete";
  // Another host may have a network of that name, which stays.
  const staying = new Set(networks.filter((network) => !goes(network)).map(({ before }) => at(before, "name")));
  const going = new Map(
    networks.filter(goes).flatMap((network) => ["id", "name"].map((id) => [at(network.before, id), network])),
  );
  if (going.size === 0) return;
  for (const domain of domains.filter(({ action }) => action !== "delete" && action !== "forget")) {
    const restarts = !keepsRunning(domain);
    for (const network of networksOf(domain.before).flatMap((id) => (staying.has(id) ? [] : (going.get(id) ?? [])))) {
      const fate = `network ${nameOf(network)} is ${network.action === "replace" ? "made anew" : "removed"}`;
      const reason = restarts
        ? fate
        : `${fate}, which unplugs it until it is stopped and started on a network that exists`;
      yield [domain, { effect: restarts ? "restart" : "manual", reason, lostDisks: [] }];
    }
  }
}

/** dmacvicar/libvirt. Release 0.9 is a rewrite under the same names, so a resource's attributes tell which it is. */
export const libvirt: Provider = (plan) => {
  const domains = plan.resources.filter(({ type }) => type === "libvirt_domain");
  const volumes = volumesOf(plan, domains);
  return {
    rulesOf(resource) {
      const has = (name: string): boolean => at(resource.before ?? resource.after, name) !== undefined;
      switch (resource.type) {
        case "libvirt_domain":
          return has("network_interface") ? EARLY_DOMAIN : DOMAIN;
        case "libvirt_network":
          return has("addresses") ? EARLY_NETWORK : NETWORK;
        case "libvirt_volume":
          return volumes.rulesOf(resource);
        case "libvirt_pool":
          return POOL;
        case "libvirt_cloudinit_disk":
        case "libvirt_ignition":
        case "libvirt_combustion":
          return FIRST_BOOT;
        default:
          return undefined;
      }
    },
    knockOn: (nameOf) => [...volumes.knockOn(nameOf), ...unplugged(plan.resources, domains, nameOf)],
  };
};
