import type { MachineDesign } from "../../design/design.ts";
import type { Fix, Severity } from "../../problem.ts";
import { placeOf } from "../../resolve/own-parts.ts";
import type { Cluster, Machine, Network } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import type { RuleContext } from "./context.ts";
import type { Finding } from "./rule.ts";
import { listed } from "./words.ts";

// One cause gives one problem: whatever is found is gathered by the place in the design that causes it.

/** Sorts things by the place that causes them, in order of first appearance. No list is empty. */
export function byPlace<T>(things: Iterable<T>, placeOf: (thing: T) => Path): [Path, [T, ...T[]]][] {
  const groups = new Map<string, [Path, [T, ...T[]]]>();
  for (const thing of things) {
    const path = placeOf(thing);
    const group = groups.get(path.join("\n"));
    if (group) group[1].push(thing);
    else groups.set(path.join("\n"), [path, [thing]]);
  }
  return [...groups.values()];
}

export interface Details {
  severity?: Severity;
  fixes?: Fix[];
  unless?: Path[];
}

/** Reports a fault at a place. `says` completes a sentence whose subject is a node or network: "has no disk." */
export type Flag = (path: Path, says: string, details?: Details) => void;

interface Flagged<T> extends Details {
  path: Path;
  says: string;
  subjects: T[];
}

function collect<T>(subjects: Iterable<T>, test: (subject: T, flag: Flag) => void): Flagged<T>[] {
  const found = new Map<string, Flagged<T>>();
  let current: T;
  const flag: Flag = (path, says, details) => {
    const key = `${path.join("\n")}\n${says}`;
    const before = found.get(key);
    if (!before) found.set(key, { ...details, path, says, subjects: [current] });
    else if (before.subjects.at(-1) !== current) before.subjects.push(current);
  };
  for (current of subjects) test(current, flag);
  return [...found.values()];
}

function subjectOf(noun: string, keys: string[]): string {
  const distinct = new Set(keys);
  return distinct.size === 1 ? `${noun} ${keys[0]}` : `Each of the ${noun.toLowerCase()}s ${listed(distinct)}`;
}

/** Sends a fault of a disk's or interface's key, and its fixes, to where the machine states that key for itself. */
function atOwnKeys({ disks, interfaces }: Machine, flag: Flag): Flag {
  const moved = (path: Path): Path => {
    const part = [...disks, ...interfaces].find((each) => each.own && each.path.every((step, at) => step === path[at]));
    const [key, ...rest] = path.slice(part?.path.length);
    return part && key !== undefined ? [...placeOf(part, String(key)), ...rest] : path;
  };
  return (path, says, details) => {
    const fixes = details?.fixes?.map((fix) => ({
      ...fix,
      edits: fix.edits.map((edit) => (edit.op === "splice" ? edit : { ...edit, path: moved(edit.path) })),
    }));
    flag(moved(path), says, { ...details, fixes });
  };
}

/** Runs a test on every machine. The same fault at the same place is one finding, however many share it. */
export function eachMachine(
  context: RuleContext,
  test: (machine: Machine, flag: Flag, settings: MachineDesign) => void,
): Finding[] {
  return collect(context.topology.machines, (machine, flag) =>
    test(machine, atOwnKeys(machine, flag), context.specOf(machine).settings),
  ).map(({ says, subjects: machines, ...rest }) => {
    const [noun, part] = rest.path[2] === "machines" ? (["Machine", "name"] as const) : (["Node", "node"] as const);
    const subject = subjectOf(
      noun,
      machines.map((machine) => machine[part]),
    );
    return { ...rest, message: `${subject} ${says}`, machines };
  });
}

/** The same for the members of clusters. */
export function eachMember(
  context: RuleContext,
  test: (machine: Machine, cluster: Cluster, flag: Flag, settings: MachineDesign) => void,
): Finding[] {
  return eachMachine(context, (machine, flag, settings) => {
    const cluster = machine.cluster && context.clusters.get(machine.cluster.key);
    if (cluster) test(machine, cluster, flag, settings);
  });
}

/** The same for networks, which can share a fault through `defaults`. */
export function eachNetwork(context: RuleContext, test: (network: Network, flag: Flag) => void): Finding[] {
  return collect(context.topology.networks, test).map(({ says, subjects, ...rest }) => ({
    ...rest,
    message: `${subjectOf(
      "Network",
      subjects.map((network) => network.key),
    )} ${says}`,
  }));
}
