import type { ReactNode } from "react";
import { reveal } from "../../../store/navigation.ts";
import { plural } from "../../../ui/words.ts";
import type { Trouble } from "../scene/facts.ts";

/** How many problems an item has. It leads to the worst. */
export function TroubleBadge({ trouble }: { trouble: Trouble | null }): ReactNode {
  if (!trouble) return null;
  const { severity, messages, path } = trouble;
  return (
    <button
      type="button"
      className={`trouble nodrag ${severity}`}
      tabIndex={-1}
      aria-label={plural(messages.length, "problem")}
      title={messages.slice(0, 5).join("\n")}
      onClick={(event) => {
        event.stopPropagation();
        reveal(path);
      }}
    >
      {messages.length === 1 ? "!" : messages.length}
    </button>
  );
}
