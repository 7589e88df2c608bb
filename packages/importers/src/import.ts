import { lock, type Platform, writeDesign } from "@topoform/model";
import { asCopy, reserveAddresses } from "./copy.ts";
import { foldSite } from "./design/fold.ts";
import { type Site, toJson, withoutUnknowns } from "./design/site.ts";
import { ImportError } from "./error.ts";
import { addToDesign } from "./into.ts";
import { Catalogue } from "./providers/catalogue.ts";
import { MAPPINGS } from "./providers/index.ts";
import type { Mapping } from "./providers/mapping.ts";
import { addTo } from "./providers/matcher.ts";
import { readResources } from "./read/index.ts";
import { type Format, type NotCarried, type Reading, type Resource, withoutKeys } from "./read/resource.ts";

/** A design made from what runs, or from a plan. */
export interface Imported {
  /** The design file. Like any other, it may have problems. */
  text: string;
  format: Format;
  platform: Platform;
  /** Whether its export takes the machines over, or makes new ones. */
  adopts: boolean;
  /** How many machines it has; with `into`, how many it has gained. */
  machines: number;
  /** Where each came from. */
  origins: Origin[];
  /** The machines that cannot be adopted untouched, and why. They are left out. */
  refused: NotCarried[];
  notCarried: NotCarried[];
}

/** A machine of an imported design, and the resource that it was made from. */
export interface Origin {
  /** `NODE.INDEX`. */
  machine: string;
  address: string;
}

export interface ImportOptions {
  /** By default, the words that the machines' names begin with. */
  name?: string;
  /** Makes a design of new machines that can run beside these. */
  copy?: boolean;
  /** The text of a design that gains the machines which it lacks. */
  into?: string;
}

const MAX_MACHINES = 5000;
const MAX_NETWORKS = 1000;

const NEW_MACHINES = `# Imported. It describes the machines, but its export creates new ones:
# to take over those that exist, import their state.
`;

/**
 * Makes a design from a state, a platform's own listing, or the text or JSON of a plan. What runs is adopted. Throws an
 * `ImportError` if there is nothing to make a design from.
 */
export function importDesign(text: string, options: ImportOptions = {}): Imported {
  return importReading(readResources(text), options);
}

/** As `importDesign`, from resources that have been read already. */
export function importReading(reading: Reading, options: ImportOptions = {}): Imported {
  const { format } = reading;
  const mapping = chooseMapping(reading);
  const adopts = (format === "state" || format === "listing") && !options.copy;
  if (options.into !== undefined && !adopts)
    throw new ImportError("Only machines that run can be added to a design. Import their state, without copying.");
  const catalogue = new Catalogue(reading, adopts);
  checkLimit(catalogue.managed(mapping.machines).length, MAX_MACHINES, "machines");
  const site = mapping.map(catalogue);
  checkLimit(site.things.networks.size, MAX_NETWORKS, "networks");
  if (site.machines.length + site.things.networks.size + site.things.firewalls.size === 0) throw nothingIn(reading);

  const text = designOf(site, mapping, catalogue, options);
  const machinesIn = (resources: Resource[], what: string): NotCarried[] =>
    resources.filter(({ type }) => mapping.machines.test(type)).map(({ address }) => ({ where: address, what }));
  return {
    text,
    format,
    platform: site.platform,
    adopts,
    machines: site.machines.length,
    origins: site.machines.map(({ id, address }) => ({ machine: id, address })),
    refused: site.refused,
    notCarried: condensed([
      ...machinesIn(
        reading.unchanged,
        "The plan does not change this machine, so its text does not describe it. Import the state.",
      ),
      ...machinesIn(reading.destroyed, "The plan removes this machine."),
      ...reading.notCarried,
      ...site.notCarried,
      ...catalogue.leftovers(mapping.quiet, options.into !== undefined),
    ]),
  };
}

function designOf(site: Site, mapping: Mapping, catalogue: Catalogue, { name, copy, into }: ImportOptions): string {
  if (catalogue.adopts) {
    for (const machine of site.machines.filter(({ adopted }) => !adopted))
      site.refuse(machine, "The file does not give its id.");
    site.machines.forEach(withoutUnknowns);
    const release = catalogue.release();
    if (into === undefined) return lock(writeDesign({ ...foldSite(site, mapping, name), ...toJson({ release }) }));
    // Locking records what the machines are now, before anyone can edit them.
    const text = addToDesign(into, site, mapping, release);
    return text === into ? text : lock(text);
  }
  if (!copy) site.settings["x-imported"] = true;
  if (catalogue.isWritten) site.settings.unanswered = catalogue.unanswered(mapping.machines);
  if (!copy) return NEW_MACHINES + writeDesign(foldSite(site, mapping, name));
  reserveAddresses(site);
  const original = foldSite(site, mapping, undefined);
  return asCopy(site, writeDesign(original), name ?? `${original.name}-copy`);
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
    `No machines or networks of ${titles.slice(0, -1).join(", ")} or ${titles.at(-1)} were found, only ${types.slice(0, 5).join(", ")}${types.length > 5 ? " and others" : ""}.`,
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
