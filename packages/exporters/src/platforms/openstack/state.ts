import { sha1 } from "@noble/hashes/legacy";
import { bytesToHex } from "@noble/hashes/utils";
import { GiB } from "@topoform/model";
import { keyOf, numberAt, type PlatformState, type RunningMachine, textAt, textsIn } from "../../state/fields.ts";
import type { StateResource } from "../../state/state.ts";
import { blocksOf } from "../planned.ts";

const INSTANCE = "openstack_compute_instance_v2";
const VOLUME = "openstack_blockstorage_volume_v3";
const PORT = "openstack_networking_port_v2";
const FLOATING = "openstack_networking_floatingip_associate_v2";

function machine(resources: StateResource[]): RunningMachine | null {
  const ofType = (type: string): StateResource[] => resources.filter((each) => each.type === type);
  const { values, address: own = "" } = ofType(INSTANCE)[0] ?? {};
  const name = textAt(values, "name");
  if (!values || !name) return null;
  const addresses = (type: string, source: "dhcp" | "floating", attribute: string) =>
    ofType(type).flatMap(({ address: at, values: held }) =>
      textsIn([held[attribute] ?? null].flat()).map((address) => ({ address, source, number: Number(keyOf(at)) })),
    );
  // The state never learns that a boot volume which Nova made has grown, so its size is left out.
  const keptRoot = blocksOf(values.block_device).some((device) => device.source_type === "image");
  return {
    name,
    sizeName: textAt(values, "flavor_name"),
    running: values.power_state === undefined ? undefined : values.power_state === "active",
    // An adopted machine, which is in no module, may have disks that the state lacks.
    disks: !own.includes("module.node_")
      ? []
      : [
          ...(keptRoot ? [{ id: null, number: 0 }] : []),
          ...ofType(VOLUME).map(({ address, values: volume }) => ({
            id: keyOf(address),
            size: numberAt(volume, "size", GiB),
            pool: textAt(volume, "volume_type"),
          })),
        ],
    addresses: [...addresses(PORT, "dhcp", "all_fixed_ips"), ...addresses(FLOATING, "floating", "floating_ip")],
  };
}

/** What is read of the OpenStack provider's resources in a state. */
export const state: PlatformState = {
  machine,
  sizeKey: ["openstack", "flavor"],
  table: {
    [INSTANCE]: {
      kept: `name key_pair config_drive power_state stop_before_destroy tags availability_zone_hints network.port
        scheduler_hints.group block_device.{source_type,destination_type,uuid,boot_index,volume_size,volume_type,delete_on_termination}`,
      computed: "id flavor_name flavor_id availability_zone image_id security_groups",
      texts: "user_data",
      stored: (text) => bytesToHex(sha1(text)),
      unordered: { tags: "", security_groups: "" },
      trigger: { noun: "compute_instance", kept: "boot_disk server_group" },
    },
    [VOLUME]: {
      kept: "name size image_id enable_online_resize volume_retype_policy",
      computed: "id volume_type availability_zone",
      texts: "description",
      trigger: { noun: "blockstorage_volume", kept: "generation" },
    },
    openstack_compute_volume_attach_v2: { kept: "instance_id volume_id" },
    [PORT]: {
      kept: `name network_id no_security_groups security_group_ids fixed_ip.{subnet_id,ip_address}
        allowed_address_pairs.ip_address`,
      computed: "id mac_address port_security_enabled all_fixed_ips",
      texts: "description",
      caseless: "mac_address",
      unordered: { security_group_ids: "", allowed_address_pairs: "ip_address" },
      trigger: { noun: "networking_port", kept: "ipv4_subnet ipv6_subnet" },
    },
    openstack_networking_floatingip_v2: { kept: "pool", computed: "address" },
    [FLOATING]: {
      kept: "floating_ip port_id",
      trigger: { noun: "networking_floatingip_associate", kept: "address router" },
    },
    openstack_networking_network_v2: { kind: "network", computed: "id name mtu port_security_enabled dns_domain" },
    openstack_networking_subnet_v2: {
      kind: "network",
      kept: "name network_id cidr ip_version enable_dhcp no_gateway dns_nameservers",
      computed: "id gateway_ip ipv6_address_mode ipv6_ra_mode allocation_pool.{start,end}",
      unordered: { allocation_pool: "start" },
      trigger: { noun: "networking_subnet", kept: "ipv6_mode" },
    },
    openstack_networking_subnet_route_v2: { kind: "network", kept: "subnet_id destination_cidr next_hop" },
    openstack_networking_router_v2: { kept: "name", computed: "id external_network_id enable_snat" },
    openstack_networking_router_interface_v2: {
      kind: "network",
      kept: "router_id",
      computed: "id subnet_id port_id",
      trigger: { noun: "networking_router_interface", kept: "gateway" },
    },
    openstack_networking_secgroup_v2: { kind: "firewall", kept: "name delete_default_rules", computed: "id" },
    openstack_networking_secgroup_rule_v2: {
      kind: "firewall",
      kept: "security_group_id direction ethertype protocol port_range_min port_range_max remote_group_id remote_ip_prefix",
    },
    openstack_lb_loadbalancer_v2: {
      kind: "balancer",
      kept: "name availability_zone",
      computed: "id vip_address vip_port_id vip_subnet_id vip_network_id loadbalancer_provider flavor_id",
      texts: "description",
    },
    openstack_lb_listener_v2: {
      kind: "balancer",
      kept: "name loadbalancer_id protocol protocol_port allowed_cidrs",
      computed: "id",
      texts: "description",
      unordered: { allowed_cidrs: "" },
    },
    openstack_lb_pool_v2: { kind: "balancer", kept: "name listener_id protocol lb_method", computed: "id" },
    openstack_lb_member_v2: { kind: "balancer", kept: "name pool_id address protocol_port subnet_id" },
    openstack_lb_monitor_v2: {
      kind: "balancer",
      kept: "name pool_id type delay timeout max_retries",
      computed: "url_path",
    },
    openstack_images_image_v2: { kind: "image", kept: "name", computed: "id" },
    openstack_compute_servergroup_v2: { kept: "name", computed: "id policies" },
    openstack_compute_keypair_v2: { kept: "name" },
  },
};
