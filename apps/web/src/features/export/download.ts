import { runAction } from "../../app/actions.ts";
import { setText, settled } from "../../store/document.ts";
import { closeDialog, openDialog } from "../../store/navigation.ts";
import { showProgress } from "../../store/progress.ts";
import { toast } from "../../ui/toast.ts";
import { runTask } from "../../worker/run-task.ts";
import { ask } from "../library/ask.ts";
import { tab } from "../library/page.ts";
import { baselineOf } from "../library/records.ts";
import { fileStem, saveFile } from "../library/save-file.ts";
import { comparedWith, LAST_EXPORT, markApplied } from "../plan/baseline.ts";
import { withBaseline } from "./source.ts";
import { INVENTORIES, type Inventory, TARGETS, type Target } from "./targets.ts";

/** Exports the open design as a zip, once the user has seen what a link would run and agreed to any loss of data. */
export async function downloadProject(target: Target): Promise<void> {
  const { text, analysis } = await settled();
  const { design } = tab;
  const errors = analysis.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return openDialog("blocked", { errors });

  if (!design) return;
  const { notes, environment } = design;
  const { state, unapplied } = notes;
  const folder = fileStem() + TARGETS[target].suffix;
  const packed = await showProgress("Writing the export", () =>
    runTask<typeof import("./zip.task.ts")>("zip", withBaseline(text), { state, unapplied }, target, folder),
  );
  if (!design.isShown || design.environment !== environment) return;
  if ("errors" in packed) return openDialog("blocked", packed);
  const mustReview = design.notes.unreviewed && packed.review.length > 0;
  if (mustReview && !(await ask("review", { sections: packed.review }))) return;
  const { losses } = packed;
  const onApplied = (): void => {
    markApplied(design);
    closeDialog();
    runAction(`export.${target}`);
  };
  const isHarmless = losses.changes.length + losses.unseen.length + losses.earlier.length === 0;
  if (!isHarmless && !(await ask("data-loss", { losses, notes, onApplied }))) return;

  saveFile(`${folder}.zip`, packed.bytes, "application/zip");
  if (design.isShown && design.text === text) setText(packed.file);
  design.keepVersion(packed.file, `Exported for ${TARGETS[target].label}`);
  design.updateNotes({
    baseline: baselineOf(packed.text, LAST_EXPORT),
    unapplied: losses.unapplied,
    unreviewed: false,
    ...(design.notes.state?.isCurrent && { state: { ...design.notes.state, isCurrent: false } }),
  });
  void design.sync();
  toast(`Downloaded ${folder}.zip. Its README has the commands to run. ${comparedWith(notes)}`);
}

/** Downloads the list of the open design's machines. */
export async function downloadInventory(form: Inventory): Promise<void> {
  const { text, analysis } = await settled();
  const errors = analysis.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return openDialog("blocked", { errors });
  const content = await showProgress("Listing the machines", () =>
    runTask<typeof import("./inventory.task.ts")>("inventory", withBaseline(text), form, tab.design?.notes.state),
  );
  saveFile(fileStem() + INVENTORIES[form].ending, content);
}
