import { parseAllDocuments } from "yaml";
import type { Values } from "../../../../testing/tofu/index.ts";
import { isUnknown, type PlanValue } from "../../src/plan/plan.ts";
import { attributeName, camelCase, propertyName } from "../../src/program/pulumi/names.ts";
import { isRepeated, type SchemaNode } from "../../src/program/schema.ts";
import type { Member } from "./sdk.ts";

const isObject = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const mapValues = (values: Values, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value)]));

/** A resource's values under Pulumi's names, from OpenTofu's. A block of at most one item may be a list or not. */
export function inPulumiTerms(member: Member, values: Values): Values {
  const object = (owner: SchemaNode, fields: Values, name: (field: string) => string): Values =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([field, value]) => {
        const converted = convert(owner.fields.get(field)!, value);
        return converted === undefined || converted === null ? [] : [[name(field), converted]];
      }),
    );
  const convert = (node: SchemaNode, value: unknown): unknown => {
    if (node.kind !== "object" || value === null || isUnknown(value as PlanValue)) return value;
    const one = (item: unknown) =>
      isObject(item) && !isUnknown(item) ? object(node, item, (field) => propertyName(node, field)) : item;
    if (!isRepeated(node)) return one(Array.isArray(value) ? value[0] : value);
    return Array.isArray(value) ? value.map(one) : mapValues(value as Values, one);
  };
  return object(member.schema, values, (field) => attributeName(member, field));
}

/** What a provider might report for a resource: its inputs, and something for each computed attribute. */
export function invented(member: Member, inputs: Values): Values {
  const make = (node: SchemaNode, field: string, depth: number): unknown => {
    const element =
      node.kind === "object"
        ? Object.fromEntries(
            [...(depth < 3 ? node.fields : [])].map(([name, child]) => [
              propertyName(node, name),
              make(child, name, depth + 1),
            ]),
          )
        : { string: `made-${field}`, number: 1, bool: true, dynamic: [["made"], ["made"]] }[node.kind];
    return !isRepeated(node) ? element : node.collection === "map" ? {} : [element, element];
  };
  const computed = [...member.schema.fields].filter(([, node]) => node.computed);
  return {
    ...Object.fromEntries(computed.map(([field, node]) => [attributeName(member, field), make(node, field, 0)])),
    ...inputs,
  };
}

/** A value with every YAML or JSON document in it parsed, as a reader of YAML 1.1 would. */
export function decoded(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(decoded);
  if (isObject(value)) return isUnknown(value) ? value : mapValues(value, decoded);
  // Both encoders quote every key, and nothing that a test gives as plain text begins so.
  if (typeof value !== "string" || !/^(?:#cloud-config\n|---\n)?(?:"[^\n]*":[ \n]|\{")/.test(value)) return value;
  const documents = parseAllDocuments(value, { version: "1.1" });
  if (documents.some(({ errors }) => errors.length > 0)) return value;
  return { header: /^#.*/.exec(value)?.[0], documents: documents.map((document) => decoded(document.toJS())) };
}

/** `expected`, with whatever `actual` holds in place of each unknown. */
export function filledFrom(expected: unknown, actual: unknown): unknown {
  if (isUnknown(expected as PlanValue)) return actual ?? "some value";
  const part = (key: string | number) =>
    typeof actual === "object" && actual !== null ? (actual as Values)[key] : undefined;
  if (Array.isArray(expected)) return expected.map((item, at) => filledFrom(item, part(at)));
  if (!isObject(expected)) return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, item]) => [key, filledFrom(item, part(key))]));
}

/** `whole`, cut down to the keys that `part` has. */
export function cutDownTo(whole: unknown, part: unknown): unknown {
  if (isObject(whole) && isObject(part)) {
    return Object.fromEntries(Object.keys(part).map((key) => [key, cutDownTo(whole[key], part[key])]));
  }
  if (!Array.isArray(whole) || !Array.isArray(part)) return whole;
  return whole.map((item, at) => cutDownTo(item, part[at]));
}

/** A value with the lists that the schema calls sets in a fixed order. */
export function withSortedSets(member: Member, values: Values): Values {
  const sorted = { ...values };
  for (const [field, node] of member.schema.fields) {
    const name = attributeName(member, field);
    if (node.collection === "set" && Array.isArray(sorted[name])) {
      const key = (item: unknown) =>
        JSON.stringify(
          isObject(item)
            ? Object.entries(item)
                .filter(([, each]) => each)
                .sort()
            : item,
        );
      sorted[name] = [...new Set(sorted[name])].toSorted((a: unknown, b: unknown) => (key(a) < key(b) ? -1 : 1));
    }
  }
  return sorted;
}

/** A trigger without what a language decides: how fields are spelt, and whether those that are off are written. */
export function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essence);
  if (!isObject(value) || isUnknown(value)) return value;
  const set = Object.entries(value).filter(([, item]) => item !== null && item !== false);
  return Object.fromEntries(set.map(([key, item]) => [camelCase(key), essence(item)]));
}
