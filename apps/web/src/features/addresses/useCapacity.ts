import { type Capacity, capacity, type Topology } from "@topoform/model";
import { useDeferredValue } from "react";
import { useAnalysis } from "../../store/store.ts";

const known = new WeakMap<Topology, Capacity>();

/** What the design takes of its site, with the topology that it is of. It yields to typing. */
export function useCapacity(): { topology: Topology; use: Capacity } {
  const topology = useDeferredValue(useAnalysis().topology);
  const use = known.get(topology) ?? capacity(topology);
  known.set(topology, use);
  return { topology, use };
}
