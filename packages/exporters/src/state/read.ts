import { type Fields, fields, isFields, MiB, records, word } from "@topoform/model";
import { hashText } from "../files.ts";
import type { PlanObject, PlanValue, Unknown } from "../plan/plan.ts";
import { below, type Roles, rolesOf } from "./fields.ts";
import { type State, StateError, type StateResource } from "./state.ts";
import { STATE_FIELDS } from "./tables.ts";

/** The largest state that is read. */
export const MAX_STATE_BYTES = 256 * MiB;

const PULL = "In the export's folder, `tofu state pull` prints the state";
const MAX_DEPTH = 40;

/** One instance, from either form of state. */
interface Entry extends Pick<StateResource, "mode" | "type" | "name"> {
  /** The start of its address. */
  module: string;
  /** The end of its address. */
  index: string;
  attributes: Fields;
  /** The paths of its sensitive values, without list positions. */
  sensitive: Set<string>;
  tainted: boolean;
}

function place(module: unknown, { mode, type, name }: Fields, key: unknown) {
  return {
    module: word(module) && `${word(module)}.`,
    mode: mode === "data" ? ("data" as const) : ("managed" as const),
    type: word(type),
    name: word(name),
    index: typeof key === "string" || typeof key === "number" ? `[${JSON.stringify(key)}]` : "",
  };
}

function pathOfSteps(steps: unknown): string {
  // A step into an object is a name, or an index that is text.
  const names = records(steps).map(({ value }) => word(isFields(value) ? value.value : value));
  return names.filter(Boolean).join(".");
}

function fileEntries(resource: Fields): Entry[] {
  return records(resource.instances)
    .filter(({ deposed }) => !deposed)
    .map(({ index_key: key, attributes, sensitive_attributes: paths, status }) => ({
      ...place(resource.module, resource, key),
      attributes: fields(attributes),
      sensitive: new Set(Array.isArray(paths) ? paths.map(pathOfSteps) : []),
      tainted: status === "tainted",
    }));
}

function markedPaths(marks: unknown, path = "", depth = 0): string[] {
  if (marks === true) return [path];
  if (typeof marks !== "object" || marks === null || depth > MAX_DEPTH) return [];
  return Object.entries(marks).flatMap(([key, mark]) =>
    markedPaths(mark, Array.isArray(marks) ? path : below(path, key), depth + 1),
  );
}

function shownEntries(module: Fields, depth = 0): Entry[] {
  if (depth > MAX_DEPTH) throw new StateError("unreadable", `Its modules are nested more than ${MAX_DEPTH} deep`);
  const own = records(module.resources)
    .filter(({ deposed_key: deposed }) => !deposed)
    .map((resource) => ({
      ...place(module.address, resource, resource.index),
      attributes: fields(resource.values),
      sensitive: new Set(markedPaths(resource.sensitive_values)),
      tainted: resource.tainted === true,
    }));
  return own.concat(records(module.child_modules).flatMap((child) => shownEntries(child, depth + 1)));
}

/** Enough of a text's hash to tell an edit from none, and too little to give the text back. */
export function fingerprint(text: string): string {
  return hashText(text.trim()).slice(0, 6);
}

function withheld(recipe = ""): Unknown {
  return { $unknown: { recipe, sources: [], secret: recipe === "" } };
}

/** The listed parts of a value. Only a text that an export wrote from a design, which holds no secret, is fingerprinted. */
function listed(value: unknown, path: string, roles: Roles, entry: Entry, depth = 0): PlanValue {
  const role = roles.get(path);
  if (!role || value === null || value === undefined || value === "" || depth > MAX_DEPTH) return null;
  if (entry.sensitive.has(path)) return withheld();
  if (Array.isArray(value)) return value.map((item) => listed(item, path, roles, entry, depth + 1));
  if (isFields(value) !== (role === "block")) return null;
  if (role === "text") return withheld(/\["\d+"\]\.$/.test(entry.module) ? fingerprint(String(value)) : "");
  if (!isFields(value)) return value as PlanValue;
  const kept: PlanObject = {};
  for (const [name, member] of Object.entries(value)) {
    const part = name === "" ? null : listed(member, below(path, name), roles, entry, depth + 1);
    if (part !== null) kept[name] = part;
  }
  return kept;
}

