import type { Machine } from "../../../core/resolve/topology.ts";
import { byPlace, listed, type Rule, repeats, set, suggest } from "../../../core/rules/support/index.ts";
import { perMachineValue } from "../../../core/rules/support/readdress.ts";
import { foreignVmids, isValidVmid, MAX_VMID, MIN_VMID } from "../vmids.ts";

export const vmidDuplicate: Rule = {
  id: "vmid-duplicate",
  severity: "error",
  explanation:
    "Two machines have one VM id, or a machine has one that is in `taken_vmids` or is an image's template. Stated ids count up through a node.",
  *check(context) {
    const { machines } = context.topology;
    const foreign = foreignVmids(context.design);
    const isStated = (machine: Machine): boolean => machine.proxmox.vmidOrigin === "stated";
    const idOf = ({ proxmox: { vmid } }: Machine): number | null =>
      vmid === null || foreign.has(vmid) || !isValidVmid(vmid) ? null : vmid;
    const clashes = [
      ...machines
        .filter(({ proxmox }) => foreign.has(proxmox.vmid ?? -1))
        .map((culprit) => ({ culprit, holder: null })),
      ...repeats(machines, idOf).flatMap(([a, b]) =>
        isStated(b) ? { culprit: b, holder: a } : isStated(a) ? { culprit: a, holder: b } : [],
      ),
    ];
    if (clashes.length === 0) return;

    const taken = new Set([...foreign, ...machines.map(({ proxmox }) => proxmox.vmid)]);
    const spare = (machine: Machine): number => {
      let vmid = machine.proxmox.vmid ?? MIN_VMID;
      while (taken.has(vmid)) vmid = vmid >= MAX_VMID ? MIN_VMID : vmid + 1;
      taken.add(vmid);
      return vmid;
    };
    for (const [path, hits] of byPlace(clashes, ({ culprit }) => context.pathOf(culprit, "proxmox", "vmid"))) {
      const [{ culprit, holder }] = hits;
      const ids = new Map(hits.map((hit) => [hit.culprit, spare(hit.culprit)]));
      const edits = byPlace(ids, ([machine]) => context.ownPath(machine, "proxmox", "vmid")).map(([place, changes]) =>
        set(
          place,
          perMachineValue(context, new Map(changes), ({ proxmox }) => proxmox.vmid, place[2] === "machines"),
        ),
      );
      const more =
        hits.length > 1
          ? ` So ${hits.length === 2 ? "is" : "are"} ${listed(hits.slice(1).map((hit) => `${hit.culprit.proxmox.vmid} (${hit.culprit.name})`))}.`
          : "";
      yield {
        path,
        message: `The VM id ${culprit.proxmox.vmid} of ${culprit.name} is taken by ${holder?.name ?? "a guest outside the design"}.${more}`,
        machines: hits.flatMap((hit) => [hit.culprit, hit.holder ?? []].flat()),
        fixes: [{ ...suggest(`Use ${listed(ids.values())}`), edits }],
      };
    }
  },
};
