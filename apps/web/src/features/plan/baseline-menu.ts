import { settled } from "../../store/document.ts";
import { openDialog } from "../../store/navigation.ts";
import { showProgress } from "../../store/progress.ts";
import { useStore } from "../../store/store.ts";
import type { MenuItem } from "../../ui/Menu.tsx";
import { toast, toastError } from "../../ui/toast.ts";
import { runTask } from "../../worker/run-task.ts";
import { withBaseline } from "../export/source.ts";
import { chooseFiles } from "../import/choose-files.ts";
import { placed, readArrival } from "../import/receive.ts";
import { offerState } from "../import/receive-running.ts";
import { tab } from "../library/page.ts";
import { baselineOf } from "../library/records.ts";

async function fromFile(): Promise<void> {
  const { design } = tab;
  const files = await chooseFiles();
  const name = files[0]?.name;
  if (!name) return;
  const arrival = await showProgress(`Reading ${name}`, () => readArrival(placed(files)));
  if (arrival.kind === "state") {
    if (!(await offerState(name, arrival.state))) {
      toast(`${name} holds nothing that an export of this design made.`, { tone: "error" });
    }
  } else if (arrival.kind === "plan" || arrival.kind === "import" || arrival.kind === "repository") {
    const advice = "Choose a design file, an exported zip, or what `tofu state pull` prints.";
    toast(`${name} cannot be a baseline. ${advice}`, { tone: "error" });
  } else {
    design?.replaceBaseline(baselineOf(arrival.kind === "export" ? arrival.baseline : arrival.text, name));
  }
}

async function textOnShow(): Promise<string> {
  const source = withBaseline((await settled()).text);
  return source.environment === undefined
    ? source.text
    : runTask<typeof import("./standalone.task.ts")>("standalone", source);
}

/** The ways to choose what edits are compared with. */
export function baselineMenu(): MenuItem[] {
  const { design } = tab;
  const { baseline, state } = useStore.getState().notes;
  return [
    {
      label: "The design as it is now",
      hint: "When this is what runs",
      onSelect: async () => design?.replaceBaseline(baselineOf(await textOnShow(), "the design as you marked it")),
    },
    { label: "A version…", onSelect: () => openDialog("versions") },
    {
      label: "A file…",
      hint: "A state, a design file or an exported zip",
      onSelect: () => fromFile().catch(toastError),
    },
    "separator",
    {
      label: "Forget the state",
      hint: baseline ? `Compare with ${baseline.label}` : undefined,
      disabled: !state,
      onSelect: () => design?.updateNotes({ state: null }),
    },
    {
      label: "None",
      hint: "When nothing runs yet",
      disabled: !baseline && !state,
      onSelect: () => design?.replaceBaseline(null),
    },
  ];
}
