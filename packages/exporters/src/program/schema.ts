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

/** Providers have thousands of fields and an export reads a few, so a node's are unpacked when first asked for. */
function unpack(packed: PackedNode): SchemaNode {
  const words = (typeof packed === "string" ? packed : packed[0]).split(" ");
  let fields: Map<string, SchemaNode> | undefined;
  return {
    kind: (["string", "number", "bool", "dynamic"] as const).find((kind) => words.includes(kind)) ?? "object",
    collection: (["list", "set", "map"] as const).find((kind) => words.includes(kind)) ?? null,
    block: words.includes("block"),
    single: words.includes("single"),
    required: words.includes("required"),
    optional: words.includes("optional"),
    computed: words.includes("computed"),
    sensitive: words.includes("sensitive"),
    get fields() {
      fields ??= new Map(
        Object.entries(typeof packed === "string" ? {} : packed[1]).map(([name, field]) => [name, unpack(field)]),
      );
      return fields;
    },
  };
}

/** Joins a provider's identity to its generated table, which is unpacked as it is used. */
export function defineProvider(identity: Omit<Provider, "schema">, table: Record<string, unknown>): Provider {
  const unpacked = new Map<string, SchemaNode>();
  return {
    ...identity,
    schema(name) {
      if (!Object.hasOwn(table, name)) throw new Error(`The table of provider ${identity.name} has no ${name}`);
      const node = unpacked.get(name) ?? unpack(table[name] as PackedNode);
      unpacked.set(name, node);
      return node;
    },
  };
}

/** True for a node that holds several elements, as programs see it. */
export function isRepeated(node: SchemaNode): boolean {
  return node.collection !== null && !node.single;
}
