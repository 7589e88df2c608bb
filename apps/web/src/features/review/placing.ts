import type { Change } from "@topoform/exporters";
import { groupBy, type Machine, type Path, type Topology } from "@topoform/model";
import type { Review } from "@topoform/review";
import { useStore } from "../../store/store.ts";
import { worstFirst } from "../plan/effects.ts";

/** Where the changes of a real plan fall in a design. Every list has the worst first. */
export interface Placing {
  /** By the id of a card or rail. */
  byItem: Map<string, Change[]>;
  byMachine: Map<string, Change[]>;
  paths: Map<Change, Path>;
  /** The machines, networks and disks that the design lacks, such as those that the plan destroys. */
  absent: Change[];
}

/** A plan knows nothing of a design's keys, so things are found by the platform's names for them. */
function place({ changes }: Review, { machines, networks }: Topology): Placing {
  const owners = new Map<string, Machine>();
  for (const machine of machines) {
    owners.set(`machine ${machine.name}`, machine);
    for (const { name } of machine.disks) owners.set(`disk ${name}`, machine);
  }
  const networkKeys = new Map(networks.map(({ name, key }) => [`network ${name}`, key]));
  const idOf = ({ kind, name }: Change): string => `${kind} ${name}`;
  const sorted: Change[] = worstFirst(changes);
  const paths = new Map<Change, Path>();
  for (const change of sorted) {
    const [machine, network] = [owners.get(idOf(change)), networkKeys.get(idOf(change))];
    if (machine) paths.set(change, ["nodes", machine.node]);
    else if (network) paths.set(change, ["networks", network]);
  }
  return {
    byItem: groupBy(sorted, (change) => paths.get(change)?.join("/") ?? ""),
    byMachine: groupBy(sorted, (change) => owners.get(idOf(change))?.id ?? ""),
    paths,
    absent: sorted.filter((change) => !paths.has(change) && ["machine", "network", "disk"].includes(change.kind)),
  };
}

/** Every card asks, at every change of the store. */
const placed = new WeakMap<Review, { topology: Topology; placing: Placing }>();

/** A part of how the plan under review falls in the open design. Null while there is none. */
export function useReviewed<Part>(pick: (placing: Placing) => Part): Part | null {
  return useStore(({ review, analysis }) => {
    if (!review || !analysis) return null;
    const { topology } = analysis;
    const known = placed.get(review);
    const placing = known?.topology === topology ? known.placing : place(review, topology);
    if (placing !== known?.placing) placed.set(review, { topology, placing });
    return pick(placing);
  });
}
