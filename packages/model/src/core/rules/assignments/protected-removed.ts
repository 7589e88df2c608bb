import { formatMachineLine } from "../../resolve/assigned/lines.ts";
import { splitKey } from "../../resolve/assigned/record.ts";
import { states } from "../../resolve/specs.ts";
import { byPlace, listed, type Rule, set, suggest } from "../support/index.ts";

export const protectedRemoved: Rule = {
  id: "protected-removed",
  severity: "error",
  explanation:
    "A machine or disk that `assigned` records as protected is gone from the design, and an apply would destroy it. Put it back; or set `protect: false`, export and apply, and remove it then. After a rename, `formerly` tells Topoform that it is the same thing.",
  *check(context) {
    const dropped = byPlace(context.topology.leftovers.protected, ({ machine }) => ["nodes", splitKey(machine)[0]]);
    for (const [node, things] of dropped) {
      const ids = [...new Set(things.map(({ machine }) => machine))];
      const what = listed(
        things.map(({ machine, disk }) => (disk === null ? `machine ${machine}` : `disk ${disk} of ${machine}`)),
      );
      const edits = ids.flatMap((id) => {
        const record = context.assigned.machines.get(id);
        if (!record || record.protect.length === 0) return [];
        return set(["assigned", "machines", id], formatMachineLine({ ...record, protect: [] }));
      });
      yield {
        path: states(context.design, node) ? node : ["assigned", "machines", things[0].machine],
        message: `The design has dropped the protected ${what}. Put it back, or unprotect it before removing it.`,
        machines: context.machinesOf(ids),
        // What only an earlier export knows to be protected cannot be unprotected from here.
        fixes:
          edits.length === ids.length ? [suggest("Drop the protection, and let the data be destroyed", ...edits)] : [],
        unless: [node, ["defaults", "node"]],
      };
    }
  },
};
