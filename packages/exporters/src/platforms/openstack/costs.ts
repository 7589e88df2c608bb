import {
  type ArgumentEdit,
  type Cost,
  type CostTable,
  costing,
  live,
  type ResourceCosts,
  remade,
  remadeBecause,
} from "../../changes/change.ts";
import type { PlannedResource } from "../../plan/plan.ts";
import { blocksOf } from "../planned.ts";

/** Arguments that only `extra` sets, and that the provider cannot update. Every resource has a `region`. */
function remadeBy(...names: string[]): Record<string, Cost> {
  return Object.fromEntries(["region", ...names].map((name) => [name, remade(name)]));
}

/** Arguments that the cloud changes in place, unfelt by the machines. */
function updated(...names: string[]): Record<string, Cost> {
  return Object.fromEntries(names.map((name) => [name, live(name.replaceAll("_", " "))]));
}

/** The provider reads this argument back from the cloud, so leaving it out keeps what is there. */
function unlessCleared(cost: Cost): (edit: ArgumentEdit) => Cost {
  return ({ after }) => (after === null ? { effect: "new-only", label: cost.label } : cost);
}

/** The flavor's own disk goes with the instance. A boot volume that Nova made stays, but no later instance boots from it. */
function madeRoot({ values }: PlannedResource): string[] {
  const made = blocksOf(values.block_device).some((device) => device.source_type === "image");
  return made ? ["@boot"] : [];
}

/** The provider will not resize away from a flavor that it cannot find, and only the cloud knows which those are. */
function flavor({ before, after, resource }: ArgumentEdit): Cost {
  const edit = `flavor ${before ?? "none"} → ${after ?? "none"}`;
  if (madeRoot(resource.before).length === 0) {
    return { effect: "restart", reason: `${edit} (a new instance on the same volumes, if the old flavor is retired)` };
  }
  const reason = `${edit}: a restart, unless the old flavor is retired. Then the plan replaces the instance, which starts again from its image`;
  return { effect: "unknown", reason };
}

const instance: ResourceCosts = {
  noun: "instance",
  disks: madeRoot,
  triggers: { server_group: "server group changed" },
  edits: {
    ...updated("name", "tags", "metadata", "stop_before_destroy", "force_delete", "vendor_options"),
    flavor_name: flavor,
    flavor_id: flavor,
    power_state: ({ after }) =>
      after === "active" ? { effect: "live", reason: "it starts" } : { effect: "restart", reason: "it stops" },
    user_data: { effect: "new-only", reason: "cloud-init settings changed" },
    key_pair: { effect: "new-only", reason: "key pair changed" },
    config_drive: { effect: "new-only", label: "config drive" },
    availability_zone: unlessCleared(remade("zone")),
    availability_zone_hints: remade("zone hints"),
    ...remadeBy("hypervisor_hostname", "network_mode"),
    scheduler_hints: remadeBecause("server group changed"),
    network: remadeBecause("interfaces changed"),
    block_device: blockDevices,
    // Only extra sets these. The plan calls it an update, and Nova rebuilds the machine.
    ...costing({ effect: "data-loss", lostDisks: ["@boot"] }, "image_name personality"),
    image_id: { effect: "new-only", reason: "image changed" },
  },
};

/** The plan refuses to replace it, so leaving a retired flavor costs nothing but an error. Its disks are not all known. */
const adopted: ResourceCosts = {
  noun: "instance",
  disks: () => ["@boot"],
  edits: {
    ...instance.edits,
    ...costing({ effect: "restart", label: "flavor" }, "flavor_name flavor_id"),
    security_groups: ({ after }) => (after === null ? null : { effect: "live", reason: "firewalls changed" }),
  },
};

function blockDevices({ before, after, subject, differs }: ArgumentEdit): Cost[] {
  const [[oldRoot, ...oldData], [root, ...data]] = [blocksOf(before), blocksOf(after)];
  const volume = `its kept boot volume is outside the state: find it with openstack server volume list ${subject}, then run`;
  const costs: (Cost | false)[] = [
    (differs(oldData, data) ||
      oldRoot?.source_type !== root?.source_type ||
      oldRoot?.destination_type !== root?.destination_type) &&
      remadeBecause("the disks attached at boot changed"),
    Number(root?.volume_size ?? NaN) > Number(oldRoot?.volume_size ?? NaN) && {
      effect: "manual",
      reason: `${volume} openstack volume set --size ${root?.volume_size}`,
    },
    Number(root?.volume_size ?? NaN) < Number(oldRoot?.volume_size ?? NaN) && {
      effect: "refused",
      reason: `its boot volume cannot shrink from ${oldRoot?.volume_size} GiB to ${root?.volume_size} GiB: keep its size`,
    },
    oldRoot?.source_type === root?.source_type &&
      (oldRoot?.volume_type ?? null) !== (root?.volume_type ?? null) && {
        effect: "manual",
        reason: `${volume} openstack volume set --retype-policy on-demand --type ${root?.volume_type ?? "__DEFAULT__"}`,
      },
  ];
  return costs.filter((cost) => cost !== false);
}

