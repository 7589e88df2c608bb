import type { Finding } from "@topoform/exporters/costs";
import { editedArguments } from "./judge.ts";
import type { Plan } from "./plan.ts";
import type { Known } from "./things.ts";
import { at, isRecord, isSame } from "./values.ts";

/** What the apply does about a change that was made outside the configuration. */
export function driftFindings(plan: Plan, { resource, rules }: Known, name: string): Finding[] {
  const drift = plan.drift.get(resource.address);
  const [old, now] = [at(drift, "before"), at(drift, "after")];
  if (!isRecord(old)) return [];
  if (!isRecord(now)) {
    // A stopped pool or a wrong endpoint looks the same to a provider as a deletion.
    const heldData =
      resource.action === "create" && (rules.kind === "disk" || (rules.kind === "machine" && rules.disks));
    const reason = `${rules.noun} ${name} is in the state but was not found, so an empty one is made: if it should be there, find out why first`;
    return heldData ? [{ effect: "unknown", reason, lostDisks: [] }] : [];
  }
  if (resource.action !== "update" && resource.action !== "replace") return [];
  const undone = editedArguments(resource, rules).filter(
    (argument) => !isSame(old[argument], now[argument]) && isSame(old[argument], at(resource.after, argument)),
  );
  if (undone.length === 0) return [];
  return [
    {
      effect: "live",
      reason: `this undoes a change to ${undone.join(", ")} that was made outside the configuration`,
      lostDisks: [],
    },
  ];
}
