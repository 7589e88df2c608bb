import type { ExtraArguments } from "../../core/platform-traits.ts";
import { sizeInGiB } from "../../core/resolve/overrides.ts";

export const extra: ExtraArguments = {
  readAs: { "openstack.flavor": ["flavor_name"], size: ["size"] },
  machineKeys: (stated) =>
    typeof stated?.flavor_name === "string" ? { openstack: { flavor: stated.flavor_name } } : {},
  diskSize: sizeInGiB,
  refused: {
    node: { name: "name", flavor_id: "openstack.flavor", user_data: "cloud_init", image_id: "a disk's image" },
    disk: { name: "name", volume_type: "pool", image_id: "image" },
    interface: { mac_address: "mac", network_id: "network", fixed_ip: "ipv4 and ipv6" },
    networks: { name: "name", mtu: "mtu" },
    images: { name: "name" },
    balancers: { name: "name", vip_address: "vip", vip_subnet_id: "network", vip_network_id: "network" },
    firewalls: { name: "name" },
  },
};
