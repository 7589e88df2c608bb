import type { Problem } from "@topoform/model";
import type { ReactElement } from "react";
import { closeDialog, reveal, setView } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { plural } from "../../ui/words.ts";
import "./export.css";

const MOST_LISTED = 20;

function show({ path }: Problem): void {
  closeDialog();
  if (useStore.getState().view === "plan") setView("canvas");
  reveal(path);
}

/** The errors that stop an export, each with the way to its place. */
export function ErrorList({ errors }: { errors: Problem[] }): ReactElement {
  return (
    <ul className="export-errors">
      {errors.slice(0, MOST_LISTED).map((error) => (
        <li key={`${error.path.join(".")} ${error.message}`}>
          <span className="dot error" />
          <span>{error.message}</span>
          <Button size="small" onClick={() => show(error)}>
            Show
          </Button>
        </li>
      ))}
      {errors.length > MOST_LISTED && (
        <li className="muted">and {plural(errors.length - MOST_LISTED, "more error")}</li>
      )}
    </ul>
  );
}
