import type { Platform } from "@topoform/model";
import { edit, undo } from "../../store/document.ts";
import { useStore } from "../../store/store.ts";
import { toast } from "../../ui/toast.ts";
import { platformLabel, plural } from "../../ui/words.ts";
import { problemsSince } from "../problems/since.ts";

/** Moves the design to another platform, and says how much then needs attention. */
export async function switchPlatform(platform: Platform): Promise<void> {
  const before = useStore.getState().analysis?.problems ?? [];
  if (!(await edit([{ op: "set", path: ["platform"], value: platform }]))) return;
  const { analysis } = useStore.getState();
  const count = analysis ? problemsSince(before, analysis).length : 0;
  const attention =
    count === 0
      ? "Nothing needs attention."
      : `${plural(count, "thing needs", "things need")} attention: see Problems.`;
  toast(`Now on ${platformLabel(platform)}. ${attention}`, { action: { label: "Undo", run: undo } });
}
