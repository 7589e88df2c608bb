import { analyse, lock, writeDesign } from "@topoform/model";
import { expect } from "vitest";
import { exportDesign } from "../src/index.ts";

export const PLATFORMS = ["libvirt", "proxmox", "openstack"];

/** A dual-stack cluster with a virtual IP, on machines whose cluster network is their second. */
export function clusterDesign(platform, cluster, { node = {}, workers = {} } = {}) {
  const image = cluster.type === "talos" ? {} : { image: "os" };
  return {
    topoform: 1,
    name: "kube",
    platform,
    openstack: { external_network: "public", flavors: { big: { cpus: 4, memory: "8 GiB" } } },
    access: { user: "ops" },
    images: { os: { url: "https://images.example.org/os.qcow2" } },
    networks: {
      front: { mode: "nat", dns: ["192.0.2.53"], ipv4: "10.1.0.0/24" },
      back: { mode: "isolated", ipv4: "10.2.0.0/24", ipv6: "fd00:2::/64" },
    },
    clusters: {
      main: {
        network: "back",
        vip: "10.2.0.200",
        pods: ["10.32.0.0/16", "fd00:32::/64"],
        services: ["10.33.0.0/16", "fd00:33::/112"],
        ...cluster,
      },
    },
    defaults: {
      node: {
        cpus: 4,
        memory: "8 GiB",
        cluster: "main",
        disks: [{ size: "40 GiB", ...image }],
        interfaces: ["front", "back"],
        ...node,
      },
    },
    nodes: {
      control: { count: 3, role: "control-plane", taints: ["dedicated=control:NoSchedule"] },
      work: { count: 2, role: "worker", labels: { pool: "no" }, taints: ["slow=yes:PreferNoSchedule"], ...workers },
    },
  };
}

export async function exported(design) {
  const text = lock(typeof design === "string" ? design : writeDesign(design));
  const analysis = analyse(text);
  const result = await exportDesign(analysis, text);
  expect(result.problems.filter((problem) => problem.severity === "error")).toEqual([]);
  return { ...result, text, topology: analysis.topology };
}