function listedValues(values: Fields, roles: Roles, entry: Entry): PlanObject {
  return entry.sensitive.has("") ? {} : (listed(values, "", roles, entry) as PlanObject);
}

/** An export's triggers are JSON text. The state file wraps that with its type. */
function triggersIn(entry: Entry | undefined, roles: Roles): PlanObject {
  if (!entry || entry.sensitive.size > 0) return {};
  const held = entry.attributes.triggers_replace;
  try {
    return listedValues(fields(JSON.parse(word(isFields(held) ? held.value : held))), roles, entry);
  } catch {
    return {};
  }
}

function resourcesOf(entries: Entry[]): StateResource[] {
  const helpers = entries.filter(({ type }) => type === "terraform_data");
  const triggers = new Map(helpers.map((entry) => [entry.module + entry.name + entry.index, entry]));
  return entries.flatMap((entry) => {
    const { module, mode, type, name, index } = entry;
    const own = STATE_FIELDS.get(type);
    if (!own) return [];
    const values = listedValues(entry.attributes, rolesOf(own), entry);
    const trigger = triggers.get(`${module}${own.trigger?.noun}${name === "this" ? "" : `_${name}`}${index}`);
    return {
      address: `${module}${mode === "data" ? "data." : ""}${type}.${name}${index}`,
      mode,
      type,
      name,
      values: own.convert?.(values) ?? values,
      triggers: own.trigger && mode === "managed" ? triggersIn(trigger, rolesOf(own.trigger)) : {},
      ...(entry.tainted && { tainted: true as const }),
    };
  });
}

function parsed(text: string): Fields {
  if (text.length > MAX_STATE_BYTES) {
    throw new StateError("unreadable", `It is larger than the limit of ${MAX_STATE_BYTES / MiB} MiB`);
  }
  // Trimming also takes a byte order mark.
  const json = text.trim();
  if (json === "") throw new StateError("empty", `It is empty. ${PULL}, once there has been an apply`);
  if (!json.startsWith("{")) throw new StateError("unreadable", `It does not start as a state does. ${PULL}`);
  try {
    return JSON.parse(json);
  } catch {
    // The engine's own message quotes the text, which may be a password.
    throw new StateError("unreadable", `It is damaged or cut short. ${PULL} whole`);
  }
}

/** Whether a text is meant as a state, or as a plan, rather than a design. It may still be unreadable. */
export function looksLikeState(text: string): boolean {
  const start = text.slice(0, 2000);
  // Also below a warning or a prompt: as a design, its lines would be quoted in errors, secrets and all.
  const isPrefaced = /^\s*\{\s*"(?:version|format_version)":[^,]*,\s*"terraform_version"/m.test(start);
  return (
    isPrefaced ||
    /^\s*\{\s*"(?:(?:terraform_|format_)?version|serial|lineage|meta|encrypted_data|check_results|outputs|resources)"\s*:/.test(
      start,
    )
  );
}

/** Reads a state file, or what `tofu state pull` or `tofu show -json` prints. Throws a `StateError` if it is neither. */
export function readState(text: string): State {
  const root = parsed(text);
  if ("encrypted_data" in root) {
    throw new StateError("encrypted", `It is encrypted. ${PULL} decrypted, given its passphrase`);
  }
  if ("resource_changes" in root || "planned_values" in root) {
    throw new StateError("unreadable", `It is a plan, not a state. ${PULL}`);
  }
  const isFile = root.version === 4 && Array.isArray(root.resources);
  if (!isFile && !("format_version" in root)) {
    const tool = "deployment" in root || "checkpoint" in root ? "It is Pulumi's, which Topoform cannot read" : null;
    throw new StateError("unreadable", tool ?? `It is not a state of OpenTofu or Terraform. ${PULL}`);
  }
  const entries = isFile
    ? records(root.resources).flatMap(fileEntries)
    : shownEntries(fields(fields(root.values).root_module));
  return { version: 1, serial: typeof root.serial === "number" ? root.serial : null, resources: resourcesOf(entries) };
}
