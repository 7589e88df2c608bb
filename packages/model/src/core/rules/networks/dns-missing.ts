import { groupBy } from "../../resolve/maps.ts";
import { isManaged } from "../../resolve/networks.ts";
import type { Machine } from "../../resolve/topology.ts";
import { FAMILIES, type Family } from "../../values.ts";
import { namedDo, type Rule, type RuleContext, set, suggest } from "../support/index.ts";

/** Whether something besides the design tells the machine of a resolver. */
function learnsResolver({ networks, platform }: RuleContext, machine: Machine): boolean {
  if (machine.cloudInit?.userData?.resolv_conf !== undefined) return true;
  return machine.interfaces.some((nic) => {
    if (nic.dns.length > 0 || nic.ipv4.mode === "dhcp" || nic.ipv6.mode === "dhcp") return true;
    const network = networks.get(nic.network);
    return (
      platform.isCloud && network && (!isManaged(network) || FAMILIES.some((family) => network[family]?.dhcpOrigin))
    );
  });
}

const PUBLIC_RESOLVERS: Record<Family, string> = { ipv4: "9.9.9.9", ipv6: "2620:fe::fe" };

export const dnsMissing: Rule = {
  id: "dns-missing",
  severity: "warning",
  whenBuilding: true,
  explanation:
    "A cloud-init machine has a static default route and no resolver, so installing packages at first boot fails. Set `dns` on the network.",
  *check(context) {
    const lacking = context.topology.machines
      .filter((machine) => (machine.cloudInit || machine.sharesKernel) && !learnsResolver(context, machine))
      .flatMap((machine) => {
        const nic = machine.interfaces.find(({ ipv4, ipv6 }) => ipv4.defaultRoute || ipv6.defaultRoute);
        return nic ? { machine, nic } : [];
      });
    for (const [key, hits] of groupBy(lacking, ({ nic }) => nic.network)) {
      const machines = hits.map(({ machine }) => machine);
      const resolver = PUBLIC_RESOLVERS[hits[0]?.nic.ipv4.defaultRoute ? "ipv4" : "ipv6"];
      const path = ["networks", key, "dns"];
      yield {
        path,
        message: `Network ${key} names no resolver, so ${namedDo(machines, "has", "have")} a default route but no DNS.`,
        machines,
        fixes: [suggest(`Use the public resolver ${resolver}`, set(path, [resolver]))],
        unless: [path, ["defaults", "network", "dns"]],
      };
    }
  },
};
