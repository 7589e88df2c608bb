import { settled } from "../../store/document.ts";
import { openDialog } from "../../store/navigation.ts";
import { showProgress } from "../../store/progress.ts";
import { useStore } from "../../store/store.ts";
import type { MenuItem } from "../../ui/Menu.tsx";
import { toast, toastError } from "../../ui/toast.ts";
import { chooseFiles } from "../import/choose-files.ts";
import { placed, readArrival } from "../import/receive.ts";
import { tab } from "../library/page.ts";
import { baselineOf } from "../library/records.ts";

async function fromFile(): Promise<void> {
  const { design } = tab;
  const files = await chooseFiles();
  const name = files[0]?.name;
  if (!name) return;
  const arrival = await showProgress(`Reading ${name}`, () => readArrival(placed(files)));
  if (arrival.kind === "import") {
    toast(`${name} is a plan or a state. A baseline is a design file, or an exported zip.`, { tone: "error" });
  } else {
    design?.replaceBaseline(baselineOf(arrival.kind === "export" ? arrival.baseline : arrival.text, name));
  }
}

/** The ways to choose what edits are compared with. */
export function baselineMenu(): MenuItem[] {
  const { design } = tab;
  return [
    {
      label: "The design as it is now",
      hint: "When this is what runs",
      onSelect: async () => design?.replaceBaseline(baselineOf((await settled()).text, "the design as you marked it")),
    },
    { label: "A version…", onSelect: () => openDialog("versions") },
    { label: "A file…", hint: "A design file or an exported zip", onSelect: () => fromFile().catch(toastError) },
    "separator",
    {
      label: "None",
      hint: "When nothing runs yet",
      disabled: useStore.getState().notes.baseline === null,
      onSelect: () => design?.replaceBaseline(null),
    },
  ];
}
