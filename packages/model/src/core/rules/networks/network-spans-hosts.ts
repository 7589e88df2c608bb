import { groupBy } from "../../resolve/maps.ts";
import { hasSubnetPerHost, isHostLocal } from "../../resolve/networks.ts";
import { FAMILIES } from "../../values.ts";
import { set, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";
import { listed } from "../support/words.ts";

export const networkSpansHosts: Rule = {
  id: "network-spans-hosts",
  severity: "error",
  platforms: ["libvirt", "proxmox"],
  explanation:
    "Machines on several hosts are on an `isolated`, `nat` or `routed` network. Each host has its own copy of such a network, so they could not reach each other. Use a bridge, a `vxlan` zone on Proxmox, one host, or a different CIDR for each host in `per_host`.",
  *check(scene) {
    if (scene.hosts.size < 2) return;
    for (const network of scene.topology.networks) {
      if (!isHostLocal(network, scene.platform)) continue;
      const machines = scene.attachedTo(network.key).map(({ machine }) => machine);
      const hosts = [...groupBy(machines, (machine) => machine.host).keys()];
      if (hosts.length < 2 || hasSubnetPerHost(network, hosts)) continue;
      const path = ["networks", network.key];
      const servesDhcp = FAMILIES.some((family) => network[family]?.dhcpOrigin);
      const bridge = scene.platform === "proxmox" ? "vmbr0" : "br0";
      const leases = network.ipv4 && !network.ipv4.static ? [set([...path, "ipv4", "dhcp"], true)] : [];
      const fixes = [
        suggest(
          `Use the hosts' bridge ${bridge}`,
          set([...path, "mode"], "bridge"),
          set([...path, "bridge"], bridge),
          ...leases,
        ),
      ];
      if (
        scene.platform === "proxmox" &&
        network.mode === "isolated" &&
        !servesDhcp &&
        scene.topology.hosts.every(({ address }) => address)
      ) {
        fixes.unshift(suggest("Stretch it over VXLAN", set([...path, "proxmox", "zone"], "vxlan")));
      }
      yield {
        path,
        message: `Network ${network.key} is local to each host, but has machines on ${listed(hosts)}, which could not reach each other.`,
        machines,
        // On a bridge, addresses come from the LAN's DHCP unless a static range says otherwise, and a cluster needs its own.
        fixes: fixes.filter(({ edits }) => edits.length === 1 || !machines.some((machine) => machine.cluster)),
        unless: scene.networkPlaces(network, "mode", "proxmox", "per_host"),
      };
    }
  },
};
