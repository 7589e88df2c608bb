import { type Platform, writeDesign } from "@topoform/model";
import { foldSite } from "./design/fold.ts";
import { ImportError } from "./error.ts";
import { Catalogue } from "./providers/catalogue.ts";
import { MAPPINGS } from "./providers/index.ts";
import type { Mapping } from "./providers/mapping.ts";
import { addTo } from "./providers/matcher.ts";
import { readResources } from "./read/index.ts";
import { type Format, type NotCarried, type Reading, type Resource, withoutKeys } from "./read/resource.ts";

/** A design made from a plan or a state. */
export interface Imported {
  /** The design file. Like any other, it may have problems. */
  text: string;
  format: Format;
  platform: Platform;
  /** How many machines it has. */
  machines: number;
  /** Where each came from. */
  origins: Origin[];
  notCarried: NotCarried[];
}

/** A machine of an imported design, and the resource that it was made from. */
export interface Origin {
  /** `NODE.INDEX`. */
  machine: string;
  address: string;
}

export interface ImportOptions {
  name?: string;
}

const MAX_MACHINES = 5000;
const MAX_NETWORKS = 1000;
const SOURCES: Record<Format, string> = {
  "plan-text": "a plan",
  "plan-json": "a plan",
  state: "a state file",
  configuration: "a configuration",
};

/**
 * Makes a design from the text of a plan, a plan's JSON or a state. Without `name`, the design is named after the
 * words that its machines' names begin with. Throws an `ImportError` if there is nothing to make one from.
 */
export function importDesign(text: string, options: ImportOptions = {}): Imported {
  return importReading(readResources(text), options);
}

/** As `importDesign`, from resources that have been read already. */
export function importReading(reading: Reading, options: ImportOptions = {}): Imported {
  const mapping = chooseMapping(reading);
  const catalogue = new Catalogue(reading.resources);
  checkLimit(catalogue.managed(mapping.machines).length, MAX_MACHINES, "machines");
  const site = mapping.map(catalogue);
  checkLimit(site.things.networks.size, MAX_NETWORKS, "networks");
  if (site.machines.length + site.things.networks.size + site.things.firewalls.size === 0) throw nothingIn(reading);

  const heading = [
    `# Imported from ${SOURCES[reading.format]}. It describes the machines, but its export creates new ones:`,
    "# it does not take over those that exist, nor their disks.",
  ];
  const machinesIn = (resources: Resource[], what: string): NotCarried[] =>
    resources.filter(({ type }) => mapping.machines.test(type)).map(({ address }) => ({ where: address, what }));
  return {
    text: `${heading.join("\n")}\n${writeDesign(foldSite(site, mapping, options.name))}`,
    format: reading.format,
    platform: site.platform,
    machines: site.machines.length,
    origins: site.machines.map(({ id, address }) => ({ machine: id, address })),
    notCarried: condensed([
      ...machinesIn(
        reading.unchanged,
        "The plan does not change this machine, so its text does not describe it. Import the state.",
      ),
      ...machinesIn(reading.destroyed, "The plan removes this machine."),
      ...reading.notCarried,
      ...site.notCarried,
      ...catalogue.leftovers(mapping.quiet),
    ]),
  };
}

/** A design has one platform: the one with most machines, or failing that, most resources. */
function chooseMapping({ resources }: Reading): Mapping {
  const count = (pattern: RegExp): number => resources.filter(({ data, type }) => !data && pattern.test(type)).length;
  const [best = MAPPINGS[0]] = MAPPINGS.toSorted(
    (a, b) => count(b.machines) - count(a.machines) || count(b.types) - count(a.types),
  );
  return best;
}

function checkLimit(count: number, limit: number, things: string): void {
  if (count > limit) throw new ImportError(`The file has ${count} ${things}; a design holds at most ${limit}.`);
}

function nothingIn({ resources, destroyed, unchanged, format }: Reading): ImportError {
  const hasMachine = (list: Resource[]): boolean =>
    list.some(({ type }) => MAPPINGS.some(({ machines }) => machines.test(type)));
  if (hasMachine(unchanged)) {
    return new ImportError(
      "This plan changes no machine, so its text describes none. Import the state or the plan's JSON instead.",
    );
  }
  if (hasMachine(destroyed))
    return new ImportError("This plan only removes machines. To describe them as they are, import the state.");
  const types = [...new Set(resources.filter(({ data }) => !data).map(({ type }) => type))];
  if (types.length === 0) return new ImportError(`This ${format.split("-")[0]} holds no resources.`);
  const titles = MAPPINGS.map(({ title }) => title);
  return new ImportError(
    `No virtual machines or networks of ${titles.slice(0, -1).join(", ")} or ${titles.at(-1)} were found, only ${types.slice(0, 5).join(", ")}${types.length > 5 ? " and others" : ""}.`,
  );
}

/** Says a thing once for all the instances of a resource. */
function condensed(notes: NotCarried[]): NotCarried[] {
  const groups = new Map<string, NotCarried[]>();
  for (const note of notes) addTo(groups, `${withoutKeys(note.where)}\n${note.what}`, note);
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    return others.every(({ where }) => where === first.where) ? first : { ...first, where: withoutKeys(first.where) };
  });
}
