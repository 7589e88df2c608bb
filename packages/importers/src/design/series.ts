import type { Machine } from "./site.ts";

/** Machines whose names differ only in one number, and that have as many disks and interfaces. */
export interface Series {
  /** The name before and after the number. For a lone machine without one, `before` is all of it. */
  before: string;
  after: string;
  /** The digits that the number is padded to; null where the name holds no index. */
  width: number | null;
  /** By index. */
  members: { index: number; machine: Machine }[];
}

interface Split {
  before: string;
  digits: string;
  after: string;
  /** Equal for machines that may share a node. */
  kind: string;
}

/** Groups like machines, in the order of their first appearance. */
export function findSeries(machines: Machine[]): Series[] {
  const splits = machines.map(splitsOf);
  const numbers = new Map<string, Set<string>>();
  for (const { kind, digits } of splits.flat()) numbers.set(kind, (numbers.get(kind) ?? new Set()).add(digits));
  const size = ({ kind }: Split): number => numbers.get(kind)?.size ?? 0;

  const groups = new Map<string | Machine, Map<number, { machine: Machine; split: Split | undefined }>>();
  for (const [position, machine] of machines.entries()) {
    // The number that joins most machines is the index; among equals, the last. Alone, it must end the host name.
    const split = splits[position]
      ?.filter((each) => size(each) > 1 || (/^(?:$|\.)/.test(each.after) && !each.before.includes(".")))
      .reduce<Split | undefined>((best, each) => (best && size(best) > size(each) ? best : each), undefined);
    const index = Number(split?.digits ?? 1);
    const id = split && !groups.get(split.kind)?.has(index) ? split.kind : machine;
    groups.set(id, (groups.get(id) ?? new Map()).set(index, { machine, split }));
  }

  return [...groups.values()].flatMap((group) => {
    const members = [...group].map(([index, member]) => ({ index, ...member })).sort((a, b) => a.index - b.index);
    const [first] = members;
    if (!first?.split) return members.map(({ machine }) => lone(machine));
    const { before, after, digits } = first.split;
    const span = (members.at(-1)?.index ?? 0) - first.index + 1;
    // vm-100 and vm-200 are two machines, not a row with 99 gaps; and centos7 is not the seventh centos.
    const counted =
      members.length > 1 ||
      first.index === 1 ||
      (first.index <= 9 && /^0\d|[-_]\d$/.test(digits.length > 1 ? digits : before + digits));
    if (span > 2 * members.length + 2 || !counted) {
      return members.map(({ machine }) => lone(machine));
    }
    const width = digits.startsWith("0") ? digits.length : 1;
    return { before, after, width, members: members.map(({ index, machine }) => ({ index, machine })) };
  });
}

function lone(machine: Machine): Series {
  return { before: machine.name ?? machine.label, after: "", width: null, members: [{ index: 1, machine }] };
}

function splitsOf(machine: Machine): Split[] {
  const name = machine.name ?? machine.label;
  const shape = [machine.name === undefined, machine.settings.kind, machine.disks.length, machine.nics.length].join();
  return [...name.matchAll(/\d+/g)]
    .filter(([digits]) => digits.length <= 5)
    .slice(0, 8)
    .map(({ 0: digits, index }) => {
      const before = name.slice(0, index);
      const after = name.slice(index + digits.length);
      return { before, digits, after, kind: JSON.stringify([before, after, shape]) };
    });
}

/** The pattern field for a series' index. */
export function indexField({ width }: Series): string {
  return width !== null && width > 1 ? `index:0${width}` : "index";
}

/** The part of the machines' names that says what they are: no index, no domain. */
export function stemOf({ before, after }: Series): string {
  const [host = ""] = `${before.replace(/[-_]$/, "")}${after.replace(/^[a-z]/i, "-$&")}`.split(".");
  return host;
}
