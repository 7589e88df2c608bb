import { groupBy, type Machine } from "@topoform/model";
import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import { runAction } from "../../app/actions.ts";
import { closeDialog } from "../../store/navigation.ts";
import type { LeftOut } from "../../store/open-document.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import "./import.css";

/** More rows than this would only slow the dialog down. */
const MOST_ROWS = 200;

function Verdicts({ adopted, refused }: { adopted: Machine[]; refused: LeftOut[] }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className="import-verdicts" aria-label="Machines" tabIndex={0}>
      {refused.map(({ where, what }) => (
        <li key={where} data-refused>
          <X size={16} aria-hidden />
          <strong>{where}</strong>
          <span>Not adopted. {what}</span>
        </li>
      ))}
      {adopted.slice(0, MOST_ROWS).map(({ id, name, adopted: origin }) => (
        <li key={id}>
          <Check size={16} aria-hidden />
          <strong>{name}</strong>
          <span className="muted">{origin?.isEdited ? "Adopted, and edited since" : "Adopted untouched"}</span>
        </li>
      ))}
      {adopted.length > MOST_ROWS && <li className="muted">And {adopted.length - MOST_ROWS} more, all adopted.</li>}
    </ul>
  );
}

function NotCarried({ notes }: { notes: LeftOut[] }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className="import-list" aria-label="Not carried" tabIndex={0}>
      {[...groupBy(notes, ({ what }) => what)].map(([what, entries]) => (
        <li key={what}>
          {what}
          <span className="mono muted">{entries.map(({ where }) => where).join(", ")}</span>
        </li>
      ))}
    </ul>
  );
}

/** What an import made, what it takes over, and what it left behind. `copy` imports the same file as new machines. */
export function ImportedDialog({ remark, copy }: { remark?: string; copy?: () => unknown }): ReactElement {
  const analysis = useStore((state) => state.analysis);
  const { notCarried = [], refused = [] } = useStore(({ notes }) => notes.imported) ?? {};
  const { machines = [], nodes = [], networks = [] } = analysis?.topology ?? {};
  const adopted = machines.filter((machine) => machine.adopted);
  const adopts = adopted.length + refused.length > 0;
  const errors = analysis?.problems.filter(({ severity }) => severity === "error").length ?? 0;
  const canDownload = adopted.length > 0 && errors === 0;
  const closing = (then: () => unknown) => (): void => {
    closeDialog();
    then();
  };
  return (
    <Dialog
      wide={adopts || notCarried.length > 0}
      title="Imported"
      description={`${plural(machines.length, "machine")} in ${plural(nodes.length, "node")}, on ${plural(networks.length, "network")}.`}
      footer={
        <>
          {copy && (
            <Button className="import-aside" onClick={closing(copy)}>
              Copy them instead
            </Button>
          )}
          <Button variant={canDownload ? undefined : "primary"} onClick={closeDialog}>
            Go to the design
          </Button>
          {canDownload && (
            <Button variant="primary" onClick={closing(() => runAction("export.opentofu"))}>
              Download for OpenTofu
            </Button>
          )}
        </>
      }
    >
      {remark && <p className="import-remark">{remark}</p>}
      {adopts && (
        <>
          <p className="import-remark">
            The export takes these machines over as they run: its first plan adds, destroys and restarts nothing
            {adopted.some((machine) => machine.adopted?.isEdited) && ", but for your own edits"}.
            {errors > 0 && ` First settle ${plural(errors, "error")} in the design.`}
          </p>
          <Verdicts adopted={adopted} refused={refused} />
        </>
      )}
      {analysis?.source["x-imported"] === true && (
        <p className="import-warning">
          <strong>Its export creates new machines.</strong> Beside any that exist, their names and addresses would
          clash; applied over their state, it would destroy them. To take those over, import their state.
        </p>
      )}
      <h3 className="eyebrow">Not carried</h3>
      {notCarried.length > 0 ? (
        <NotCarried notes={notCarried} />
      ) : (
        <p className="muted">Nothing: the design holds every setting that was found.</p>
      )}
    </Dialog>
  );
}
