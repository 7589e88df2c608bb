import { isManaged, isRouted } from "../../../resolve/networks.ts";
import { FAMILIES } from "../../../values.ts";
import { eachNetwork } from "../../support/causes.ts";
import { set, suggest } from "../../support/fixes.ts";
import type { Finding } from "../../support/rule.ts";
import type { Scene } from "../../support/scene.ts";

/** What Proxmox cannot do. */
export function unsupportedOnProxmox(scene: Scene): Finding[] {
  return eachNetwork(scene, (network, flag) => {
    if (!isManaged(network) || network.proxmox.zone !== "vxlan") return;
    if (isRouted(network)) {
      const path = scene.networkPath(network, "mode");
      flag(path, `is ${network.mode}, but a VXLAN zone only switches: Proxmox holds no gateway in one.`, {
        fixes: [suggest("Make it isolated", set(["networks", network.key, "mode"], "isolated"))],
      });
    }
    for (const family of FAMILIES) {
      if (!network[family]?.dhcpOrigin) continue;
      const path = scene.networkPath(network, family, "dhcp");
      flag(path, "is in a VXLAN zone, and Proxmox serves DHCP only in simple zones.", {
        fixes: [suggest("Turn DHCP off", set(path, false))],
      });
    }
  });
}
