import type { Family } from "../values.ts";

/** What a design takes of its site, as plain data to draw. Sizes are bytes. */
export interface Capacity {
  totals: { machines: number; cpus: number; memory: number; storage: number };
  /** Empty on a cloud. */
  hosts: HostCapacity[];
  /** One entry per pool and host; a shared pool, or a cloud's, has a single entry. */
  pools: PoolCapacity[];
  subnets: SubnetCapacity[];
  /** Empty where the platform has none. */
  quota: QuotaUse[];
}

export interface Meter {
  used: number;
  /** What is physically there. Null if unknown. */
  total: number | null;
  /** What may be used: the total, less any reserve, times any overcommit. */
  limit: number | null;
}

export interface HostCapacity {
  key: string;
  /** Machine ids. */
  machines: string[];
  cpus: Meter;
  memory: Meter;
  numa: NumaCapacity[];
  /** The host's share of `Capacity.pools`, shared pools included. */
  pools: PoolCapacity[];
}

export interface NumaCapacity {
  threads: number[];
  /** Those of the threads that some machine is pinned to. */
  pinned: number[];
  /** Counts pinned machines only. One that spans nodes counts in proportion to its threads. */
  memory: Meter;
  machines: string[];
}

export interface PoolCapacity {
  key: string;
  /** Null where the pool is one store for all hosts. */
  host: string | null;
  /** What its disks can grow to. */
  storage: Meter;
  disks: number;
  /** Disks that are not counted, because neither they nor their images state a size. */
  unsized: number;
}

/** `reserved` also covers the gateway and the host's address; `other` is free but outside the `static` range. */
export type AddressUse = "used" | "reserved" | "dhcp" | "free" | "other";

export interface AddressRun {
  use: AddressUse;
  start: string;
  end: string;
  /** Approximate beyond 2^53. */
  count: number;
}

export interface SubnetCapacity {
  network: string;
  family: Family;
  /** Set where `per_host` gives a host a subnet or a static range of its own. */
  host: string | null;
  cidr: string;
  /** Usable addresses. Approximate beyond 2^53. */
  size: number;
  counts: Record<AddressUse, number>;
  /** Every usable address once, in order. */
  runs: AddressRun[];
  /** Who holds which address, in address order. `id` is a machine's id or a cluster's key. */
  holders: { address: string; kind: "machine" | "vip" | "balancer" | "gateway" | "host"; id: string | null }[];
}

export interface QuotaUse {
  /** Its key in the design. */
  kind: string;
  /** Bytes for `memory` and `storage`. */
  used: number;
  limit: number;
  /** False where the limit is the platform's stock quota. */
  stated: boolean;
}
