import { type Cluster, FAMILIES, familyOf, type Network, type Path } from "@topoform/model";
import { innerGateways } from "../../first-boot/router.ts";
import { type Expr, Extras, map, NULL, t, type Values } from "../../program/index.ts";
import { builtMachines } from "../adopted.ts";
import { extraSource } from "../common.ts";
import { headed } from "../headed.ts";
import { refuseExtras, unsupported } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { isUuid, lookup, shortened } from "./names.ts";
import { type Identities, NETWORK, networkModule } from "./network-module.ts";
import { openstack } from "./provider.ts";
import { severityFor } from "./strictness.ts";
import { hostRoutes, managedSubnets, routerKey, subnetValues } from "./subnets.ts";

/** The fields that ask for a floating IP: a new one, or one that the project holds. */
export function floatingValues(floatingIp: boolean | string): Values {
  return typeof floatingIp === "string" ? { floating_address: floatingIp } : { floating_ip: floatingIp };
}

function externalNetwork({ topology, root }: Lowering): Values {
  const stated = topology.openstack.externalNetwork;
  if (stated !== null && isUuid(stated)) return { external_network_id: stated };
  const description = "The name of the network behind routers and floating IPs.";
  return {
    external_network: root.input(
      "external_network",
      t.string,
      description,
      stated === null ? { example: "public" } : { default: stated },
    ),
  };
}

function virtualIp({ topology }: Lowering, cluster: Cluster, address: string): Values {
  const existing = topology.networks.some(({ key, mode }) => key === cluster.network && mode === "existing");
  return {
    name: `${cluster.name}-vip`,
    network: cluster.network,
    subnet: existing ? null : `${cluster.network}/${familyOf(address)}`,
    address,
    ...floatingValues(cluster.floatingIp),
  };
}

/** Settings that would have to reach the guests by a DHCP server that the export does not configure. */
function warnOfLostSettings(lowering: Lowering): void {
  const { networks } = lowering.topology;
  const warn = (path: Path, message: string): void => unsupported(lowering, path, message, "warning");
  for (const { key, mode, domain, dns, mtu } of networks) {
    if (domain !== null)
      warn(
        ["networks", key, "domain"],
        `On OpenStack the cloud sets the search domain, so the domain of network ${key} is not used.`,
      );
    if (mode === "existing" && dns.length > 0)
      warn(
        ["networks", key, "dns"],
        `Network ${key} exists already, so its machines get its subnet's resolvers, not these.`,
      );
    if (mode === "existing" && mtu !== null)
      warn(["networks", key, "mtu"], `Network ${key} exists already, so its machines get its own MTU, not this one.`);
  }
}

/** Every subnet with a gateway offers a default route. With two, replies leave by the wrong port, which drops them. */
function checkDefaultRoutes(lowering: Lowering): void {
  const [{ networks }, machines] = [lowering.topology, builtMachines(lowering.topology)];
  const existing = new Set(networks.filter(({ mode }) => mode === "existing").map(({ key }) => key));
  const isolated = new Set(networks.filter(({ mode }) => mode === "isolated").map(({ key }) => key));
  // A message is reported once, so it must meet a node's new machines first.
  for (const machine of machines.toSorted((a, b) => b.defaults - a.defaults)) {
    const { node, interfaces } = machine;
    const refuse = (path: Path, message: string): void => unsupported(lowering, path, message, severityFor([machine]));
    for (const family of FAMILIES) {
      // A router drops these routes at boot; and over IPv6 only Neutron's own routers offer one.
      const spared = family === "ipv4" ? innerGateways(machine) : interfaces.filter((nic) => isolated.has(nic.network));
      const gateways = interfaces
        .filter((nic) => !spared.includes(nic))
        .filter(({ [family]: own }) => own.mode !== "none" && own.gateway !== null && own.gateway !== own.address);
      const names = gateways.map((nic) => nic.network).join(" and ");
      if (gateways.length > 1)
        refuse(
          ["nodes", node, "interfaces"],
          `On OpenStack every subnet with a gateway offers a default route, so ${node} would get one from each of ${names}. Take it off all but one, or make the others isolated, with no router in use.`,
        );
      if (gateways.length > 1 || interfaces.some((nic) => nic[family].defaultRoute)) continue;
      const refuser = gateways[0] ?? interfaces.find((nic) => nic[family].mode === "dhcp" && existing.has(nic.network));
      if (refuser)
        refuse(
          [...refuser.path, "default_route"],
          `On OpenStack a subnet's gateway becomes the default route, so ${node} would get one from ${refuser.network} all the same. Remove default_route, or use a network without a gateway.`,
        );
    }
  }
}

