import type { Design } from "../../design/design.ts";
import { platformOf } from "../../registry.ts";
import { FAMILIES } from "../../values.ts";
import { versionWords } from "../cluster/state.ts";
import type { Topology } from "../topology.ts";
import { fillGaps } from "./combine.ts";
import type { Assigned } from "./record.ts";
import { followRenames } from "./renames.ts";
import { snapshot } from "./snapshot.ts";

/** Fills what a design's own record lacks with an older topology's values. None of them is thereby given twice. */
export function inheritValues(assigned: Assigned, older: Topology, design: Design): Assigned {
  const inherited = snapshot(older, platformOf(older), true);
  for (const cluster of older.clusters) {
    inherited.clusters.set(cluster.key, { ...inherited.clusters.get(cluster.key), ...versionWords(cluster) });
  }
  followRenames(inherited, design);
  // A design that tracks its hosts has also said which of the older ones are empty.
  if (assigned.firstHost !== undefined) inherited.hosts.clear();

  const given = new Set<string>();
  for (const { slot, vmid, macPrefix, nics } of assigned.machines.values()) {
    given.add(`slot ${slot}`).add(`vmid ${vmid}`).add(`mac ${macPrefix}`);
    for (const nic of nics) for (const family of FAMILIES) given.add(`${nic.id} ${nic[family]}`);
  }
  for (const machine of inherited.machines.values()) {
    if (given.has(`slot ${machine.slot}`)) machine.slot = undefined;
    if (given.has(`vmid ${machine.vmid}`)) machine.vmid = undefined;
    if (given.has(`mac ${machine.macPrefix}`)) machine.macPrefix = undefined;
    for (const nic of machine.nics) {
      for (const family of FAMILIES) if (given.has(`${nic.id} ${nic[family]}`)) nic[family] = undefined;
    }
  }
  return fillGaps(assigned, inherited);
}
