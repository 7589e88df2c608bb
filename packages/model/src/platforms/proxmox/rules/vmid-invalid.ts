import type { Machine } from "../../../core/resolve/topology.ts";
import { byPlace, listed, namedDo, type Rule, remove, safely, suggest } from "../../../core/rules/support/index.ts";
import type { Path } from "../../../core/values.ts";
import { isValidVmid } from "../vmids.ts";

const RANGE = "Proxmox takes 100 to 999,999,999";

export const vmidInvalid: Rule = {
  id: "vmid-invalid",
  severity: "error",
  explanation:
    "A VM id, stated or counted up, is outside 100 to 999,999,999. The provider accepts it, and Proxmox refuses it halfway through the apply.",
  *check(context) {
    const first = context.design.proxmox?.first_vmid;
    const firstPath = ["proxmox", "first_vmid"];
    if (first !== undefined && !isValidVmid(first)) {
      yield {
        path: firstPath,
        message: `first_vmid is ${first}; ${RANGE}.`,
        fixes: [safely("Let Topoform choose a block", remove(firstPath))],
      };
    }
    const invalid = context.topology.machines.filter(({ proxmox: { vmid } }) => vmid !== null && !isValidVmid(vmid));
    const placeOf = (machine: Machine): Path =>
      machine.proxmox.vmidOrigin === "stated" ? context.pathOf(machine, "proxmox", "vmid") : firstPath;
    for (const [path, machines] of byPlace(invalid, placeOf)) {
      const ids = listed(machines.map(({ proxmox }) => `${proxmox.vmid}`));
      yield {
        path,
        message: `${namedDo(machines, "has the VM id", "have the VM ids")} ${ids}; ${RANGE}.`,
        machines,
        fixes: [suggest("Let Topoform choose", remove(path))],
      };
    }
    for (const { key, source } of context.topology.images) {
      const vmid = source.template?.vmid ?? null;
      if (vmid === null || isValidVmid(vmid)) continue;
      yield {
        path: ["images", key, "proxmox", "template"],
        message: `Image ${key} is the template ${vmid}; ${RANGE}.`,
      };
    }
  },
};
