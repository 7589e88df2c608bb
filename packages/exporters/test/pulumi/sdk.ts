import type { SourceFile } from "../../../../testing/tofu/index.ts";
import { talos } from "../../src/clusters/talos/provider.ts";
import { libvirt } from "../../src/platforms/libvirt/provider.ts";
import { openstack } from "../../src/platforms/openstack/provider.ts";
import { proxmox } from "../../src/platforms/proxmox/provider.ts";
import { attributeName, memberName, propertyName } from "../../src/program/pulumi/names.ts";
import { isRepeated, type Provider, type SchemaNode } from "../../src/program/schema.ts";

/** Stand-ins for the SDKs that `pulumi install` generates, derived from the providers' schemas. */

export const PROVIDERS = [libvirt, openstack, proxmox, talos];

export interface Member {
  provider: Provider;
  mode: "managed" | "data";
  type: string;
  schema: SchemaNode;
  token: string;
}

/** The resources and data sources in a provider's table. */
export function membersOf(provider: Provider): Member[] {
  return provider.names
    .filter((name) => name !== "provider")
    .map((name) => {
      const member = { mode: name.startsWith("data.") ? "data" : "managed", type: name.replace("data.", "") } as const;
      const own = memberName(member).replace(/Output$/, "");
      const token = `${provider.name}:index/${own[0]!.toLowerCase()}${own.slice(1)}:${own}`;
      return { ...member, provider, schema: provider.schema(name), token };
    });
}

export const isSettable = (node: SchemaNode) => node.required || node.optional || node.block;

function typeOf(node: SchemaNode, input: boolean): string {
  const wrap = (type: string) => (input ? `pulumi.Input<${type}>` : type);
  const element =
    node.kind === "object"
      ? fieldsOf(node, input, (field) => propertyName(node, field))
      : { string: "string", number: "number", bool: "boolean", dynamic: "unknown" }[node.kind];
  if (!isRepeated(node)) return wrap(element);
  return wrap(node.collection === "map" ? `{ [key: string]: ${wrap(element)} }` : `${wrap(element)}[]`);
}

function fieldsOf(owner: SchemaNode, input: boolean, name: (field: string) => string): string {
  const lines = [...owner.fields]
    .filter(([, node]) => !input || isSettable(node))
    .map(([field, node]) => {
      const certain = node.required || (!input && node.computed);
      return `${name(field)}${certain ? "" : "?"}: ${typeOf(node, input)};`;
    });
  return `{ ${lines.join("\n")} }`;
}

function declarations(member: Member): string {
  const name = memberName(member);
  const property = (field: string) => attributeName(member, field);
  const args = fieldsOf(member.schema, true, property);
  if (member.mode === "data") {
    const result = fieldsOf(member.schema, false, property);
    return `export function ${name}(args: ${args}, opts?: pulumi.InvokeOutputOptions): pulumi.Output<${result}>;`;
  }
  const outputs = [...member.schema.fields]
    .filter(([field]) => property(field) !== "id")
    .map(([field, node]) => {
      const certain = node.required || node.computed || field === "name";
      return `readonly ${property(field)}: pulumi.Output<${typeOf(node, false)}${certain ? "" : " | undefined"}>;`;
    });
  return `export interface ${name}Args ${args}
export class ${name} extends pulumi.CustomResource {
  constructor(name: string, args: ${name}Args, opts?: pulumi.CustomResourceOptions);
  ${outputs.join("\n")}
}`;
}

function implementation(member: Member): string {
  const [name, token] = [memberName(member), JSON.stringify(member.token)];
  if (member.mode === "data")
    return `exports.${name} = (args, opts) => pulumi.runtime.invokeOutput(${token}, args, opts);`;
  const names = (test: (node: SchemaNode) => unknown) =>
    JSON.stringify(
      [...member.schema.fields]
        .filter(([, node]) => test(node))
        .map(([field]) => attributeName(member, field))
        .filter((property) => property !== "id"),
    );
  return `exports.${name} = resource(${token}, ${names(() => true)}, ${names((node) => node.sensitive)});`;
}

/** The package `@pulumi/NAME`, for a node_modules folder. */
export function sdkFiles(provider: Provider): SourceFile[] {
  const members = membersOf(provider);
  const settings = provider.schema("provider");
  const folder = `node_modules/@pulumi/${provider.name}`;
  const types = `import * as pulumi from "@pulumi/pulumi";
export class Provider extends pulumi.ProviderResource {
  constructor(name: string, args?: ${fieldsOf(settings, true, (field) => propertyName(settings, field))}, opts?: pulumi.ResourceOptions);
}
${members.map(declarations).join("\n")}`;
  const code = `const pulumi = require("@pulumi/pulumi");
const resource = (token, properties, secrets) => class extends pulumi.CustomResource {
  constructor(name, args, opts) {
    const blank = Object.fromEntries(properties.map((property) => [property, undefined]));
    super(token, name, { ...blank, ...args }, pulumi.mergeOptions(opts, { additionalSecretOutputs: secrets }));
  }
};
exports.Provider = class extends pulumi.ProviderResource {
  constructor(name, args, opts) { super("${provider.name}", name, args, opts); }
};
${members.map(implementation).join("\n")}`;
  return [
    { path: `${folder}/index.d.ts`, content: types },
    { path: `${folder}/index.js`, content: code },
  ];
}
