// A design's own `ignore_changes`. OpenTofu takes no variable there, so nodes that differ in it get copies of a module.
import { groupBy, type Machine, type Path, type Problem, type Topology } from "@topoform/model";
import { reportOnce } from "./program/problems.ts";
import type { Call, Module, Program, Resource, Statement } from "./program/program.ts";
import { isRepeated, type SchemaNode } from "./program/schema.ts";

/** `initialization[0].dns` as `Resource.ignore` spells it, or null if the resource has no such argument. */
function toPath(written: string, schema: SchemaNode): string | null {
  const steps: string[] = [];
  let [node, needsPosition] = [schema, false];
  for (const step of written
    .trim()
    .replace(/\[(\d+)\]/g, ".$1")
    .split(".")) {
    if (step === "0" && node.single) continue;
    if (needsPosition) {
      if (!/^\d+$/.test(step) || node.collection !== "list") return null;
      needsPosition = false;
    } else {
      const field = node.fields.get(step);
      if (!field || !(field.required || field.optional || field.block)) return null;
      [node, needsPosition] = [field, isRepeated(field)];
    }
    steps.push(step);
  }
  return steps.join(".");
}

/** Some written paths as `Resource.ignore` spells them. One that the resource lacks is reported at `path`. */
export function ignoredPaths(
  written: string[],
  { type, schema }: Pick<Resource, "type" | "schema">,
  path: Path,
  problems: Problem[],
): string[] {
  return written.flatMap((each) => {
    const found = toPath(each, schema);
    if (!found)
      reportOnce(problems, { rule: "unknown-key", path, message: `${type} has no argument ${each} to ignore.` });
    return found ?? [];
  });
}

function pathsOf(machines: Machine[], resource: Resource, { platform }: Topology, problems: Problem[]): string[] {
  const [first] = machines;
  if (!first) return [];
  const path: Path = ["nodes", first.node, platform, "ignore_changes"];
  const report = (rule: string, message: string, severity?: "note"): void =>
    reportOnce(problems, { rule, path, message, ...(severity && { severity }) });
  if (machines.some(({ ignoreChanges }) => ignoreChanges.join() !== first.ignoreChanges.join()))
    report("value-invalid", `The machines of ${first.node} differ in ignore_changes. Give it to the whole node.`);
  const paths = ignoredPaths(first.ignoreChanges, resource, path, problems);
  if (resource.immutable && paths.length > 0) {
    const message = `The export ignores every change made to ${first.node} from outside already. An edit to the design still reaches it.`;
    report("setting-ignored", message, "note");
  }
  return resource.immutable ? [] : [...new Set(paths)].sort();
}

/** The program in which each machine's resource, which is of one of `types`, ignores what its node says. */
export function withIgnoredChanges(
  program: Program,
  topology: Topology,
  types: string[],
  problems: Problem[],
): Program {
  if (topology.machines.every(({ ignoreChanges }) => ignoreChanges.length === 0)) return program;
  const machines = new Map(topology.machines.map((machine) => [machine.id, machine]));
  const isMain = (each: Statement): each is Resource =>
    each.statement === "resource" && each.mode === "managed" && types.includes(each.type);
  const calls = program.root.body.filter((each) => each.statement === "call");
  const copies = new Map<Statement, Call>();
  for (const [module, own] of groupBy(calls, (call) => call.module)) {
    const main = module.body.find(isMain);
    if (!main) continue;
    const machinesOf = ({ about }: Call): Machine[] =>
      [...(about?.keys?.values() ?? [])].flatMap((id) => machines.get(id) ?? []);
    const alike = groupBy(own, (call) => pathsOf(machinesOf(call), main, topology, problems).join(" "));
    for (const [words, same] of alike) {
      if (words === "") continue;
      const leftAlone = words.split(" ");
      const ignoring = { ...main, leftAlone, ignore: [...new Set([...main.ignore, ...leftAlone])] };
      const copy: Module = {
        ...module,
        ...(alike.size > 1 && { name: `${module.name}_${same[0]?.name}`, copyOf: module.name }),
        body: module.body.map((each) => (each === main ? ignoring : each)),
      };
      for (const call of same) copies.set(call, { ...call, module: copy });
    }
  }
  const body = program.root.body.map((each) => copies.get(each) ?? each);
  const modules = new Set(body.flatMap((each) => (each.statement === "call" ? each.module : [])));
  return { ...program, root: { ...program.root, body }, modules: [...modules] };
}
