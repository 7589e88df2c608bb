import type { Interface, Machine } from "@topoform/model";
import { unsupported } from "../../platforms/limits.ts";
import type { Values } from "../../program/index.ts";
import { type ClusterContext, clusterNic, isControlPlane, minorOf } from "../cluster.ts";

/** From this minor release on, network settings are documents of their own. */
const NETWORK_DOCUMENTS_FROM = 12;
/** Talos cannot leave out a lease's routes. Behind its usual 1024, they lose to every other default route. */
const LAST_RESORT_METRIC = 8192;

/** What Talos does not take from a platform's first-boot data: a lease without its default route, and on some, DHCPv6. */
function leaseOptions(context: ClusterContext, machine: Machine, nic: Interface): Values | undefined {
  const [ipv4, ipv6] = [nic.ipv4.mode === "dhcp", nic.ipv6.mode === "dhcp"];
  const yields = ipv4 && !nic.ipv4.defaultRoute && machine.interfaces.length > 1;
  if (!yields && !(ipv6 && context.site.lacksDhcpv6)) return undefined;
  if (machine.defaults >= 2) return { ipv4, ipv6, routeMetric: yields ? LAST_RESORT_METRIC : undefined };
  const lost = yields ? "take a default route from DHCP on" : "get no DHCPv6 lease on";
  const message = `Machines of ${machine.node} that an earlier release exported ${lost} ${nic.id}. Set its dhcpOptions in a patch, or rebuild them.`;
  if (!JSON.stringify([context.cluster.patches, machine.cluster?.patches]).includes("dhcpOptions"))
    unsupported(context, nic.path, message, "warning");
  return undefined;
}

/** The virtual IP, and the leases. `version` is the release that the machine was built with. */
export function networkPatches(context: ClusterContext, machine: Machine, version: string): Values[] {
  const { cluster, site } = context;
  const holder = isControlPlane(machine) && cluster.vip ? clusterNic(cluster, machine) : undefined;
  const asDocument = minorOf(version) >= NETWORK_DOCUMENTS_FROM;
  const interfaces = machine.interfaces.flatMap((nic): Values[] => {
    const dhcpOptions = leaseOptions(context, machine, nic);
    const vip = nic === holder && !asDocument ? { ip: cluster.vip } : undefined;
    const dhcp = nic.ipv4.mode === "dhcp" || dhcpOptions !== undefined || undefined;
    return dhcpOptions || vip ? [{ interface: site.nicName(machine, nic), dhcp, dhcpOptions, vip }] : [];
  });
  const link = holder && asDocument && site.nicName(machine, holder);
  return [
    ...(interfaces.length > 0 ? [{ machine: { network: { interfaces } } }] : []),
    ...(link ? [{ apiVersion: "v1alpha1", kind: "Layer2VIPConfig", name: cluster.vip, link }] : []),
  ];
}
