import type { Expr } from "../../program/expression.ts";
import type { Output, ProviderConfiguration, Variable } from "../../program/program.ts";
import type { Provider } from "../../program/schema.ts";
import { holdsSecret, type Type } from "../../program/types.ts";
import { constant, lift, list, objectOf } from "../../program/values.ts";
import { argumentGroups, block } from "./blocks.ts";
import { attributes, construct, symbol } from "./expressions.ts";
import { settings } from "./statements.ts";
import { comment } from "./strings.ts";

function typeExpression(type: Type): Expr {
  switch (type.kind) {
    case "string":
    case "number":
    case "bool":
      return symbol(type.kind);
    case "list":
    case "map":
      return construct(type.kind, [typeExpression(type.of)]);
    case "object": {
      const fields = Object.entries(type.fields).map(([name, field]): [string, Expr] => {
        const fallback = field.default === undefined ? [] : [constant(field.default, field.type)];
        const own = typeExpression(field.type);
        return [name, field.optional ? construct("optional", [own, ...fallback]) : own];
      });
      return construct("object", [objectOf(fields)]);
    }
    default:
      return symbol("any");
  }
}

/** Only the root marks a variable sensitive: in a module, that would hide the whole of a value with one secret part. */
export function variableBlock(variable: Variable, root: boolean): string[] {
  return block(`variable "${variable.name}"`, [
    settings({
      description: lift(variable.description),
      type: typeExpression(variable.type),
      default: variable.default !== undefined && constant(variable.default, variable.type),
      sensitive: root && holdsSecret(variable.type) && lift(true),
    }),
  ]);
}

export function outputBlock({ name, description, value }: Output): string[] {
  const sensitive = holdsSecret(value.type) && lift(true);
  return block(`output "${name}"`, [settings({ description: lift(description), value, sensitive })]);
}

/** `aliases` are the configurations that a caller must pass in. */
export function versionsBlock(providers: Provider[], aliases: ProviderConfiguration[], release = "1.8"): string[] {
  const required = providers.flatMap((provider) => {
    const own = aliases
      .filter((each) => each.provider === provider)
      .map((each) => symbol(`${provider.name}.${each.alias}`));
    const entries = {
      source: lift(provider.source),
      version: lift(provider.constraint),
      configuration_aliases: own.length > 0 && list(own),
    };
    return block(`${provider.name} =`, [settings(entries, "      ")], "    ");
  });
  return block("terraform", [
    settings({ required_version: lift(`>= ${release}`) }),
    required.length === 0 ? [] : block("required_providers", [required], "  "),
  ]);
}

export function providerBlock(configuration: ProviderConfiguration, used: boolean): string[] {
  const { provider, alias, args } = configuration;
  const groups = [
    settings({ alias: alias !== null && lift(alias) }),
    ...argumentGroups(args, provider.schema("provider"), "  "),
  ];
  return [
    ...comment(configuration.comment),
    ...(used ? [] : ["# tflint-ignore: terraform_unused_declarations"]),
    ...block(`provider "${provider.name}"`, groups),
  ];
}

/** A variable in terraform.tfvars.example: live if it must be set there, else as a comment. */
export function exampleSetting(variable: Variable): string[] {
  const notes = comment(variable.description);
  if (holdsSecret(variable.type))
    return [...notes, `# Secret, so keep it out of files: export TF_VAR_${variable.name}=...`];
  const value = constant(variable.default ?? variable.example ?? "", variable.type);
  const lines = attributes([[variable.name, value]], "").flatMap((text) => text.split("\n"));
  return [...notes, ...(variable.default === undefined ? lines : lines.map((line) => `# ${line}`))];
}
