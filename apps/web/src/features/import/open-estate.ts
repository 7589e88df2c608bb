// Brings the design of an import into the designer: as a new one, or into the one that is open.
import { runAction } from "../../app/actions.ts";
import { setText, settled } from "../../store/document.ts";
import { openDialog } from "../../store/navigation.ts";
import { showProgress } from "../../store/progress.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { plural } from "../../ui/words.ts";
import { runTask } from "../../worker/run-task.ts";
import { tab } from "../library/page.ts";
import { baselineOf } from "../library/records.ts";
import type { Estate } from "./read-running.ts";

function reimport(source: Blob, options: { copy?: true; into?: string }): Promise<Estate | string> {
  return showProgress("Importing", () => runTask<typeof import("./reimport.task.ts")>("reimport", source, options));
}

/** Only what is adopted is running, and so the baseline of later edits. */
export function openEstate({ text, notCarried, refused, adopts }: Estate): Promise<boolean> {
  const baseline = adopts ? baselineOf(text, "the machines that you imported") : null;
  return tab.openNew(text, { baseline, imported: { notCarried, refused } });
}

async function importCopy(source: Blob): Promise<void> {
  const estate = await reimport(source, { copy: true });
  if (typeof estate === "string") toastError(new Error(estate));
  else await importEstate(estate, "These are new machines, which can run beside the ones that you imported.");
}

export async function importEstate(estate: Estate, remark?: string): Promise<void> {
  const { source } = estate;
  if (await openEstate(estate)) openDialog("imported", { remark, copy: source && (() => importCopy(source)) });
}

/** What an import of running machines has for the open design. */
export interface Addition {
  /** How many of its machines the design lacks, and how many it has. */
  lacking: number;
  known: number;
  add(): Promise<void>;
}

/** Null unless a design is open that could take these machines. */
export async function additionOf({ source, machines, refused }: Estate): Promise<Addition | null> {
  const { design } = tab;
  if (!design || !source) return null;
  const found = await reimport(source, { into: (await settled()).text });
  if (typeof found === "string") return null;
  const lacking = found.machines + found.refused.length - refused.length;
  const add = async (): Promise<void> => {
    // The design may have been edited while the question was open.
    const { text } = await settled();
    const added = await reimport(source, { into: text });
    if (!design.isShown || design.text !== text)
      return void toast("The design changed meanwhile. Import the file again.");
    if (typeof added === "string") return toastError(new Error(added));
    setText(added.text);
    void settled().then(() => runAction("canvas.fit"));
    design.updateNotes({ imported: { notCarried: added.notCarried, refused: added.refused } });
    await settled();
    openDialog("imported", { remark: `${plural(added.machines, "machine")} added. Your edits are as they were.` });
  };
  return { lacking, known: machines - lacking, add };
}
