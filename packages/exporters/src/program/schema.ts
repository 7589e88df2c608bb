import { remembered } from "../remembered.ts";

/** One argument, attribute or block of a provider's resource. */
export interface SchemaNode {
  /** What one element is. */
  kind: "string" | "number" | "bool" | "dynamic" | "object";
  collection: "list" | "set" | "map" | null;
  /** Written as a block in HCL. */
  block: boolean;
  /** A list or set block of at most one item. Programs treat it as one object. */
  single: boolean;
  required: boolean;
  optional: boolean;
  computed: boolean;
  sensitive: boolean;
  fields: ReadonlyMap<string, SchemaNode>;
}

/** A node in a generated table: its words (`"list string optional"`), and for an object its fields too. */
export type PackedNode = string | [words: string, fields: Record<string, PackedNode>];

export interface Provider {
  /** The local name: `libvirt`. */
  name: string;
  /** `dmacvicar/libvirt`. */
  source: string;
  /** The release that Pulumi projects name. */
  version: string;
  /** OpenTofu's version constraint. */
  constraint: string;
  /** The schema of `provider`, `RESOURCE_TYPE` or `data.RESOURCE_TYPE`. Throws if the table lacks it. */
  schema(name: string): SchemaNode;
}

const KINDS = ["string", "number", "bool", "dynamic"] as const;
const COLLECTIONS = ["list", "set", "map"] as const;

/** Providers have thousands of fields and an export reads a few, so a node's are unpacked when first asked for. */
class Unpacked implements SchemaNode {
  readonly kind: SchemaNode["kind"];
  readonly collection: SchemaNode["collection"];
  readonly block: boolean;
  readonly single: boolean;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  readonly sensitive: boolean;
  private readonly packed: Record<string, PackedNode>;
  private unpacked: Map<string, SchemaNode> | null = null;

  constructor(packed: PackedNode) {
    const words = (typeof packed === "string" ? packed : packed[0]).split(" ");
    this.kind = KINDS.find((kind) => words.includes(kind)) ?? "object";
    this.collection = COLLECTIONS.find((kind) => words.includes(kind)) ?? null;
    this.block = words.includes("block");
    this.single = words.includes("single");
    this.required = words.includes("required");
    this.optional = words.includes("optional");
    this.computed = words.includes("computed");
    this.sensitive = words.includes("sensitive");
    this.packed = typeof packed === "string" ? {} : packed[1];
  }

  get fields(): ReadonlyMap<string, SchemaNode> {
    this.unpacked ??= new Map(Object.entries(this.packed).map((entry) => [entry[0], new Unpacked(entry[1])]));
    return this.unpacked;
  }
}

/** Joins a provider's identity to its generated table, which is unpacked as it is used. */
export function defineProvider(identity: Omit<Provider, "schema">, table: Record<string, unknown>): Provider {
  const schema = remembered((name: string): SchemaNode => {
    if (!Object.hasOwn(table, name)) throw new Error(`The table of provider ${identity.name} has no ${name}`);
    return new Unpacked(table[name] as PackedNode);
  });
  return { ...identity, schema };
}

/** One element of a repeated node, which is never null. */
export function elementNode(node: SchemaNode): SchemaNode {
  // A spread leaves out `fields`, which is a getter.
  return { ...node, fields: node.fields, collection: null, required: true };
}

/** True for a node that holds several elements, as programs see it. */
export function isRepeated(node: SchemaNode): boolean {
  return node.collection !== null && !node.single;
}
