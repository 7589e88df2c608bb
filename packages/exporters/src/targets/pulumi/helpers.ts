/** The few functions that a project needs beyond the language's own. It gets only those that it calls. */

export type Helper = keyof typeof HELPERS;

interface Definition {
  imports?: string;
  uses?: string[];
  source: string;
}

const HELPERS = {
  Document: {
    source: `/** Free-form settings, such as cloud-init's. A value at any depth may be an Output. */
export type Document = Record<string, unknown>;`,
  },
  mapValues: {
    source: `/** Makes something of each value, under the same keys. */
export function mapValues<From, To>(items: Record<string, From>, make: (item: From, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(items).map(([key, item]) => [key, make(item, key)]));
}`,
  },
  sortedEntries: {
    source: `/** Entries by key, so that reordering a table changes no resource. */
export function sortedEntries<Item>(items: Record<string, Item>): [string, Item][] {
  return Object.entries(items).sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}`,
  },
  sortedValues: {
    uses: ["sortedEntries"],
    source: `/** Values in the order of their keys. */
export function sortedValues<Item>(items: Record<string, Item>): Item[] {
  return sortedEntries(items).map(([, item]) => item);
}`,
  },
  sourcesOf: {
    imports: 'import * as pulumi from "@pulumi/pulumi";',
    source: `/**
 * For dependsOn: the resources that values come from, and any others. Pulumi
 * records no dependency for a replacementTrigger, so it could delete them first.
 */
export function sourcesOf(values: unknown[], others: pulumi.Resource[] = []): pulumi.Output<pulumi.Resource[]> {
  return pulumi.output(values).apply(() => others);
}`,
  },
  tiedTo: {
    imports: 'import * as pulumi from "@pulumi/pulumi";',
    source: `/**
 * An argument that forces a replacement, made to depend on other values.
 * Pulumi then deletes its resource before it replaces theirs.
 */
export function tiedTo(values: unknown[], argument: pulumi.Input<string>): pulumi.Output<string> {
  return pulumi.all([argument, values]).apply(([value]) => value);
}`,
  },
  sha256: {
    imports: 'import { createHash } from "node:crypto";',
    source: `/** The SHA-256 of a text, in hex. */
export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}`,
  },
  fileSha256: {
    imports: 'import * as crypto from "node:crypto";\nimport * as fs from "node:fs";',
    source: `/** The SHA-256 of a file of any size, in hex. Empty if there is no such file. */
export function fileSha256(path: string): string {
  if (!fs.existsSync(path)) return "";
  const hash = crypto.createHash("sha256");
  const buffer = Buffer.alloc(1 << 20);
  const file = fs.openSync(path, "r");
  for (let size: number; (size = fs.readSync(file, buffer)) > 0; ) hash.update(buffer.subarray(0, size));
  fs.closeSync(file);
  return hash.digest("hex");
}`,
  },
  precondition: {
    imports: 'import * as pulumi from "@pulumi/pulumi";',
    source: `/** Fails the preview, and so the update, unless a condition holds. */
export function precondition(condition: pulumi.Input<boolean>, message: pulumi.Input<string>): void {
  pulumi.all([condition, message]).apply(([holds, text]) => {
    if (!holds) throw new pulumi.RunError(text);
  });
}`,
  },
  keepPrivate: {
    imports:
      'import * as fs from "node:fs";\nimport { dirname } from "node:path";\nimport * as pulumi from "@pulumi/pulumi";',
    source: `/** Closes a resource's local file, which holds secrets, and its folder to other users. */
export function keepPrivate<Made extends { path: pulumi.Output<string> }>(resource: Made): Made {
  resource.path.apply((path) => {
    if (!fs.existsSync(path)) return;
    fs.chmodSync(path, 0o600);
    fs.chmodSync(dirname(path), 0o700);
  });
  return resource;
}`,
  },
  escapeCharacter: {
    source: String.raw`function escapeCharacter(character: string): string {
  return "\\u" + character.charCodeAt(0).toString(16).padStart(4, "0");
}`,
  },
  toJson: {
    uses: ["sortedEntries", "escapeCharacter"],
    source: String.raw`/** JSON with sorted keys, so that equal values give equal text and hashes. */
export function toJson(value: unknown): string {
  if (Array.isArray(value)) return "[" + value.map(toJson).join() + "]";
  if (typeof value === "object" && value !== null) {
    const members = sortedEntries({ ...value }).map(([key, item]) => toJson(key) + ":" + toJson(item));
    return "{" + members.join() + "}";
  }
  return JSON.stringify(value ?? null).replace(/[<>&\u2028\u2029]/g, escapeCharacter);
}`,
  },
  toYaml: {
    imports: 'import { stringify } from "yaml";',
    uses: ["escapeCharacter"],
    source: String.raw`/**
 * YAML with every string quoted, since a reader of YAML 1.1 takes a bare
 * no or 52:54:00 for something else.
 */
export function toYaml(value: unknown): string {
  const text = stringify(value, {
    aliasDuplicateObjects: false,
    defaultStringType: "QUOTE_DOUBLE",
    doubleQuotedAsJSON: true,
    keepUndefined: true,
    sortMapEntries: true,
  });
  // Some readers refuse these characters, or take them for line breaks.
  return text.replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escapeCharacter);
}`,
  },
} satisfies Record<string, Definition>;

export const HELPER_NAMES = Object.keys(HELPERS) as Helper[];

/** The source of the file that holds these helpers. */
export function helpersSource(used: Helper[]): string {
  const definitions: [string, Definition][] = Object.entries(HELPERS);
  const needed = new Set<string>(used);
  for (const [name, { uses = [] }] of definitions) if (needed.has(name)) for (const other of uses) needed.add(other);
  const chosen = definitions.filter(([name]) => needed.has(name)).map(([, definition]) => definition);
  const imports = new Set(chosen.flatMap((definition) => definition.imports?.split("\n") ?? []));
  return [[...imports].join("\n"), ...chosen.map(({ source }) => source)].join("\n\n");
}
