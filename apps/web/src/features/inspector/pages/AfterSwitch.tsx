import type { Json } from "@topoform/model";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { reveal } from "../../../store/navigation.ts";
import { useAnalysis } from "../../../store/store.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { platformLabel, plural } from "../../../ui/words.ts";
import { ProblemList } from "../../problems/ProblemList.tsx";
import { problemsSince } from "../../problems/since.ts";
import { blocksOf, useSwitch } from "./platform-switch.ts";

const MOST_BLOCKS = 6;

/** What a change of platform has left to do. The list shrinks as things are mended. */
export function AfterSwitch(): ReactNode {
  const analysis = useAnalysis();
  const last = useSwitch((state) => state.last);
  if (!last) return null;
  const problems = problemsSince(last.before, analysis);
  const blocks = blocksOf(last.from, analysis.source as Json);
  const title = `Now on ${platformLabel(analysis.topology.platform)}`;
  return (
    <section className="inspector-switch" aria-label={title}>
      <h3>{title}</h3>
      <IconButton icon={X} label="Dismiss" size="small" onClick={() => useSwitch.setState({ last: null })} />
      <p role="status">
        {problems.length === 0
          ? "Nothing needs attention."
          : `${plural(problems.length, "thing needs", "things need")} attention.`}
      </p>
      <ProblemList problems={problems} />
      {blocks.length > 0 && (
        <p className="muted">
          {platformLabel(last.from)} settings are kept, but not used:{" "}
          {blocks.slice(0, MOST_BLOCKS).map((path, at) => (
            <span key={path.join()}>
              {at > 0 && ", "}
              <button type="button" onClick={() => reveal(path)}>
                {path.slice(0, -1).join(".") || "the design's"}
              </button>
            </span>
          ))}
          {blocks.length > MOST_BLOCKS && ` and ${blocks.length - MOST_BLOCKS} more`}.
        </p>
      )}
    </section>
  );
}
