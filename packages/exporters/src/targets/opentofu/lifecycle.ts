import type { Machine } from "@topoform/model";
import { evaluateProgram, type Instance } from "../../plan/instances.ts";
import { type Expr, make, someExpr } from "../../program/expression.ts";
import { fn } from "../../program/functions.ts";
import { equals, loop, when } from "../../program/logic.ts";
import { type Module, type Program, type Resource, type Statement, shortType } from "../../program/program.ts";
import { unpack } from "../../program/schema.ts";
import { referenceTo } from "../../program/scope.ts";
import { substituteEach } from "../../program/substitute.ts";
import { t } from "../../program/types.ts";
import { at, get, lift, map, objectOf } from "../../program/values.ts";
import { symbol } from "./expressions.ts";

/** Turns what resources intend into what OpenTofu offers: `terraform_data` triggers and guards. */

const TERRAFORM_DATA = unpack([
  "",
  { id: "string computed", input: "dynamic optional", triggers_replace: "dynamic optional" },
]);

const UNSET: Statement = {
  statement: "local",
  name: "unset_arguments",
  comment: `Giving one item a new setting makes that setting null in all the others. Triggers drop nulls from their
JSON with this pattern, or that edit would make all the others anew.`,
  value: lift('/,"\\w+":null|"\\w+":null,?/'),
};

function terraformData(name: string, triggers: Expr, rest: Partial<Resource>): Resource {
  return {
    statement: "resource",
    mode: "managed",
    provider: null,
    type: "terraform_data",
    name,
    schema: TERRAFORM_DATA,
    forEach: null,
    args: [["triggers_replace", triggers]],
    dependsOn: [],
    ignore: [],
    replaceWhen: [],
    immutable: false,
    requires: [],
    protect: null,
    formerly: [],
    formerKeys: new Map(),
    about: null,
    ...rest,
  };
}

/** The name of a resource's trigger: `domain` for `PROVIDER_domain.this`, `volume_boot` for `PROVIDER_volume.boot`. */
export function triggerName(resource: Pick<Resource, "provider" | "type" | "name">): string {
  const noun = shortType(resource);
  return resource.name === "this" ? noun : `${noun}_${resource.name}`;
}

export function hasTrigger(resource: Resource): boolean {
  return resource.immutable || resource.replaceWhen.length > 0;
}

/** Triggers are JSON text: OpenTofu compares types too, and a value's type can change with what other calls use. */
function withTrigger(resource: Resource): Statement[] {
  const name = triggerName(resource);
  const { forEach, file, about, formerKeys } = resource;
  const formerly = resource.formerly.map((old) => triggerName({ ...resource, name: old }));
  const shared = { forEach, file, about, formerKeys, formerly };
  if (!resource.immutable)
    return [terraformData(name, fn.jsonencode(objectOf(resource.replaceWhen)), shared), resource];
  const args = objectOf(resource.args);
  const isTaken = (e: Expr): boolean => e.kind === "for" && e.valueName === name;
  const value = forEach
    ? loop(forEach, {
        as: ["instance", someExpr(args, isTaken) ? "settings" : name],
        key: (_, key) => key,
        value: (item, key) => substituteEach(args, key, item),
      })
    : args;
  const local = make({ kind: "local", name }, value.type);
  const settings = forEach ? at(local, make({ kind: "each", part: "key" }, t.string)) : local;
  const watched =
    resource.replaceWhen.length > 0 ? objectOf([["settings", settings], ...resource.replaceWhen]) : settings;
  const triggers = fn.replace(fn.jsonencode(watched), make({ kind: "local", name: UNSET.name }, t.string), "");
  const comment = `The provider cannot update ${resource.type} safely, so it ignores every change, and this makes it anew instead.`;
  const fromLocal = resource.args.map(([field, e]): [string, Expr] => [
    field,
    make({ kind: "get", target: settings, field, single: false }, e.type),
  ]);
  return [
    { statement: "local", name, value, file },
    terraformData(name, triggers, { ...shared, comment }),
    { ...resource, args: fromLocal },
  ];
}

/**
 * A sentinel's name holds the time of its plan, and is then ignored. So it differs from the name that is remembered here
 * only if the sentinel was not found, and is about to be made again.
 */
function withMemory(sentinel: Resource, message: string): Statement[] {
  const { forEach, formerKeys, about } = sentinel;
  const name = get(at(referenceTo(sentinel), make({ kind: "each", part: "key" }, t.string)), "name");
  const place = objectOf(sentinel.args.filter(([argument]) => !sentinel.ignore.includes(argument)));
  const memory = terraformData(sentinel.name, place, {
    comment: "Remembers each probe's name, which changes only if the probe is to be made again.",
    forEach,
    formerKeys,
    about,
    args: [
      ["input", name],
      ["triggers_replace", place],
    ],
    ignore: ["input"],
    requires: [{ condition: equals(symbol("self.input"), name), message: lift(message), isPostcondition: true }],
  });
  return [sentinel, memory];
}

