import { canonicalMac } from "../../net/mac.ts";
import { statedInterface } from "../../resolve/interfaces.ts";
import { fill } from "../../resolve/patterns.ts";
import { shareOf } from "../../resolve/specs.ts";
import type { Attachment, Rule, RuleContext } from "../support/index.ts";
import { byPlace, counted, quoted, remove, suggest } from "../support/index.ts";
import { macFault, macPath } from "../support/macs.ts";

export const macInvalid: Rule = {
  id: "mac-invalid",
  severity: "error",
  explanation:
    "A MAC is malformed, multicast (its first octet is odd) or all zeros; or `naming.mac` gives no MAC, as when `{slot:02x}` passes 255.",
  *check(context) {
    const faulty: (Attachment & { says: string })[] = [];
    for (const machine of context.topology.machines) {
      for (const nic of machine.interfaces) {
        if (nic.macOrigin === null || nic.macOrigin === "chosen") continue;
        const says = nic.mac === null ? malformed(context, { machine, nic }) : macFault(nic.mac, context.platform);
        if (says) faulty.push({ machine, nic, says });
      }
    }
    for (const [path, hits] of byPlace(faulty, macPath)) {
      const [{ machine, nic, says }] = hits;
      const machines = hits.map((hit) => hit.machine);
      const others = new Set(machines).size - 1;
      yield {
        path,
        message: `The MAC of ${machine.name} on ${nic.network} ${says}.${others > 0 ? ` The same goes for ${counted(others, "more machine")}.` : ""}`,
        machines,
        fixes: nic.macOrigin === "assigned" ? [] : [suggest("Let Topoform choose the MACs", remove(path))],
      };
    }
  },
};

function malformed(context: RuleContext, { machine, nic }: Attachment): string | null {
  const spec = context.specOf(machine);
  if (nic.macOrigin === "pattern") {
    const fields = {
      design: context.topology.name,
      node: machine.node,
      index: machine.index,
      slot: machine.slot,
      nic: nic.number,
    };
    return `comes out of naming.mac as ${quoted(fill(context.design.naming?.mac ?? "", fields))}, which is not six pairs of hex digits`;
  }
  const share = shareOf(statedInterface(spec, nic).mac ?? [], spec.offset, spec.override?.interfaces !== undefined);
  if (!share) return null;
  return canonicalMac(share.value)
    ? "counts up past the last MAC"
    : `is ${quoted(share.value)}, which is not six pairs of hex digits`;
}
