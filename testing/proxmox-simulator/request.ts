import type { Cluster } from "./cluster.ts";

/** Parameters and stored settings. Proxmox's are flat, and a flag is 0 or 1. */
export type Settings = Record<string, string | number | string[]>;

export interface Request {
  cluster: Cluster;
  /** Those of the path, the query and the body together, as Proxmox has them. */
  params: Settings;
  /** `root@pam` only after a password: a token is a user of its own. */
  user: string;
}

/** Handlers by `METHOD /path/{parameter}`, spelt as in the published schema. */
export type Routes = Record<string, (request: Request) => unknown>;

/** What Proxmox would not do. `source` is the repository, file and function that says so. */
export class Refusal extends Error {
  readonly source: string;
  readonly status: number;

  constructor(source: string, message: string, status = 500) {
    super(message);
    this.source = source;
    this.status = status;
  }
}

export function refuse(source: string, message: string, status?: number): never {
  throw new Refusal(source, message, status);
}

/** Does the work at once, and gives a task's id. A refusal then fails the task, not the request. */
export function task({ cluster, params, user }: Request, type: string, work: () => void): string {
  const serial = cluster.tasks.size.toString(16).toUpperCase().padStart(8, "0");
  const id = `UPID:${params.node ?? cluster.hosts[0]}:${serial}:${serial}:${serial}:${type}:${params.vmid ?? ""}:${user}:`;
  try {
    work();
    cluster.tasks.set(id, "OK");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    cluster.refusals.push(error);
    cluster.tasks.set(id, error.message);
  }
  return id;
}

/** Reads `value,key=value`. A value without a key belongs to `defaultKey`. */
export function parseProperties(text: unknown, defaultKey = ""): Record<string, string> {
  const parts = `${text ?? ""}`.split(",").filter((part) => part !== "");
  return Object.fromEntries(parts.map((part) => /^([^=]+)=(.*)$/s.exec(part)?.slice(1) ?? [defaultKey, part]));
}

export function splitList(text: unknown): string[] {
  return `${text ?? ""}`.split(/[,;\s]+/).filter((item) => item !== "");
}

export function isOn(flag: unknown): boolean {
  return /^(1|on|yes|true)$/i.test(`${flag}`);
}

/** The settings after an update: without the path's own parameters, and without those that `delete` lists. */
export function updated(old: Settings, params: Settings, ...own: string[]): Settings {
  const dropped = [...own, "delete", "digest", ...splitList(params.delete)];
  return Object.fromEntries(Object.entries({ ...old, ...params }).filter(([key]) => !dropped.includes(key)));
}
