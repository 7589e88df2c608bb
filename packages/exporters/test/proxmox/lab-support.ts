import { basename } from "node:path";
import { writeDesign } from "@topoform/model";
import {
  Cluster,
  call,
  drivesOf,
  type Guest,
  isMount,
  parseMount,
  startProxmoxLab,
} from "../../../../testing/proxmox-simulator/index.ts";
import { type SourceFile, type Values, type Workspace, withWorkspace } from "../../../../testing/tofu/index.ts";

export const ROOT_DISK = { size: "8 GiB", image: "os" };

/** Adds a template, as an administrator would have made it. */
export function addTemplate(cluster: Cluster, host: string, vmid: number, storage: string): void {
  const drives = { scsi0: `${storage}:3`, ide2: `${storage}:cloudinit` };
  call(cluster, `POST /nodes/${host}/qemu`, {
    vmid,
    name: "golden",
    template: 1,
    scsihw: "virtio-scsi-pci",
    ...drives,
  });
}

/** A cluster with what the designs of these tests expect to exist. */
export function site(...hosts: string[]): Cluster {
  const cluster = new Cluster(hosts);
  cluster.storages["local-zfs"] = { type: "zfspool", content: ["images", "rootdir"] };
  cluster.storages.data = { type: "zfspool", content: ["images", "rootdir"] };
  cluster.storages.ceph = { type: "rbd", content: ["images", "rootdir"], shared: true };
  cluster.bridges.push("vmbr1");
  cluster.pools.push("shop", "office");
  cluster.mappings.push("sriov", "zigbee");
  return cluster;
}

/** Opens an export with the real provider, before the simulator. */
export async function inLab(
  cluster: Cluster,
  files: SourceFile[],
  use: (workspace: Workspace) => Promise<void>,
  as: "token" | "root" = "token",
): Promise<void> {
  const lab = await startProxmoxLab(cluster);
  try {
    await withWorkspace(files, lab.options(as), use);
  } finally {
    await lab.close();
  }
}

export function guestNamed(cluster: Cluster, name: string): Guest {
  const found = [...cluster.guests.values()].find(({ config }) => (config.name ?? config.hostname) === name);
  if (!found) throw new Error(`There is no VM ${name}`);
  return found;
}

/** The identity of the data on each of a guest's disks, by the disk's id in the design. A container's is its folder's name. */
export function dataOf(cluster: Cluster, guest: Guest): Record<string, number | undefined> {
  if (guest.type === "lxc") {
    const mounts = Object.entries(guest.config).flatMap(([key, value]) => (isMount(key) ? parseMount(value) : []));
    const volumes = mounts.filter(({ file }) => !file.startsWith("/"));
    return Object.fromEntries(
      volumes.map(({ mp = "rootfs", file }) => [basename(mp), cluster.volume(guest.host, file)?.identity]),
    );
  }
  const disks = drivesOf(guest).filter(([, { serial }]) => serial);
  return Object.fromEntries(disks.map(([, { serial, file }]) => [serial, cluster.volume(guest.host, file)?.identity]));
}

/** What guests have noticed since the last call, by name. */
export function takeEvents(cluster: Cluster): Record<string, string[]> {
  const events: Record<string, string[]> = {};
  for (const { guest, what } of cluster.events.splice(0)) {
    const { config } = cluster.guests.get(guest) ?? {};
    const name = `${config?.name ?? config?.hostname ?? guest}`;
    events[name] = [...(events[name] ?? []), what];
  }
  return events;
}

/** The addresses that another apply would touch. */
export async function drift(workspace: Workspace, ...args: string[]): Promise<string[]> {
  const { changes, text } = await workspace.plan(...args);
  return changes.length > 0 ? [...changes.map(({ address }) => address), text] : [];
}

/** A design of two hosts, as text. Each node has one disk and one NIC on the first host, unless it says otherwise. */
export function labDesign(nodes: Values, sections: Values = {}): string {
  const range = (net: number) => ({ cidr: `10.${net}.0.0/24`, static: `10.${net}.0.10-10.${net}.0.99` });
  return writeDesign({
    topoform: 1,
    name: "lab",
    platform: "proxmox",
    defaults: { node: { hosts: ["pve1"], disks: [ROOT_DISK], interfaces: ["lan"] } },
    hosts: { pve1: {}, pve2: {} },
    pools: { "local-zfs": { existing: true }, ceph: { existing: true, shared: true } },
    images: {
      os: { url: "https://images.example.org/os.qcow2" },
      rare: { url: "https://images.example.org/rare.qcow2" },
      cd: { url: "https://images.example.org/cd.iso" },
      ct: { url: "https://images.example.org/debian.tar.zst" },
      golden: { proxmox: { template: 9000, host: "pve1" } },
    },
    networks: {
      lan: { mode: "bridge", bridge: "vmbr0", dns: ["10.0.0.1"], ipv4: { ...range(0), gateway: "10.0.0.1" } },
      store: { mode: "bridge", bridge: "vmbr1", ipv4: range(1) },
      jumbo: { mode: "bridge", bridge: "vmbr1", vlan: 9, mtu: 9000, ipv4: range(2) },
    },
    firewalls: { ssh: { rules: [{ protocol: "tcp", ports: 22, from: "any" }] } },
    nodes,
    ...sections,
  });
}
