import type { Topology } from "@topoform/model";
import type { SchemaNode } from "../program/schema.ts";
import { addressOf } from "./addresses.ts";
import { subjectId } from "./by-subject.ts";
import type { Instance } from "./instances.ts";
import { isPlanObject, isUnknown, type Plan, type PlannedResource, type PlanObject, type PlanValue } from "./plan.ts";
import { subjectsOf } from "./subjects.ts";

/** Arguments as OpenTofu's JSON plan shapes them, without those that are unset. */
function planned(values: PlanObject, schema: SchemaNode): PlanObject {
  const result: PlanObject = {};
  for (const [name, value] of Object.entries(values)) {
    const shaped = typeof value === "object" ? plannedArgument(value, schema.fields.get(name)) : value;
    if (shaped !== null) result[name] = shaped;
  }
  return result;
}

function plannedArgument(value: PlanValue, node: SchemaNode | undefined): PlanValue {
  if (value === null || !node) return value;
  const isList = Array.isArray(value);
  if (isList && node.block && value.length === 0) return null;
  if (node.kind !== "object" || node.collection === "map") return value;
  if (isList)
    return value.filter((item) => item !== null).map((item) => (isPlanObject(item) ? planned(item, node) : item));
  const one = isUnknown(value) ? value : planned(value as PlanObject, node);
  return node.single && node.collection ? [one] : one;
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

function plannedResource(instance: Instance, subject: number | null): PlannedResource {
  const { resource } = instance;
  const { fields } = resource.schema;
  const values = planned(instance.args, resource.schema);
  return {
    address: instance.address,
    formerly: formerAddresses(instance).concat(resource.adopts?.from ?? []),
    mode: resource.mode,
    type: resource.type,
    name: resource.name,
    subject,
    values,
    computed: [...fields.keys()].filter((name) => fields.get(name)?.computed && !Object.hasOwn(values, name)),
    ignore: [...resource.ignore],
    ...(resource.leftAlone && { leftAlone: resource.leftAlone }),
    triggers: instance.triggers,
    immutable: resource.immutable,
    protected: instance.protected && resource.provider !== null,
    ...(resource.adopts && { adopted: true }),
  };
}

/** The plan of a program's instances: what applying it to nothing creates. */
export function buildPlan(instances: Instance[], topology: Topology): Plan {
  const subjects = subjectsOf(topology);
  const places = new Map(subjects.map((subject, at) => [subjectId(subject), at]));
  const placeOf = (subject: Instance["subject"]): number | null => {
    if (!subject) return null;
    const id = subjectId(subject);
    if (!places.has(id)) {
      // An image that a cluster supplies, or that the design has dropped while a disk still uses it.
      const formerly = topology.clusters.find(({ key }) => key === subject.key)?.formerly ?? [];
      places.set(id, subjects.push({ ...subject, name: subject.key, node: null, formerly }) - 1);
    }
    return places.get(id) ?? null;
  };
  const resources = instances.map((instance) => plannedResource(instance, placeOf(instance.subject)));
  return { version: 1, name: topology.name, platform: topology.platform, subjects, resources };
}
