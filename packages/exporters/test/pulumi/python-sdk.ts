import { attributeName, memberName, pascalCase, propertyName } from "../../src/program/pulumi/names.ts";
import { isRepeated, type Provider, type SchemaNode } from "../../src/program/schema.ts";
import { pythonName } from "../../src/targets/pulumi/python/syntax.ts";
import { isSettable, membersOf } from "./sdk.ts";

interface Property {
  wire: string;
  name: string;
  node: SchemaNode;
}

const HEAD = `# mypy: ignore-errors
import builtins as _b
from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, Optional, TypedDict
import pulumi
from pulumi import Input, Output
`;

/**
 * A stand-in for the Python SDK that `pulumi install` generates. Its classes are those of Pulumi's runtime, which
 * translates the keys. To spare mypy, it has only the members and fields whose names are among `words`.
 */
export function pythonSdk(provider: Provider, words: ReadonlySet<string>): string {
  const classes = new Map<string, string>();
  const propertiesOf = (owner: SchemaNode, wire = (field: string) => propertyName(owner, field)): Property[] =>
    [...owner.fields]
      .map(([field, node]) => ({ wire: wire(field), name: pythonName(wire(field)), node }))
      .filter(({ name, node }) => words.has(name) || node.required);
  const settable = (properties: Property[]) => properties.filter(({ node }) => isSettable(node));
  const body = (lines: string[]) => (lines.length > 0 ? lines : ["pass"]).map((line) => `    ${line}\n`).join("");

  const typeOf = (owner: string, { wire, node }: Property, form: "Args" | "ArgsDict" | "Output"): string => {
    const wrap = (type: string) => (form === "Output" ? type : `Input[${type}]`);
    const element =
      node.kind === "object"
        ? declare(owner + pascalCase(wire), propertiesOf(node), form)
        : { string: "_b.str", number: "_b.float", bool: "_b.bool", dynamic: "Any" }[node.kind];
    const whole = !isRepeated(node)
      ? element
      : `${node.collection === "map" ? "Mapping[_b.str, " : "Sequence["}${wrap(element)}]`;
    return wrap(node.required || (form === "Output" && node.computed) ? whole : `Optional[${whole}]`);
  };
  const declare = (name: string, properties: Property[], form: "Args" | "ArgsDict" | "Output"): string => {
    const lines = (form === "Output" ? properties : settable(properties)).map((each) => {
      const type = typeOf(name, each, form);
      if (form === "ArgsDict") return `${each.name}: ${each.node.required ? type : `NotRequired[${type}]`}`;
      return `${each.name}: ${type} = pulumi.property("${each.wire}", default=None)`;
    });
    const [decorator, base] = {
      Args: ["@pulumi.input_type\n", ""],
      ArgsDict: ["", "TypedDict"],
      Output: ["@pulumi.output_type\n", "dict"],
    }[form];
    classes.set(name + form, `${decorator}class ${name}${form}(${base}):\n${body(lines)}`);
    return name + form;
  };
  const parameters = (owner: string, properties: Property[]) =>
    settable(properties)
      .map((each) => `${each.name}: Optional[${typeOf(owner, each, "ArgsDict")}] = None, `)
      .join("");

  const resource = (name: string, base: string, token: string, all: Property[]): string => {
    const properties = all.filter((each) => each.name !== "id");
    const typed = parameters(name, properties);
    declare(name, properties, "Args");
    const getters = properties.flatMap((each) => [
      "@_b.property",
      `@pulumi.getter(name="${each.wire}")`,
      `def ${each.name}(self) -> Output[${each.name === "name" ? "_b.str" : typeOf(name, each, "Output")}]: return pulumi.get(self, "${each.name}")`,
    ]);
    const secrets = JSON.stringify(properties.filter(({ node }) => node.sensitive).map(({ wire }) => wire));
    return `class ${name}(pulumi.${base}):\n${body([
      `def __init__(__self__, resource_name: _b.str, ${typed}opts: Optional[pulumi.ResourceOptions] = None) -> None:`,
      "    __given = dict(locals())",
      `    __props = ${name}Args()`,
      `    __props.__dict__.update({k: __given.get(k) for k in ${JSON.stringify(properties.map((each) => each.name))}})`,
      `    pulumi.${base}.__init__(__self__, "${token}", resource_name, __props, pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(additional_secret_outputs=${secrets})))`,
      ...getters,
    ])}`;
  };

  const members = membersOf(provider).flatMap((member) => {
    const name = memberName(member);
    const properties = propertiesOf(member.schema, (field) => attributeName(member, field));
    if (member.mode === "managed")
      return words.has(name) ? resource(name, "CustomResource", member.token, properties) : [];
    if (!words.has(pythonName(name))) return [];
    const result = declare(name, properties, "Output");
    // As in a generated SDK, only the outermost keys are translated.
    const args = settable(properties).map((each) => `"${each.wire}": ${each.name}`);
    return `def ${pythonName(name)}(*, ${parameters(name, properties)}opts: Optional[pulumi.InvokeOutputOptions] = None) -> Output[${result}]:
    return pulumi.runtime.invoke_output("${member.token}", {${args.join(", ")}}, opts=opts, typ=${result})`;
  });
  members.push(resource("Provider", "ProviderResource", provider.name, propertiesOf(provider.schema("provider"))));
  return [HEAD, ...classes.values(), ...members].join("\n");
}
