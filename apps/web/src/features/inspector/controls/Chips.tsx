import type { Json, ListField } from "@topoform/model";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { edit } from "../../../store/document.ts";
import { select } from "../../../store/navigation.ts";
import { useAnalysis } from "../../../store/store.ts";
import { Menu } from "../../../ui/Menu.tsx";
import { type ControlProps, Frame } from "../form/Frame.tsx";
import { singular } from "../form/labels.ts";
import type { Place } from "../form/place.ts";
import { itemsAt, read, sectionKeys } from "../form/read.ts";
import { writeAll } from "../form/write.ts";

/** A list of a section's items, in order. Each of several selected items keeps its other entries. */
export function Chips({ place, label, bare }: ControlProps<Place<ListField>>): ReactNode {
  const analysis = useAnalysis();
  const { field, paths } = place;
  const section = ("section" in field.item && field.item.section) || "";
  const { own, inherited, mixed } = read(analysis, place);
  const lists = paths.map((path) => itemsAt(analysis, path).map(String));
  const chosen = [...new Set(lists.flat())];
  const inAll = (key: string): boolean => lists.every((list) => list.includes(key));

  function change(next: (items: Json[]) => Json[]): void {
    void edit((now) =>
      paths.flatMap((path) => {
        const items = next(itemsAt(now, path));
        // An empty list is worth writing only where it takes an inherited one away.
        const isMoot = items.length === 0 && !read(now, { field, paths: [path] }).inherited;
        return writeAll(now, [path], isMoot ? undefined : items);
      }),
    );
  }

  const offers = sectionKeys(analysis, section)
    .filter((key) => !inAll(key))
    .map((key) => ({ label: key, onSelect: () => change((items) => (items.includes(key) ? items : [...items, key])) }));
  return (
    <Frame place={place} label={label} bare={bare}>
      {({ id, "aria-describedby": describedBy }) => (
        <div className={`input inspector-chips ${own === undefined && inherited ? "inherited" : ""}`}>
          {chosen.map((key) => (
            <span key={key} className={`pill ${mixed && !inAll(key) ? "partial" : ""}`}>
              {key}
              <button
                type="button"
                aria-label={`Remove ${key}`}
                onClick={() => {
                  document.getElementById(id)?.focus();
                  change((items) => items.filter((item) => item !== key));
                }}
              >
                <X size={12} />
              </button>
            </span>
          ))}
          {chosen.length === 0 && <span className="muted">{String(field.default ?? "none")}</span>}
          <Menu
            id={id}
            aria-label={`Add a ${singular(section)}`}
            aria-describedby={describedBy}
            variant="ghost"
            className="icon"
            label={<Plus size={14} />}
            items={[
              ...offers,
              ...(offers.length > 0 ? ["separator" as const] : []),
              { label: `Edit ${section}…`, onSelect: () => select([[section]]) },
            ]}
          />
        </div>
      )}
    </Frame>
  );
}
