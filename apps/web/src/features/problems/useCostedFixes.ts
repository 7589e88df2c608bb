import { useQuery } from "@tanstack/react-query";
import type { Fix } from "@topoform/model";
import { queryClient } from "../../app/Queries.tsx";
import { useStore } from "../../store/store.ts";
import { plural } from "../../ui/words.ts";
import { runTask } from "../../worker/run-task.ts";
import { withBaseline } from "../export/source.ts";

/** A problem's fixes, with what each does to exported machines in its label, and the cheapest first. */
export function useCostedFixes(fixes: Fix[]): { fix: Fix; label: string }[] {
  const source = withBaseline(useStore((state) => state.analysedText));
  const { data: costs } = useQuery(
    {
      queryKey: ["fix costs", fixes],
      queryFn: () => runTask<typeof import("./fix-costs.task.ts")>("fix-costs", source, fixes),
      enabled: source.baseline !== null && fixes.some(({ safe }) => !safe),
      gcTime: 0,
    },
    queryClient,
  );
  return fixes
    .map((fix, at) => ({ fix, cost: costs?.[at] }))
    .sort((a, b) => (a.cost?.machines ?? 0) - (b.cost?.machines ?? 0))
    .map(({ fix, cost }) => ({
      fix,
      label: cost ? `${fix.title} (${cost.verb} ${plural(cost.machines, "exported machine")})` : fix.title,
    }));
}
