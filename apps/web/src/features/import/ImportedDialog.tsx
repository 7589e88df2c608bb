import { groupBy } from "@topoform/model";
import type { ReactElement } from "react";
import { closeDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import "./import.css";

/** What an import made, and what it left behind. */
export function ImportedDialog({ remark }: { remark?: string }): ReactElement {
  const topology = useStore(({ analysis }) => analysis?.topology);
  const notCarried = useStore(({ notes }) => notes.imported?.notCarried) ?? [];
  const places = groupBy(notCarried, ({ what }) => what);
  return (
    <Dialog
      wide={places.size > 0}
      title="Imported"
      description={
        topology &&
        `${plural(topology.machines.length, "machine")} in ${plural(topology.nodes.length, "node")}, on ${plural(topology.networks.length, "network")}.`
      }
      footer={
        <Button variant="primary" onClick={closeDialog}>
          Go to the design
        </Button>
      }
    >
      {remark && <p className="import-remark">{remark}</p>}
      <p className="import-warning">
        <strong>Its export creates new machines.</strong> It describes the existing ones, and does not take them over.
        Applied beside them, its names and addresses would clash; applied over their state, it would destroy them.
      </p>
      <h3 className="eyebrow">Not carried</h3>
      {places.size === 0 && <p className="muted">Nothing: the design holds every setting that was found.</p>}
      {places.size > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ul className="import-list" aria-label="Not carried" tabIndex={0}>
          {[...places].map(([what, entries]) => (
            <li key={what}>
              {what}
              <span className="mono muted">{entries.flatMap(({ where }) => where).join(", ")}</span>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
