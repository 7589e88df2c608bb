import { PROXMOX_COSTS as COSTS, type Cost, costing, type Finding } from "@topoform/exporters/costs";
import type { Plan, Resource } from "../../plan.ts";
import { byType, holder, type Provider, type Rules, settings } from "../../rules.ts";
import { at, type Json } from "../../values.ts";
import { CONTAINER } from "./container.ts";
import { guestLinks, snippetsOf, VM } from "./vm.ts";

const VM_TYPE = "proxmox_virtual_environment_vm";

const IMAGE: Rules = {
  ...COSTS.proxmox_download_file,
  kind: "image",
  namedBy: ["file_name"],
  unlisted: "new-only",
};

const BACKUP: Rules = { ...holder("backup"), namedBy: ["file_name"] };

const snippet = (source_raw: Cost): Rules => ({
  noun: "snippet",
  kind: "resource",
  partOf: ["machine"],
  namedBy: ["source_raw", "0", "file_name"],
  links: (values) => [at(values, "id")],
  replaced: null,
  attached: "new-only",
  unlisted: "new-only",
  edits: { source_raw, source_file: source_raw },
});

const SNIPPET = snippet({
  effect: "new-only",
  reason: "a snippet changes, which cloud-init reads when its machine next starts",
});
const NETWORK_SNIPPET = snippet(COSTS.proxmox_virtual_environment_file.named.network_config.edits?.source_raw as Cost);

/** Proxmox will not start a VM whose snippet or ISO is missing. */
function* stranded({ resources }: Plan, nameOf: (resource: Resource) => string): Generator<[Resource, Finding]> {
  const files = resources.filter(({ type }) => /^proxmox_(virtual_environment_)?(download_)?file$/.test(type));
  const place = (values: Json): string => `${at(values, "node_name")} ${at(values, "datastore_id")}`;
  const fileName = ({ before, after }: Resource): Json =>
    at(before ?? after, "file_name") ?? at(after, "source_raw", 0, "file_name");
  const kept = new Set(files.filter(({ after }) => after).map((file) => `${place(file.after)} ${fileName(file)}`));
  const gone = new Map(
    files
      .filter(
        (file) => ["delete", "replace"].includes(file.action) && !kept.has(`${place(file.before)} ${fileName(file)}`),
      )
      .map((file) => [`${at(file.before, "node_name")} ${at(file.before, "id")}`, file]),
  );
  if (gone.size === 0) return;
  for (const vm of resources.filter(({ type, action }) => type === VM_TYPE && ["none", "update"].includes(action))) {
    for (const id of [...snippetsOf(vm.after), at(vm.after, "cdrom", 0, "file_id")]) {
      const file = gone.get(`${at(vm.after, "node_name")} ${id}`);
      if (file)
        yield [
          vm,
          {
            effect: "refused",
            reason: `it could not start again without ${nameOf(file)}, which is deleted`,
            lostDisks: [],
          },
        ];
    }
  }
}

const ofGuest = (noun: string): Rules => ({
  ...settings(noun, "firewall"),
  partOf: ["machine"],
  replaced: "live",
  links: guestLinks,
  edits: costing(null, "node_name vm_id container_id"),
});

const ZONE: Rules = { ...COSTS.proxmox_sdn_zone_simple, ...settings("SDN zone", "network"), namedBy: ["id"] };

const SUBNET: Rules = {
  ...COSTS.proxmox_sdn_subnet,
  ...settings("subnet", "network"),
  partOf: ["network"],
  namedBy: ["cidr"],
  links: (values) => [at(values, "vnet")],
  replaced: null,
};

/** By the type's name without `proxmox_` or `proxmox_virtual_environment_`: the provider has many under both. */
const TYPES: Record<string, Rules> = {
  container: CONTAINER,
  ...Object.fromEntries(["vm", "vm2", "cloned_vm"].map((type) => [type, holder("machine", "machine")])),
  download_file: IMAGE,
  oci_image: IMAGE,
  firewall_options: ofGuest("firewall"),
  firewall_rules: ofGuest("firewall rules"),
  cluster_firewall: settings("datacenter firewall", "firewall"),
  cluster_firewall_security_group: {
    ...COSTS.proxmox_virtual_environment_cluster_firewall_security_group,
    ...settings("security group", "firewall"),
  },
  sdn_vnet: { ...settings("vnet", "network"), namedBy: ["id"], links: (values) => [at(values, "id")] },
  sdn_subnet: SUBNET,
  sdn_applier: { ...COSTS.proxmox_sdn_applier, kind: "resource", unlisted: "live" },
};

const FAMILIES: [RegExp, Rules][] = [
  [/^sdn_zone_/, ZONE],
  [/^network_linux_/, settings("host interface", "network")],
  [/^firewall_(alias|ipset)$/, settings("firewall entry", "firewall")],
  [
    /^(acl|acme_\w+|apt_\w+|certificate|dns|group|hagroup|harule|hardware_mapping_\w+|hosts|metrics_server|pool|pool_membership|role|time|user|user_token)$/,
    settings("setting"),
  ],
];

function otherType(type: string): Rules | undefined {
  const [, short] = /^proxmox_(?:virtual_environment_)?(.*)/.exec(type) ?? [];
  if (short === undefined) return undefined;
  return Object.hasOwn(TYPES, short) ? TYPES[short] : FAMILIES.find(([pattern]) => pattern.test(short))?.[1];
}

/** bpg/proxmox. */
export const bpg: Provider = (plan) => {
  const rulesOf = byType({ [VM_TYPE]: VM }, otherType);
  return {
    rulesOf(resource) {
      if (resource.type !== "proxmox_virtual_environment_file") return rulesOf(resource);
      const content = at(resource.before ?? resource.after, "content_type");
      if (content === "snippets") return resource.name === "network_config" ? NETWORK_SNIPPET : SNIPPET;
      return content === "backup" || content === "dump" ? BACKUP : IMAGE;
    },
    knockOn: (nameOf) => stranded(plan, nameOf),
  };
};
