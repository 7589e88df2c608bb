import { Cluster, call, drivesOf, type Guest, startProxmoxLab } from "../../../../testing/proxmox-simulator/index.ts";
import { type SourceFile, type Workspace, withWorkspace } from "../../../../testing/tofu/index.ts";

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
  cluster.storages["local-zfs"] = { type: "zfspool", content: ["images"] };
  cluster.storages.data = { type: "zfspool", content: ["images"] };
  cluster.storages.ceph = { type: "rbd", content: ["images"], shared: true };
  cluster.bridges.push("vmbr1");
  cluster.pools.push("shop", "office");
  cluster.mappings.push("sriov");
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
  const found = [...cluster.guests.values()].find(({ config }) => config.name === name);
  if (!found) throw new Error(`There is no VM ${name}`);
  return found;
}

/** The identity of the data on each of a guest's disks, by the disk's id in the design. */
export function dataOf(cluster: Cluster, guest: Guest): Record<string, number | undefined> {
  const disks = drivesOf(guest).filter(([, { serial }]) => serial);
  return Object.fromEntries(disks.map(([, { serial, file }]) => [serial, cluster.volume(guest.host, file)?.identity]));
}

/** What guests have noticed since the last call, by name. */
export function takeEvents(cluster: Cluster): Record<string, string[]> {
  const events: Record<string, string[]> = {};
  for (const { guest, what } of cluster.events.splice(0)) {
    const name = `${cluster.guests.get(guest)?.config.name ?? guest}`;
    events[name] = [...(events[name] ?? []), what];
  }
  return events;
}

/** The addresses that another apply would touch. */
export async function drift(workspace: Workspace): Promise<string[]> {
  const { changes, text } = await workspace.plan();
  return changes.length > 0 ? [...changes.map(({ address }) => address), text] : [];
}
