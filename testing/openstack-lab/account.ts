import type { Values } from "../tofu/index.ts";
import type { Lab } from "./lab.ts";

/** Where the services answer inside a lab, by their types in the catalogue. */
export const ENDPOINTS = {
  identity: "http://127.0.0.1:5000/v3",
  image: "http://127.0.0.1:9292",
  placement: "http://127.0.0.1:8778",
  network: "http://127.0.0.1:9696",
  compute: "http://127.0.0.1:8774/v2.1",
  "block-storage": "http://127.0.0.1:8776/v3",
  "load-balancer": "http://127.0.0.1:9876",
};

export const PASSWORD = "lab";

/** For each kind of thing, as a listing calls it: its service and its path. */
const KINDS = {
  projects: ["identity", "projects"],
  users: ["identity", "users"],
  roles: ["identity", "roles"],
  images: ["image", "v2/images"],
  networks: ["network", "v2.0/networks"],
  rbac_policies: ["network", "v2.0/rbac-policies"],
  subnets: ["network", "v2.0/subnets"],
  ports: ["network", "v2.0/ports"],
  routers: ["network", "v2.0/routers"],
  floatingips: ["network", "v2.0/floatingips"],
  security_groups: ["network", "v2.0/security-groups"],
  security_group_rules: ["network", "v2.0/security-group-rules"],
  servers: ["compute", "servers"],
  flavors: ["compute", "flavors"],
  aggregates: ["compute", "os-aggregates"],
  keypairs: ["compute", "os-keypairs"],
  server_groups: ["compute", "os-server-groups"],
  volumes: ["block-storage", "volumes"],
  volume_types: ["block-storage", "types"],
  loadbalancers: ["load-balancer", "v2/lbaas/loadbalancers"],
  listeners: ["load-balancer", "v2/lbaas/listeners"],
  pools: ["load-balancer", "v2/lbaas/pools"],
} as const;

export type Kind = keyof typeof KINDS;

/** A user who is signed in to the project of the same name. */
export class Account {
  readonly #lab: Lab;
  readonly #token: string;

  private constructor(lab: Lab, token: string) {
    this.#lab = lab;
    this.#token = token;
  }

  static async signIn(lab: Lab, name: string): Promise<Account> {
    const named = { name, domain: { id: "default" } };
    const identity = { methods: ["password"], password: { user: { ...named, password: PASSWORD } } };
    const body = JSON.stringify({ auth: { identity, scope: { project: named } } });
    const token = await lab.run(
      ...["curl", "--silent", "--fail", "--output", "/dev/null", "--write-out", "%header{x-subject-token}"],
      ...["--json", body, `${ENDPOINTS.identity}/auth/tokens`],
    );
    return new Account(lab, token);
  }

  /** Sends a request to a kind's path, followed by `rest`. Throws with the answer if it is refused. */
  request(method: string, kind: Kind, rest = "", body?: Values): Promise<Values> {
    return this.#curl(method, kind, rest, body ? ["--json", JSON.stringify(body)] : []);
  }

  async create(kind: Kind, fields: Values): Promise<Values> {
    if (kind === "images") return this.request("POST", kind, "", fields);
    const one = kind.replace(/ies$/, "y").replace(/s$/, "");
    return (await this.request("POST", kind, "", { [one]: fields }))[one];
  }

  async list(kind: Kind, query = ""): Promise<Values[]> {
    const detailed = kind === "servers" || kind === "volumes";
    return (await this.request("GET", kind, `${detailed ? "/detail" : ""}?${query}`))[kind];
  }

  /** The one thing of a kind with a name. */
  async named(kind: Kind, name: string): Promise<Values> {
    const found = (await this.list(kind)).filter((item) => item.name === name);
    if (found.length !== 1) throw new Error(`${found.length} ${kind} are called ${name}`);
    return found[0]!;
  }

  /** Makes an image of an empty disk. */
  async addImage(fields: Values): Promise<Values> {
    const image = await this.create("images", { disk_format: "qcow2", container_format: "bare", ...fields });
    const data = ["--header", "Content-Type: application/octet-stream", "--data-binary", `@${EMPTY_IMAGE}`];
    await this.#curl("PUT", "images", `/${image.id}/file`, data);
    return image;
  }

  async #curl(method: string, kind: Kind, rest: string, options: string[]): Promise<Values> {
    const [service, path] = KINDS[kind];
    const answer = await this.#lab.run(
      ...["curl", "--silent", "--fail-with-body", "--request", method, ...options],
      ...["--header", `X-Auth-Token: ${this.#token}`, "--header", "X-OpenStack-Nova-API-Version: 2.79"],
      `${ENDPOINTS[service]}/${path}${rest}`,
    );
    return answer.startsWith("{") ? JSON.parse(answer) : {};
  }
}

/** A qcow2 file of 2 GiB, inside every lab. */
export const EMPTY_IMAGE = "/run/lab/empty.qcow2";