/** Creates the design's networks and finds its existing ones. Gives the outputs of their module. */
export function lowerNetworks(lowering: Lowering): Expr {
  const { topology, root } = lowering;
  if (topology.networks.length === 0) return NULL;
  const existing = topology.networks.filter((network) => network.mode === "existing");
  const managed = topology.networks.filter((network) => network.mode !== "existing");
  refuseExtras(lowering, "networks", (network) => existing.includes(network));
  warnOfLostSettings(lowering);
  checkDefaultRoutes(lowering);
  const sources = managed.map((network) => extraSource(topology, network, ["networks", network.key]));
  const extras = new Extras(NETWORK, openstack.schema(NETWORK), sources, root);
  const subnets = managedSubnets(topology);
  const routes = subnets.flatMap((subnet) =>
    hostRoutes(subnet).map((route) => ({ ...route, network: subnet.network })),
  );

  const [routers, existingRouters] = [new Map<string, Values>(), new Map<string, Values>()];
  for (const network of managed) {
    const [key, stated] = [routerKey(network), network.openstack.router];
    if (key === null) continue;
    if (stated !== null) existingRouters.set(key, lookup(stated));
    // SNAT is a setting of the whole router, so networks without it have their own.
    else routers.set(key, { name: `${topology.name}-router${key === "nat" ? "" : "-no-snat"}`, snat: key === "nat" });
  }
  const holders = [
    ...topology.clusters,
    ...topology.balancers,
    ...builtMachines(topology).flatMap((machine) => machine.interfaces),
  ];
  const networkValues = (network: Network): Values => ({
    name: network.name,
    description: shortened(network.description),
    mtu: network.mtu,
    port_security: network.openstack.portSecurity,
    ...extras.valuesOf(network.extra),
  });
  const call = {
    networks: map(managed.map((network) => [network.key, networkValues(network)])),
    existing: map(existing.map((network) => [network.key, lookup(network.name)])),
    subnets: map(subnets.map((subnet) => [subnet.key, subnetValues(topology, subnet)])),
    routes: map(routes.map((route) => [route.key, route.values])),
    ...((routers.size > 0 || holders.some((holder) => holder.floatingIp === true)) && externalNetwork(lowering)),
    routers: map(routers),
    existing_routers: map(existingRouters),
    virtual_ips: map(
      topology.clusters.flatMap((cluster) =>
        cluster.vip ? [[cluster.key, virtualIp(lowering, cluster, cluster.vip)] as const] : [],
      ),
    ),
  };

  const partsOfNetworks = (parts: { key: string; formerly: string[]; network: Network }[]): Identities["subnets"] => ({
    about: { kind: "network", keys: new Map(parts.map((part) => [part.key, part.network.key])) },
    renamed: parts,
  });
  const module = networkModule(call, extras, {
    networks: { about: { kind: "network" }, renamed: topology.networks },
    subnets: partsOfNetworks(subnets),
    routes: partsOfNetworks(routes),
    clusters: { about: { kind: "cluster" }, renamed: topology.clusters },
  });
  return root.call("networks", module, call, { comment: headed("Networks", existing) });
}
