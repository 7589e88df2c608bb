import {
  type Analysis,
  type Disk,
  type Edit,
  formatSize,
  type Json,
  type Machine,
  type Path,
  removeMachine,
  sizeInWords,
  valueAt,
} from "@topoform/model";
import { subjectId } from "../plan/by-subject.ts";
import type { Plan } from "../plan/plan.ts";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";
import type { LearntAddress, RunningMachine } from "./fields.ts";
import { runningMachines } from "./machines.ts";
import { ownResources, type StateContext } from "./own.ts";
import type { State } from "./state.ts";

/** One way in which a machine differs from its design. */
export interface Difference {
  field: "machine" | "name" | "cpus" | "memory" | "size" | "running" | "autostart" | "host" | "disk" | "disk-size";
  /** The id of the disk that it is about, or the device of one that no export made. */
  disk: string | null;
  /** What people call it: "vCPUs", "disk data". */
  label: string;
  /** Both in words. Null: that side lacks the machine or disk. */
  designed: string | null;
  running: string | null;
  /** They take the running value into the design, for this machine alone. Empty where no edit can. */
  edits: Edit[];
}

/** A machine of the design, or of the state alone. */
export interface MachineDrift {
  /** Its id, `NODE.INDEX`. */
  key: string;
  node: string;
  name: string;
  /** `missing` does not run, and `extra` is not in the design. */
  status: "same" | "differs" | "missing" | "extra";
  differences: Difference[];
  /** Those that the design does not give. */
  addresses: LearntAddress[];
}

/** Whether a node has one machine only. */
function isAlone({ topology }: Analysis, node: string): boolean {
  return topology.nodes.find(({ key }) => key === node)?.machines.length === 1;
}

/** Where a setting of one machine goes: on its node, unless it has siblings or states its own. */
function placeFor(analysis: Analysis, { node, index }: Machine, ...key: string[]): Path {
  const own = ["nodes", node, "machines", String(index), ...key];
  return isAlone(analysis, node) && valueAt(analysis.design, own) === undefined ? ["nodes", node, ...key] : own;
}

function setting(path: Path, value: Json): Edit[] {
  return [{ op: "set", path, value }];
}

function settingDifferences(analysis: Analysis, machine: Machine, held: RunningMachine): Difference[] {
  const { hosts, platform } = analysis.topology;
  const { sizeName, state } = PLATFORM_EXPORTERS[platform];
  const found: Difference[] = [];
  function compare<T extends string | number | boolean>(
    [field, label]: [Difference["field"], string],
    [designed, running]: [T | null | undefined, T | undefined],
    edits: (value: T) => Edit[] = (value) => setting(placeFor(analysis, machine, field), value),
    words: (value: T) => string = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value)),
  ): void {
    if (designed === null || designed === undefined || running === undefined || designed === running) return;
    found.push({ field, disk: null, label, designed: words(designed), running: words(running), edits: edits(running) });
  }
  const set = (key: string[], value: Json): Edit[] => setting(placeFor(analysis, machine, ...key), value);
  compare(["name", "name"], [machine.name, held.name], (name) => [
    ...set(["name"], name),
    // A disk's name follows its machine's, and a renamed disk may be a new one.
    ...machine.disks.flatMap((disk) => setting(diskPlace(analysis, machine, disk, "name"), disk.name)),
  ]);
  compare(["cpus", "vCPUs"], [machine.cpus, held.cpus]);
  compare(
    ["memory", "memory"],
    [machine.memory, held.memory],
    (size) => set(["memory"], formatSize(size)),
    sizeInWords,
  );
  compare(["size", "flavor"], [sizeName?.(machine), held.sizeName], (name) => set(state.sizeKey ?? [], name));
  compare(["running", "running"], [machine.running, held.running]);
  compare(["autostart", "autostart"], [machine.autostart, held.autostart]);
  compare(["host", "host"], [hosts.find(({ key }) => key === machine.host)?.name, held.host], (name) => {
    const host = hosts.find((each) => each.name === name);
    return host ? set(["hosts"], [host.key]) : [];
  });
  return found;
}

function diskPlace(analysis: Analysis, { node, index }: Machine, disk: Disk, key: string): Path {
  const isShared = !isAlone(analysis, node) || disk.path[0] !== "nodes" || disk.own?.keys.includes(key);
  return isShared ? ["nodes", node, "machines", String(index), "disk", disk.id, key] : [...disk.path, key];
}

