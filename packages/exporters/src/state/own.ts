import { groupBy } from "@topoform/model";
import type { Plan } from "../plan/plan.ts";
import { textAt } from "./fields.ts";
import { type State, StateError, type StateResource } from "./state.ts";

/** What else is known of the folder that a state belongs to. */
export interface StateContext {
  /** The plan of the last export. It stands in for what a state does not tell, such as `extra` and a cluster's settings. */
  exported?: Plan | null;
  /** The blocks in the user's own files, as `module.NAME` or `TYPE.NAME`. */
  declared?: readonly string[];
  /** The state is surely this folder's, so one without the design's machines means that they do not run. */
  certain?: boolean;
}

const MODULE = /^module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\./;
const MACHINE = /^module\.(?:node_([\w-]+?)(?:__[\w-]+)?|[a-z0-9]+_[\w-]+?__([\w-]+))\["(\d+)"\]\.(?!module\.)/;
const ADOPTED = /^\w+\.adopted_([\w-]+?)_(\d+)(?:__[\w-]+)?$/;
const SHARED = /^module\.(?:host(?:__[\w-]+)?|images|networks|firewalls|balancers|listeners)\.(?!module\.)/;

/** The id of the machine that a resource belongs to. */
export function machineAt(address: string): string | null {
  const [, node, member, index] = MACHINE.exec(address) ?? [];
  return index ? `${node ?? member}.${index}` : (ADOPTED.exec(address)?.slice(1).join(".") ?? null);
}

/** Every start of an address under which an export could lie, as a child module. */
function prefixesOf(address: string): string[] {
  const prefixes = [""];
  for (let prefix = "", step = MODULE.exec(address); step; step = MODULE.exec(address.slice(prefix.length))) {
    prefix += step[0];
    prefixes.push(prefix);
  }
  return prefixes;
}

function nameOf({ values }: Pick<StateResource, "values">): string | undefined {
  return textAt(values, "name") ?? textAt(values, "file_name");
}

/** Where in a state the design's export lies: where most resources have the names that it gives. */
function prefixIn({ resources }: State, plans: Plan[]): string | null {
  const made = plans.flatMap((plan) => plan.resources).filter(({ mode }) => mode === "managed");
  const named = new Set(made.flatMap((each) => [each.address, ...each.formerly].map((at) => `${at} ${nameOf(each)}`)));
  const machines = plans.flatMap(({ subjects }) => subjects.filter(({ kind }) => kind === "machine"));
  const machineNames = new Set(machines.map(({ name }) => name));
  const isTheDesigns = (address: string, name: string): boolean => {
    const node = machineAt(address)?.split(".")[0];
    const isUsual = plans.some((plan) => name.startsWith(`${plan.name}-${node}-`));
    return named.has(`${address} ${name}`) || (node !== undefined && (machineNames.has(name) || isUsual));
  };
  const votes = resources.flatMap((resource) => {
    const [{ address, mode }, name] = [resource, nameOf(resource)];
    if (mode === "data" || name === undefined) return [];
    return prefixesOf(address).filter((prefix) => isTheDesigns(address.slice(prefix.length), name));
  });
  const [[prefix] = [null]] = [...groupBy(votes, (vote) => vote)].sort(([, a], [, b]) => b.length - a.length);
  return prefix;
}

function whyNot({ resources }: State, design: string): StateError {
  const others = resources.filter(({ address }) =>
    prefixesOf(address).some((at) => machineAt(address.slice(at.length))),
  );
  const name = others
    .filter(({ triggers }) => Object.keys(triggers).length > 0)
    .flatMap((each) => nameOf(each) ?? [])[0];
  const advice = "Run `tofu state pull` where this design is applied";
  return name === undefined
    ? new StateError("empty", `It holds nothing that an export of ${design} made. ${advice}, once it has been`)
    : new StateError("foreign", `It is another design's: it holds ${name}, and nothing of ${design}. ${advice}`);
}

/** The resources of a state that exports of a design made, by their addresses in the export. Throws if there are none. */
export function ownResources(state: State, plan: Plan, context: StateContext): StateResource[] {
  const plans = context.exported ? [plan, context.exported] : [plan];
  const prefix = prefixIn(state, plans) ?? (context.certain ? "" : null);
  if (prefix === null) throw whyNot(state, plan.name);
  const known = new Set(
    plans.flatMap(({ resources }) => resources.flatMap((each) => [each.address, ...each.formerly])),
  );
  const blockOf = (address: string): string => /^[^.]+\.[^.[]+/.exec(address)?.[0] ?? "";
  const calls = new Set([...known].map(blockOf));
  const inside = state.resources
    .filter(({ address }) => address.startsWith(prefix))
    .map((resource) => ({ ...resource, address: resource.address.slice(prefix.length) }));
  const blocks = [...new Set(inside.map(({ address }) => blockOf(address)))];
  const isOwn = (resource: StateResource): boolean => {
    const { address, type, name } = resource;
    if (known.has(address)) return true;
    if (context.declared?.includes(blockOf(address))) return false;
    if (machineAt(address)) return true;
    if (SHARED.test(address))
      return calls.has(blockOf(address)) || nameOf(resource)?.startsWith(`${plan.name}-`) === true;
    // A cluster's own resources bear its key, as the modules of its members do.
    const members = `module.${type.split("_")[0]}_${name}__`;
    return address === `${type}.${name}` && blocks.some((block) => block.startsWith(members));
  };
  return inside.filter(isOwn);
}
