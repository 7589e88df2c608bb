import type { Topology } from "@topoform/model";
import { settled } from "../../store/document.ts";
import { openDialog, setView } from "../../store/navigation.ts";
import type { KeptState } from "../../store/open-document.ts";
import { showProgress } from "../../store/progress.ts";
import { type PlanReview, useStore } from "../../store/store.ts";
import { toast } from "../../ui/toast.ts";
import { plural } from "../../ui/words.ts";
import { runTask } from "../../worker/run-task.ts";
import { withBaseline } from "../export/source.ts";
import { tab } from "../library/page.ts";
import { comparedWith } from "../plan/baseline.ts";
import { additionOf, importEstate, openEstate } from "./open-estate.ts";
import type { Estate, Running } from "./read-running.ts";

/** What the user is asked where a file may or may not be about the open design. */
export interface Purpose {
  name: string;
  doubt: string;
  useLabel: string;
  use(): unknown;
  importInstead: (() => unknown) | undefined;
}

/** Makes a state the open design's baseline, asking first if in doubt. False if it is surely not that design's. */
export async function offerState(name: string, state: KeptState, estate?: Estate): Promise<boolean> {
  const { design } = tab;
  if (!design) return false;
  const source = withBaseline((await settled()).text);
  const owns = await showProgress(`Reading ${name}`, () =>
    runTask<typeof import("../plan/owns-state.task.ts")>("owns-state", source, state),
  );
  if (owns === false) return false;
  if (!design.isShown) return true;
  const importInstead = estate && (() => importEstate(estate));
  const use = (): void => {
    design.updateNotes({ state });
    useStore.setState({ review: null });
    toast(comparedWith(design.notes), {
      action: importInstead && { label: "Import as a new design", run: importInstead },
    });
  };
  const known = design.notes.state?.serial ?? 0;
  const doubt =
    owns === null
      ? "The open design has errors, so Topoform cannot tell whether this state is its own."
      : (state.serial ?? known) < known &&
        `It is older than the state in use: its serial is ${state.serial}, not ${known}. An old state can hide a loss.`;
  if (doubt)
    openDialog("purpose", { name, doubt, useLabel: "Use as the baseline", use, importInstead } satisfies Purpose);
  else use();
  return true;
}

/** Takes in what runs: as more machines for the open design, as its baseline, or as a design of its own. */
async function receiveEstate(name: string, estate: Estate | string, state?: KeptState, remark?: string): Promise<void> {
  const open = useStore.getState().analysis?.topology;
  const addition = typeof estate === "string" ? null : await additionOf(estate);
  const adopts = open?.machines.some(({ adopted }) => adopted);
  if (typeof estate !== "string" && addition && addition.lacking > 0 && adopts) {
    const doubt = `It has ${plural(addition.lacking, "machine")} that the open design, ${open?.name}, lacks${addition.known > 0 ? `, and ${addition.known} that it has` : ""}.`;
    const importInstead = () => importEstate(estate, remark);
    return openDialog("purpose", {
      name,
      doubt,
      useLabel: `Add to ${open?.name}`,
      use: addition.add,
      importInstead,
    } satisfies Purpose);
  }
  if (state && (await offerState(name, state, typeof estate === "string" ? undefined : estate))) return;
  if (typeof estate === "string") throw new Error(estate);
  if (addition && addition.known > 0 && adopts) {
    const action = { label: "Import as a new design", run: () => importEstate(estate, remark) };
    return void toast(`${open?.name} has all of these machines already.`, { action });
  }
  const foreign =
    state && open && `It holds nothing that an export of ${open.name} made, so it is a design of its own.`;
  await importEstate(estate, remark ?? foreign);
}

/** Whether a plan's machines are a design's. Null where that is unclear. */
function isAbout({ name, machines }: Topology, planned: string[]): boolean | null {
  const names = new Set(machines.map((machine) => machine.name));
  // Those that have left the design still bear its name.
  const familiar = planned.filter((each) => names.has(each) || each.startsWith(`${name}-`));
  if (familiar.some((each) => names.has(each)) && familiar.length * 2 > planned.length) return true;
  return familiar.length === 0 && planned.length > 0 ? false : null;
}

function showReview(review: PlanReview): void {
  setView("canvas");
  useStore.setState({ review });
}

async function receivePlan(name: string, { review, estate, machines }: Running & { kind: "plan" }): Promise<void> {
  const topology = tab.design && (await settled()).analysis.topology;
  const isOwn = topology ? isAbout(topology, machines) : false;
  const importInstead =
    typeof estate === "string" ? undefined : async () => (await openEstate(estate)) && showReview({ ...review, name });
  const use = (): void => showReview({ ...review, name, importInstead });
  if (isOwn) return use();
  if (!importInstead) return openDialog("plan-review", { name, review, why: estate });
  if (isOwn === false) return void (await importInstead());
  const doubt = `The names of its machines do not tell whether it is a plan of the open design, ${topology?.name}.`;
  openDialog("purpose", { name, doubt, useLabel: "Review on this design", use, importInstead } satisfies Purpose);
}

/** Puts a plan or state to the use that fits what it is about. */
export function receiveRunning(name: string, running: Running): Promise<void> {
  if (running.kind === "import") return receiveEstate(name, running.estate, undefined, running.remark);
  return running.kind === "state" ? receiveEstate(name, running.estate, running.state) : receivePlan(name, running);
}
