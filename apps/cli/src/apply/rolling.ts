import { isAtLeast } from "@topoform/exporters/costs";
import type { Topology } from "@topoform/model";
import { changesText } from "../changes.ts";
import { Failure, INVALID } from "../failure.ts";
import { print, tell } from "../terminal.ts";
import { Health } from "./health.ts";
import { type PlannedChange, type SavedPlan, savePlan } from "./saved-plan.ts";
import type { Tool } from "./tool.ts";
import { membersDown, type Turn } from "./turns.ts";

export interface Rollout {
  tool: Tool;
  /** For the saved plans. */
  folder: string;
  topology: Topology;
  /** The whole plan, which the user has agreed to. */
  agreed: SavedPlan;
  turns: Turn[];
  pause: number;
  /** The options with which a plan may restart a member. */
  restarting: string[];
}

/** A saved plan goes stale with the first apply, so each step plans anew. It may do no more than was agreed to. */
function requireAgreed({ changes }: SavedPlan, agreed: SavedPlan): void {
  const isAgreed = ({ kind, name, effect, lostDisks }: PlannedChange): boolean =>
    agreed.changes.some(
      (each) =>
        each.kind === kind &&
        each.name === name &&
        isAtLeast(each.effect, effect) &&
        lostDisks.every((disk) => each.lostDisks.includes(disk)),
    );
  const surprises = changes.filter((change) => !isAgreed(change));
  if (surprises.length === 0) return;
  print(changesText(surprises));
  throw new Failure(INVALID, "The plan now does more than was agreed to. Run the same command to review it again");
}

function requireAlone({ changes }: SavedPlan, topology: Topology, { cluster, machine }: Turn): void {
  const others = membersDown(topology, cluster, changes).filter((member) => member !== machine);
  if (others.length === 0) return;
  const names = others.map(({ name }) => name).join(", ");
  throw new Failure(
    INVALID,
    `${machine.name} cannot be changed without ${names}. Make the edit in smaller steps, or add --allow-outage`,
  );
}

/** Applies a plan to one member of a cluster after another, and then the rest of it. */
export async function applyInTurns({
  tool,
  folder,
  topology,
  agreed,
  turns,
  pause,
  restarting,
}: Rollout): Promise<void> {
  const health = new Health(pause, tool.signal);
  // A plan with -target is refused while resources that it leaves out are waiting to move.
  if (agreed.hasMoves) await tool.read("apply", (await savePlan(tool, folder, "moves", "-refresh-only")).file);
  for (const [at, turn] of turns.entries()) {
    tell(`\nStep ${at + 1} of ${turns.length + 1}: ${turn.machine.name}`);
    await health.before(turn);
    const plan = await savePlan(
      tool,
      folder,
      `step-${at}`,
      ...restarting,
      ...turn.targets.map((target) => `-target=${target}`),
    );
    requireAgreed(plan, agreed);
    requireAlone(plan, topology, turn);
    await tool.show("apply", "-compact-warnings", plan.file);
    await health.after(turn, at === turns.length - 1);
  }
  tell(`\nStep ${turns.length + 1} of ${turns.length + 1}: the rest`);
  const rest = await savePlan(tool, folder, "rest");
  requireAgreed(rest, agreed);
  if (!rest.isEmpty) await tool.show("apply", rest.file);
}
