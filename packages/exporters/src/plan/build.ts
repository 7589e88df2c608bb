import type { Json, Topology } from "@topoform/model";
import type { Program } from "../program/program.ts";
import type { SchemaNode } from "../program/schema.ts";
import { addressOf, evaluateProgram, type Instance } from "./instances.ts";
import { isPlanObject, type Plan, type PlannedResource, type PlanObject, type PlanValue } from "./plan.ts";
import { subjectsOf } from "./subjects.ts";

/** Arguments as OpenTofu's JSON plan shapes them, without those that are unset. */
function planned(values: PlanObject, schema: SchemaNode): PlanObject {
  const result: PlanObject = {};
  for (const name in values) {
    const [value = null, node] = [values[name], schema.fields.get(name)];
    if (value === null || (node?.block && Array.isArray(value) && value.length === 0)) continue;
    const one = (item: PlanValue): PlanValue => (node && isPlanObject(item) ? planned(item, node) : item);
    if (node?.kind !== "object" || node.collection === "map") result[name] = value;
    else if (Array.isArray(value)) result[name] = value.filter((item) => item !== null).map(one);
    else result[name] = node.single && node.collection ? [one(value)] : one(value);
  }
  return result;
}

const computedNames = new WeakMap<SchemaNode, string[]>();

function computedIn(schema: SchemaNode): string[] {
  const names =
    computedNames.get(schema) ?? [...schema.fields].filter(([, node]) => node.computed).map(([name]) => name);
  computedNames.set(schema, names);
  return names;
}

function formerAddresses({ call, callKey, resource, key }: Instance): string[] {
  if (!call?.formerly.length && resource.formerly.length === 0 && resource.formerKeys.size === 0) return [];
  const calls = call ? [call.name, ...call.formerly].map((name) => ({ name, key: callKey })) : [null];
  const keys = [key, ...((key === null ? null : resource.formerKeys.get(key)) ?? [])];
  const { mode, type } = resource;
  return calls
    .flatMap((parent) =>
      [resource.name, ...resource.formerly].flatMap((name) =>
        keys.map((each) => addressOf(parent, { mode, type, name, key: each })),
      ),
    )
    .slice(1);
}

/** The plan of a program: what applying it to nothing creates. `inputs` stand in for apply-time inputs. */
export function buildPlan(program: Program, topology: Topology, inputs?: Record<string, Json>): Plan {
  const subjects = subjectsOf(topology);
  const places = new Map(subjects.map((subject, at) => [`${subject.kind} ${subject.key}`, at]));
  const placeOf = (subject: Instance["subject"]): number | null => {
    if (!subject) return null;
    const id = `${subject.kind} ${subject.key}`;
    if (!places.has(id)) {
      // An image that a cluster supplies, or that the design has dropped while a disk still uses it.
      const formerly = topology.clusters.find(({ key }) => key === subject.key)?.formerly ?? [];
      places.set(id, subjects.push({ ...subject, name: subject.key, node: null, formerly }) - 1);
    }
    return places.get(id) ?? null;
  };
  const resources = evaluateProgram(program, inputs).map((instance): PlannedResource => {
    const { resource } = instance;
    const values = planned(instance.args, resource.schema);
    return {
      address: instance.address,
      formerly: formerAddresses(instance),
      mode: resource.mode,
      type: resource.type,
      name: resource.name,
      subject: placeOf(instance.subject),
      values,
      computed: computedIn(resource.schema).filter((name) => !Object.hasOwn(values, name)),
      ignore: resource.ignore,
      triggers: instance.triggers,
      immutable: resource.immutable,
      protected: instance.protected && resource.provider !== null,
    };
  });
  return { version: 1, name: topology.name, platform: topology.platform, subjects, resources };
}
