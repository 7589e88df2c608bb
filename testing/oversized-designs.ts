const many = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, index) => make(index));
const keyed = (length: number, value: unknown) => Object.fromEntries(many(length, (index) => [`k${index}`, value]));
const text = (length: number): string => "some text\n".repeat(length / 10);
const files = (length: number) => ({ cloud_init: { files: [{ path: "/etc/large", content: text(length) }] } });

function design(count: number, node: object, rest: object = {}, platform = "libvirt"): string {
  const nodes = { a: { count, ...node } };
  return JSON.stringify({ topoform: 1, name: "lab", platform, networks: { lan: {} }, nodes, ...rest });
}

/** Designs within the limits on a file that ask for too much, each with a word of its refusal. */
export const OVERSIZED: [what: string, refusal: string, make: () => string][] = [
  [
    "aliases that double 30 times",
    "aliases",
    () => `x-0: &a0 lol\n${many(30, (i) => `x-${i + 1}: &a${i + 1} [*a${i}, *a${i}]\n`).join("")}`,
  ],
  [
    "5,000 machines of 1,001 disks",
    "5,005,000 disks",
    () => design(5000, { disks: many(1001, (i) => ({ id: `d${i}` })) }),
  ],
  ["5,000 machines of 100 interfaces", "interfaces", () => design(5000, { interfaces: many(100, () => "lan") })],
  ["a 1.2 MB file on 1,000 machines", "of files", () => design(1000, files(1_200_000))],
  [
    "a 1.2 MB file in an image",
    "of files",
    () => design(1000, { disks: [{ image: "os" }] }, { images: { os: files(1_200_000) } }),
  ],
  [
    "a 0.5 MB file in the defaults of 1,000 nodes",
    "of settings",
    () => design(1, {}, { defaults: { node: files(500_000) }, nodes: keyed(1000, {}) }),
  ],
  ["1.2 MB of user data", "of settings", () => design(1000, { cloud_init: { user_data: text(1_200_000) } })],
  ["1.2 MB of extra", "of settings", () => design(1000, { libvirt: { extra: { description: text(1_200_000) } } })],
  [
    "1.2 MB of SSH keys",
    "of settings",
    () => design(1000, {}, { access: { ssh_keys: many(1200, () => "k".repeat(1000)) } }),
  ],
  [
    "1.2 MB of cluster settings",
    "of files",
    () => design(1000, { cluster: "k" }, { clusters: { k: { type: "rke2", config: { a: text(1_200_000) } } } }),
  ],
  ["5,000 labels on 5,000 machines", "of settings", () => design(5000, { labels: keyed(5000, "v") })],
  [
    "5,000 resolvers for 5,000 machines",
    "of settings",
    () => design(5000, { interfaces: ["lan"] }, { networks: { lan: { dns: many(5000, () => "9.9.9.9") } } }),
  ],
  [
    "a name that repeats a long name",
    "of settings",
    () => design(5000, { name: "{design}".repeat(1000) }, { name: "n".repeat(1000) }),
  ],
  ["1,000 pools on 1,000 hosts", "pools", () => design(1, {}, { hosts: keyed(1000, {}), pools: keyed(1000, {}) })],
  [
    "1,000 ports open to 1,000 machines",
    "firewall rules",
    () =>
      design(
        1000,
        {},
        { firewalls: { f: { rules: [{ ports: many(1000, (i) => i + 1), from: "node:a" }] } } },
        "openstack",
      ),
  ],
];
