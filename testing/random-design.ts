import fc from "fast-check";
import type { JsonObject, Platform } from "../packages/model/src/internal.ts";

export interface RandomDesignOptions {
  /** By default, any. */
  platform?: Platform;
  /** `true` for a cluster in about half the designs, or a type for that cluster in all of them. */
  clusters?: boolean | "rke2" | "talos";
  /** Fills every free text field with what tends to break out of a string in generated code. */
  awkward?: boolean;
  maxNodes?: number;
}

/** Text that must stay text in HCL, TypeScript, YAML, shell, SVG and CSV. */
export const AWKWARD_TEXTS = [
  `say "hi" and 'bye'`,
  "${HOME} and $${escaped} and $(id)",
  "%{ if true }x%{ endif } and %%{ 100%",
  "two\nlines\n",
  "<<EOT\nEOT\nEOF\n  EOT",
  "back\\slash \\n `tick` \\",
  "日本語 привет مرحبا 🙂",
  "*/ # not: a comment // --> <b>&amp;",
  "=1+1, \ttab",
  "no",
];

/** Keys that are legal in a design, and traps in code: inherited properties, keywords and YAML's own words. */
const AWKWARD_KEYS = ["constructor", "toString", "for", "module", "No", "class"];

/** Draws every choice of one design from fast-check, so that a failing design shrinks towards the plainest. */
class Dice {
  readonly #draws: number[];
  readonly awkward: boolean;
  #next = 0;

  constructor(draws: number[], awkward: boolean) {
    this.#draws = draws;
    this.awkward = awkward;
  }

