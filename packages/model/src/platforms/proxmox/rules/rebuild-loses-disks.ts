import { byPlace, listed, type Rule, set, suggest } from "../../../core/rules/support/index.ts";

export const rebuildLosesDisks: Rule = {
  id: "rebuild-loses-disks",
  severity: "error",
  explanation:
    "A machine with data disks has a new `generation`. Proxmox's disks belong to their VM, so making it anew would destroy them with the boot disk. Keep the generation; or, where a disk's contents may go, give that disk `proxmox: { scratch: true }`.",
  *check(context) {
    const withData = context.topology.machines.filter(({ disks }) => disks.length > 1);
    const losses = withData.flatMap((machine) => {
      const record = context.stored.machines.get(machine.id);
      if (!record || record.generation === machine.generation) return [];
      const stated = context.specOf(machine).settings.disks ?? [];
      const disks = machine.disks.filter(
        ({ id }, at) => at > 0 && !stated[at]?.proxmox?.scratch && record.disks.some((disk) => disk.id === id),
      );
      return disks.map((disk) => ({ machine, disk, before: record.generation }));
    });
    for (const [path, lost] of byPlace(losses, ({ machine }) => context.pathOf(machine, "generation"))) {
      const machines = [...new Set(lost.map(({ machine }) => machine))];
      const disks = byPlace(lost, ({ disk }) => [...disk.path, "proxmox", "scratch"]);
      const ids = listed(new Set(lost.map(({ disk }) => disk.id)));
      const kept = machines.map((machine) => {
        const before = lost.find((each) => each.machine === machine)?.before ?? 0;
        return set(context.ownPath(machine, "generation"), before);
      });
      yield {
        path,
        message: `A new generation makes ${listed(machines.map(({ name }) => name))} anew, and Proxmox would destroy disk ${ids} too.`,
        machines,
        fixes: [
          suggest(`Keep generation ${lost[0].before}`, ...kept),
          suggest(`Let ${ids} be emptied`, ...disks.map(([place]) => set(place, true))),
        ],
        unless: [path],
      };
    }
  },
};
