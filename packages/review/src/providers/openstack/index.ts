import { OPENSTACK_COSTS as COSTS, type ResourceCosts } from "@topoform/exporters/costs";
import { byType, holder, type Provider, type Rules, settings } from "../../rules.ts";
import { at, listOf } from "../../values.ts";
import { INSTANCE, terminated, VOLUME } from "./compute.ts";

/** Neutron, Glance and the like update in place or not at all, so an edit that no table lists is `live`. */
function shared(costs: ResourceCosts, kind: Rules["kind"], ids: string, partOf?: Rules["partOf"]): Rules {
  const names = ids.split(" ");
  return {
    ...costs,
    kind,
    partOf,
    unlisted: "live",
    computed: "all_tags all_fixed_ips all_security_group_ids dns_assignment updated_at",
    links: (values) => names.map((name) => at(values, name)),
  };
}

const attachment = (noun: string, ids: string): Rules =>
  shared({ noun, replaced: "live" }, "resource", ids, ["machine"]);

const TYPES: Record<string, Rules> = {
  openstack_compute_instance_v2: INSTANCE,
  openstack_blockstorage_volume_v3: VOLUME,
  openstack_blockstorage_volume_v2: VOLUME,
  openstack_compute_volume_attach_v2: attachment("disk attachment", "instance_id volume_id"),
  openstack_compute_interface_attach_v2: attachment("interface", "instance_id port_id"),
  openstack_compute_floatingip_associate_v2: attachment("floating IP's link", "instance_id floating_ip"),
  openstack_networking_floatingip_associate_v2: attachment("floating IP's link", "port_id floating_ip"),
  openstack_networking_port_v2: {
    ...shared(COSTS.openstack_networking_port_v2, "resource", "id", ["machine"]),
    edits: { ...COSTS.openstack_networking_port_v2.edits, "fixed_ip.*.subnet_id": { effect: "live", label: "subnet" } },
    addresses: (values) => listOf(at(values, "fixed_ip")).map((each) => at(each, "ip_address")),
  },
  openstack_networking_floatingip_v2: shared(COSTS.openstack_networking_floatingip_v2, "resource", "address port_id", [
    "machine",
  ]),
  openstack_networking_network_v2: shared(COSTS.openstack_networking_network_v2, "network", "id"),
  openstack_networking_subnet_v2: shared(COSTS.openstack_networking_subnet_v2, "network", "id network_id", ["network"]),
  openstack_networking_router_v2: shared(COSTS.openstack_networking_router_v2, "network", "id", ["network"]),
  openstack_networking_router_interface_v2: shared(
    COSTS.openstack_networking_router_interface_v2,
    "resource",
    "subnet_id",
    ["network"],
  ),
  openstack_networking_subnet_route_v2: shared(COSTS.openstack_networking_subnet_route_v2, "resource", "subnet_id", [
    "network",
  ]),
  openstack_networking_secgroup_v2: shared(COSTS.openstack_networking_secgroup_v2, "firewall", "id"),
  openstack_networking_secgroup_rule_v2: shared(
    COSTS.openstack_networking_secgroup_rule_v2,
    "firewall",
    "security_group_id",
    ["firewall"],
  ),
  openstack_lb_loadbalancer_v2: shared(COSTS.openstack_lb_loadbalancer_v2, "balancer", "id vip_port_id"),
  openstack_lb_listener_v2: shared(COSTS.openstack_lb_listener_v2, "resource", "id loadbalancer_id", ["balancer"]),
  openstack_lb_pool_v2: shared(COSTS.openstack_lb_pool_v2, "resource", "id listener_id loadbalancer_id", ["balancer"]),
  openstack_lb_member_v2: shared(COSTS.openstack_lb_member_v2, "resource", "pool_id", ["balancer"]),
  openstack_lb_monitor_v2: shared(COSTS.openstack_lb_monitor_v2, "resource", "pool_id", ["balancer"]),
  openstack_images_image_v2: shared(COSTS.openstack_images_image_v2, "image", "id"),
  openstack_compute_servergroup_v2: settings("server group"),
  openstack_compute_keypair_v2: { ...settings("key pair"), replaced: "new-only" },
};

const FAMILIES: [RegExp, Rules][] = [
  [
    /^openstack_(db_(instance|database)|objectstorage_(container|object)|sharedfilesystem_share|keymanager_secret|containerinfra_(cluster|nodegroup)|orchestration_stack)_v\d$/,
    holder("store of data"),
  ],
  [
    /^openstack_(networking_|lb_|fw_|vpnaas_|bgpvpn_|dns_recordset|compute_(flavor|secgroup|floatingip)|\w+_quota(set)?_v)/,
    settings("setting"),
  ],
];

/** terraform-provider-openstack/openstack. */
export const openstack: Provider = (plan) => ({
  rulesOf: byType(TYPES, (type) => FAMILIES.find(([pattern]) => pattern.test(type))?.[1]),
  knockOn: (nameOf) => terminated(plan, nameOf),
});
