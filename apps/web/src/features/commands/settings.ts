import { type Analysis, type Field, fieldAt, type Path, type Platform } from "@topoform/model";
import { labelOf } from "../inspector/form/labels.ts";

/** A field of the inspector. */
export interface Setting {
  path: Path;
  label: string;
  /** What it belongs to. */
  owner: string;
}

/** How many of a kind are searched, where none of them is selected. */
const MOST_ITEMS = 5;

function settingsIn(field: Field | undefined, path: Path, owner: string, platform: Platform): Setting[] {
  if (field?.kind !== "group") return [];
  const within = (key: string, inner: Field): Setting[] => {
    if (key === "description" || inner.platforms?.includes(platform) === false) return [];
    const at = [...path, key];
    const parts = settingsIn(inner, at, `${owner} · ${labelOf(at)}`, platform);
    return [{ path: at, label: labelOf(at), owner }, ...parts];
  };
  return Object.entries(field.fields).flatMap(([key, inner]) => within(key, inner));
}

/** The design's own settings, and those of its items: of the selected ones, where some of a kind are. */
export function settingsOf({ design, topology }: Analysis, selection: Path[]): Setting[] {
  const site = ["access", "naming", topology.platform].flatMap((key) =>
    settingsIn(fieldAt([key]), [key], key, topology.platform),
  );
  const items = (["nodes", "balancers", "networks", "clusters", "hosts", "pools", "images"] as const).flatMap(
    (section) => {
      const all = Object.keys(design[section] ?? {});
      const selected = all.filter((key) => selection.some((path) => path[0] === section && path[1] === key));
      return (selected.length > 0 ? selected : all)
        .slice(0, MOST_ITEMS)
        .flatMap((key) => settingsIn(fieldAt([section, key]), [section, key], key, topology.platform));
    },
  );
  return [...site, ...items];
}
