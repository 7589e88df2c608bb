import { findPlaceholders, type Placeholder } from "../../resolve/placeholders.ts";
import { listed, type Rule, type RuleContext } from "../support/index.ts";

type AddressPlaceholder = Extract<Placeholder, { kind: "address" }>;

function faultOf(context: RuleContext, { machine: id, node, interface: wanted }: AddressPlaceholder): string | null {
  const machine = context.machines.get(id);
  if (!machine) {
    const group = context.topology.nodes.find(({ key }) => key === node);
    if (!group) return `there is no node ${node}`;
    return `there is no machine ${id}${group.machines.length > 0 ? `, only ${listed(group.machines)}` : ""}`;
  }
  const nic = machine.interfaces.find((candidate) => candidate.id === wanted);
  if (!nic) {
    const ids = machine.interfaces.map((candidate) => candidate.id);
    return `${machine.name} has no interface ${wanted}${ids.length > 0 ? `, only ${listed(ids)}` : ""}`;
  }
  const modes = [nic.ipv4.mode, nic.ipv6.mode];
  return modes.includes("static") ? null : `${machine.name} has no static address on ${nic.network}`;
}

export const referenceMissing: Rule = {
  id: "reference-missing",
  severity: "error",
  explanation:
    "A key names a host, pool, image, network, firewall, cluster or node that the design does not have, or an `<<address:NODE.INDEX.INTERFACE>>` points to no static address.",
  *check(context) {
    for (const { path, text } of context.firstBootTexts) {
      const told = new Set<string>();
      for (const placeholder of findPlaceholders(text)) {
        if (placeholder.kind !== "address") continue;
        const written = text.slice(placeholder.start, placeholder.end);
        const fault = told.has(written) ? null : faultOf(context, placeholder);
        told.add(written);
        if (fault)
          yield { path, message: `${written} points nowhere: ${fault}.`, unless: [["nodes", placeholder.node]] };
      }
    }
  },
};
