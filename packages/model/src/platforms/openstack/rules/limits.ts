import { ADDRESS_BITS, familyOf } from "../../../core/net/address.ts";
import { contains, formatRange } from "../../../core/net/range.ts";
import { isManaged, isRouted } from "../../../core/resolve/networks.ts";
import type { Network } from "../../../core/resolve/topology.ts";
import type { Finding, Flag, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachNetwork, ignoredInMode, listed, set, suggest } from "../../../core/rules/support/index.ts";
import { FAMILIES, type Family } from "../../../core/values.ts";
import { describeFlavor } from "../flavors.ts";

const RESOLVERS = 5;

/** Neutron refuses a pool that holds the gateway, where dnsmasq would simply skip it. */
function checkPool(context: RuleContext, network: Network, family: Family, flag: Flag): void {
  const parsed = context.addressing.viewOf(network[family])?.parsed;
  if (!parsed?.dhcp || !parsed.gateway || !contains(parsed.dhcp, parsed.gateway)) return;
  const path = context.networkPath(network, family, "dhcp");
  flag(
    path,
    `has its gateway ${parsed.subnet.gateway} inside the DHCP range ${formatRange(parsed.dhcp)}, which OpenStack refuses.`,
    {
      fixes: [suggest("Let Topoform choose the range", set(path, true))],
    },
  );
}

function checkSubnets(context: RuleContext, network: Network, flag: Flag): void {
  for (const { family, parsed } of context.addressing.viewsOf(network)) {
    if (parsed.subnet.dhcpOrigin === null || ADDRESS_BITS[family] - parsed.cidr.prefix >= 2) continue;
    const path = context.networkPath(network, family, "dhcp");
    flag(path, `is a /${parsed.cidr.prefix}, too small for OpenStack to serve DHCP on.`, {
      fixes: [suggest("Turn DHCP off", set(path, false))],
    });
  }
  const kept = FAMILIES.flatMap((family) =>
    network.dns.filter((server) => familyOf(server) === family).slice(0, RESOLVERS),
  );
  if (kept.length === network.dns.length) return;
  const path = context.networkPath(network, "dns");
  flag(path, `has ${network.dns.length} resolvers; an OpenStack subnet takes ${RESOLVERS}.`, {
    fixes: [suggest("Keep the first five", set(path, kept))],
  });
}

function* unknownFlavors({ design, topology }: RuleContext): Generator<Finding> {
  const flavors = new Set(topology.machines.flatMap(({ openstack }) => openstack.flavor ?? []));
  const unknown = [...flavors].filter((name) => {
    const { cpus, memory } = describeFlavor(design, name);
    return cpus === null || memory === null;
  });
  if (unknown.length === 0) return;
  const path = ["openstack", "flavors"];
  const message = `openstack.flavors does not give the size of ${listed(unknown)}, so sizes and quota are not fully checked.`;
  yield { path, message, unless: [path] };
}

export const limits: RuleExtension[] = [
  {
    extends: "platform-limit",
    explanation:
      "OpenStack needs every disk's size, in whole GiB, and takes 49,149 bytes of user data. A subnet there takes 5 resolvers, and needs a /30 for DHCP.",
    check: (context) =>
      eachNetwork(context, (network, flag) => {
        if (isManaged(network)) checkSubnets(context, network, flag);
      }),
  },
  {
    extends: "range-invalid",
    explanation: "On OpenStack the DHCP range must also leave out the gateway.",
    check: (context) =>
      eachNetwork(context, (network, flag) => {
        if (isManaged(network)) for (const family of FAMILIES) checkPool(context, network, family, flag);
      }),
  },
  {
    extends: "setting-ignored",
    check: (context) =>
      eachNetwork(context, (network, flag) => {
        if (!isRouted(network) && network.openstack.router !== null)
          ignoredInMode(context, network, flag, "openstack", "router");
      }),
  },
  { extends: "unchecked", check: unknownFlavors },
];
