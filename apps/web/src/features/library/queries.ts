import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { queryClient } from "../../app/Queries.tsx";
import { toast } from "../../ui/toast.ts";
import { storageFailure } from "./database.ts";
import { library } from "./page.ts";
import type { SavedDesign, Version } from "./records.ts";

const KEY = ["library"];

// Cancelling first matters: a first read that began before the change would otherwise be taken as the answer.
library.onChange(async () => {
  await queryClient.cancelQueries({ queryKey: KEY });
  await queryClient.invalidateQueries({ queryKey: KEY });
});

/** The library's designs, or those in its bin, kept current as this tab and others save. */
export function useDesigns(where: "library" | "bin" = "library"): UseQueryResult<SavedDesign[]> {
  const select = (designs: SavedDesign[]): SavedDesign[] =>
    designs
      .filter(({ deletedAt }) => (deletedAt !== undefined) === (where === "bin"))
      .sort((a, b) => (b.deletedAt ?? 0) - (a.deletedAt ?? 0));
  return useQuery({ queryKey: [...KEY, "designs"], queryFn: () => library.list(), select, gcTime: 0 }, queryClient);
}

/** One design's versions, kept current likewise. */
export function useVersions(id: string): UseQueryResult<Version[]> {
  return useQuery({ queryKey: [...KEY, "versions", id], queryFn: () => library.versions(id), gcTime: 0 }, queryClient);
}

/** Whether the browser has promised not to clear the library when it is short of space. */
export function usePersisted(): UseQueryResult<boolean> {
  const queryFn = async (): Promise<boolean> => (await navigator.storage?.persisted()) ?? false;
  return useQuery({ queryKey: [...KEY, "persisted"], queryFn }, queryClient);
}

/** A change to the library, which tells the user if storage refuses it. */
export function useLibraryChange<Input>(
  change: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const onError = (error: Error): void => void toast(storageFailure(error), { tone: "error" });
  return useMutation({ mutationFn: change, onError }, queryClient);
}
