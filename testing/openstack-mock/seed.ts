import type { Topology } from "../../packages/model/src/index.ts";
import { Cloud, PROJECT, type Quota } from "./cloud.ts";
import { keep } from "./http.ts";
import { addImage } from "./images.ts";
import { addNetwork, addSubnet } from "./networks.ts";
import { addFloatingIp, addInterface, addRouter } from "./routers.ts";
import { addGroup } from "./security-groups.ts";

/** What the cloud holds before a test starts. A UUID given as a name becomes the id. */
export interface Seed {
  /** An external network, 203.0.113.0/24, that belongs to the operator. */
  external?: string;
  /** `foreign`: shared by another project, so that ports on it may choose nothing. `routed`: it reaches `external`. */
  networks?: { name: string; cidrs?: string[]; foreign?: boolean; routed?: boolean }[];
  routers?: string[];
  floatingIps?: string[];
  securityGroups?: string[];
  images?: string[];
  flavors?: { name: string; vcpus?: number; ram?: number; disk?: number }[];
  keypairs?: string[];
  serverGroups?: string[];
  volumeTypes?: string[];
  computeZones?: string[];
  volumeZones?: string[];
  quota?: Partial<Quota>;
}

/** A cloud that holds what `seed` lists, and the `default` security group. */
export function seededCloud(seed: Seed): Cloud {
  const cloud = new Cloud();
  const identity = (name: string): { id: string; name: string } =>
    /^[0-9a-f-]{36}$/.test(name) ? { id: name, name: `known-by-id-${name.slice(0, 8)}` } : { id: cloud.newId(), name };
  Object.assign(cloud.quota, seed.quota);
  cloud.volumeTypes.push(...(seed.volumeTypes ?? []));
  cloud.computeZones.push(...(seed.computeZones ?? []));
  cloud.volumeZones.push(...(seed.volumeZones ?? []));
  for (const name of new Set(["default", ...(seed.securityGroups ?? [])])) addGroup(cloud, identity(name));
  for (const name of seed.images ?? []) addImage(cloud, identity(name));
  for (const name of seed.keypairs ?? []) keep(cloud.keypairs, { id: name, name, public_key: "ssh-ed25519 AAAA" });
  for (const name of seed.serverGroups ?? [])
    keep(cloud.serverGroups, { ...identity(name), policies: ["soft-affinity"] });
  for (const flavor of seed.flavors ?? [])
    keep(cloud.flavors, { vcpus: 1, ram: 1024, disk: 0, ...flavor, ...identity(flavor.name) });

  const shared = seed.networks?.some(({ name }) => name === seed.external) ?? false;
  const external = seed.external
    ? addNetwork(cloud, { ...identity(seed.external), tenant_id: "operator", "router:external": true, shared })
    : null;
  const gateway = external && { network_id: external.id };
  if (external) {
    addSubnet(cloud, { network_id: external.id, cidr: "203.0.113.0/24", enable_dhcp: false });
    for (const address of seed.floatingIps ?? []) addFloatingIp(cloud, external.id, address);
  }
  for (const name of seed.routers ?? []) addRouter(cloud, { ...identity(name), external_gateway_info: gateway });
  for (const [number, { name, cidrs, foreign = false, routed }] of (seed.networks ?? []).entries()) {
    if (name === seed.external) continue;
    const network = addNetwork(cloud, {
      ...identity(name),
      tenant_id: foreign ? "operator" : PROJECT,
      shared: foreign,
    });
    for (const cidr of cidrs?.length ? cidrs : [`198.18.${number}.0/24`]) {
      const ipv6 = cidr.includes(":");
      const subnet = addSubnet(cloud, {
        network_id: network.id,
        cidr,
        ip_version: ipv6 ? 6 : 4,
        enable_dhcp: !cidrs?.length,
      });
      if (routed && !ipv6) addInterface(cloud, addRouter(cloud, { external_gateway_info: gateway }), subnet.id);
    }
  }
  return cloud;
}

function distinct(values: (string | boolean | null | undefined)[]): string[] {
  return [...new Set(values.filter((value) => typeof value === "string"))];
}

/**
 * A cloud with everything that these designs take to exist, and quota to spare. An existing network whose
 * addresses the design does not state belongs to another project, as a provider network does.
 */
export function seedFor(...designs: Topology[]): Seed {
  const machines = designs.flatMap((design) => design.machines);
  const disks = machines.flatMap((machine) => machine.disks);
  const networks = designs.flatMap((design) => design.networks);
  const existing = new Map(
    networks.filter(({ mode }) => mode === "existing").map((network) => [network.name, network]),
  );
  const floating = [
    ...machines.flatMap((machine) => machine.interfaces),
    ...designs.flatMap((design) => design.clusters),
  ];
  const named = (items: { name: string; existing: boolean }[]): string[] =>
    distinct(items.map((item) => item.existing && item.name));
  const plenty = 1_000_000;
  return {
    external: designs.find((design) => design.openstack.externalNetwork)?.openstack.externalNetwork ?? "public",
    networks: [...existing.values()].map(({ name, ipv4, ipv6 }) => {
      const cidrs = distinct([ipv4?.cidr, ipv6?.cidr]);
      return { name, cidrs, foreign: cidrs.length === 0, routed: true };
    }),
    routers: distinct(networks.map((network) => network.openstack.router)),
    floatingIps: distinct(floating.map((holder) => holder.floatingIp)),
    securityGroups: named(designs.flatMap((design) => design.firewalls)),
    images: named(disks.flatMap((disk) => disk.image ?? [])),
    flavors: distinct(machines.map((machine) => machine.openstack.flavor)).map((name) => ({ name })),
    keypairs: distinct(machines.map((machine) => machine.openstack.keypair)),
    serverGroups: distinct(machines.map((machine) => machine.openstack.serverGroup)),
    volumeTypes: distinct(designs.flatMap((design) => design.pools).map((pool) => !pool.implicit && pool.name)),
    computeZones: distinct(machines.flatMap(({ openstack }) => [openstack.zone, openstack.zoneHints])),
    volumeZones: distinct(disks.map((disk) => disk.openstack.zone)),
    quota: {
      instances: plenty,
      cores: plenty,
      ram: plenty,
      volumes: plenty,
      gigabytes: plenty,
      security_group_rules: plenty,
    },
  };
}
