import type { Refusal, Settings } from "./request.ts";

export const GIB = 2 ** 30;

export interface Storage {
  type: "dir" | "nfs" | "lvmthin" | "zfspool" | "rbd";
  content: string[];
  shared?: boolean;
  /** Only a storage of files has one. */
  path?: string;
}

export interface Volume {
  /** `STORAGE:NAME`. */
  id: string;
  /** Null on a shared storage. */
  host: string | null;
  size: number;
  /** Stands for its data: it follows a move or a migration, and no other volume ever has it. */
  identity: number;
  /** The URL or volume that it was filled from. */
  origin?: string;
  /** A snippet's. */
  text?: string;
}

export interface Firewall {
  options: Settings;
  rules: Settings[];
}

export interface Guest {
  id: number;
  type: "qemu" | "lxc";
  host: string;
  running: boolean;
  /** What it runs with. */
  config: Settings;
  /** What waits for its next start. Null deletes a setting. */
  pending: Record<string, Settings[string] | null>;
  pool?: string;
  firewall: Firewall;
  /** cloud-init's instance id at the last start. */
  instance?: string;
}

/** What a guest would notice. `cloud-init` is a start with an instance id that it has not seen. */
export interface GuestEvent {
  guest: number;
  what: "start" | "shutdown" | "power cut" | "migration" | "NIC unplugged" | "cloud-init";
}

export type Sdn = Record<"zones" | "vnets" | "subnets", Record<string, Settings>>;

/** The whole state of a Proxmox VE cluster. Tests read it, and put into it what an administrator would have made. */
export class Cluster {
  readonly hosts: string[];
  /** As the installer leaves them, with `import` and `snippets` switched on. */
  readonly storages: Record<string, Storage> = {
    local: { type: "dir", path: "/var/lib/vz", content: ["iso", "vztmpl", "backup", "import", "snippets"] },
    "local-lvm": { type: "lvmthin", content: ["images", "rootdir"] },
  };
  readonly bridges = ["vmbr0"];
  readonly pools: string[] = [];
  /** Of PCI and USB devices. */
  readonly mappings: string[] = [];
  /** The SHA-256 of what a URL serves. Every URL answers. */
  readonly checksums: Record<string, string> = {};
  readonly guests = new Map<number, Guest>();
  volumes: Volume[] = [];
  firewall: Settings = {};
  readonly groups = new Map<string, { comment?: string; rules: Settings[] }>();
  readonly sdn: Sdn = { zones: {}, vnets: {}, subnets: {} };
  appliedSdn: Sdn = structuredClone(this.sdn);
  /** The subnets in which the address manager holds an address for a MAC. */
  readonly leases = new Map<string, string[]>();
  readonly tasks = new Map<string, string>();
  readonly events: GuestEvent[] = [];
  readonly refusals: Refusal[] = [];
  #identities = 0;

  constructor(hosts = ["pve"]) {
    this.hosts = hosts;
  }

  /** Each host has a loopback address of its own, so that SSH can tell them apart. */
  addressOf(host: string): string {
    return `127.0.1.${this.hosts.indexOf(host) + 1}`;
  }

  /** Where a volume of this id would lie, seen from a host. */
  placeOf(host: string, id: string): string | null {
    return this.storages[id.split(":")[0]!]?.shared ? null : host;
  }

  volumesOn(host: string): Volume[] {
    return this.volumes.filter((volume) => volume.host === null || volume.host === host);
  }

  volume(host: string, id: string): Volume | undefined {
    return this.volumesOn(host).find((volume) => volume.id === id);
  }

  /** Makes a volume, in place of any of that id. */
  store(host: string, id: string, contents: Pick<Volume, "size" | "origin" | "text">): Volume {
    this.free(host, id);
    const volume = { id, host: this.placeOf(host, id), identity: ++this.#identities, ...contents };
    this.volumes.push(volume);
    return volume;
  }

  free(host: string, id: string): void {
    const gone = this.volume(host, id);
    this.volumes = this.volumes.filter((volume) => volume !== gone);
  }

  note({ id }: Guest, what: GuestEvent["what"]): void {
    this.events.push({ guest: id, what });
  }
}
