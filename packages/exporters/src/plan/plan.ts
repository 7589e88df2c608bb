import type { Cluster, Platform } from "@topoform/model";

/** A value that only an apply can tell. Two are the same if they are made the same way from the same sources. */
export interface Unknown {
  $unknown: {
    /** How it is made from its sources. */
    recipe: string;
    /** Pairs of a resource's address (or `var`) and an attribute. */
    sources: [address: string, attribute: string][];
    secret: boolean;
  };
}

export type PlanValue = string | number | boolean | null | Unknown | PlanValue[] | PlanObject;

export interface PlanObject {
  [key: string]: PlanValue;
}

/** By its whole shape, since a user's document may have the key. Plans are JSON, so an exact copy would pass. */
export function isUnknown(value: PlanValue | undefined): value is Unknown {
  const mark = typeof value === "object" && value !== null ? (value as Partial<Unknown>).$unknown : undefined;
  return typeof mark?.recipe === "string" && typeof mark.secret === "boolean" && Array.isArray(mark.sources);
}

export function isPlanObject(value: PlanValue | undefined): value is PlanObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isUnknown(value);
}

export function isCollection(value: PlanValue): value is PlanValue[] | Record<string, PlanValue> {
  return Array.isArray(value) || isPlanObject(value);
}

/** The member of a list or object, or null. */
export function memberOf(value: PlanValue, key: string): PlanValue {
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key) || isUnknown(value)) return null;
  return (value as Record<string, PlanValue>)[key] ?? null;
}

export type SubjectKind = "machine" | "network" | "pool" | "image" | "firewall" | "cluster" | "balancer";

/** A thing of the design that resources stand for. A type of cluster may add facts of its own. */
export interface Subject {
  kind: SubjectKind;
  /** Its key, or a machine's id. */
  key: string;
  name: string;
  /** A machine's node. */
  node: string | null;
  /** Keys or ids that it had before a rename. */
  formerly: string[];
  /** The revision of an image, or of one that a cluster supplies: edits to it change no resource until a disk is built from it. */
  revision?: string;
  /** A machine's disks by `@DEVICE`, and its first by `@boot`: for costs whose resources do not hold the names. */
  diskNames?: Record<string, string>;
  /** Set on a pool, network or firewall that the export only refers to. */
  existing?: true;
  /** For an adopted machine: hashes of the settings that no apply can give it, by what people call them. */
  unmanaged?: Record<string, string>;
  /** An adopted machine that the design no longer has as it was imported. */
  editedSinceImport?: true;
  /** A machine's host. */
  host?: string;
  /** Where the provider looks for a machine, if the design says. */
  connection?: string;
  /** The key of a machine's cluster. */
  cluster?: string;
  /** A cluster's pod and service ranges. */
  ranges?: string;
  /** The address of a cluster's load balancer, or its network where the cloud chooses that. */
  endpoint?: string;
  /** A cluster's network plug-in. */
  cni?: string;
  /** The upgrade that a cluster's design asks for, in words. */
  upgrade?: string;
  /** The input that holds a cluster's token. */
  token?: string;
  /** Set on control planes. */
  controlPlane?: { cluster: string; type: Cluster["type"]; first: boolean };
}

export interface PlannedResource {
  /** As OpenTofu prints it. */
  address: string;
  /** Addresses that it had before a rename. */
  formerly: string[];
  mode: "managed" | "data";
  type: string;
  name: string;
  /** The place of its subject in `Plan.subjects`. */
  subject: number | null;
  /** The arguments that the export sets, shaped as in OpenTofu's JSON plan: a block is a list. */
  values: PlanObject;
  /** Top-level attributes that the provider fills in. */
  computed: string[];
  /** Dotted paths whose edits never reach the existing resource. */
  ignore: string[];
  /** Those of them that the design asks for. */
  leftAlone?: string[];
  /** A change in one of these replaces it. */
  triggers: PlanObject;
  /** Any change of `values` replaces it. */
  immutable: boolean;
  protected: boolean;
  /** It exists already, and the apply takes it over. */
  adopted?: true;
  /** In a state: the next apply makes it anew. */
  tainted?: true;
}

/** What an export creates. Plain JSON, so it can be stored as the baseline of a later export. */
export interface Plan {
  version: 1;
  name: string;
  platform: Platform;
  subjects: Subject[];
  /** Every resource comes after those that it refers to. */
  resources: PlannedResource[];
}