/** The ids of a module's protected resources, by instance key or else by name. */
function protectedIds(module: Module): Expr {
  const maps = module.body.map((resource) => {
    if (resource.statement !== "resource" || !resource.protect) return map([]);
    const { protect, forEach } = resource;
    if (!forEach) return when(protect, map([[resource.name, get(referenceTo(resource), "id")]]), map([]));
    return loop(forEach, {
      as: "item",
      key: (_, key) => key,
      value: (_, key) => get(at(referenceTo(resource), key), "id"),
      where: (item, key) => substituteEach(protect, key, item),
    });
  });
  return fn.merge(...maps);
}

/**
 * One block per guard, never `for_each`: `prevent_destroy` would then also refuse to unprotect one of several.
 * A guard that leaves the code refuses nothing, so its name holds no host, nor anything else that an edit can change.
 */
function guard({ call, callKey, resource, key, subject }: Instance, [label, ...formerLabels]: string[]): Resource {
  const [own, module] = [key ?? resource.name, call?.module];
  // No key holds `__`, so no two guards get one name.
  const nameUnder = (parent: string, ending = label): string =>
    `protect_${parent.replace(/__[A-Za-z].*/, "")}${callKey === null ? "" : `_${callKey}`}__${ending}`;
  const name = nameUnder(call?.name ?? resource.name);
  const { formerly, name: parent } = call ?? resource;
  const earlier = [
    ...formerLabels.flatMap((ending) => [...formerly, parent].map((each) => nameUnder(each, ending))),
    ...formerly.map((each) => nameUnder(each)),
  ];
  let id = get(key === null ? referenceTo(resource) : at(referenceTo(resource), key), "id");
  if (call && module) {
    const outputs = t.object({ protected: protectedIds(module).type });
    const reference = make({ kind: "module", name: call.name }, callKey === null ? outputs : t.map(outputs));
    id = at(get(callKey === null ? reference : at(reference, callKey), "protected"), own);
  }
  return terraformData(name, id, {
    comment: "Protected: no apply may destroy it. To let it go, clear protect in the design and export again.",
    file: "protect",
    protect: lift(true),
    formerly: [...new Set(earlier)].filter((old) => old !== name),
    about: subject,
  });
}

/**
 * Guards are named after disks on every platform, so that they outlive a change of platform. A resource that holds all
 * of a machine's disks gets one for each that is protected.
 */
function guards(instance: Instance, machines: ReadonlyMap<string, Machine>): Resource[] {
  const { resource, key, subject, protectedAs } = instance;
  const own = String(protectedAs ?? key ?? resource.name);
  const disks = key === null && protectedAs === null ? machines.get(subject?.key ?? "")?.disks : undefined;
  const ids = disks?.filter(({ protect }) => protect).map(({ id }) => id) ?? [];
  if (ids.length === 0) return [guard(instance, [own])];
  return ids.map((id, position) => guard(instance, position === 0 ? [id, own] : [id]));
}

function isProtected(statement: Statement): boolean {
  return statement.statement === "resource" && statement.protect !== null;
}

function withHelpers(resource: Resource): Statement[] {
  if (resource.sentinel) return withMemory(resource, resource.sentinel);
  return hasTrigger(resource) ? withTrigger(resource) : [resource];
}

function withTriggers(module: Module): Module {
  const first = module.body.findIndex((each) => each.statement === "resource" && each.immutable);
  const body = module.body.flatMap((each, at): Statement[] => [
    ...(at === first ? [UNSET] : []),
    ...(each.statement === "resource" ? withHelpers(each) : [each]),
  ]);
  return { ...module, body };
}

/** The program as OpenTofu runs it. The intents stay on the resources, for the printer's `lifecycle` and for plans. */
export function withLifecycle(program: Program, machines: readonly Machine[] = []): Program {
  const modules = new Map(
    program.modules.map((module): [Module, Module] => {
      const description = "The ids of the protected resources, for the guards in the root module.";
      const ids = module.body.some(isProtected)
        ? [{ name: "protected", value: protectedIds(module), description }]
        : [];
      return [module, { ...withTriggers(module), outputs: [...module.outputs, ...ids] }];
    }),
  );
  const guarded = [program.root, ...program.modules].some((module) => module.body.some(isProtected))
    ? evaluateProgram(program).filter((instance) => instance.protected)
    : [];
  const body = withTriggers(program.root).body.map((statement) =>
    statement.statement === "call"
      ? { ...statement, module: modules.get(statement.module) ?? statement.module }
      : statement,
  );
  const byId = new Map(machines.map((machine) => [machine.id, machine]));
  body.push(...guarded.flatMap((instance) => guards(instance, byId)));
  return { ...program, root: { ...program.root, body }, modules: [...modules.values()] };
}
