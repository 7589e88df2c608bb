import { PROXMOX_COSTS as COSTS, costing } from "@topoform/exporters/costs";
import { byType, holder, type Provider, type Rules, settings } from "../../rules.ts";
import { at } from "../../values.ts";
import { CONTAINER } from "./container.ts";
import { guestLinks, VM } from "./vm.ts";

const IMAGE: Rules = {
  ...COSTS.proxmox_download_file,
  kind: "image",
  namedBy: ["file_name"],
  unlisted: "new-only",
};

const BACKUP: Rules = { ...holder("backup"), namedBy: ["file_name"] };

/** A snippet that is made anew under its old name reaches a machine when that next starts. */
const SNIPPET: Rules = {
  noun: "snippet",
  kind: "resource",
  partOf: ["machine"],
  namedBy: ["file_name"],
  links: (values) => [at(values, "id")],
  replaced: "new-only",
  attached: "new-only",
  unlisted: "new-only",
};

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
  cluster_firewall: { ...settings("datacenter firewall", "firewall") },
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
  const { rulesOf } = byType({ proxmox_virtual_environment_vm: VM }, otherType)(plan);
  return {
    rulesOf(resource) {
      if (resource.type !== "proxmox_virtual_environment_file") return rulesOf(resource);
      const content = at(resource.before ?? resource.after, "content_type");
      return content === "snippets" ? SNIPPET : content === "backup" || content === "dump" ? BACKUP : IMAGE;
    },
  };
};
