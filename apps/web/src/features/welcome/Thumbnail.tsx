import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useStore } from "../../store/store.ts";
import { runTask } from "../../worker/run-task.ts";
import { currentPalette } from "../pictures/palette.ts";

/** A longer design would keep the worker from whatever the user opens next, for a picture too fine to read. */
const LONGEST = 200_000;

/** A design's own drawing, small. `id` must change whenever the text does. */
export function Thumbnail({ id, text }: { id: string; text: string }): ReactElement {
  const theme = useStore((state) => state.theme);
  const { data } = useQuery({
    queryKey: ["thumbnail", id, theme],
    async queryFn() {
      const look = { palette: currentPalette() };
      const { svg } = await runTask<typeof import("../pictures/picture.task.ts")>("picture", text, look);
      return `data:image/svg+xml,${encodeURIComponent(svg)}`;
    },
    enabled: text.length <= LONGEST,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return <span className="welcome-thumbnail">{data && <img src={data} alt="" draggable={false} />}</span>;
}
