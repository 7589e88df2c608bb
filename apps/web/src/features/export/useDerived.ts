import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useStore } from "../../store/store.ts";
import { Turns } from "../../store/turns.ts";
import type { Source } from "./prepared.ts";

/** The questions put to the worker about the open design. */
class Questions {
  readonly turns = new Turns();
  private current: Source & { serial: number } = { text: "", baseline: null, serial: 0 };

  /** A query's key is serialised at every render, so a number stands in for texts that may run to megabytes. */
  numbered(text: string, baseline: string | null, environment: string | undefined): Source & { serial: number } {
    const { current } = this;
    if (text !== current.text || baseline !== current.baseline || environment !== current.environment)
      this.current = { text, baseline, environment, serial: current.serial + 1 };
    return this.current;
  }
}

const questions = new Questions();

/**
 * A worker's answer about the open design, which stays on show until the next is ready.
 * Questions go one at a time, and those that typing has overtaken are never asked.
 */
export function useDerived<T>(key: unknown[], derive: (source: Source) => Promise<T>): UseQueryResult<T> {
  const source = questions.numbered(
    useStore((state) => state.analysedText),
    useStore(({ notes }) => notes.baseline?.text ?? null),
    useStore((state) => state.environment),
  );
  return useQuery({
    queryKey: [...key, source.serial],
    queryFn: ({ signal }) =>
      questions.turns.take(() => {
        signal.throwIfAborted();
        return derive(source);
      }),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}
