import { type Machine, removeMachines as removalOf } from "@topoform/model";
import { edit, undo } from "../../store/document.ts";
import { toast } from "../../ui/toast.ts";
import { plural } from "../../ui/words.ts";

/** Takes machines out of their groups. The others keep their indexes, names and addresses. */
export async function removeMachines(machines: Machine[]): Promise<void> {
  const [first] = machines;
  if (!first) return;
  if (!(await edit((now) => removalOf(now, machines), { select: [["nodes", first.node]] }))) return;
  const what = machines.length === 1 ? first.name : plural(machines.length, "machine");
  toast(`Removed ${what}.`, { action: { label: "Undo", run: undo } });
}
