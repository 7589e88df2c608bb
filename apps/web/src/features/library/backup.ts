import { showProgress } from "../../store/progress.ts";
import { toast } from "../../ui/toast.ts";
import { plural } from "../../ui/words.ts";
import { runTask } from "../../worker/run-task.ts";
import { chooseFiles } from "../import/choose-files.ts";
import { storageFailure } from "./database.ts";
import { library, tab } from "./page.ts";
import { collect, restore } from "./restore.ts";
import { saveFile } from "./save-file.ts";

/** Downloads every design, with its versions and baseline, as one zip. */
export async function backUp(): Promise<void> {
  await tab.design?.sync();
  const designs = await collect(library).catch((error: unknown) => {
    throw new Error(storageFailure(error));
  });
  const bytes = await showProgress("Writing the backup", () =>
    runTask<typeof import("./pack-backup.task.ts")>("pack-backup", designs),
  );
  saveFile(`topoform-backup-${new Date().toISOString().slice(0, 10)}.zip`, bytes, "application/zip");
  toast(`Backed up ${plural(designs.length, "design")}, with versions and baselines.`);
}

/** Asks for a backup, and adds what it holds to the library. */
export async function restoreBackup(): Promise<void> {
  const [file] = await chooseFiles();
  if (!file) return;
  const designs = await showProgress(`Reading ${file.name}`, () =>
    runTask<typeof import("./unpack-backup.task.ts")>("unpack-backup", file),
  );
  let restored = 0;
  for (const design of designs) {
    const isNew = await restore(library, design).catch((error: unknown) => {
      throw new Error(`${storageFailure(error)} The restore stopped at ${design.name}.`);
    });
    if (isNew) restored += 1;
  }
  const rest = designs.length - restored;
  const others = rest > 0 ? ` ${plural(rest, "was", "were")} here already, and kept the newer text.` : "";
  toast(`Restored ${plural(restored, "design")}.${others}`);
}
