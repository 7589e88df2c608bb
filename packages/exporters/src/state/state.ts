import type { PlanObject } from "../plan/plan.ts";

/** One instance of a resource in a state. */
export interface StateResource {
  /** As OpenTofu prints it. */
  address: string;
  mode: "managed" | "data";
  type: string;
  name: string;
  /** Only what its type's `StateFields` list. A fingerprint, or a value marked sensitive, is an `Unknown`. */
  values: PlanObject;
  /** What the export's trigger for it holds, in the same way. */
  triggers: PlanObject;
  tainted?: true;
}

/** What Topoform reads of a state. It is plain JSON and holds no secret, so it may be stored. */
export interface State {
  version: 1;
  /** It rises with every apply. `tofu show -json` leaves it out. */
  serial: number | null;
  resources: StateResource[];
}

/** Why a file cannot stand for what runs. The message says which command gives one that can. */
export class StateError extends Error {
  /** `empty`: it holds nothing that an export made. `foreign`: it holds another design's machines. */
  readonly kind: "encrypted" | "empty" | "foreign" | "unreadable";

  constructor(kind: StateError["kind"], message: string) {
    super(message);
    this.name = "StateError";
    this.kind = kind;
  }
}
