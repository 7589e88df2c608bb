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

/** `Name` is what its table holds: `provider`, each `RESOURCE_TYPE` and each `data.RESOURCE_TYPE`. */
export interface Provider<Name extends string = string> {
  /** The local name: `libvirt`. */
  name: string;
  /** `dmacvicar/libvirt`. */
  source: string;
  /** The release that Pulumi projects name. */
  version: string;
  /** OpenTofu's version constraint. */
  constraint: string;
  names: readonly Name[];
  schema(name: Name): SchemaNode;
}

/** The types of resource that a program can make with a provider. */
export type ResourceType<P extends Provider> = Exclude<P["names"][number], "provider" | `data.${string}`>;

/** The types of data source that a program can read with a provider. */
export type DataSourceType<P extends Provider> = WithoutDataPrefix<P["names"][number]>;
type WithoutDataPrefix<Name> = Name extends `data.${infer Type}` ? Type : never;

const KINDS = ["string", "number", "bool", "dynamic"] as const;
const COLLECTIONS = ["list", "set", "map"] as const;

/** Providers have thousands of fields and an export reads a few, so a node's are unpacked when first asked for. */
class LazyNode implements SchemaNode {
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
    this.unpacked ??= new Map(Object.entries(this.packed).map((entry) => [entry[0], new LazyNode(entry[1])]));
    return this.unpacked;
  }
}

/** Joins a provider's identity to its generated table. */
export function defineProvider<Name extends string>(
  identity: Omit<Provider, "names" | "schema">,
  table: Record<Name, unknown>,
): Provider<Name> {
  return {
    ...identity,
    names: Object.keys(table) as Name[],
    schema: (name) => new LazyNode(table[name] as PackedNode),
  };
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
