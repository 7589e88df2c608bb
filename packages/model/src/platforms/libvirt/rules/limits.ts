import { ADDRESS_BITS } from "../../../core/net/address.ts";
import { formatRange, rangeSize } from "../../../core/net/range.ts";
import { isManaged } from "../../../core/resolve/networks.ts";
import { unfilledField } from "../../../core/resolve/patterns.ts";
import type { Finding, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachMachine, eachNetwork, ignoredInMode, set, suggest } from "../../../core/rules/support/index.ts";

function dhcpRanges(context: RuleContext): Finding[] {
  return eachNetwork(context, (network, flag) => {
    for (const { host, family, parsed } of isManaged(network) ? context.addressing.viewsOf(network) : []) {
      const { dhcp } = parsed;
      if (!dhcp || (dhcp.start >> 16n === dhcp.end >> 16n && rangeSize(dhcp) <= 65535n)) continue;
      const path = context.subnetPath(network, host, family, "dhcp");
      const says = `has the DHCP range ${formatRange(dhcp)}; libvirt needs one of at most 65,535 addresses, within one /${ADDRESS_BITS[family] - 16}.`;
      flag(path, says, { fixes: [suggest("Let Topoform choose the range", set(path, true))] });
    }
  });
}

function serialLogs(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag) => {
    const field = unfilledField(machine.libvirt.serialLog ?? "");
    if (!field) return;
    flag(
      context.pathOf(machine, "libvirt", "serial_log"),
      `has ${field} in its serial_log, which is not a field that it can use.`,
    );
  });
}

function ignoredBridges(context: RuleContext): Finding[] {
  return eachNetwork(context, (network, flag) => {
    if (network.mode === "existing" && network.bridge !== null) ignoredInMode(context, network, flag, "bridge");
  });
}

export const limits: RuleExtension[] = [
  { extends: "platform-limit", explanation: "A libvirt DHCP range stays within one /16.", check: dhcpRanges },
  {
    extends: "name-invalid",
    explanation: "libvirt allows no slash, and a Linux bridge has at most 15 characters.",
    check: serialLogs,
  },
  { extends: "mac-invalid", explanation: "libvirt keeps the MACs that start with `fe` for its tap devices." },
  { extends: "setting-ignored", check: ignoredBridges },
];
