import type { Analysis, Edit, ListField, Path } from "@topoform/model";
import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { edit } from "../../../store/document.ts";
import { useAnalysis, useStore } from "../../../store/store.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { capitalise } from "../../../ui/words.ts";
import type { ControlProps, Nesting } from "../form/Frame.tsx";
import { goToField } from "../form/focus.ts";
import { singular } from "../form/labels.ts";
import { keyOf, type Place, pathOf, within } from "../form/place.ts";
import { itemsAt, read } from "../form/read.ts";
import { ownInterfaces, unsetAt } from "../form/write.ts";
import { Collection } from "./Collection.tsx";
import { Row } from "./Row.tsx";
import { Summary } from "./Summary.tsx";
import { seedOf } from "./seeds.ts";

/** A list whose entries each need a form or a box of their own. */
export function ListRows({ place, label, bare, Control }: ControlProps<Place<ListField>> & Nesting): ReactNode {
  const analysis = useAnalysis();
  const { field, paths } = place;
  const noun = singular(keyOf(place));
  const lengths = paths.map((path) => itemsAt(analysis, path).length);
  const length = Math.min(...lengths);
  // Rows have no identity but their position, so they start afresh whenever positions shift.
  const [shifts, setShifts] = useState(0);

  async function change(edits: (now: Analysis, path: Path) => Edit[]): Promise<boolean> {
    return edit((now) => paths.flatMap((path) => [...ownInterfaces(now, path), ...edits(now, path)]));
  }

  async function add(): Promise<void> {
    if (!(await change((now, path) => [{ op: "insert", path, value: seedOf(now, path, field.item) }]))) return;
    const now = useStore.getState().analysis;
    if (now) goToField([...pathOf(place), itemsAt(now, pathOf(place)).length - 1]);
  }

  async function remove(position: number): Promise<void> {
    await change((now, path) => {
      const isLast = itemsAt(now, path).length === 1 && !read(now, { field, paths: [path] }).inherited;
      return isLast ? unsetAt(now, path) : [{ op: "delete", path: [...path, position] }];
    });
    setShifts((count) => count + 1);
    goToField(pathOf(place));
  }

  async function move(from: number, to: number): Promise<void> {
    await change((_, path) => [{ op: "move", path, from, to }]);
    setShifts((count) => count + 1);
    goToField([...pathOf(place), to]);
  }

  const rows = Array.from({ length }, (_, position) => {
    const entry = within(place, position);
    const name = `${noun} ${position + 1}`;
    const key = `${shifts}.${position}`;
    if (field.item.kind !== "group") {
      return (
        <div key={key} className="inspector-entry">
          <Control place={entry} label={capitalise(name)} bare />
          <IconButton icon={X} label={`Remove ${name}`} size="small" onClick={() => void remove(position)} />
        </div>
      );
    }
    const tools = (
      <>
        {position > 0 && (
          <IconButton
            icon={ArrowUp}
            label={`Move ${name} up`}
            size="small"
            onClick={() => void move(position, position - 1)}
          />
        )}
        {position < length - 1 && (
          <IconButton
            icon={ArrowDown}
            label={`Move ${name} down`}
            size="small"
            onClick={() => void move(position, position + 1)}
          />
        )}
        <Button size="small" variant="ghost" aria-label={`Remove ${name}`} onClick={() => void remove(position)}>
          Remove
        </Button>
      </>
    );
    const summary =
      paths.length > 1 && read(analysis, entry).mixed ? (
        <span className="inspector-gist">
          {capitalise(name)} <i className="muted">differs</i>
        </span>
      ) : (
        <Summary path={pathOf(entry)} />
      );
    return (
      <Row key={key} place={entry} name={capitalise(name)} summary={summary} tools={tools}>
        <Control place={entry} label={name} bare />
      </Row>
    );
  });

  return (
    <Collection place={place} label={label} bare={bare}>
      {rows}
      {lengths.some((each) => each > length) && <p className="inspector-aside">Some of the selected have more.</p>}
      <button type="button" className="inspector-add" aria-label={`Add ${noun}`} onClick={() => void add()}>
        <Plus size={13} />
        Add
      </button>
    </Collection>
  );
}
