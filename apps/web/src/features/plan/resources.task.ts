import type { Plan, PlannedResource } from "@topoform/exporters";
import { groupBy, type Problem } from "@topoform/model";
import { countBy } from "es-toolkit";
import { planned, type Source } from "../export/prepared.ts";

const HELPER = "terraform_data";
const MACHINE = /_(domain|vm|instance_v2)$/;
const natural = new Intl.Collator("en", { numeric: true });

/** A resource as the list shows it. Its values stay in the worker until it is chosen. */
export interface ResourceRow {
  address: string;
  type: string;
  /** What people call it. */
  name: string;
  /** The name of the machine or other thing that it belongs to. */
  subject: string;
  read: boolean;
}

export interface Listing {
  errors: Problem[];
  /** Managed resources by type, whatever the search. */
  totals: [type: string, count: number][];
  /** How many `terraform_data` triggers and guards come with them. They exist only in OpenTofu's state. */
  helpers: number;
  groups: { title: string; isNode: boolean; rows: ResourceRow[] }[];
}

function matches(resource: PlannedResource, subject: string, words: string[]): boolean {
  if (words.length === 0) return true;
  const text = `${resource.address} ${subject} ${JSON.stringify(resource.values)}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/** Each machine, followed by its parts. */
function inReadingOrder(a: ResourceRow, b: ResourceRow): number {
  const machineFirst = Number(MACHINE.test(b.type)) - Number(MACHINE.test(a.type));
  return natural.compare(a.subject, b.subject) || machineFirst || natural.compare(a.address, b.address);
}

function rowOf({ address, type, name, values, mode }: PlannedResource, subject: string | undefined): ResourceRow {
  return {
    address,
    type: type === HELPER ? `${type}.${name}` : type,
    name: typeof values.name === "string" ? values.name : (subject ?? name),
    subject: subject ?? "",
    read: mode === "data",
  };
}

function group(plan: Plan, words: string[], withHelpers: boolean): Listing["groups"] {
  const found = plan.resources.flatMap((resource) => {
    const subject = resource.subject === null ? undefined : plan.subjects[resource.subject];
    if ((resource.type === HELPER && !withHelpers) || !matches(resource, subject?.name ?? "", words)) return [];
    const title = subject?.node ?? (subject ? `${subject.kind}s` : "shared");
    return { title, isNode: Boolean(subject?.node), row: rowOf(resource, subject?.name) };
  });
  return [true, false].flatMap((isNode) => {
    const ofKind = found.filter((each) => each.isNode === isNode);
    return [...groupBy(ofKind, ({ title }) => title)].map(([title, members]) => ({
      title,
      isNode,
      rows: members.map(({ row }) => row).sort(inReadingOrder),
    }));
  });
}

/** The plan's resources by node, narrowed to those whose address or values hold every word of `search`. */
export default async function resources(source: Source, search: string, withHelpers: boolean): Promise<Listing> {
  const { plan, errors } = await planned(source);
  if (!plan) return { errors, totals: [], helpers: 0, groups: [] };
  const managed = plan.resources.filter(({ mode }) => mode === "managed");
  const { [HELPER]: helpers = 0, ...counts } = countBy(managed, ({ type }) => type);
  const totals = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return { errors, totals, helpers, groups: group(plan, words, withHelpers) };
}
