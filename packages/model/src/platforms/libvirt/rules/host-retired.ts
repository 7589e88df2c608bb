import { type Rule, remove, suggest } from "../../../core/rules/support/index.ts";

export const hostRetired: Rule = {
  id: "host-retired",
  severity: "warning",
  explanation:
    "A host has left the design. The export keeps its provider block, without which an apply could not remove what is on it. Confirm that it is empty once that apply has run. If the host only has a new key, list the old one in `formerly`.",
  *check({ topology }) {
    for (const { key, uri } of topology.libvirt.retiredHosts) {
      const path = ["assigned", "hosts", key];
      yield {
        path,
        message: `Host ${key} has left the design. The export still connects to ${uri}, so that an apply can empty it.`,
        fixes: [suggest(`Confirm that ${key} is empty`, remove(path))],
        unless: [["hosts", key]],
      };
    }
  },
};
