import { familyOf } from "../../../core/net/address.ts";
import { groupBy } from "../../../core/resolve/maps.ts";
import type { Host } from "../../../core/resolve/topology.ts";
import { listed, type Rule, set, suggest } from "../../../core/rules/support/index.ts";
import type { Path } from "../../../core/values.ts";

export const hostDuplicate: Rule = {
  id: "host-duplicate",
  severity: "warning",
  explanation:
    "Two hosts have one `libvirt.uri`, so they are the same machine, and their pools and networks would be made twice on it. A host without a URI is `qemu:///system`.",
  *check({ topology }) {
    for (const [uri, hosts] of groupBy(topology.hosts, (host) => host.libvirt.uri)) {
      const later = hosts.slice(1);
      if (!later[0]) continue;
      const uriPath = ({ key }: Host): Path => ["hosts", key, "libvirt", "uri"];
      yield {
        path: uriPath(later[0]),
        message: `Hosts ${listed(hosts.map(({ key }) => key))} each connect to ${uri}. Give each its own libvirt.uri.`,
        fixes: [
          suggest(
            "Connect by SSH, by each host's name",
            ...later.map((host) =>
              set(
                uriPath(host),
                `qemu+ssh://root@${host.address && familyOf(host.address) === "ipv4" ? host.address : host.name}/system`,
              ),
            ),
          ),
        ],
        unless: hosts.map(uriPath),
      };
    }
  },
};
