import { type Edit, keyFault, type MapField } from "@topoform/model";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { edit } from "../../../store/document.ts";
import { select } from "../../../store/navigation.ts";
import { useAnalysis } from "../../../store/store.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Menu } from "../../../ui/Menu.tsx";
import { capitalise } from "../../../ui/words.ts";
import type { ControlProps, Nesting } from "../form/Frame.tsx";
import { goToField } from "../form/focus.ts";
import { singular } from "../form/labels.ts";
import { keyOf, type Place, pathOf, within } from "../form/place.ts";
import { effective, isStated, keysAt, sectionKeys, written } from "../form/read.ts";
import { writeAll } from "../form/write.ts";
import { Collection } from "./Collection.tsx";
import { KeyInput, NewKey } from "./KeyInput.tsx";
import { Row } from "./Row.tsx";
import { gist } from "./Summary.tsx";
import { blankOf } from "./seeds.ts";

/** A map whose keys the user chooses: labels, flavors, overrides, `per_host`. */
export function MapRows({ place, label, bare, Control }: ControlProps<Place<MapField>> & Nesting): ReactNode {
  const analysis = useAnalysis();
  const { field, paths } = place;
  const noun = singular(keyOf(place));
  const keys = keysAt(analysis, place);

  function faultOf(key: string): string | null {
    if (keys.includes(key)) return `${key} is here already`;
    if (field.keys === "index") return /^(0|[1-9]\d{0,5})$/.test(key) ? null : "An index is a whole number";
    return field.keys === "key" ? keyFault(key) : null;
  }

  async function add(key: string): Promise<void> {
    const entry = within(place, key);
    if (await edit((now) => writeAll(now, entry.paths, blankOf(field.item)))) goToField(pathOf(entry));
  }

  async function remove(entry: Place): Promise<void> {
    await edit((now) => writeAll(now, entry.paths, undefined));
    goToField(pathOf(place));
  }

  function rename(entry: Place, to: string): void {
    void edit((now) =>
      entry.paths.filter((path) => written(now, path) !== undefined).map((path): Edit => ({ op: "rename", path, to })),
    );
  }

  const rows = keys.map((key) => {
    const entry = within(place, key);
    const isOwn = isStated(analysis, entry);
    const keyInput = (
      <KeyInput label={`Key of ${noun} ${key}`} value={key} faultOf={faultOf} onRename={(to) => rename(entry, to)} />
    );
    if (field.item.kind !== "group") {
      return (
        <div key={key} className="inspector-entry pair">
          {isOwn ? keyInput : <span className="muted">{key}</span>}
          <Control place={entry} label={key} bare />
          <IconButton
            icon={X}
            label={`Remove ${noun} ${key}`}
            size="small"
            disabled={!isOwn}
            onClick={() => void remove(entry)}
          />
        </div>
      );
    }
    const summary = (
      <>
        <span className="inspector-key">{key} </span>
        <span className="muted">{gist(pathOf(entry), effective(analysis, pathOf(entry)))}</span>
      </>
    );
    const tools = isOwn && (
      <>
        {field.keys === "text" && keyInput}
        <Button size="small" variant="ghost" aria-label={`Remove ${noun} ${key}`} onClick={() => void remove(entry)}>
          Remove
        </Button>
      </>
    );
    return (
      <Row key={key} place={entry} name={`${capitalise(noun)} ${key}`} summary={summary} tools={tools}>
        <Control place={entry} label={key} bare />
      </Row>
    );
  });

  const { section } = field;
  return (
    <Collection place={{ field, paths }} label={label} bare={bare}>
      {rows}
      {section ? (
        <Menu
          variant="ghost"
          className="inspector-add"
          aria-label={`Add ${noun}`}
          label={
            <>
              <Plus size={13} />
              Add
            </>
          }
          items={[
            ...sectionKeys(analysis, section)
              .filter((key) => !keys.includes(key))
              .map((key) => ({ label: key, onSelect: () => add(key) })),
            { label: `Edit ${section}…`, onSelect: () => select([[section]]) },
          ]}
        />
      ) : (
        <NewKey
          noun={noun}
          placeholder={field.keys === "index" ? "Index of a machine" : `New ${noun}`}
          faultOf={faultOf}
          onAdd={add}
        />
      )}
    </Collection>
  );
}
