import type { Json, Topology } from "@topoform/model";
import type { Program } from "../program/program.ts";
import type { SchemaNode } from "../program/schema.ts";
import { remembered } from "../remembered.ts";
import { addressOf } from "./addresses.ts";
import { evaluateProgram, type Instance } from "./instances.ts";
import {
  isPlanObject,
  isUnknown,
  type Plan,
  type PlannedResource,
  type PlanObject,
  type PlanValue,
  type Subject,
} from "./plan.ts";
import { subjectsOf } from "./subjects.ts";

/** Arguments as OpenTofu's JSON plan shapes them, without those that are unset. */
function planned(values: PlanObject, schema: SchemaNode): PlanObject {
  // Most are in that shape already, so a copy is made only from the first that is not.
  let result = values;
  for (const name in values) {
    const value = values[name] ?? null;
    if (typeof value !== "object") continue;
    const shaped = plannedArgument(value, schema.fields.get(name));
    if (shaped === value && value !== null) continue;
    if (result === values) result = { ...values };
    if (shaped === null) delete result[name];
    else result[name] = shaped;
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

/** Makes the parts of one plan. */
export class Planner {
  private readonly topology: Topology;
  private readonly subjects: Subject[];
  private readonly places: Map<string, number>;
  private readonly computedIn = remembered(({ fields }: SchemaNode) =>
    [...fields.keys()].filter((name) => fields.get(name)?.computed),
  );

  constructor(topology: Topology) {
    this.topology = topology;
    this.subjects = subjectsOf(topology);
    this.places = new Map(this.subjects.map((subject, at) => [`${subject.kind} ${subject.key}`, at]));
  }

  /** The place of a subject in the plan's list. */
  placeOf(subject: Instance["subject"]): number | null {
    if (!subject) return null;
    const id = `${subject.kind} ${subject.key}`;
    if (!this.places.has(id)) {
      // An image that a cluster supplies, or that the design has dropped while a disk still uses it.
      const formerly = this.topology.clusters.find(({ key }) => key === subject.key)?.formerly ?? [];
      this.places.set(id, this.subjects.push({ ...subject, name: subject.key, node: null, formerly }) - 1);
    }
    return this.places.get(id) ?? null;
  }

  resource(instance: Instance): PlannedResource {
    const { resource } = instance;
    const values = planned(instance.args, resource.schema);
    return {
      address: instance.address,
      formerly: formerAddresses(instance),
      mode: resource.mode,
      type: resource.type,
      name: resource.name,
      subject: this.placeOf(instance.subject),
      values,
      computed: this.computedIn(resource.schema).filter((name) => !Object.hasOwn(values, name)),
      ignore: resource.ignore,
      triggers: instance.triggers,
      immutable: resource.immutable,
      protected: instance.protected && resource.provider !== null,
    };
  }

  /** All but the resources, which must have been made: they may add subjects. */
  head(): Omit<Plan, "resources"> {
    return { version: 1, name: this.topology.name, platform: this.topology.platform, subjects: this.subjects };
  }
}

/** The plan of a program: what applying it to nothing creates. `inputs` stand in for apply-time inputs. */
export function buildPlan(program: Program, topology: Topology, inputs?: Record<string, Json>): Plan {
  const planner = new Planner(topology);
  const resources = evaluateProgram(program, inputs).map((instance) => planner.resource(instance));
  return { ...planner.head(), resources };
}