const volume: ResourceCosts = {
  noun: "disk",
  disks: ({ values }) => [String(values.name)],
  edits: {
    name: live("disk name"),
    description: live("disk description"),
    size: ({ before, after, resource }) => {
      const name = `disk ${resource.after.values.name}`;
      if (Number(after) > Number(before)) return { effect: "live", reason: `${name} ${before} GiB → ${after} GiB` };
      const reason = `${name} cannot shrink from ${before} GiB to ${after} GiB: keep its size, or copy its data to a new disk`;
      return { effect: "refused", reason };
    },
    image_id: { effect: "new-only", reason: "image changed" },
    volume_type: unlessCleared(live("volume type")),
    volume_retype_policy: null,
    enable_online_resize: null,
    ...updated("metadata"),
    availability_zone: unlessCleared(remade("disk zone")),
    ...remadeBy(
      "snapshot_id",
      "source_vol_id",
      "source_replica",
      "backup_id",
      "consistency_group_id",
      "scheduler_hints",
    ),
  },
};

const port: ResourceCosts = {
  noun: "port",
  edits: {
    name: live("port name"),
    description: live("port description"),
    ...updated("tags", "dns_name", "qos_policy_id", "extra_dhcp_option"),
    network_id: remadeBecause("its network changed"),
    mac_address: unlessCleared(remade("MAC")),
    "fixed_ip.*": { effect: "live", reason: "addresses changed" },
    "fixed_ip.*.subnet_id": null,
    "fixed_ip.*.ip_address": newAddress,
    allowed_address_pairs: { effect: "live", reason: "shared addresses changed" },
    port_security_enabled: live("port security"),
    no_security_groups: withoutGroups,
    security_group_ids: withoutGroups,
    ...remadeBy("tenant_id", "device_owner", "device_id", "value_specs"),
  },
};

/** Neutron drops the old address's packets at once, and nothing tells the guest. */
function newAddress({ before, after, subject, resource, survives }: ArgumentEdit): Cost | null {
  if (!survives(resource.before.values.fixed_ip ?? null)) return null;
  if (after === null) return { effect: "new-only", label: "address" };
  const reason = `address ${before ?? "from DHCP"} → ${after}: it is cut off until the guest takes the new one, so run openstack server reboot ${subject}; without DHCP, set it at the console`;
  return { effect: "manual", reason };
}

/** Neutron gives the default group only to a new port. One that loses its last group lets nothing through. */
function withoutGroups({ resource: { after } }: ArgumentEdit): Cost {
  if (after.values.security_group_ids || after.values.no_security_groups)
    return { effect: "live", reason: "firewalls changed" };
  const command = `openstack port set --security-group default ${after.values.name}`;
  return { effect: "manual", reason: `with no firewall left, nothing passes its port until you run ${command}` };
}

const subnet: ResourceCosts = {
  noun: "subnet",
  edits: {
    name: null,
    cidr: remade("range"),
    ip_version: remade("IP version"),
    network_id: remadeBecause("its network changed"),
    ipv6_address_mode: remade("IPv6 mode"),
    ipv6_ra_mode: null,
    gateway_ip: live("gateway"),
    no_gateway: null,
    enable_dhcp: live("DHCP"),
    dns_nameservers: live("DNS"),
    allocation_pool: { effect: "live", reason: "DHCP range changed" },
  },
};

/** Made anew for any edit, which nobody feels beyond a moment. */
const wiring = (noun: string, paths: string): ResourceCosts => ({
  noun,
  replaced: "live",
  edits: costing({ effect: "live", replaces: true }, paths),
});

/** Making a part of a load balancer anew cuts its connections, and refuses new ones until it is back. */
function balancing(noun: string, changed: string, fixed: string): ResourceCosts {
  return { noun, edits: { ...updated(...changed.split(" ")), ...remadeBy(...fixed.split(" ")) } };
}

