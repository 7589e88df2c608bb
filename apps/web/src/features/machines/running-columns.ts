import type { MachineDrift } from "@topoform/exporters";
import { parseAddress } from "@topoform/model";
import { useMemo } from "react";
import { learntAddresses } from "../drift/words.ts";
import { useChanges } from "../plan/changes.ts";
import { EFFECT_WORDS } from "../plan/effects.ts";
import { useReviewed } from "../review/placing.ts";
import type { Column } from "./columns.ts";

function differing(machine: MachineDrift | undefined): string {
  return machine?.status === "missing"
    ? "does not run"
    : (machine?.differences.map(({ label }) => label).join(", ") ?? "");
}

/** The columns that a state, or a plan under review, has something to put in. */
export function useRunningColumns(): Column[] {
  const drift = useChanges((changes) => changes.drift);
  const reviewed = useReviewed(({ byMachine }) => byMachine);
  return useMemo(() => {
    const machines = [...drift.values()].filter(({ status }) => status !== "extra");
    const columns: (Column | false | null)[] = [
      reviewed && {
        id: "effect",
        title: "In the plan",
        text({ id }) {
          const [worst] = reviewed.get(id) ?? [];
          return worst ? EFFECT_WORDS[worst.effect].label : "";
        },
      },
      machines.some(({ status }) => status !== "same") && {
        id: "drift",
        title: "Differs",
        text: ({ id }) => differing(drift.get(id)),
      },
      machines.some(({ addresses }) => addresses.length > 0) && {
        id: "learnt",
        title: "Learnt addresses",
        look: "code",
        text: ({ id }) => learntAddresses(drift.get(id)).join(" "),
        sortKey: ({ id }) => parseAddress(learntAddresses(drift.get(id))[0] ?? "")?.value ?? null,
      },
    ];
    return columns.flatMap((column) => column || []);
  }, [drift, reviewed]);
}
