import type { Plan, PlannedResource } from "@topoform/exporters";
import type { Problem } from "@topoform/model";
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

function group(plan: Plan, words: string[], withHelpers: boolean): Listing["groups"] {
  const groups = new Map<string, Listing["groups"][number]>();
  for (const resource of plan.resources) {
    if (resource.type === HELPER && !withHelpers) continue;
    const subject = resource.subject === null ? undefined : plan.subjects[resource.subject];
    if (!matches(resource, subject?.name ?? "", words)) continue;
    const title = subject?.node ?? (subject ? `${subject.kind}s` : "shared");
    const key = subject?.node ? `node ${title}` : title;
    const found = groups.get(key) ?? { title, isNode: Boolean(subject?.node), rows: [] };
    const { address, type, values, mode } = resource;
    const name = typeof values.name === "string" ? values.name : (subject?.name ?? resource.name);
    found.rows.push({
      address,
      type: type === HELPER ? `${type}.${resource.name}` : type,
      name,
      subject: subject?.name ?? "",
      read: mode === "data",
    });
    groups.set(key, found);
  }
  for (const { rows } of groups.values()) rows.sort(inReadingOrder);
  return [...groups.values()].sort((a, b) => Number(b.isNode) - Number(a.isNode));
}

/** The plan's resources by node, narrowed to those whose address or values hold every word of `search`. */
export default async function resources(source: Source, search: string, withHelpers: boolean): Promise<Listing> {
  const { plan, errors } = await planned(source);
  if (!plan) return { errors, totals: [], helpers: 0, groups: [] };
  const totals = new Map<string, number>();
  for (const { mode, type } of plan.resources) if (mode === "managed") totals.set(type, (totals.get(type) ?? 0) + 1);
  const helpers = totals.get(HELPER) ?? 0;
  totals.delete(HELPER);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return { errors, totals: [...totals].sort((a, b) => b[1] - a[1]), helpers, groups: group(plan, words, withHelpers) };
}
