import type { Analysis } from "../../analyse.ts";
import { valueAt } from "../../design/json.ts";
import { keyFault, type Section } from "../../design/keys.ts";
import { findPlaceholders } from "../../resolve/placeholders.ts";
import type { Path } from "../../values.ts";
import type { Edit } from "../edit.ts";
import { EditError } from "../edit-error.ts";
import { keepNames } from "./keep-names.ts";
import { acceptedIn, entriesOf, type Mention, mentionsIn, overridesOf, textsIn } from "./source.ts";

/** The edit that makes a mention name another key. */
export function retarget({ path, prefix }: Mention, to: string): Edit {
  return path.at(-2) === "per_host" ? { op: "rename", path, to } : { op: "set", path, value: prefix + to };
}

/** `<<address:NODE.INDEX.INTERFACE>>` names a node, and an interface whose id may be its network's key. */
function placeholderEdits({ source, design, topology }: Analysis, section: Section, key: string, to: string): Edit[] {
  if (section !== "nodes" && section !== "networks") return [];
  const followsNetwork = (machine: string): boolean => {
    const nic = topology.machines.find(({ id }) => id === machine)?.interfaces.find(({ id }) => id === key);
    return nic?.network === key && valueAt(design, [...nic.path, "id"]) === undefined;
  };
  const sections = entriesOf({ path: [], value: source }).filter(
    ({ path }) => path[0] !== "assigned" && path[0] !== "layout",
  );
  return sections.flatMap(textsIn).flatMap(({ path, value: text }): Edit[] => {
    const value = findPlaceholders(text).reduceRight((result, found) => {
      if (found.kind !== "address") return result;
      const node = section === "nodes" && found.node === key ? to : found.node;
      const nic =
        section === "networks" && found.interface === key && followsNetwork(found.machine) ? to : found.interface;
      return `${result.slice(0, found.start)}<<address:${node}.${found.index}.${nic}>>${result.slice(found.end)}`;
    }, text);
    return value === text ? [] : [{ op: "set", path, value }];
  });
}

/** Records the old key. An item that had that key even earlier gives up its claim to it. */
function formerlyEdits({ design }: Analysis, section: Section, key: string, to: string): Edit[] {
  const items: Record<string, { formerly?: string[] }> = design[section] ?? {};
  return Object.entries(items).flatMap(([owner, { formerly = [] }]): Edit[] => {
    const path: Path = [section, owner, "formerly"];
    const others = formerly.filter((former) => former !== key);
    if (owner === key)
      return keyFault(key) ? [] : [{ op: "set", path, value: [...others.filter((former) => former !== to), key] }];
    if (others.length === formerly.length) return [];
    return [others.length > 0 ? { op: "set", path, value: others } : { op: "delete", path }];
  });
}

/**
 * Changes an item's key everywhere, and records the old one in `formerly`, which assignments and resources follow.
 * With `keepNames`, whatever the platform named after the old key keeps its name.
 *
 * @throws EditError if the new key is invalid or taken.
 */
export function renameItem(
  analysis: Analysis,
  section: Section,
  key: string,
  to: string,
  options: { keepNames?: boolean } = {},
): Edit[] {
  if (to === key) return [];
  const { source } = analysis;
  const fault =
    keyFault(to) ??
    (valueAt(source, [section, to]) === undefined ? null : `There is a ${section.slice(0, -1)} ${to} already`);
  if (fault) throw new EditError(fault);
  const mentions = mentionsIn(source).filter((mention) => mention.section === section && mention.key === key);
  const layout: Edit[] = [
    { op: "delete", path: ["layout", section, to] },
    { op: "rename", path: ["layout", section, key], to },
  ];
  // Without an id of its own, an interface goes by its network's key.
  const followers = analysis.topology.machines
    .flatMap(({ interfaces }) => (section === "networks" ? interfaces : []))
    .filter((nic) => nic.network === key && valueAt(analysis.design, [...nic.path, "id"]) === undefined);
  return [
    ...followers.flatMap(({ own }): Edit[] => (own ? [{ op: "rename", path: own.path, to }] : [])),
    ...mentions.map((mention) => retarget(mention, to)),
    ...placeholderEdits(analysis, section, key, to),
    ...acceptedIn(source, section, key).map(
      ({ path, rest }): Edit => ({ op: "set", path: [...path, "at"], value: `${section}.${to}${rest}` }),
    ),
    ...(options.keepNames ? keepNames(analysis, section, key) : []),
    ...formerlyEdits(analysis, section, key, to),
    { op: "rename", path: [section, key], to },
    ...overridesOf(source, section, key).map((path): Edit => ({ op: "rename", path, to })),
    ...layout,
  ];
}
