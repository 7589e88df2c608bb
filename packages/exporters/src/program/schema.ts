import type { ResourceCosts } from "../changes/change.ts";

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
  /** The local name, with which each of its types begins. */
  name: string;
  /** Its address in a registry: `NAMESPACE/NAME`. */
  source: string;
  /** The release that Pulumi projects name. */
  version: string;
  /** OpenTofu's version constraint. */
  constraint: string;
  /** Matches the words in its types that say nothing, such as a version. Names derived from a type leave them out. */
  filler?: RegExp;
  /** Matches the service under which it files each type. */
  service?: RegExp;
  /** True if reading what exists can take a live resource for a deleted one. A tool that can skip that step must. */
  unsafeToRefresh?: boolean;
  names: readonly Name[];
  /** What edits cost, by type of resource. */
  costs: Record<string, ResourceCosts>;
  schema(name: Name): SchemaNode;
}

/** The types of resource that a program can make with a provider. */
export type ResourceType<P extends Provider> = Managed<P["names"][number]>;
type Managed<Name extends string> = Exclude<Name, "provider" | `data.${string}`>;

/** The types of data source that a program can read with a provider. */
export type DataSourceType<P extends Provider> = WithoutDataPrefix<P["names"][number]>;
type WithoutDataPrefix<Name> = Name extends `data.${infer Type}` ? Type : never;

const KINDS = ["string", "number", "bool", "dynamic"] as const;
const COLLECTIONS = ["list", "set", "map"] as const;

/** Providers have thousands of fields and an export reads a few, so a node's are unpacked when first asked for. */
export function unpack(packed: PackedNode): SchemaNode {
  const [text, children = {}] = typeof packed === "string" ? [packed] : packed;
  const words = text.split(" ");
  let fields: Map<string, SchemaNode> | undefined;
  return {
    kind: KINDS.find((kind) => words.includes(kind)) ?? "object",
    collection: COLLECTIONS.find((kind) => words.includes(kind)) ?? null,
    block: words.includes("block"),
    single: words.includes("single"),
    required: words.includes("required"),
    optional: words.includes("optional"),
    computed: words.includes("computed"),
    sensitive: words.includes("sensitive"),
    get fields() {
      fields ??= new Map(Object.entries(children).map(([name, child]) => [name, unpack(child)]));
      return fields;
    },
  };
}

/** A program can make only the resources in `table`, and each of them must have an entry in `costs`. */
export function defineProvider<Name extends string>(
  identity: Omit<Provider, "names" | "costs" | "schema">,
  table: Record<Name, unknown>,
  costs: NoInfer<Record<Managed<Name>, ResourceCosts>>,
): Provider<Name> {
  const names = Object.keys(table) as Name[];
  return { ...identity, names, costs, schema: (name) => unpack(table[name] as PackedNode) };
}

/** One element of a repeated node, which is never null. */
export function elementNode(node: SchemaNode): SchemaNode {
  return { ...node, collection: null, required: true };
}

/** True for a node that holds several elements, as programs see it. */
export function isRepeated(node: SchemaNode): boolean {
  return node.collection !== null && !node.single;
}
