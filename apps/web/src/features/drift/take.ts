import type { Difference, MachineDrift } from "@topoform/exporters";
import { edit, undo } from "../../store/document.ts";
import { useStore } from "../../store/store.ts";
import { toast } from "../../ui/toast.ts";
import { runTask } from "../../worker/run-task.ts";
import { withBaseline } from "../export/source.ts";

/** Makes the design say what runs, as one undo step. */
export async function takeRunning({ key, name }: MachineDrift, { field, disk, label }: Difference): Promise<void> {
  const taken = await edit(async () => {
    // The edits on show may be for an earlier text, in which a disk had another position.
    const { analysedText, notes } = useStore.getState();
    const source = withBaseline(analysedText);
    const now = await runTask<typeof import("../plan/changes.task.ts")>("changes", source, { state: notes.state });
    const differences = now?.drift.find((machine) => machine.key === key)?.differences;
    const edits = differences?.find((each) => each.field === field && each.disk === disk)?.edits;
    if (!edits?.length) throw new Error(`The design has changed, and ${name} no longer differs in that way.`);
    return edits;
  });
  const message = field === "machine" ? `Removed ${name} from the design.` : `${name} now follows the state: ${label}.`;
  if (taken) toast(message, { action: { label: "Undo", run: undo } });
}
