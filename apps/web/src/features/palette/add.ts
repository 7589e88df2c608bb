import { edit } from "../../store/document.ts";
import { reveal } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { toast } from "../../ui/toast.ts";
import type { Entry } from "./entries.ts";
import type { Addition, Drop } from "./recipes/add-edits.ts";

/** Adds a palette entry to the design, and selects it. */
export async function add(entry: Entry, drop?: Drop): Promise<void> {
  const made: { addition?: Addition } = {};
  const landed = await edit(
    async (analysis) => {
      const { addEdits } = await import("./recipes/add-edits.ts");
      made.addition = addEdits(analysis, entry, useStore.getState().selection, drop);
      return made.addition.edits;
    },
    { select: () => (made.addition ? [made.addition.path] : []), reveal: true },
  );
  if (!landed || !made.addition) return;
  const { guesses, platform, ownNetwork, wantedImage } = made.addition;
  if (guesses.length > 0) {
    toast(`Topoform guessed ${new Intl.ListFormat("en-GB").format(guesses)}. Check that against your cloud.`, {
      action: { label: "Show", run: () => reveal([platform]) },
    });
  }
  if (wantedImage !== undefined) {
    toast(`Upload your Windows ISO to the host, and give its name in image ${wantedImage}.`, {
      action: { label: "Show", run: () => reveal(["images", wantedImage, "name"]) },
    });
  }
  if (ownNetwork !== undefined) {
    toast(`The cluster got a new network, ${ownNetwork}: none of yours has both a gateway and addresses to give out.`);
  }
}
