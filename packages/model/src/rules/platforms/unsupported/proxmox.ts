import { isManaged, isRouted } from "../../../resolve/networks.ts";
import { FAMILIES } from "../../../values.ts";
import { eachKind, eachNetwork } from "../../support/causes.ts";
import { set, suggest } from "../../support/fixes.ts";
import type { Finding } from "../../support/rule.ts";
import type { Scene } from "../../support/scene.ts";
import { refuse } from "./refuse.ts";

function networks(scene: Scene): Finding[] {
  return eachNetwork(scene, (network, flag) => {
    if (!isManaged(network)) return;
    if (network.bridge !== null) {
      const says = `names the bridge ${network.bridge}, but on Proxmox it is the vnet ${network.name}. To join that bridge, use mode: bridge.`;
      refuse(flag, scene.networkPath(network, "bridge"), says, "warning");
    }
    if (network.proxmox.zone !== "vxlan") return;
    if (isRouted(network)) {
      const path = scene.networkPath(network, "mode");
      flag(path, `has mode ${network.mode}, but a VXLAN zone only switches: Proxmox holds no gateway in one.`, {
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

function disks(scene: Scene): Finding[] {
  return eachKind(scene, (machine, flag, { disks: stated = [] }) => {
    machine.disks.forEach(({ id, path }, position) => {
      if (stated[position]?.name === undefined) return;
      refuse(flag, [...path, "name"], `has a name for disk ${id}, but Proxmox names disks itself.`, "warning");
    });
    for (const { id, image, path } of machine.disks) {
      if (image?.template && id !== machine.disks[0]?.id)
        refuse(
          flag,
          [...path, "image"],
          `makes disk ${id} from the template ${image.key}, but only a whole machine can be cloned.`,
        );
    }
  });
}

function* images({ topology }: Scene): Generator<Finding> {
  for (const { key, source } of topology.images) {
    if (!/\.xz(?:[?#].*)?$/.test(source.url ?? "")) continue;
    yield {
      path: ["images", key, "url"],
      message: `Image ${key} is a .xz file, which Proxmox cannot unpack. Give a qcow2 or raw file.`,
    };
  }
}

/** What Proxmox cannot do. */
export function unsupportedOnProxmox(scene: Scene): Finding[] {
  return [...networks(scene), ...disks(scene), ...images(scene)];
}
