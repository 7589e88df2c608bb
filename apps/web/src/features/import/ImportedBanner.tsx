import type { ReactElement } from "react";
import { openDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";

/** Reminds whoever opens an imported design, here or from its link, that it adopts nothing. */
export function ImportedBanner(): ReactElement | null {
  const marked = useStore(({ analysis }) => analysis?.source["x-imported"] === true);
  const listed = useStore(({ notes }) => notes.imported !== null);
  if (!marked) return null;
  return (
    <div className="library-banner" role="status">
      <p>
        <strong>Imported design.</strong> Its export creates new machines: it does not take over the existing ones.
      </p>
      {listed && (
        <Button size="small" onClick={() => openDialog("imported")}>
          What was not carried
        </Button>
      )}
    </div>
  );
}
