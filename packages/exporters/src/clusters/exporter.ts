import type { Cluster, Machine } from "@topoform/model";
import type { CostTable, Effect } from "../changes/change.ts";
import type { Subject } from "../plan/plan.ts";
import type { StateTable } from "../state/fields.ts";
import type { ClusterContext, ClusterParts } from "./cluster.ts";

/** A cluster or a machine before and after an edit, with the facts that a cluster type has recorded about it. */
export interface ClusterEdit<Facts = object> {
  before: Subject & Partial<Facts>;
  after: Subject & Partial<Facts>;
  /** Its boot disk is built anew. */
  rebuilt: boolean;
  /** Today's key for a cluster's earlier one. */
  clusterKey(key: string): string;
}

/** One type of cluster. It knows neither platforms nor syntax. */
export interface ClusterExporter {
  lower(context: ClusterContext): ClusterParts;
  /** For the resources that it adds to the machines' own. */
  costs?: CostTable;
  state?: StateTable;
  /** What the change preview must know of a cluster, and no resource tells. An export's baseline stores it. */
  clusterFacts(cluster: Cluster, founder: Machine | undefined): Partial<Subject>;
  /** The same, of a member. */
  memberFacts?(cluster: Cluster, machine: Machine): Partial<Subject>;
  /** What changes of those facts cost. It is asked about every machine, since one may be leaving the cluster. */
  costOfEdit?(edit: ClusterEdit): Iterable<[effect: Effect, reason: string]>;
  /** The reason given for a restart that a member makes itself, even where the platform leaves restarts to the operator. */
  ownRestart?: string;
  /** What the operator must do once no control plane has kept its disk, given how many there were and are. */
  recovery?(before: number, after: number): string | null;
}