/** What each edit really does on OpenStack, whatever the provider's plan calls it. */
export const costs = {
  openstack_compute_instance_v2: { ...instance, adopted },
  openstack_blockstorage_volume_v3: {
    ...volume,
    adopted: {
      ...volume,
      edits: { ...volume.edits, name: { effect: "new-only", reason: "an adopted volume keeps its name" } },
    },
  },
  openstack_networking_port_v2: port,
  openstack_networking_subnet_v2: subnet,
  openstack_networking_network_v2: {
    noun: "network",
    edits: {
      ...updated("name", "description", "tags", "dns_domain", "qos_policy_id", "shared"),
      mtu: unlessCleared(live("MTU")),
      port_security_enabled: unlessCleared(live("port security")),
      availability_zone_hints: remade("zone hints"),
      ...remadeBy("segments", "tenant_id", "value_specs", "transparent_vlan"),
    },
  },
  openstack_networking_router_v2: {
    noun: "router",
    edits: { name: live("router name"), external_network_id: live("external network"), enable_snat: live("SNAT") },
  },
  openstack_networking_secgroup_v2: {
    noun: "security group",
    edits: {
      ...updated("name", "description", "tags"),
      delete_default_rules: remade("default rules"),
      ...remadeBy("tenant_id"),
    },
  },
  openstack_networking_floatingip_v2: {
    noun: "floating IP",
    edits: { pool: remadeBecause("its floating IP is given up for one of another network") },
  },
  openstack_networking_floatingip_associate_v2: {
    noun: "floating IP's link",
    attached: "live",
    replaced: "live",
    edits: { port_id: null, floating_ip: live("floating IP") },
  },
  openstack_networking_router_interface_v2: wiring("router's link", "port_id router_id subnet_id"),
  openstack_networking_subnet_route_v2: wiring("route", "destination_cidr next_hop subnet_id"),
  openstack_networking_secgroup_rule_v2: wiring(
    "rule",
    `description direction ethertype port_range_max port_range_min protocol remote_group_id
    remote_ip_prefix security_group_id`,
  ),
  openstack_compute_volume_attach_v2: {
    noun: "disk attachment",
    attached: null,
    replaced: null,
    edits: costing(null, "instance_id volume_id vendor_options"),
  },
  openstack_lb_loadbalancer_v2: {
    noun: "load balancer",
    edits: {
      ...updated("name", "description", "tags", "admin_state_up", "security_group_ids", "vip_qos_policy_id"),
      ...remadeBy("tenant_id", "availability_zone", "vip_port_id"),
      ...costing(remadeBecause("its network changed"), "vip_subnet_id vip_network_id"),
      vip_address: unlessCleared(remade("address")),
      loadbalancer_provider: unlessCleared(remade("provider")),
      flavor_id: unlessCleared(remade("flavor")),
    },
  },
  openstack_lb_listener_v2: balancing(
    "listener",
    "name description allowed_cidrs",
    "loadbalancer_id protocol protocol_port",
  ),
  openstack_lb_pool_v2: { ...balancing("pool", "name lb_method", "listener_id protocol"), attached: null },
  openstack_lb_member_v2: {
    noun: "member",
    replaced: "live",
    edits: { ...costing({ effect: "live", replaces: true }, "pool_id address protocol_port subnet_id"), name: null },
  },
  openstack_lb_monitor_v2: {
    noun: "health check",
    replaced: "live",
    edits: {
      ...costing({ effect: "live", reason: "health check changed" }, "url_path delay timeout max_retries"),
      ...costing({ effect: "live", replaces: true, reason: "health check changed" }, "pool_id type"),
      name: null,
    },
  },
  openstack_compute_servergroup_v2: { noun: "server group", edits: { name: null, policies: remade("spread") } },
  openstack_compute_keypair_v2: {
    noun: "key pair",
    attached: null,
    replaced: null,
    edits: costing(null, "name public_key"),
  },
  openstack_images_image_v2: {
    noun: "image",
    attached: "new-only",
    replaced: "new-only",
    edits: {
      ...updated("name", "tags", "visibility", "protected", "hidden"),
      ...costing(
        { effect: "new-only" },
        "min_disk_gb min_ram_mb properties image_cache_path verify_checksum web_download",
      ),
      ...costing(
        { effect: "new-only", replaces: true },
        "image_source_url local_file_path decompress disk_format container_format image_id region",
      ),
    },
  },
} satisfies CostTable;
