import type { ExtraArguments } from "../../core/platform-traits.ts";
import { DEFAULT_CPUS } from "../../core/resolve/defaults.ts";
import { numberIn, sizeInGiB } from "../../core/resolve/overrides.ts";
import { MiB } from "../../core/values.ts";

export const extra: ExtraArguments = {
  readAs: {
    cpus: ["cpu.cores", "cpu.sockets"],
    memory: ["memory.dedicated"],
    "proxmox.vmid": ["vm_id"],
    size: ["size"],
  },
  machineKeys(stated, settings, places) {
    const [sockets, memory, vmid] = ["cpu.sockets", "memory.dedicated", "vm_id"].map((path) => numberIn(stated, path));
    const ownCores = numberIn(stated, "cpu.cores");
    const cores = ownCores ?? settings.cpus ?? DEFAULT_CPUS;
    return {
      cpus: (ownCores ?? sockets) && cores * (sockets ?? settings.sockets ?? 1),
      memory: memory && memory * MiB,
      proxmox: {
        // The export would otherwise give each socket all the vCPUs.
        ...(sockets && { extra: { cpu: { cores } } }),
        // It does not count up.
        ...(vmid && { vmid: new Array<number>(places).fill(vmid) }),
      },
    };
  },
  diskSize: sizeInGiB,
  refused: {
    node: {
      name: "name",
      node_name: "hosts",
      bios: "firmware",
      machine: "proxmox.machine",
      "cpu.type": "proxmox.cpu",
      "cpu.affinity": "pin",
      "memory.hugepages": "hugepages",
      "agent.enabled": "agent",
      "initialization.ip_config": "interfaces",
      clone: "a disk's image",
    },
    disk: { datastore_id: "pool", import_from: "image", file_id: "image" },
    interface: { mac_address: "mac", bridge: "network", vlan_id: "the network's vlan", mtu: "the network's mtu" },
    networks: { id: "name" },
    images: { url: "url", file_name: "name", checksum: "sha256" },
    firewalls: { name: "name" },
  },
};
