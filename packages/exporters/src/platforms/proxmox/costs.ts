import {
  type ArgumentEdit,
  type Cost,
  type CostTable,
  costing,
  live,
  type ResourceCosts,
  remade,
} from "../../changes/change.ts";
import type { PlannedResource } from "../../plan/plan.ts";
import { blocksOf } from "../planned.ts";
import { CONTAINER_COSTS } from "./container-costs.ts";
import { MACHINE_COSTS } from "./machine-costs.ts";

const renamed: Cost = remade("name");

const zone: ResourceCosts = {
  noun: "SDN zone",
  attached: "replace",
  edits: { id: renamed, mtu: live("MTU"), dhcp: live("DHCP"), peers: live("peers") },
};

function imageFile(paths: string): ResourceCosts {
  const edits = costing({ effect: "new-only" }, `content_type datastore_id node_name overwrite ${paths}`);
  return { noun: "image file", attached: "new-only", replaced: "new-only", edits };
}

function snippetStore({ after, resource }: ArgumentEdit): Cost {
  const file = blocksOf(resource.after.values.source_raw)[0]?.file_name;
  const remedy = `keep the datastore, or point it at ${after}:snippets/${file} with qm set --cicustom`;
  return { effect: "refused", reason: `it could not start again once its snippet has moved: ${remedy}` };
}

function snippet(noun: string, edited: Cost): ResourceCosts {
  const edits = { source_raw: edited, node_name: null, datastore_id: snippetStore };
  return { noun, attached: null, replaced: null, edits };
}

/** The provider deletes a subnet to change anything about it, which Proxmox refuses while it holds leases. */
function subnetGoes({ values: { cidr, dhcp_range: range } }: PlannedResource): Cost {
  if (!range) return { effect: "live" };
  const remedy = "first delete them under Datacenter, SDN, IPAM";
  return { effect: "manual", reason: `Proxmox keeps subnet ${cidr} while machines have leases in it: ${remedy}` };
}

const subnet: ResourceCosts = {
  noun: "subnet",
  attached: (resource, added) => (added ? { effect: "live" } : subnetGoes(resource)),
  edits: costing(
    ({ resource }) => [{ effect: "live" }, subnetGoes(resource.before)],
    "cidr dhcp_dns_server dhcp_range dns_zone_prefix gateway snat vnet",
  ),
};

/** What each edit really does on Proxmox VE, whatever the provider's plan calls it. */
export const costs = {
  proxmox_virtual_environment_vm: MACHINE_COSTS,
  proxmox_virtual_environment_container: CONTAINER_COSTS,
  proxmox_virtual_environment_file: {
    ...imageFile("source_file"),
    named: {
      user_data: snippet("cloud-init snippet", {
        effect: "new-only",
        reason: "cloud-init settings changed",
      }),
      network_config: snippet("network snippet", {
        effect: "restart",
        reason: "network settings changed, which it reads when it next starts",
      }),
    },
  },
  proxmox_download_file: imageFile(
    "checksum checksum_algorithm decompression_algorithm file_name overwrite_unmanaged upload_timeout url verify",
  ),
  proxmox_virtual_environment_cluster_firewall: { noun: "datacenter firewall", edits: { input_policy: null } },
  proxmox_virtual_environment_firewall_options: {
    noun: "firewall",
    replaced: null,
    edits: { node_name: null, vm_id: null, container_id: null },
  },
  proxmox_virtual_environment_firewall_rules: {
    noun: "firewall rules",
    attached: null,
    replaced: null,
    edits: { node_name: null, vm_id: null, container_id: null, rule: { effect: "live", reason: "firewalls changed" } },
  },
  proxmox_virtual_environment_cluster_firewall_security_group: {
    noun: "security group",
    edits: { name: live("name"), comment: live("description"), rule: { effect: "live", reason: "rules changed" } },
  },
  proxmox_sdn_zone_simple: zone,
  proxmox_sdn_zone_vxlan: zone,
  proxmox_sdn_vnet: {
    noun: "vnet",
    edits: { id: renamed, zone: null, tag: null, alias: live("alias"), isolate_ports: live("port isolation") },
  },
  proxmox_sdn_subnet: subnet,
  proxmox_sdn_applier: { noun: "SDN reload", attached: null, replaced: null },
} satisfies CostTable;
