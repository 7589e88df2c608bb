import { type ReactElement, useEffect } from "react";
import { closeDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Viewer } from "../code/Viewer.tsx";
import { tab } from "../library/page.ts";
import "../library/versions.css";

/** Shows how the served file differs from the design, when both have changed, and asks which to go on with. */
export function ConflictDialog(): ReactElement | null {
  const text = useStore((state) => state.text);
  const file = useStore(({ keeping }) => keeping.file);
  const theirs = file?.save.state === "conflict" ? file.save.theirs : null;
  // Another tab may settle it.
  useEffect(() => (theirs === null ? closeDialog() : undefined), [theirs]);
  if (!file || theirs === null) return null;

  const choose = (winner: "ours" | "theirs"): void => {
    void tab.design?.file?.choose(winner, theirs);
    closeDialog();
  };
  return (
    <Dialog
      wide
      title={`${file.name} has changed on disk`}
      description="Choose the text to go on with. The other is kept as a version."
      cancel="Not now"
      footer={
        <>
          <Button onClick={() => choose("theirs")}>Take the file</Button>
          <Button onClick={() => choose("ours")}>Write mine to the file</Button>
        </>
      }
    >
      <div className="versions single">
        <div className="versions-preview">
          <p className="muted">Taking the file would change:</p>
          <Viewer label="The file's text" path="file.yaml" text={theirs} original={text} />
        </div>
      </div>
    </Dialog>
  );
}
