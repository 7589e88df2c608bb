import { isObject, type Json, type JsonObject, type Path } from "@topoform/model";
import type { Expr, Value, Values } from "./expression.ts";
import { and, ifSet, isSet, not, or, when } from "./logic.ts";
import type { ModuleBuilder } from "./module.ts";
import { withPlaceholders } from "./placeholders.ts";
import { reportOnce } from "./problems.ts";
import type { RootBuilder } from "./root.ts";
import { isRepeated, type SchemaNode } from "./schema.ts";
import { type Field, type Type, t } from "./types.ts";
import { data, isEmptyLiteral, isNullLiteral, lift, list, map, NULL, objectOf } from "./values.ts";

/** An item's `extra`, and where the design states it. */
export interface ExtraSource {
  extra: JsonObject | null;
  path: Path;
}

interface Leaf {
  /** The name of its variable or field. */
  name: string;
  path: string[];
  node: SchemaNode;
  /** The first place that sets it. */
  origin: Path;
}

/** Every field is optional: the module's variable keeps only those that some item sets. */
function typeOf(node: SchemaNode, element = false): Type {
  if (isRepeated(node) && !element) return (node.collection === "map" ? t.map : t.list)(typeOf(node, true));
  if (node.kind !== "object") return node.kind === "dynamic" ? t.data : t[node.kind];
  const fields = Object.fromEntries([...node.fields].map(([name, field]) => [name, t.optional(typeOf(field))]));
  return { ...t.object(fields), schema: node };
}

/**
 * The `extra` settings that some items give one type of resource. Each path that one of them sets becomes an optional
 * input of the module, and the resource takes it in place of what Topoform would set.
 */
export class Extras {
  private readonly leaves = new Map<string, Leaf>();
  private readonly values = new Map<JsonObject, Record<string, Expr>>();
  private readonly resourceType: string;
  private readonly root: RootBuilder;

  constructor(resourceType: string, schema: SchemaNode, sources: readonly ExtraSource[], root: RootBuilder) {
    this.resourceType = resourceType;
    this.root = root;
    for (const { extra, path } of sources) {
      if (!extra || this.values.has(extra)) continue;
      const values: Record<string, Expr> = {};
      this.values.set(extra, values);
      this.collect(extra, schema, [], path, values);
    }
  }

  /** One item's settings: spread them into its call's arguments, or into its object. */
  valuesOf(extra: JsonObject | null): Values {
    return (extra && this.values.get(extra)) ?? {};
  }

  /** For items that are objects in a variable: spread these into their type. */
  fields(): Record<string, Field> {
    return Object.fromEntries([...this.leaves.values()].map((leaf) => [leaf.name, t.optional(typeOf(leaf.node))]));
  }

  /** For a module that is one item: declares the variables, and gives the reader for `merge`. */
  declare(module: ModuleBuilder): (name: string) => Expr {
    const variables = new Map<string, Expr>();
    for (const { name, node, path } of this.leaves.values()) {
      variables.set(name, module.variable(name, typeOf(node), `Sets ${path.join(".")} of ${this.resourceType}.`, null));
    }
    return (name) => variables.get(name) ?? NULL;
  }

  /** The resource's arguments with the settings merged in. `read` gives a variable or field by name. */
  merge(args: Values, read: (name: string) => Expr): Values {
    const merged = this.mergeAt(lift(args), [...this.leaves.values()], 0, read);
    return merged.kind === "record" ? Object.fromEntries(merged.entries) : args;
  }

  private mergeAt(base: Expr, leaves: Leaf[], depth: number, read: (name: string) => Expr): Expr {
    const whole = leaves.find((leaf) => leaf.path.length === depth);
    const deeper = leaves.filter((leaf) => leaf.path.length > depth);
    if (whole && deeper.length === 0) {
      const unset = isNullLiteral(base) || (isRepeated(whole.node) && isEmptyLiteral(base));
      if (unset) return read(whole.name);
      if (whole.node.kind !== "object") return ifSet(read(whole.name), (value) => value, base);
      return isRepeated(whole.node) ? this.refuse(whole, base) : base;
    }
    const [first] = deeper;
    if (!first) return base;
    // An object that Topoform sets only sometimes is now there whenever either sets a part of it.
    let present = lift(!isNullLiteral(base));
    let own = base;
    while (own.kind === "conditional" && (isNullLiteral(own.no) || isNullLiteral(own.yes))) {
      [present, own] = isNullLiteral(own.no)
        ? [and(present, own.test), own.yes]
        : [and(present, not(own.test)), own.no];
    }
    if (own.kind !== "record" && !isNullLiteral(own)) return this.refuse(first, base);
    const fields = new Map(own.kind === "record" ? own.entries.map(([name, e]) => [name, when(present, e)]) : []);
    for (const name of new Set(deeper.map((leaf) => leaf.path[depth] as string))) {
      const below = deeper.filter((leaf) => leaf.path[depth] === name);
      fields.set(name, this.mergeAt(fields.get(name) ?? NULL, below, depth + 1, read));
    }
    return when(or(present, ...leaves.map((leaf) => isSet(read(leaf.name)))), objectOf([...fields]));
  }

