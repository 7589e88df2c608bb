import type { Resource } from "../../program/program.ts";
import { attributeName, camelCase, memberName, propertyName } from "../../program/pulumi/names.ts";
import { isInput } from "../../program/pulumi/references.ts";
import { isRepeated, type SchemaNode } from "../../program/schema.ts";
import type { Field, ObjectType, Type } from "../../program/types.ts";
import { type Context, using } from "./context.ts";
import { docComment, objectKey, quoted, reworded } from "./syntax.ts";

/** The property for a field of one of the program's own objects. */
export function fieldName(type: Type | undefined, field: string): string {
  return type?.kind === "object" && type.schema ? propertyName(type.schema, field) : camelCase(field);
}

/** Writes the types of one file, and declares the interfaces that they name. */
export class TypeWriter {
  private readonly context: Pick<Context, "used" | "names">;
  private readonly resources: Resource[];
  /** The name of each interface, by its members. */
  private readonly interfaces = new Map<string, string>();

  /** `resources` are all those of the program: a provider's own object takes its type from one. */
  constructor(context: Pick<Context, "used" | "names">, resources: Resource[]) {
    this.context = context;
    this.resources = resources;
  }

  /** A type, with `undefined` if it may be absent. */
  write(type: Type): string {
    return type.nullable && type.kind !== "nothing" ? `(${this.present(type)} | undefined)` : this.present(type);
  }

  /** The members of an interface, one to a line. */
  members(fields: Record<string, Field>, owner?: ObjectType): string {
    const lines = Object.entries(fields).map(([name, { type, optional, description, default: fallback }]) => {
      const shown =
        fallback === undefined || typeof fallback === "object" ? "" : `Default: ${JSON.stringify(fallback)}.`;
      // An SDK takes a provider's object only with what the provider requires.
      const required = owner?.schema?.fields.get(name)?.required;
      const mark = !required && (optional || type.nullable) ? "?" : "";
      const note = docComment([reworded(description), shown].filter(Boolean).join(" "));
      return `${note}${objectKey(fieldName(owner, name))}${mark}: ${this.present(type)};`;
    });
    return `{\n${lines.join("\n")}\n}`;
  }

  /** The interfaces that the types written so far have named. */
  declarations(): string[] {
    return [...this.interfaces].map(([members, name]) => `export interface ${name} ${members}`);
  }

  private present(type: Type): string {
    const bare = this.bare(type);
    return isInput(type) ? `${using(this.context, "pulumi")}.Input<${bare}>` : bare;
  }

  private bare(type: Type): string {
    switch (type.kind) {
      case "bool":
        return "boolean";
      case "nothing":
        return type.nullable ? "undefined" : "never";
      case "data":
        return using(this.context, "Document");
      case "list":
        return `${this.write(type.of)}[]`;
      case "map":
        return `Record<string, ${this.write(type.of)}>`;
      case "object":
        return this.object(type);
      case "provider":
        return this.providerType(type.schema);
      default:
        return type.kind;
    }
  }

  private object(type: ObjectType): string {
    const members = this.members(type.fields, type);
    if (Object.keys(type.fields).length === 0) return "Record<string, never>";
    // Prettier keeps a type on one line, where it fits, unless its first member starts a new one.
    if (type.name === undefined) return members.replace(/^\{\n(?!\/)/, "{ ");
    const name = this.interfaces.get(members) ?? this.context.names.identifiers.take(type.name, `${type.name}Settings`);
    this.interfaces.set(members, name);
    return name;
  }

  /** Reached through the resource's class, so that it does not depend on what an SDK calls its nested types. */
  private providerType(schema: SchemaNode): string {
    for (const resource of this.resources) {
      const path = pathTo(schema, resource.schema);
      if (!path || !resource.provider) continue;
      const member = `${using(this.context, resource.provider.name)}.${memberName(resource)}`;
      let text = resource.mode === "data" ? `ReturnType<typeof ${member}>` : member;
      let owner = resource.schema;
      for (const [field, node] of path) {
        const property = owner === resource.schema ? attributeName(resource, field) : propertyName(owner, field);
        text = `NonNullable<${using(this.context, "pulumi")}.Unwrap<${text}[${quoted(property)}]>>`;
        if (isRepeated(node)) text += node.collection === "map" ? "[string]" : "[number]";
        owner = node;
      }
      return text;
    }
    throw new Error("A provider's object belongs to no resource of the program");
  }
}

function pathTo(wanted: SchemaNode, from: SchemaNode): [string, SchemaNode][] | undefined {
  if (from === wanted) return [];
  for (const [field, node] of from.fields) {
    const rest = pathTo(wanted, node);
    if (rest) return [[field, node], ...rest];
  }
  return undefined;
}
