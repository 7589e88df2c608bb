import "./commands.css";
import { keyFault, renameItem, type Section, type Topology, toKey } from "@topoform/model";
import { type ReactNode, useId, useState } from "react";
import { edit } from "../../store/document.ts";
import { closeDialog } from "../../store/navigation.ts";
import { useAnalysis, useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

/** What the platform calls the item now, if that has the key in it and so would change with it. */
function nameAtStake(topology: Topology, section: Section, key: string): string | undefined {
  const names =
    section === "nodes"
      ? topology.machines.filter(({ node }) => node === key).flatMap((machine) => [machine, ...machine.disks])
      : topology[section].filter((item) => item.key === key);
  return (
    names.find(({ name }) => name.toLowerCase().replaceAll("_", "-").includes(key.toLowerCase().replaceAll("_", "-")))
      ?.name ?? (section === "nodes" ? undefined : names[0]?.name)
  );
}

/** Changes an item's key everywhere, and offers to keep the names that the platform knows it by. */
export function RenameDialog({ section, item }: { section: Section; item: string }): ReactNode {
  const { topology } = useAnalysis();
  const id = useId();
  const [typed, setTyped] = useState(item);
  // Keeping is the safe choice for what may have been applied. What was only just drawn should follow its key.
  const [keepNames, setKeepNames] = useState(() => {
    const { baseline, state } = useStore.getState().notes;
    const isForeign = topology[section].some(
      (each) =>
        each.key === item && (("existing" in each && each.existing) || ("mode" in each && each.mode === "existing")),
    );
    return isForeign || Boolean(state) || (baseline?.text ?? "").split(/[^\w-]+/).includes(item);
  });
  const noun = section.slice(0, -1);
  const wanted = typed.trim();
  const key = /\s/.test(wanted) ? toKey(wanted) : wanted;
  const isTaken = key !== item && topology[section].some((each) => each.key === key);
  const fault = isTaken ? `There is already a ${noun} named ${key}.` : key === "" ? "Type a name." : keyFault(key);
  const name = nameAtStake(topology, section, item);

  function rename(event: React.SyntheticEvent): void {
    event.preventDefault();
    if (fault) return;
    closeDialog();
    const options = { keepNames: keepNames && name !== undefined };
    void edit((analysis) => renameItem(analysis, section, item, key, options), { select: [[section, key]] });
  }

  return (
    <Dialog
      title={`Rename ${noun} ${item}`}
      cancel="Cancel"
      footer={
        <Button variant="primary" type="submit" form={id} disabled={fault !== null}>
          Rename
        </Button>
      }
    >
      <form id={id} className="rename" onSubmit={rename}>
        <div className="field">
          <input
            className="input"
            aria-label="New name"
            aria-invalid={fault !== null}
            aria-describedby={`${id}-fault`}
            value={typed}
            spellCheck={false}
            autoComplete="off"
            onChange={(event) => setTyped(event.target.value)}
          />
          <p id={`${id}-fault`} className={fault ? "rename-fault" : "muted"} aria-live="polite">
            {fault ?? (key !== wanted && `It will be written ${key}.`)}
          </p>
        </div>
        {name !== undefined && (
          <label className="rename-keep">
            <input type="checkbox" checked={keepNames} onChange={(event) => setKeepNames(event.target.checked)} />
            {section === "nodes" ? "Keep the names of its machines and disks" : "Keep its name on the platform"}
            <small>
              {keepNames
                ? `${name} stays as it is, so nothing that is running changes.`
                : `${name} gets a new name too. If it has been applied, that may replace it${section === "nodes" || section === "pools" ? " and lose data" : ""}.`}
            </small>
          </label>
        )}
      </form>
    </Dialog>
  );
}
