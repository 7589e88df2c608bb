import type { Field } from "../../design/field.ts";
import { blockKeys } from "../../design/format.ts";
import { isObject, member, valueAt } from "../../design/json.ts";
import { peerReference, type Section } from "../../design/keys.ts";
import type { Holder } from "../../design/schema/schema.ts";
import type { Json, JsonObject, Path } from "../../values.ts";

/** A value of a design as written, and its place. */
export interface Located {
  path: Path;
  value: Json;
}

/** The value at `steps` below a value, if there is one. */
export function below({ path, value }: Located, ...steps: string[]): Located[] {
  const found = steps.reduce<Json | undefined>(member, value);
  return found === undefined || found === null ? [] : [{ path: [...path, ...steps], value: found }];
}

/** The items of the list at `steps`, where one value may stand alone. */
export function itemsOf(located: Located, ...steps: string[]): Located[] {
  return below(located, ...steps).flatMap(({ path, value }) =>
    (Array.isArray(value) ? value : [value]).map((each, i) => ({ path: [...path, i], value: each })),
  );
}

/** The entries of the map at `steps`. */
export function entriesOf(located: Located, ...steps: string[]): Located[] {
  return below(located, ...steps).flatMap(({ path, value }) =>
    Object.entries(isObject(value) ? value : {}).flatMap(([key, each]) =>
      key.startsWith("x-") ? [] : [{ path: [...path, key], value: each }],
    ),
  );
}

/** The values in an item's platform blocks that no two items can share: the name patterns among them, or the rest. */
export function uniqueValues(located: Located, holder: Holder, kind: "patterns" | "others"): Located[] {
  const keys = blockKeys(holder, (field) => field.unique && (field.kind === "pattern") === (kind === "patterns"));
  return keys.flatMap((steps) => below(located, ...steps));
}

/** A node and its overrides. */
export function withOverrides(node: Located): Located[] {
  return [node, ...entriesOf(node, "machines")];
}

/** Everything that has a node's keys: `defaults.node`, the nodes and their overrides. */
export function nodeSettings(source: Json, path: Path = []): Located[] {
  const root = { path, value: source };
  return [...below(root, "defaults", "node"), ...entriesOf(root, "nodes")].flatMap(withOverrides);
}

/** A place where a design names one of its items. */
export interface Mention {
  section: Section;
  key: string;
  path: Path;
  /** What stands before the key in the value: `node:` in a firewall's peer. */
  prefix: string;
}

/** Every mention of an item. The format knows these places too, and a test holds the two together. */
export function mentionsIn(source: JsonObject): Mention[] {
  const root = { path: [], value: source };
  // Edits do not expand the shorthands of overrides, so a lone value is not the first of a list there.
  const overriding = entriesOf(root, "environments")
    .flatMap(mentionsBelow)
    .map((each) => (valueAt(source, each.path) === undefined ? { ...each, path: each.path.slice(0, -1) } : each));
  return [...mentionsBelow(root), ...overriding];
}

/** The places where environments override an item. */
export function overridesOf(source: JsonObject, section: Section, key: string): Path[] {
  return entriesOf({ path: [], value: source }, "environments")
    .map(({ path }) => [...path, section, key])
    .filter((path) => valueAt(source, path) !== undefined);
}

function mentionsBelow(root: Located): Mention[] {
  const mentions: Mention[] = [];
  const namesHost = (field: Field): boolean => field.kind === "reference" && field.section === "hosts";
  const add = (section: Section, values: Located[]): void => {
    for (const { path, value } of values)
      if (typeof value === "string") mentions.push({ section, key: value.trim(), path, prefix: "" });
  };
  for (const node of nodeSettings(root.value, root.path)) {
    add("hosts", itemsOf(node, "hosts"));
    add("images", below(node, "iso"));
    add("clusters", below(node, "cluster"));
    add("firewalls", itemsOf(node, "firewalls"));
    for (const disk of [...itemsOf(node, "disks"), ...entriesOf(node, "disk")]) {
      add("images", below(disk, "image"));
      add("pools", below(disk, "pool"));
    }
    for (const nic of itemsOf(node, "interfaces")) {
      add("networks", [nic, ...below(nic, "network")]);
      add("firewalls", itemsOf(nic, "firewalls"));
    }
    for (const nic of entriesOf(node, "interface")) add("firewalls", itemsOf(nic, "firewalls"));
  }
  for (const pool of entriesOf(root, "pools")) add("hosts", itemsOf(pool, "hosts"));
  for (const image of entriesOf(root, "images"))
    add(
      "hosts",
      blockKeys("image", namesHost).flatMap((steps) => below(image, ...steps)),
    );
  for (const cluster of entriesOf(root, "clusters")) {
    add("networks", below(cluster, "network"));
    add("balancers", below(cluster, "balancer"));
  }
  for (const balancer of entriesOf(root, "balancers")) {
    add("networks", below(balancer, "network"));
    for (const listener of itemsOf(balancer, "listeners")) add("nodes", itemsOf(listener, "nodes"));
  }
  for (const network of [...below(root, "defaults", "network"), ...entriesOf(root, "networks")]) {
    add(
      "hosts",
      entriesOf(network, "per_host").map(({ path }) => ({ path, value: String(path.at(-1)) })),
    );
  }
  for (const rule of entriesOf(root, "firewalls").flatMap((firewall) => itemsOf(firewall, "rules"))) {
    for (const { path, value } of [...itemsOf(rule, "from"), ...itemsOf(rule, "to")]) {
      const peer = typeof value === "string" ? peerReference(value.trim()) : null;
      if (peer) mentions.push({ ...peer, path });
    }
  }
  return mentions;
}

/** Every text within a value. */
export function textsIn({ path, value }: Located): (Located & { value: string })[] {
  if (typeof value === "string") return [{ path, value }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    textsIn({ path: [...path, Array.isArray(value) ? Number(key) : key], value: each }),
  );
}

/** The entries of `accept` whose place lies in an item, each with the rest of that place. */
export function acceptedIn(source: JsonObject, section: Section, key: string): { path: Path; rest: string }[] {
  const start = `${section}.${key}`;
  return itemsOf({ path: [], value: source }, "accept").flatMap(({ path, value }) => {
    const at = member(value, "at");
    return typeof at === "string" && `${at}.`.startsWith(`${start}.`) ? [{ path, rest: at.slice(start.length) }] : [];
  });
}