  private refuse(leaf: Leaf, base: Expr): Expr {
    const message = `Topoform writes ${leaf.path.join(".")} of ${this.resourceType} from the design, so extra cannot replace it.`;
    this.report("value-invalid", leaf.origin, message);
    return base;
  }

  private collect(extra: JsonObject, node: SchemaNode, path: string[], at: Path, values: Record<string, Expr>): void {
    for (const [key, value] of Object.entries(extra)) {
      const [here, origin] = [
        [...path, key],
        [...at, key],
      ];
      const child = this.child(node, here, origin);
      if (!child || value === null) continue;
      if (child.kind === "object" && !isRepeated(child) && isObject(value) && Object.keys(value).length > 0) {
        this.collect(value, child, here, origin, values);
        continue;
      }
      const id = here.join(".");
      const stem = `extra_${here.join("_")}`;
      const taken = [...this.leaves.values()].some((other) => other.name === stem);
      const name = taken ? `${stem}_${this.leaves.size}` : stem;
      const leaf = this.leaves.get(id) ?? { name, path: here, node: child, origin };
      this.leaves.set(id, leaf);
      values[leaf.name] = lift(this.convert(value, child, here, origin, false));
    }
  }

  private child(node: SchemaNode, path: string[], origin: Path): SchemaNode | null {
    const key = path.at(-1) as string;
    const child = node.fields.get(key);
    if (child && (child.required || child.optional || child.block)) return child;
    const near = [...node.fields.keys()].filter((name) => name !== key && name.slice(0, 3) === key.slice(0, 3));
    const hint = near.length > 0 ? ` It has ${near.slice(0, 4).join(", ")}.` : "";
    this.report("unknown-key", origin, `${this.resourceType} has no argument ${path.join(".")}.${hint}`);
    return null;
  }

  private convert(value: Json, node: SchemaNode, path: string[], at: Path, element: boolean): Value {
    const wrong = (wanted: string): Value => {
      this.report("value-invalid", at, `${path.join(".")} of ${this.resourceType} takes ${wanted}.`);
      return null;
    };
    if (value === null || node.kind === "dynamic") return data(value);
    if (isRepeated(node) && !element) {
      const one = (item: Json, key: string | number): Expr => lift(this.convert(item, node, path, [...at, key], true));
      if (node.collection !== "map") return list((Array.isArray(value) ? value : [value]).map(one));
      return isObject(value) ? map(Object.entries(value).map(([key, item]) => [key, one(item, key)])) : wrong("a map");
    }
    if (node.kind === "object") {
      if (!isObject(value)) return wrong("a map of its own arguments");
      return objectOf(
        Object.entries(value).flatMap(([key, item]): [string, Expr][] => {
          const child = this.child(node, [...path, key], [...at, key]);
          return child ? [[key, lift(this.convert(item, child, [...path, key], [...at, key], false))]] : [];
        }),
      );
    }
    if (node.kind === "string") return typeof value === "object" ? wrong("text") : this.withSecrets(String(value), at);
    if (node.kind === "bool") return typeof value === "boolean" ? value : wrong("true or false");
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
    return typeof number === "number" && Number.isFinite(number) ? number : wrong("a number");
  }

  private withSecrets(text: string, at: Path): Value {
    return withPlaceholders(text, (placeholder) => {
      if (placeholder.kind === "secret") return this.root.secret(placeholder.name);
      this.report(
        "value-invalid",
        at,
        `${placeholder.kind === "address" ? "An" : "A"} <<${placeholder.kind}:…>> works in cloud_init, config and patches, not in extra.`,
      );
      return "";
    });
  }

  private report(rule: string, path: Path, message: string): void {
    reportOnce(this.root.problems, { rule, path, message });
  }
}
