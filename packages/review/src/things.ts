import type { Change } from "@topoform/exporters/costs";
import { blockOf, marksOf, type Plan, type Resource } from "./plan.ts";
import type { Rules } from "./rules.ts";
import { at, type Json } from "./values.ts";

/** A resource, and what Topoform knows of its type. */
export interface Known {
  resource: Resource;
  rules: Rules;
}

/** What the apply does to one thing. `name` is the platform's name for it, and `key` its resource's address. */
export type ReviewedChange = Change & {
  /** The resources of it that change. */
  addresses: string[];
};

/** A machine, network or other thing: its own resource, then those of its parts. */
export type Thing = [Known, ...Known[]];

/** The platform's name for a resource; or its address, if the name is missing or sensitive. */
export function nameOf(
  { resource, rules: { namedBy = ["name"], isForeign } }: Known,
  side: "before" | "after" = "after",
): string {
  if (isForeign) return resource.address;
  const name = at(resource[side], ...namedBy) || at(resource.before, ...namedBy);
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
  if (parts.length === 0) return;
  const cache = new Map<Json, string[]>();
  const mentions = (resource: Resource): string[] => {
    const expressions = at(blockOf(plan, resource), "expressions");
    const found = cache.get(expressions) ?? [...new Set(JSON.stringify(expressions ?? "").match(/(?<=")\w+\.[\w-]+/g))];
    cache.set(expressions, found);
    return found;
  };
  const key = ({ module, index }: Resource, block: string): string => `${module} ${index} ${block}`;
  const own = (resource: Resource): string => key(resource, `${resource.type}.${resource.name}`);
  const [byBlock, byMention] = [new Map<string, Known[]>(), new Map<string, Known[]>()];
  for (const whole of wholes) {
    append(byBlock, own(whole.resource), whole);
    for (const block of mentions(whole.resource)) append(byMention, key(whole.resource, block), whole);
  }
  for (const part of parts) {
    const mentioned = mentions(part.resource).flatMap((block) => byBlock.get(key(part.resource, block)) ?? []);
    const owner = onlyOne(part, [...(byMention.get(own(part.resource))?.slice(0, 3) ?? []), ...mentioned]);
    if (owner) owners.set(part, owner);
  }
}

/** A cluster knows its machines by their addresses. */
function ownByAddresses(all: Known[], owners: Map<Known, Known>): void {
  const members = all.filter(({ rules }) => rules.member);
  if (members.length === 0) return;
  const holders = new Map<string, Known[]>();
  for (const each of all) {
    const given = [each.resource.before, each.resource.after].flatMap((values) => each.rules.addresses?.(values) ?? []);
    for (const address of given) append(holders, `${address}`.replace(/\/\d+$/, ""), owners.get(each) ?? each);
  }
  for (const member of members) {
    const address = member.rules.member?.(member.resource.before ?? member.resource.after).address;
    const owner = address ? onlyOne(member, holders.get(`${address}`) ?? []) : undefined;
    if (owner) owners.set(member, owner);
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

/** Sorts a plan's resources into things. */
export function thingsOf(plan: Plan, all: Known[]): Thing[] {
  const wholes = all.filter(({ rules }) => !rules.partOf);
  const parts = all.filter(({ rules }) => rules.partOf);
  const owners = new Map<Known, Known>();
  ownByLinks(
    wholes,
    parts.filter(({ rules }) => rules.links),
    owners,
  );
  ownByModules(
    wholes,
    parts.filter((part) => !owners.has(part)),
    owners,
  );
  ownByBlocks(
    plan,
    wholes,
    parts.filter((part) => part.resource.action === "create" && !owners.has(part)),
    owners,
  );
  ownByAddresses(all, owners);
  const things = new Map<Known, Thing>();
  for (const each of all) if (!owners.has(each)) things.set(each, [each]);
  for (const [part, owner] of owners) things.get(owner)?.push(part);
  return [...things.values()];
}
