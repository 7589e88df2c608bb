import { PLATFORM_TITLES } from "../../resolve/platform-defaults.ts";
import { eachKind, eachMember } from "../support/causes.ts";
import { remove, suggest } from "../support/fixes.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { unsupportedOnLibvirt } from "./unsupported/libvirt.ts";
import { unsupportedOnOpenstack } from "./unsupported/openstack.ts";
import { unsupportedOnProxmox } from "./unsupported/proxmox.ts";
import { refuse } from "./unsupported/refuse.ts";

const BY_PLATFORM = { libvirt: unsupportedOnLibvirt, proxmox: unsupportedOnProxmox, openstack: unsupportedOnOpenstack };

function* floatingIps(scene: Scene): Generator<Finding> {
  const lack = `${PLATFORM_TITLES[scene.platform]} has none`;
  yield* eachKind(scene, ({ interfaces }, flag) => {
    for (const nic of interfaces)
      if (nic.floatingIp !== false)
        refuse(flag, [...nic.path, "floating_ip"], `has a floating IP on ${nic.network}, and ${lack}.`);
  });
  for (const { key, floatingIp } of scene.topology.clusters) {
    const path = ["clusters", key, "floating_ip"];
    if (floatingIp !== false)
      yield {
        path,
        message: `Cluster ${key} has a floating IP, and ${lack}.`,
        fixes: [suggest("Remove floating_ip", remove(path))],
      };
  }
}

function talos(scene: Scene): Finding[] {
  return eachMember(scene, (machine, flag, { cloud_init: init }) => {
    if (!machine.disks[0]?.image?.talos) return;
    if (init && (init.user_data || init.packages?.length || init.commands?.length || init.files?.length)) {
      refuse(flag, scene.pathOf(machine, "cloud_init"), "runs Talos, which has no cloud-init. Use patches.");
    }
    for (const { mount, path } of machine.disks) {
      if (mount !== null)
        refuse(
          flag,
          [...path, "mount"],
          `runs Talos, which cannot mount ${mount} at first boot. Declare a volume in patches.`,
        );
    }
    const cpu =
      scene.platform === "proxmox" ? machine.proxmox.cpu : scene.platform === "libvirt" ? machine.libvirt.cpu : null;
    if (cpu === "qemu64" || cpu === "kvm64")
      refuse(
        flag,
        scene.pathOf(machine, scene.platform, "cpu"),
        `runs Talos, which needs an x86-64-v2 CPU; ${cpu} is older.`,
      );
  });
}

export const platformUnsupported: Rule = {
  id: "platform-unsupported",
  severity: "error",
  explanation:
    "The platform cannot do what the design says, and Topoform never drops a setting silently. Errors include a firewall on libvirt, a floating IP off OpenStack or without a router, a bridge, ISO or network boot on OpenStack, and `mount` or `cloud_init` on Talos. It is a warning where only tuning is lost (pinning on OpenStack) or where it takes rights that a project may lack (a routed network, or own addresses on a shared one).",
  *check(scene) {
    yield* BY_PLATFORM[scene.platform](scene);
    if (scene.platform !== "openstack") yield* floatingIps(scene);
    yield* talos(scene);
  },
};
