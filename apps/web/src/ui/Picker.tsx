import "./picker.css";
import { Command } from "cmdk";
import { type ReactNode, useRef, useState } from "react";
import { Dialog } from "./Dialog.tsx";
import { Keys } from "./Keys.tsx";

export interface Choice {
  id: string;
  label: string;
  detail?: string;
  /** Searched, but not shown. */
  keywords?: string;
  color?: string;
  note?: string;
  keys?: string;
  /** `more` is true when Shift is held. */
  run(more: boolean): void;
}

export interface ChoiceGroup {
  heading?: string;
  choices: Choice[];
  /** Too many to browse: shown only once something is typed. */
  searchOnly?: boolean;
}

const MOST_IN_A_GROUP = 40;

/** Lower is better; null if some word of the search is missing. */
function rank({ label, detail = "", keywords = "" }: Choice, search: string): number | null {
  const name = label.toLowerCase();
  const all = `${name} ${detail} ${keywords}`.toLowerCase();
  if (!search.split(/\s+/).every((word) => all.includes(word))) return null;
  if (name === search) return 0;
  if (name.startsWith(search)) return 1;
  if (all.split(" ").includes(search)) return name.includes(search) ? 2 : 3;
  return name.includes(search) ? 4 : 5;
}

/** cmdk can filter, but only what it has rendered, and a design may have thousands of machines. */
function matching(groups: ChoiceGroup[], search: string): ChoiceGroup[] {
  return groups
    .filter((group) => search !== "" || !group.searchOnly)
    .map((group) => {
      const ranked = group.choices
        .flatMap((choice) => {
          const place = search === "" ? 0 : rank(choice, search);
          return place === null ? [] : { choice, place };
        })
        .sort((a, b) => a.place - b.place);
      return {
        ...group,
        best: ranked[0]?.place ?? 0,
        choices: ranked.slice(0, MOST_IN_A_GROUP).map(({ choice }) => choice),
      };
    })
    .filter((group) => group.choices.length > 0)
    .sort((a, b) => a.best - b.best);
}

interface PickerProps {
  title: string;
  placeholder?: string;
  empty: string;
  groups: ChoiceGroup[];
  /** What Shift+Enter does. */
  repeatHint?: string;
}

/** A dialog in which one types to narrow a list, and chooses with Enter. */
export function Picker({ title, placeholder = "Type to filter", empty, groups, repeatHint }: PickerProps): ReactNode {
  const [search, setSearch] = useState("");
  const shift = useRef(false);
  const shown = matching(groups, search.trim().toLowerCase());
  const noteShift = (event: { shiftKey: boolean }) => {
    shift.current = event.shiftKey;
  };
  return (
    <Dialog title={title} className="picker">
      <Command
        label={title}
        shouldFilter={false}
        loop
        vimBindings={false}
        onKeyDownCapture={noteShift}
        onClickCapture={noteShift}
      >
        <Command.Input className="input" placeholder={placeholder} value={search} onValueChange={setSearch} />
        {shown.length === 0 && <p className="empty">{empty}</p>}
        <Command.List hidden={shown.length === 0}>
          {shown.map(({ heading = "", choices }) => (
            <Command.Group
              key={heading}
              value={heading || "choices"}
              heading={heading && <span className="eyebrow">{heading}</span>}
            >
              {choices.map((choice) => (
                <Command.Item
                  key={choice.id}
                  value={choice.id}
                  onSelect={() => {
                    setSearch("");
                    choice.run(shift.current);
                  }}
                >
                  {choice.color && <span className="dot" style={{ color: choice.color }} />}
                  <span>{choice.label}</span> <span className="picker-detail">{choice.detail}</span>
                  {choice.note && <span className="pill">{choice.note}</span>}
                  {choice.keys && <Keys keys={choice.keys} />}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
      <p className="picker-foot">
        <Keys keys="Enter" spoken /> choose
        {repeatHint && (
          <>
            <Keys keys="Shift+Enter" spoken /> {repeatHint}
          </>
        )}
        <Keys keys="Escape" spoken /> close
      </p>
    </Dialog>
  );
}
