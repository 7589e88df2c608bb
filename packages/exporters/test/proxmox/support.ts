import { readFileSync } from "node:fs";
import type { TofuPlan, Values } from "../../../../testing/tofu/index.ts";

export const EVERYTHING = readFileSync(
  new URL("../fixtures/proxmox-everything.topoform.yaml", import.meta.url),
  "utf8",
);

/** The planned values of the resources of one type, under an address that starts so. */
export function planned(plan: TofuPlan, type: string, prefix = ""): Values[] {
  const types = [`proxmox_${type}`, `proxmox_virtual_environment_${type}`];
  return plan.resources
    .filter((each) => types.includes(each.type) && each.address.startsWith(prefix))
    .map(({ values }) => values);
}

/** One machine's planned values. */
export function vm(plan: TofuPlan, node: string, index = 1): Values {
  return planned(plan, "vm", `module.node_${node}["${index}"]`)[0]!;
}
