import { isLinkLocal, parseAddress } from "../../../core/net/address.ts";
import { contains, parseCidr } from "../../../core/net/range.ts";
import { minorRelease } from "../../../core/resolve/cluster/releases.ts";
import type { Finding, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachMachine, refuse } from "../../../core/rules/support/index.ts";
import { FAMILIES } from "../../../core/values.ts";

/** Talos takes a route to a gateway outside its subnet only from a network-config, for IPv4, and from 1.9 on. */
function gateways(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag) => {
    const { type, version } = machine.disks[0]?.image?.release ?? {};
    if (type !== "talos" || !version) return;
    for (const nic of machine.interfaces) {
      for (const family of FAMILIES) {
        const { address, prefix, gateway, defaultRoute } = nic[family];
        const [subnet, via] = [parseCidr(`${address}/${prefix}`), parseAddress(gateway ?? "")];
        if (!defaultRoute || !subnet || !via || isLinkLocal(via) || contains(subnet, via)) continue;
        // For any wider subnet, such a gateway is the network's own fault.
        if (subnet.start !== subnet.end) continue;
        if (context.platform.name === "libvirt" && family === "ipv4" && (minorRelease(version) ?? 0) >= 9) continue;
        flag(nic.path, `runs Talos ${version}, which here cannot reach the gateway ${gateway} outside its subnet.`);
      }
    }
  });
}

function settings(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag, { cloud_init: init }) => {
    if (machine.disks[0]?.image?.release?.type !== "talos") return;
    if (init && (init.user_data || init.packages?.length || init.commands?.length || init.files?.length)) {
      refuse(flag, context.pathOf(machine, "cloud_init"), "runs Talos, which has no cloud-init. Use patches.");
    }
    for (const { mount, path } of machine.disks) {
      if (mount !== null)
        refuse(
          flag,
          [...path, "mount"],
          `runs Talos, which cannot mount ${mount} at first boot. Declare a volume in patches.`,
        );
    }
    const cpu = context.platform.cpuType?.(machine);
    if (cpu === "qemu64" || cpu === "kvm64")
      refuse(
        flag,
        context.pathOf(machine, context.platform.name, "cpu"),
        `runs Talos, which needs an x86-64-v2 CPU; ${cpu} is older.`,
      );
  });
}

export const unsupported: RuleExtension[] = [
  {
    extends: "cluster-unsupported",
    explanation: "Talos may be unable to reach a gateway outside its subnet.",
    check: gateways,
  },
  { extends: "platform-unsupported", explanation: "Talos takes no `mount` or `cloud_init`.", check: settings },
];
