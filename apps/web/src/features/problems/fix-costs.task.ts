import {
  EditSession,
  FAMILIES,
  type Fix,
  type Machine,
  type PlatformDescriptor,
  platformOf,
  type Topology,
} from "@topoform/model";
import { isEqual } from "es-toolkit";
import { analyseBaseline, locked, type Source } from "../export/prepared.ts";

/** What a fix does to machines that have been exported. */
export interface FixCost {
  machines: number;
  verb: string;
}

/** What a fix may alter, the worst first. */
const FACTS: Record<string, (machine: Machine, platform: PlatformDescriptor) => unknown> = {
  rebuilds: (machine, { ids }) => [machine.name, ids?.of(machine), machine.disks.map((disk) => [disk.name, disk.pool])],
  moves: ({ host }) => host,
  renumbers: ({ interfaces }) => interfaces.map((nic) => [nic.mac, FAMILIES.map((family) => nic[family].address)]),
  resizes: ({ cpus, memory, disks }) => [cpus, memory, disks.map(({ size }) => size)],
};

function byId({ machines }: Topology): Map<string, Machine> {
  return new Map(machines.map((machine) => [machine.id, machine]));
}

/** The cost of each fix. It compares machines, not plans, since a design that needs a fix often has no plan. */
export default function costs(source: Source, fixes: Fix[]): (FixCost | null)[] {
  const exported = source.baseline === null ? [] : analyseBaseline(source.baseline).topology.machines;
  const text = locked(source);
  const session = new EditSession(source.environment);
  const { topology } = session.edit(text, []).analysis;
  const now = byId(topology);
  return fixes.map(({ edits }) => {
    const fixed = byId(session.edit(text, edits).analysis.topology);
    for (const [verb, fact] of Object.entries(FACTS)) {
      const hit = exported.filter((machine) => {
        const [old, before, after] = [machine, now.get(machine.id), fixed.get(machine.id)].map(
          (each) => each && fact(each, platformOf(topology)),
        );
        return !isEqual(after, old) && !isEqual(after, before);
      });
      if (hit.length > 0) return { machines: hit.length, verb };
    }
    return null;
  });
}
