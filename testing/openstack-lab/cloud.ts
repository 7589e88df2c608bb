import type { Topology } from "../../packages/model/src/internal.ts";
import { TEST_SSH_KEY, type Values } from "../tofu/index.ts";
import { Account, ENDPOINTS, type Kind, PASSWORD } from "./account.ts";
import { type Lab, startLab } from "./lab.ts";

/** The external network, 203.0.113.0/24. It belongs to the operator, who shares it. */
const EXTERNAL = "public";

const OWNED: Kind[] = [
  ...(["servers", "server_groups", "keypairs", "volumes", "images", "networks", "subnets", "ports"] as const),
  ...(["routers", "floatingips", "security_groups", "security_group_rules"] as const),
];

/** A project of its own for one test, with a user who has the member role and no other. */
export interface Project {
  member: Account;
  /** Pass these two to a workspace. */
  env: Record<string, string>;
  enter: Lab["enter"];
  /** The ids of all that the project owns, by kind. */
  census(): Promise<Record<string, string[]>>;
}

function distinct(values: (string | boolean | null | undefined)[]): string[] {
  return [...new Set(values.filter((value) => typeof value === "string"))];
}

/** A lab with an operator, who prepares it for designs. */
export class Cloud {
  readonly lab: Lab;
  readonly admin: Account;
  readonly #shared = new Map<string, Promise<Values>>();
  #projects = 0;

  private constructor(lab: Lab, admin: Account) {
    this.lab = lab;
    this.admin = admin;
  }

  /** Its compute zones are `nova`, with two hosts, `east` and `general`. Its volume zones are `nova` and `east`. */
  static async start(services?: { octavia: boolean }): Promise<Cloud> {
    const lab = await startLab(services);
    const admin = await Account.signIn(lab, "admin");
    // The default zone needs an aggregate too: without one, Nova puts its machines on any host, in any zone.
    for (const [zone, hosts] of Object.entries({ nova: ["one", "two"], east: ["east"], general: ["general"] })) {
      const { id } = await admin.create("aggregates", { name: zone, availability_zone: zone });
      for (const host of hosts) await admin.request("POST", "aggregates", `/${id}/action`, { add_host: { host } });
    }
    const { id } = await admin.create("networks", { name: EXTERNAL, "router:external": true, shared: true });
    await admin.create("subnets", { network_id: id, cidr: "203.0.113.0/24", ip_version: 4 });
    return new Cloud(lab, admin);
  }

  /** A new project that has everything that these designs take to exist. */
  async project(...designs: Topology[]): Promise<Project> {
    const { admin, lab } = this;
    const name = `project-${++this.#projects}`;
    const { id } = await admin.create("projects", { name });
    const user = await admin.create("users", { name, password: PASSWORD });
    await admin.request(
      "PUT",
      "projects",
      `/${id}/users/${user.id}/roles/${(await admin.named("roles", "member")).id}`,
    );
    const member = await Account.signIn(lab, name);
    await this.#addNetworks(member, id, designs);
    await this.#addForMachines(member, designs);

    const owned = async (kind: Kind): Promise<[string, string[]]> => {
      const items = (await member.list(kind)).filter((item) => (item.project_id ?? item.owner ?? id) === id);
      return [kind, items.map((item) => item.id ?? item.keypair.name).sort()];
    };
    return {
      member,
      env: {
        ...{ OS_AUTH_URL: ENDPOINTS.identity, OS_USERNAME: name, OS_PASSWORD: PASSWORD, OS_PROJECT_NAME: name },
        ...{ OS_USER_DOMAIN_ID: "default", OS_PROJECT_DOMAIN_ID: "default" },
      },
      enter: lab.enter,
      census: async () => Object.fromEntries(await Promise.all(OWNED.map(owned))),
    };
  }

  /** Makes something that all projects see, the first time that one needs it. */
  #once(key: string, make: () => Promise<Values>): Promise<Values> {
    const made = this.#shared.get(key) ?? make();
    this.#shared.set(key, made);
    return made;
  }

  /** An existing network whose addresses no design states belongs to the operator, as a provider network does. */
  async #addNetworks(member: Account, project: string, designs: Topology[]): Promise<void> {
    const { admin } = this;
    const external = await admin.named("networks", EXTERNAL);
    const networks = designs.flatMap((design) => design.networks);
    const existing = networks.filter(({ mode, name }) => mode === "existing" && name !== EXTERNAL);
    for (const [number, { name, ipv4, ipv6 }] of [...new Map(existing.map((n) => [n.name, n])).values()].entries()) {
      const stated = distinct([ipv4?.cidr, ipv6?.cidr]);
      const owner = stated.length > 0 ? member : admin;
      const { id } = await owner.create("networks", { name });
      for (const cidr of stated.length > 0 ? stated : [`198.18.${number}.0/24`]) {
        await owner.create("subnets", { network_id: id, cidr, ip_version: cidr.includes(":") ? 6 : 4 });
      }
      const sharing = { object_type: "network", object_id: id, action: "access_as_shared", target_tenant: project };
      if (owner === admin) await admin.create("rbac_policies", sharing);
    }
    for (const name of distinct(networks.map((network) => network.openstack.router))) {
      await member.create("routers", { name, external_gateway_info: { network_id: external.id } });
    }
    const holders = designs.flatMap(({ machines, clusters, balancers }) => [
      ...machines.flatMap((m) => m.interfaces),
      ...clusters,
      ...balancers,
    ]);
    for (const address of distinct(holders.map((holder) => holder.floatingIp))) {
      const fields = { floating_network_id: external.id, floating_ip_address: address, project_id: project };
      await admin.create("floatingips", fields);
    }
    // Neutron makes the default group when a project first looks for its groups.
    await member.list("security_groups");
    const firewalls = designs.flatMap((design) => design.firewalls);
    for (const name of distinct(firewalls.map(({ existing, name }) => existing && name !== "default" && name))) {
      await member.create("security_groups", { name });
    }
  }

  async #addForMachines(member: Account, designs: Topology[]): Promise<void> {
    const { admin } = this;
    const settings = designs.flatMap((design) => design.machines).map((machine) => machine.openstack);
    for (const name of distinct(settings.map(({ flavor }) => flavor))) {
      const disk = name.startsWith("SCS-") ? 0 : 10;
      await this.#once(`flavor ${name}`, () => admin.create("flavors", { name, vcpus: 1, ram: 1024, disk }));
    }
    for (const name of distinct(designs.flatMap((design) => design.pools).map((pool) => !pool.implicit && pool.name))) {
      await this.#once(`type ${name}`, () => admin.create("volume_types", { name }));
    }
    const disks = designs.flatMap((design) => design.machines).flatMap((machine) => machine.disks);
    for (const name of distinct(disks.map(({ image }) => image?.existing && image.name))) {
      const publish = (): Promise<Values> => admin.addImage({ id: name, name: "known-by-id", visibility: "public" });
      await (/^[0-9a-f-]{36}$/.test(name) ? this.#once(`image ${name}`, publish) : member.addImage({ name }));
    }
    for (const name of distinct(settings.map(({ keypair }) => keypair))) {
      await member.create("keypairs", { name, public_key: TEST_SSH_KEY });
    }
    for (const name of distinct(settings.map(({ serverGroup }) => serverGroup))) {
      await member.create("server_groups", { name, policy: "soft-affinity" });
    }
  }
}
