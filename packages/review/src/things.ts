import { blockOf, callsOf, marksOf, type Plan, type Resource } from "./plan.ts";
import type { Rules } from "./rules.ts";
import { at, type Json } from "./values.ts";

/** A resource, and what Topoform knows of its type. */
export interface Known {
  resource: Resource;
  rules: Rules;
}

/** The platform's name for a resource; or its address, if the name is missing or sensitive. */
export function nameOf({ resource, rules: { namedBy = ["name"] } }: Known): string {
  const name = at(resource.after, ...namedBy) || at(resource.before, ...namedBy);
  const isSecret = ["before_sensitive", "after_sensitive"].some(
    (marks) => marksOf(resource, marks, ...namedBy) === true,
  );
  return typeof name === "string" && name !== "" && !isSecret ? name : resource.address;
}

function linksOf({ resource: { before, after }, rules }: Known): Json[] {
  return rules.links ? [...rules.links(before), ...rules.links(after)].filter(Boolean) : [];
}

function append<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (!items) map.set(key, [item]);
  else if (items.at(-1) !== item) items.push(item);
}

function onlyOne(part: Known, candidates: Known[]): Known | undefined {
  const first = candidates.find(({ rules }) => part.rules.partOf?.includes(rules.kind));
  const isOnly = candidates.every((each) => each === first || !part.rules.partOf?.includes(each.rules.kind));
  return isOnly ? first : undefined;
}

/** By the ids that they share. A part passes its ids on, as a port does to its floating IP. */
function ownByLinks(wholes: Known[], parts: Known[], owners: Map<Known, Known>): void {
  const claims = new Map<Json, Known[]>();
  for (const whole of wholes) for (const link of linksOf(whole)) append(claims, link, whole);
  const claimants = (part: Known): Known[] => linksOf(part).flatMap((link) => claims.get(link)?.slice(0, 3) ?? []);
  for (let round = 0; round < 2; round++) {
    const found = parts.map((part) => [part, owners.has(part) ? undefined : onlyOne(part, claimants(part))] as const);
    for (const [part, owner] of found) {
      if (!owner) continue;
      owners.set(part, owner);
      for (const link of linksOf(part)) append(claims, link, owner);
    }
  }
}

/** New resources have no ids yet, so their blocks tell: one refers to the other, and their indexes are alike. */
function ownByBlocks(plan: Plan, wholes: Known[], parts: Known[], owners: Map<Known, Known>): void {
  const mentions = new Map<string, Set<string>>();
  const mentionsOf = (resource: Resource): Set<string> => {
    const block = [...callsOf(resource), resource.type, resource.name].join(".");
    const found =
      mentions.get(block) ??
      new Set(JSON.stringify(at(blockOf(plan, resource), "expressions") ?? "").match(/(?<=")\w+\.[\w-]+(?=")/g));
    mentions.set(block, found);
    return found;
  };
  const refers = (from: Known, { resource: to }: Known): boolean =>
    mentionsOf(from.resource).has(`${to.type}.${to.name}`);
  const place = ({ resource }: Known): string => `${resource.module} ${resource.index}`;
  const byPlace = new Map<string, Known[]>();
  for (const whole of wholes) append(byPlace, place(whole), whole);
  for (const part of parts) {
    const owner = onlyOne(
      part,
      (byPlace.get(place(part)) ?? []).filter((whole) => refers(whole, part) || refers(part, whole)),
    );
    if (owner) owners.set(part, owner);
  }
}

/** A module that holds one machine, or one network, is about that. The root module is about everything. */
function ownByModules(wholes: Known[], parts: Known[], owners: Map<Known, Known>): void {
  const byModule = new Map<string, Known[]>();
  for (const whole of wholes) if (whole.resource.module) append(byModule, whole.resource.module, whole);
  for (const part of parts) {
    const owner = onlyOne(part, byModule.get(part.resource.module) ?? []);
    if (owner) owners.set(part, owner);
  }
}

/** The machines, networks and other things that a plan changes. Each is a list of resources: itself, then its parts. */
export function thingsOf(plan: Plan, all: Known[]): [Known, ...Known[]][] {
  const wholes = all.filter(({ rules }) => !rules.partOf);
  const parts = all.filter(({ rules }) => rules.partOf);
  const owners = new Map<Known, Known>();
  const pending = (): Known[] => parts.filter((part) => part.resource.action !== "none" && !owners.has(part));
  ownByLinks(
    wholes,
    parts.filter(({ rules }) => rules.links),
    owners,
  );
  ownByModules(wholes, pending(), owners);
  ownByBlocks(
    plan,
    wholes,
    pending().filter(({ resource }) => resource.action === "create"),
    owners,
  );
  const things = new Map<Known, [Known, ...Known[]]>();
  for (const each of all) if (!owners.has(each)) things.set(each, [each]);
  for (const [part, owner] of owners) things.get(owner)?.push(part);
  return [...things.values()];
}
