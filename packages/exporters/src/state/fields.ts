import type { PlanObject, PlanValue, SubjectKind } from "../plan/plan.ts";
import type { StateResource } from "./state.ts";

/**
 * What is read of one type of resource in a state, and how its provider spells it. Whatever is not listed is dropped.
 * A path is dotted, without list positions. Lists of paths have spaces between them, and `a.{b,c}` is `a.b a.c`.
 */
export interface StateFields {
  /** The kind of thing that it belongs to, outside a machine's module. */
  kind?: SubjectKind;
  /** The argument with the id of a resource that belongs to the same thing, where its own address does not tell. */
  partOf?: string;
  /** Arguments. None may ever hold a secret. */
  kept?: string;
  /** The same, but the provider fills them in or leaves them be where the export does not set them. */
  computed?: string;
  /** Free text, of which only a fingerprint is kept. */
  texts?: string;
  /** Values of `kept` that stand for unset, besides the empty ones: false, 0, "" and []. */
  defaults?: Record<string, PlanValue>;
  /** The provider changes the case of these. */
  caseless?: string;
  /** Lists that the provider reorders, each with the field that tells its items apart, or "" for plain values. */
  unordered?: Record<string, string>;
  /** Arguments whose edits the export ignores, and that the state follows all the same. */
  followed?: string;
  /** Sizes that stay as they were made, though a command may have raised them since. */
  atLeast?: string;
  /** What the provider stores in place of a text. */
  stored?(text: string): string;
  /** Puts values in the units that the export uses. */
  convert?(values: PlanObject): PlanObject;
  /** The start of the name of its `terraform_data` trigger, and what is read of that. */
  trigger?: { noun: string; kept?: string; texts?: string };
}

/** By type of resource. */
export type StateTable = Record<string, StateFields>;

/** An address that a machine has, as its platform reports it. */
export interface LearntAddress {
  address: string;
  /** The id of the interface, where the design has one that matches. */
  interface: string | null;
  source: "agent" | "dhcp" | "floating";
}

/** A machine as a state has it. What the state does not tell is left out. Sizes are bytes. */
export interface RunningMachine {
  name: string;
  cpus?: number;
  memory?: number;
  running?: boolean;
  autostart?: boolean;
  /** The platform's name for its host. */
  host?: string;
  sizeName?: string;
  /** `id` is null for a disk that no export made. `pool` is the platform's name for it. */
  disks: { id: string | null; device?: string; number?: number; size?: number; pool?: string }[];
  /** The sizes are those that its disks were made with. */
  firstSizes?: true;
  /** The provider rounds sizes down to a multiple of this. */
  sizeStep?: number;
  /** With the interface's MAC or number. */
  addresses: { address: string; source: LearntAddress["source"]; mac?: string; number?: number }[];
}

/** How a platform's states are read. */
export interface PlatformState {
  table: StateTable;
  /** The machine among the resources of its module, if it is there. `lookups` are the state's data sources. */
  machine(resources: StateResource[], lookups: StateResource[]): RunningMachine | null;
  /** The settings that give a machine one of the platform's named sizes. */
  sizeKey?: string[];
}

const expanded = new Map<string, ReadonlySet<string>>();

/** The paths in a list of them. */
export function pathsIn(list = ""): ReadonlySet<string> {
  let paths = expanded.get(list);
  if (!paths) {
    const words = list.split(/\s+/).filter(Boolean);
    paths = new Set(
      words.flatMap((word) => {
        const [stem = "", endings = ""] = word.split(/[{}]/);
        return endings.split(",").map((ending) => stem + ending);
      }),
    );
    expanded.set(list, paths);
  }
  return paths;
}

/** The fields of a type by path, with `block` for each path that leads to others. */
export type Roles = ReadonlyMap<string, "kept" | "computed" | "text" | "block">;

const roles = new WeakMap<object, Roles>();

export function rolesOf(fields: Pick<StateFields, "kept" | "computed" | "texts">): Roles {
  const known = roles.get(fields);
  if (known) return known;
  const lists = { kept: fields.kept, computed: fields.computed, text: fields.texts };
  const found = new Map<string, "kept" | "computed" | "text" | "block">([["", "block"]]);
  for (const role of ["kept", "computed", "text"] as const) {
    for (const path of pathsIn(lists[role])) {
      found.set(path, role);
      for (const dot of path.matchAll(/\./g)) found.set(path.slice(0, dot.index), "block");
    }
  }
  roles.set(fields, found);
  return found;
}

/** The path of a field inside another. */
export function below(path: string, field: string): string {
  return path === "" ? field : `${path}.${field}`;
}

/** The value at some steps, through the first item of any list. */
function valueAt(values: PlanValue | undefined, path: string): PlanValue | undefined {
  return path
    .split(".")
    .reduce((holder, step) => ((Array.isArray(holder) ? holder[0] : holder) as PlanObject | undefined)?.[step], values);
}

export function textAt(values: PlanValue | undefined, path: string): string | undefined {
  const value = valueAt(values, path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function numberAt(values: PlanValue | undefined, path: string, unit = 1): number | undefined {
  const value = valueAt(values, path);
  return typeof value === "number" ? value * unit : undefined;
}

export function flagAt(values: PlanValue | undefined, path: string): boolean | undefined {
  const value = valueAt(values, path);
  return typeof value === "boolean" ? value : undefined;
}

/** The texts in a list. */
export function textsIn(value: PlanValue | undefined): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

/** The key that ends a resource's address; "" if it has none. */
export function keyOf(address: string): string {
  return /\["((?:[^"\\]|\\.)*)"\]$/.exec(address)?.[1] ?? "";
}
