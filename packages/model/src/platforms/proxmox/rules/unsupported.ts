import { isArchive } from "../../../core/resolve/archives.ts";
import { isManaged, isRouted } from "../../../core/resolve/networks.ts";
import type { Finding, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachMachine, eachNetwork, refuse, remove, set, suggest } from "../../../core/rules/support/index.ts";
import { FAMILIES } from "../../../core/values.ts";
import { isImportable, isInIsoFolder } from "../machines.ts";

function networks(context: RuleContext): Finding[] {
  return eachNetwork(context, (network, flag) => {
    if (!isManaged(network)) return;
    if (network.bridge !== null) {
      const says = `names the bridge ${network.bridge}, but on Proxmox it is the vnet ${network.name}. To join that bridge, use mode: bridge.`;
      refuse(flag, context.networkPath(network, "bridge"), says, "warning");
    }
    if (network.proxmox.zone !== "vxlan") return;
    if (isRouted(network)) {
      const path = context.networkPath(network, "mode");
      flag(path, `has mode ${network.mode}, but a VXLAN zone only switches: Proxmox holds no gateway in one.`, {
        fixes: [suggest("Make it isolated", set(["networks", network.key, "mode"], "isolated"))],
      });
    }
    for (const family of FAMILIES) {
      if (!network[family]?.dhcpOrigin) continue;
      const path = context.networkPath(network, family, "dhcp");
      flag(path, "is in a VXLAN zone, and Proxmox serves DHCP only in simple zones.", {
        fixes: [suggest("Turn DHCP off", set(path, false))],
      });
    }
  });
}

function disks(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag, { disks: stated = [] }) => {
    machine.disks.forEach(({ id, path }, position) => {
      if (stated[position]?.name === undefined) return;
      refuse(flag, [...path, "name"], `has a name for disk ${id}, but Proxmox names disks itself.`, "warning");
    });
    for (const { id, image, path } of machine.container ? [] : machine.disks.slice(1)) {
      if (image?.template) {
        const says = `makes disk ${id} from the template ${image.key}, but only a whole machine can be cloned.`;
        refuse(flag, [...path, "image"], says);
      } else if (image && isInIsoFolder(image)) {
        const says = `makes disk ${id} from ${image.key}, but only a boot disk can come from a compressed image or the ISO folder.`;
        refuse(flag, [...path, "image"], says);
      }
    }
    for (const key of ["iso", "drivers"] as const) {
      const disc = machine[key];
      if (!disc || isInIsoFolder(disc)) continue;
      const says = `has ${disc.key} in its CD drive, which takes only a file of the ISO folder. If it is an ISO, give the image format: iso.`;
      refuse(flag, context.pathOf(machine, key), says);
    }
  });
}

function* images({ topology, platform }: RuleContext): Generator<Finding> {
  for (const { key, source } of topology.images) {
    const { existing, name, sha256 } = source;
    if (!isImportable(source) && !isArchive(source, platform)) {
      yield {
        path: ["images", key, existing ? "name" : "url"],
        message: existing
          ? `Proxmox cannot make a disk from ${name}. The file must be STORE:import/NAME.qcow2, .raw or .vmdk, or STORE:iso/NAME.img or .iso.`
          : `Image ${key} must be a qcow2 or raw file on Proxmox, plain or packed as .gz, .bz2 or .zst.`,
      };
    }
    if (sha256 !== null && (existing || source.template)) {
      const path = ["images", key, "sha256"];
      yield {
        path,
        severity: "warning",
        message: `Proxmox verifies a file only as it arrives, and image ${key} is there already: its sha256 is not checked.`,
        fixes: [suggest("Remove sha256", remove(path))],
      };
    }
  }
}

export const unsupported: RuleExtension = {
  extends: "platform-unsupported",
  explanation:
    "A Proxmox VXLAN zone has no gateway or DHCP, and only a boot disk can come from a template or a compressed image.",
  check: (context) => [...networks(context), ...disks(context), ...images(context)],
};