  int(least: number, most: number): number {
    return least + ((this.#draws[this.#next++ % this.#draws.length] ?? 0) % (most - least + 1));
  }

  pick<T>(options: readonly T[]): T {
    return options[this.int(0, options.length - 1)]!;
  }

  /** True about once in `odds`. */
  chance(odds: number): boolean {
    return this.int(1, odds) === odds;
  }

  /** Settings to spread into an item about once in `odds`. */
  maybe(odds: number, settings: JsonObject): JsonObject {
    return this.chance(odds) ? settings : {};
  }

  text(plain: string): string {
    return this.awkward ? this.pick(AWKWARD_TEXTS) : plain;
  }

  description(): JsonObject {
    return this.awkward ? { description: this.text("") } : this.maybe(4, { description: "For the test" });
  }

  keys(plain: string[], count: number): string[] {
    const start = this.int(0, AWKWARD_KEYS.length - 1);
    return Array.from({ length: count }, (_, at) =>
      this.awkward && at < AWKWARD_KEYS.length && this.chance(3)
        ? AWKWARD_KEYS[(start + at) % AWKWARD_KEYS.length]!
        : (plain[at] ?? `${plain[0]}${at}`),
    );
  }
}

interface Site {
  platform: Platform;
  hosts: string[];
  pools: string[];
  images: string[];
  networks: string[];
  firewalls: string[];
}

function section(keys: string[], item: (key: string, position: number) => JsonObject): JsonObject {
  return Object.fromEntries(keys.map((key, position) => [key, item(key, position)]));
}

function network(dice: Dice, { platform, hosts }: Site, at: number): JsonObject {
  // The first network reaches out and has static addresses, so that a cluster can live on it.
  // On OpenStack, a machine may have one gateway only.
  const further = platform === "openstack" ? ["isolated", "existing"] : ["nat", "isolated", "routed", "existing"];
  const local = at === 0 ? ["nat"] : further;
  const shared = at === 0 ? ["bridge"] : ["bridge", "existing"];
  const mode = dice.pick(platform === "openstack" ? local : hosts.length > 1 ? shared : [...local, "bridge"]);
  if (mode === "existing") return { mode, name: `shared${at}`, ...dice.description() };
  const [v4, v6] = [`10.${20 + at}.0`, `fd00:${20 + at}:`];
  const lan = mode === "bridge";
  return {
    mode,
    ...dice.description(),
    ...(lan ? { bridge: `br${at}`, ...dice.maybe(3, { vlan: 100 + at }) } : {}),
    ipv4: {
      cidr: `${v4}.0/24`,
      ...(lan
        ? { gateway: `${v4}.1`, static: `${v4}.20-${v4}.99` }
        : dice.maybe(3, { dhcp: dice.pick([true, `${v4}.200-${v4}.250`]) })),
      ...dice.maybe(4, { reserved: [`${v4}.22`, `${v4}.11-${v4}.12`] }),
    },
    ...dice.maybe(3, { ipv6: lan ? { cidr: `${v6}:/64`, static: `${v6}:100-${v6}:1ff` } : `${v6}:/64` }),
    ...(lan ? { dns: ["9.9.9.9"] } : dice.maybe(3, { dns: ["9.9.9.9", "1.1.1.1"] })),
    ...dice.maybe(4, { mtu: 1400 }),
    ...dice.maybe(4, { domain: `net${at}.example.internal` }),
    ...dice.maybe(6, { routes: [{ to: `172.30.${at}.0/24`, via: `${v4}.5` }] }),
  };
}

function cloudInit(dice: Dice): JsonObject {
  return {
    ...dice.maybe(2, { packages: ["chrony"] }),
    commands: [dice.text("echo ready"), ...(dice.chance(4) ? ["echo <<secret:token>>"] : [])],
    ...dice.maybe(2, { files: [{ path: "/etc/motd", content: dice.text("Welcome\n"), mode: "0644" }] }),
    ...dice.maybe(3, { user_data: `#cloud-config\nfinal_message: ${JSON.stringify(dice.text("done"))}\n` }),
  };
}

function disks(dice: Dice, site: Site, talos: boolean): JsonObject[] {
  const pool = (): JsonObject => (site.pools.length > 0 ? dice.maybe(2, { pool: dice.pick(site.pools) }) : {});
  const boot = { size: `${dice.int(20, 40)} GiB`, ...(talos ? {} : { image: dice.pick(site.images) }), ...pool() };
  const data = dice.keys(["data", "logs"], dice.int(0, 2)).map((id, at) => ({
    id,
    size: `${dice.int(1, 100)} GiB`,
    ...pool(),
    ...dice.description(),
    ...(talos ? {} : dice.maybe(2, { mount: `/srv/data${at}` })),
    ...(site.platform === "openstack" ? dice.maybe(3, { openstack: { attach: "live" } }) : {}),
  }));
  return [boot, ...data];
}

function node(dice: Dice, site: Site, networks: JsonObject, at: number, cluster: "rke2" | "talos" | null): JsonObject {
  const { platform } = site;
  const founds = cluster !== null && at === 0;
  const member = founds || (cluster !== null && dice.chance(2));
  const talos = member && cluster === "talos";
  const first = dice.pick([1, 1, 1, 0]);
  const count = founds ? dice.pick([1, 3]) : dice.pick([1, 2, 3, 0]);
  const wired = site.networks.flatMap((key, position) => (position === 0 || dice.chance(2) ? { key, position } : []));
  const interfaces = wired.map(({ key, position }) => {
    const { mode } = networks[key] as JsonObject;
    const settings = {
      ...(mode !== "existing" && at < 4 ? dice.maybe(4, { ipv4: `10.${20 + position}.0.${100 + at * 6}` }) : {}),
      ...(platform === "openstack" ? {} : dice.maybe(8, { mac: `02:00:00:${(16 + at).toString(16)}:0${position}:10` })),
      ...(platform === "openstack" && mode === "nat" ? dice.maybe(4, { floating_ip: true }) : {}),
    };
    return Object.keys(settings).length > 0 ? { network: key, ...settings } : key;
  });
  return {
    count,
    ...(first === 1 ? {} : { first }),
    ...dice.maybe(6, { skip: [first + 1] }),
    ...dice.description(),
    cpus: dice.pick([2, 4]),
    memory: dice.pick(["4 GiB", "8 GiB"]),
    disks: disks(dice, site, talos),
    interfaces,
    ...(count > 0 ? dice.maybe(5, { machines: { [first]: { memory: "16 GiB" } } }) : {}),
    ...(site.hosts.length > 1 ? dice.maybe(3, { hosts: site.hosts }) : {}),
    ...dice.maybe(5, { spread: "soft" }),
    ...dice.maybe(4, { tags: ["web", "tier-1"] }),
    ...(talos || (!dice.awkward && !dice.chance(3)) ? {} : { cloud_init: cloudInit(dice) }),
    ...(site.firewalls.length > 0 ? dice.maybe(2, { firewalls: [dice.pick(site.firewalls)] }) : {}),
    ...(platform === "openstack"
      ? {}
      : {
          ...dice.maybe(5, { firmware: "uefi" }),
          ...dice.maybe(5, { agent: true }),
          ...dice.maybe(6, { autostart: false }),
        }),
    ...(platform !== "openstack" && site.hosts.length > 0 ? dice.maybe(6, { pin: "auto" }) : {}),
    ...(platform === "proxmox" ? dice.maybe(4, { proxmox: { vmid: 2000 + at * 100 } }) : {}),
    ...(member ? { cluster: "kube", role: founds ? "control-plane" : "worker" } : dice.maybe(8, { forwarding: true })),
    ...(member
      ? { ...dice.maybe(3, { labels: { tier: "one" } }), ...dice.maybe(4, { taints: ["dedicated=db:NoSchedule"] }) }
      : {}),
  };
}

function clusterOf(dice: Dice, { networks }: Site, type: "rke2" | "talos"): JsonObject {
  const own =
    type === "rke2"
      ? {
          version: "v1.30.9+rke2r1",
          ...dice.maybe(2, { kubectl: true }),
          ...dice.maybe(2, { config: { "kubelet-arg": [dice.text("max-pods=200")] } }),
        }
      : {
          ...dice.pick([
            { version: "1.12.4", kubernetes: "v1.35.0" },
            { version: "1.8.2", kubernetes: "v1.31.2" },
          ]),
          ...dice.maybe(2, { patches: [{ machine: { env: { NOTE: dice.text("hello") } } }] }),
        };
  return { type, network: networks[0]!, ...dice.description(), ...dice.maybe(2, { vip: "auto" }), ...own };
}

const FLAVORS = {
  small: { cpus: 2, memory: "4 GiB" },
  medium: { cpus: 4, memory: "8 GiB" },
  large: { cpus: 8, memory: "32 GiB" },
};

function design(dice: Dice, options: RandomDesignOptions): JsonObject {
  const platform = options.platform ?? dice.pick(["libvirt", "proxmox", "openstack"] as const);
  const { clusters } = options;
  const cluster = clusters === true ? dice.pick([null, "rke2", null, "talos"] as const) : clusters || null;
  const site: Site = {
    platform,
    hosts: dice.keys(["kvm-1", "kvm-2", "kvm-3"], platform === "openstack" ? 0 : dice.int(0, 3)),
    pools: dice.keys(["fast", "bulk"], dice.int(0, 2)),
    images: dice.keys(["debian", "ubuntu"], dice.int(1, 2)),
    networks: dice.keys(["lan", "storage", "back_end"], dice.int(1, 3)),
    firewalls: dice.keys(["ssh", "public"], platform === "libvirt" ? 0 : dice.int(0, 2)),
  };
  const networks = section(site.networks, (_, at) => network(dice, site, at));
  const sections = {
    hosts: section(site.hosts, (_, at) => ({
      cpus: 256,
      memory: "1 TiB",
      ...dice.description(),
      ...dice.maybe(2, { numa: ["0-63,128-191", "64-127,192-255"] }),
      ...(platform === "libvirt" && at > 0 ? { libvirt: { uri: `qemu+ssh://root@kvm-${at}.example.org/system` } } : {}),
    })),
    pools: section(site.pools, () => ({
      ...(platform === "libvirt" ? dice.maybe(3, { existing: true }) : { existing: true }),
      ...dice.description(),
    })),
    images: section(site.images, (_, at) => ({
      url: `https://images.example.org/os-${at}.qcow2`,
      size: "4 GiB",
      ...dice.description(),
    })),
    networks,
    firewalls: section(site.firewalls, () =>
      dice.chance(3)
        ? { existing: true }
        : {
            ...dice.description(),
            rules: [
              {
                protocol: "tcp",
                ports: dice.pick([22, [80, 443], "30000-32767"]),
                from: dice.pick(["any", "192.0.2.0/24", `network:${site.networks[0]}`]),
                ...dice.description(),
              },
              { from: "self" },
              ...(cluster === "talos" ? [{ protocol: "tcp", ports: 50000, from: "192.0.2.0/24" }] : []),
            ],
          },
    ),
    clusters: cluster ? { kube: clusterOf(dice, site, cluster) } : {},
    nodes: section(dice.keys(["web", "db", "cache", "queue"], dice.int(1, options.maxNodes ?? 4)), (_, at) =>
      node(dice, site, networks, at, cluster),
    ),
  };
  return {
    topoform: 1,
    name: dice.pick(["lab", "site-2"]),
    platform,
    ...dice.description(),
    ...dice.maybe(2, {
      access: {
        user: "ops",
        ssh_keys: [
          `ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl ${dice.text("ops@example.org").replace(/\s+/g, " ")}`,
        ],
      },
    }),
    ...(platform === "libvirt" ? dice.maybe(5, { naming: { mac: "52:54:00:00:{slot:02x}:{nic:02x}" } }) : {}),
    ...(platform === "proxmox" ? { proxmox: { endpoint: "https://pve.example.org:8006/" } } : {}),
    ...(platform === "openstack" ? { openstack: { external_network: "public", flavors: FLAVORS } } : {}),
    ...Object.fromEntries(Object.entries(sections).filter(([, items]) => Object.keys(items).length > 0)),
  };
}

/**
 * Random designs without errors, as a file would state them. `JSON.stringify` or `writeDesign` makes one a text.
 * Hosts and networks have room to spare, so that a test can add machines.
 */
export function randomDesign(options: RandomDesignOptions = {}): fc.Arbitrary<JsonObject> {
  return fc
    .array(fc.noBias(fc.nat(5039)), { minLength: 400, maxLength: 400 })
    .map((draws) => design(new Dice(draws, options.awkward ?? false), options));
}

/** The same designs for every run, for tests that are too slow for a property. */
export function sampleDesigns(count: number, options: RandomDesignOptions = {}, seed = 1): JsonObject[] {
  return fc.sample(randomDesign(options), { numRuns: count, seed });
}
