import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useStore } from "../../store/store.ts";
import { useSession } from "../library/session.ts";
import type { Source } from "./prepared.ts";

// A query's key is serialised at every render, so a number stands in for texts that may run to megabytes.
let current: Source & { serial: number } = { text: "", baseline: null, serial: 0 };
let running: Promise<unknown> = Promise.resolve();

function numbered(text: string, baseline: string | null): typeof current {
  if (text !== current.text || baseline !== current.baseline) current = { text, baseline, serial: current.serial + 1 };
  return current;
}

/**
 * A worker's answer about the open design, which stays on show until the next is ready.
 * Questions go one at a time, and those that typing has overtaken are never asked.
 */
export function useDerived<T>(key: unknown[], derive: (source: Source) => Promise<T>): UseQueryResult<T> {
  const source = numbered(
    useStore((state) => state.analysedText),
    useSession(({ notes }) => notes.baseline?.text ?? null),
  );
  return useQuery({
    queryKey: [...key, source.serial],
    queryFn({ signal }) {
      const answer = running.then(() => {
        signal.throwIfAborted();
        return derive(source);
      });
      running = answer.catch(() => undefined);
      return answer;
    },
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}
