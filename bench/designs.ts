import { writeDesign } from "../packages/model/src/internal.ts";

const NETWORKS = 6;

/** The two of six networks that a node is on. */
function networksOf(node: number): number[] {
  return [node % NETWORKS, (node + 1) % NETWORKS];
}

/** A libvirt design of cloud-init machines in nodes of `groupSize`, each on two of six networks. */
export function largeDesign(machines: number, groupSize: number): string {
  const networks = Array.from({ length: NETWORKS }, (_, n) => [`net${n}`, { mode: "nat", ipv4: `10.${n}.0.0/16` }]);
  const nodes = Array.from({ length: machines / groupSize }, (_, n) => [
    `n${n}`,
    { ...(groupSize > 1 && { count: groupSize }), interfaces: networksOf(n).map((network) => `net${network}`) },
  ]);
  return writeDesign({
    topoform: 1,
    name: "bench",
    platform: "libvirt",
    defaults: { node: { disks: [{ size: "20 GiB", image: "os" }] } },
    images: { os: { url: "https://images.example.org/os.qcow2" } },
    networks: Object.fromEntries(networks),
    nodes: Object.fromEntries(nodes),
  });
}

/** The same single machines and networks as a netlab topology. */
export function netlabTopology(machines: number): string {
  const nodes = Array.from({ length: machines }, (_, n) => n);
  return JSON.stringify({
    provider: "libvirt",
    defaults: { device: "linux", const: { MAX_NODE_ID: machines } },
    addressing: { mgmt: { ipv4: "172.16.0.0/16", start: 2 } },
    nodes: nodes.map((n) => `n${n}`),
    links: Array.from({ length: NETWORKS }, (_, network) => ({
      prefix: `10.${network}.0.0/16`,
      interfaces: nodes.filter((n) => networksOf(n).includes(network)).map((n) => ({ node: `n${n}` })),
    })),
  });
}