function diskDifferences(
  analysis: Analysis,
  machine: Machine,
  held: RunningMachine,
  context: StateContext,
): Difference[] {
  // A machine may be adopted without its volumes, and the state then says nothing of them.
  if (machine.adopted && held.disks.length === 0) return [];
  const { pools } = analysis.topology;
  const list = placeFor(analysis, machine, "disks");
  // A machine among siblings has no list to edit, unless it states its own.
  const hasList = isAlone(analysis, machine.node) || valueAt(analysis.design, list) !== undefined;
  const about = (disk: string) => ({ disk, label: `disk ${disk}` });
  const words = (size: number | null | undefined): string => (size ? sizeInWords(size) : "there");
  const isSame = (disk: Disk, { id, number, device }: RunningMachine["disks"][number]): boolean =>
    id === null || machine.adopted
      ? device === disk.device || (number === disk.number && disk.slot === number)
      : id === disk.id;
  const designed = machine.disks.flatMap((disk, position): Difference[] => {
    const running = held.disks.find((each) => isSame(disk, each));
    const both = { ...about(disk.id), designed: words(disk.size) };
    if (!running) {
      const edits: Edit[] = hasList && position > 0 ? [{ op: "delete", path: [...list, position] }] : [];
      return [{ field: "disk", ...both, running: null, edits }];
    }
    if (!running.size || disk.size === null || running.size === disk.size - (disk.size % (held.sizeStep ?? 1)))
      return [];
    // It may have been grown since, by the command that the export gave.
    if (held.firstSizes && running.size < disk.size) {
      return context.exported
        ? []
        : [{ field: "disk-size", ...both, running: `at least ${words(running.size)}`, edits: [] }];
    }
    const edits = setting(diskPlace(analysis, machine, disk, "size"), formatSize(running.size));
    return [{ field: "disk-size", ...both, running: words(running.size), edits }];
  });
  const unplanned = held.disks.filter((each) => !machine.disks.some((disk) => isSame(disk, each)));
  const extra = unplanned.map(({ id, device, number, size, pool: name }): Difference => {
    const pool = pools.find((each) => each.name === name)?.key;
    // It must come back on the device that it has, which only the next disk of the list does.
    const isNext =
      machine.disks.every((disk, at) => disk.number === at) &&
      (number ?? machine.disks.length) === machine.disks.length;
    const fits = hasList && isNext && id !== null && size !== undefined;
    const edits: Edit[] = fits
      ? [{ op: "insert", path: list, value: { id, size: formatSize(size), ...(pool && { pool }) } }]
      : [];
    return { field: "disk", ...about(id ?? device ?? ""), designed: null, running: words(size), edits };
  });
  return [...designed, ...extra];
}

function learntAddresses(held: RunningMachine, { interfaces }: Pick<Machine, "interfaces">): LearntAddress[] {
  const given = new Set(interfaces.flatMap(({ ipv4, ipv6 }) => [ipv4.address, ipv6.address]));
  return held.addresses
    .filter(({ address }) => !given.has(address) && !/^(?:127\.|169\.254\.|fe80:|::1$)/i.test(address))
    .map(({ address, source, mac, number }) => {
      const nic = interfaces.find((each) => each.number === number || each.mac === mac?.toLowerCase());
      return { address, interface: nic?.id ?? null, source };
    });
}

function presence(designed: boolean, edits: Edit[]): Difference {
  const sides = { designed: designed ? "there" : null, running: designed ? null : "there" };
  return { field: "machine", disk: null, label: "machine", ...sides, edits };
}

/** How each machine in a state differs from a design, whose plan is given. Throws a `StateError` for another's state. */
export function driftOf(state: State, analysis: Analysis, plan: Plan, context: StateContext = {}): MachineDrift[] {
  // Until the first apply, an adopted machine has the address that its old configuration gave it.
  const moved = new Map(
    plan.resources.flatMap(({ adopted, address, formerly }) => (adopted ? formerly.map((at) => [at, address]) : [])),
  );
  const own = ownResources(state, plan, context).map((each) => ({
    ...each,
    address: moved.get(each.address) ?? each.address,
  }));
  const unclaimed = runningMachines(own, state);
  const ids = new Set(analysis.topology.machines.map(({ id }) => id));
  const formerly = new Map(plan.subjects.map((subject) => [subjectId(subject), subject.formerly]));
  const designed = analysis.topology.machines.flatMap((machine): MachineDrift | [] => {
    const { id: key, node, index, name } = machine;
    const former = formerly.get(subjectId({ kind: "machine", key }))?.filter((id) => !ids.has(id)) ?? [];
    const id = [key, ...former].find((each) => unclaimed.has(each)) ?? key;
    const held = unclaimed.get(id);
    unclaimed.delete(id);
    // It runs, and the first apply will import it.
    if (!held && machine.adopted) return [];
    if (!held) {
      const differences = [presence(true, removeMachine(analysis, node, index))];
      return { key, node, name, status: "missing", differences, addresses: [] };
    }
    const differences = [
      ...settingDifferences(analysis, machine, held),
      ...diskDifferences(analysis, machine, held, context),
    ];
    const status = differences.length > 0 ? "differs" : "same";
    return { key, node, name, status, differences, addresses: learntAddresses(held, machine) };
  });
  const extra = Array.from(unclaimed, ([key, held]): MachineDrift => {
    const addresses = learntAddresses(held, { interfaces: [] });
    return {
      key,
      node: key.split(".")[0] ?? key,
      name: held.name,
      status: "extra",
      differences: [presence(false, [])],
      addresses,
    };
  });
  return [...designed, ...extra];
}
