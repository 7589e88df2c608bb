import { propertyName } from "../../../program/pulumi/names.ts";
import { isInput } from "../../../program/pulumi/references.ts";
import type { ObjectType, Type } from "../../../program/types.ts";
import { type Context, using } from "../context.ts";
import { indented } from "./layout.ts";
import { docstring, inPythonTerms, pythonName } from "./syntax.ts";

/** The key for a field of one of the program's own objects. */
export function fieldName(type: Type | undefined, field: string): string {
  return pythonName(type?.kind === "object" && type.schema ? propertyName(type.schema, field) : field);
}

/** Writes the types of one file, and declares the TypedDicts that they name. */
export class TypeWriter {
  private readonly context: Context;
  /** The name of each TypedDict, by its members. */
  private readonly names = new Map<string, string>();
  readonly declarations: string[][] = [];

  constructor(context: Context) {
    this.context = context;
  }

  /** The type of a parameter. An object that has a name is a TypedDict. */
  parameter(type: Type): string {
    return this.write(type, true);
  }

  /** The type of a value that the code makes. Its objects are `Any`, since no TypedDict fits another that has more keys. */
  value(type: Type): string {
    return this.write(type, false);
  }

  private write(type: Type, named: boolean): string {
    const bare = this.bare(type, named);
    if (bare === "Any") return bare;
    const present = isInput(type) ? `${using(this.context, "pulumi")}.Input[${bare}]` : bare;
    return type.nullable ? `${present} | None` : present;
  }

  private bare(type: Type, named: boolean): string {
    const use = (name: string): string => using(this.context, name);
    switch (type.kind) {
      case "string":
        return "str";
      case "bool":
        return "bool";
      case "number":
        return this.context.names.hasFractions ? "float" : "int";
      case "list":
        return `${use("Sequence")}[${this.write(type.of, named)}]`;
      case "map":
        return `${use("Mapping")}[str, ${this.write(type.of, named)}]`;
      case "data":
        return named ? `${use("Mapping")}[str, ${use("Any")}]` : use("Any");
      default:
        return type.kind === "object" && named && type.name && !type.schema
          ? this.typedDict(type, type.name)
          : use("Any");
    }
  }

  private typedDict(type: ObjectType, wanted: string): string {
    const members = Object.entries(type.fields).flatMap(([name, field]) => {
      const present = this.parameter({ ...field.type, nullable: false });
      const isOptional = field.type.nullable || (field.default ?? null) !== null;
      return [
        `${fieldName(type, name)}: ${isOptional ? `${using(this.context, "NotRequired")}[${present}]` : present}`,
        ...docstring([inPythonTerms(field.description)]),
      ];
    });
    if (members.length === 0) return using(this.context, "Any");
    let name = this.names.get(members.join());
    if (name === undefined) {
      name = this.context.names.identifiers.take(wanted, `${wanted}Settings`);
      this.names.set(members.join(), name);
      this.declarations.push([`class ${name}(${using(this.context, "TypedDict")}):`, ...indented(members)]);
    }
    return name;
  }
}
