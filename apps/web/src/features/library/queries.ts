import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { listDesigns, listVersions } from "./designs.ts";
import type { SavedDesign, Version } from "./records.ts";
import { useSession } from "./session.ts";

const LIVE = { placeholderData: keepPreviousData, gcTime: 0, retry: false, networkMode: "always" } as const;

/** The library's designs, kept current as this tab and others save. */
export function useDesigns(): UseQueryResult<SavedDesign[]> {
  const revision = useSession((session) => session.revision);
  return useQuery({ queryKey: ["designs", revision], queryFn: listDesigns, ...LIVE });
}

/** One design's versions, kept current likewise. */
export function useVersions(id: string): UseQueryResult<Version[]> {
  const revision = useSession((session) => session.revision);
  return useQuery({ queryKey: ["versions", id, revision], queryFn: () => listVersions(id), ...LIVE });
}
