import { valueIn } from "../../resolve/overrides.ts";
import type { Item } from "../../resolve/topology.ts";
import type { Path, Platform } from "../../values.ts";
import { eachKind } from "../support/causes.ts";
import { remove, suggest } from "../support/fixes.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";

type Holder = "node" | "disk" | "interface" | "networks" | "pools" | "images" | "firewalls";

const NAME = { name: "name" };

/** The key that each provider argument stands for, where Topoform builds other things on that key. */
const STANDS_FOR: Record<Platform, Partial<Record<Holder, Record<string, string>>>> = {
  libvirt: {
    node: { ...NAME, type: "libvirt.type", "os.type_machine": "libvirt.machine", running: "running" },
    disk: { ...NAME, pool: "pool", backing_store: "image", create: "image" },
    interface: { "mac.address": "mac", source: "network", "mtu.size": "the network's mtu", vlan: "the network's vlan" },
    networks: { ...NAME, "forward.mode": "mode", "bridge.name": "bridge", "mtu.size": "mtu", ips: "ipv4 and ipv6" },
    pools: { ...NAME, "target.path": "libvirt.path" },
    images: { ...NAME, pool: "a disk's pool", create: "url" },
  },
  proxmox: {
    node: {
      ...NAME,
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
    firewalls: NAME,
  },
  openstack: {
    node: { ...NAME, flavor_id: "openstack.flavor", user_data: "cloud_init", image_id: "a disk's image" },
    disk: { ...NAME, volume_type: "pool", image_id: "image" },
    interface: { mac_address: "mac", network_id: "network", fixed_ip: "ipv4 and ipv6" },
    networks: { ...NAME, mtu: "mtu" },
    images: NAME,
    firewalls: NAME,
  },
};

type Details = Pick<Finding, "severity" | "fixes">;

/** Each such argument in the `extra` of the item at `at`: its place, the words for it, and what to do. */
function overrides(
  { platform }: Scene,
  holder: Holder,
  { extra }: Pick<Item, "extra">,
  at: (...steps: string[]) => Path,
  exists: boolean,
): [Path, string, Details][] {
  if (!extra) return [];
  return Object.entries(STANDS_FOR[platform][holder] ?? {})
    .filter(([argument]) => valueIn(extra, argument) !== undefined)
    .map(([argument, key]) => {
      const path = at(platform, "extra", ...argument.split("."));
      const says = `sets ${argument} under extra, where Topoform cannot check it or build on it. Set ${key} instead.`;
      return [
        path,
        says,
        { severity: exists ? "warning" : "error", fixes: [suggest(`Remove ${argument}`, remove(path))] },
      ];
    });
}

export const extraOverrides: Rule = {
  id: "extra-overrides",
  severity: "error",
  explanation:
    "`extra` sets a provider argument that a key of the design stands for, such as a name, host, pool, network or MAC, so the rest of the export would disagree with it. Use the key. It is a warning for what was built with revision 1 of the defaults. vCPUs, sockets, memory, a flavor, a VM id and a disk's size or interface may stay under `extra`: they are counted and checked like their keys.",
  *check(scene) {
    yield* eachKind(scene, (machine, flag) => {
      const exists = machine.defaults < 2;
      const within =
        (part: { path: Path }) =>
        (...steps: string[]): Path => [...part.path, ...steps];
      const found = [
        ...overrides(scene, "node", machine, (...steps) => scene.pathOf(machine, ...steps), exists),
        ...machine.disks.flatMap((disk) => overrides(scene, "disk", disk, within(disk), exists)),
        ...machine.interfaces.flatMap((nic) => overrides(scene, "interface", nic, within(nic), exists)),
      ];
      for (const each of found) flag(...each);
      for (const disk of machine.disks.filter(({ extra }) => extra?.interface)) {
        const path = [...disk.path, "proxmox", "extra", "interface"];
        if (!/^(?:(?:scsi|virtio|sata|ide)\d+)$/.test(disk.device)) {
          flag(path, `has the disk interface ${disk.device}. Proxmox has scsi0, virtio0, sata0, ide0 and so on.`);
        } else if (machine.disks.some((other) => other !== disk && other.device === disk.device)) {
          flag(path, `has two disks at ${disk.device}.`);
        }
      }
    });
    const exists = scene.topology.machines.some(({ defaults }) => defaults < 2);
    for (const section of ["networks", "pools", "images", "firewalls"] as const) {
      for (const item of scene.topology[section]) {
        const at = (...steps: string[]): Path => [section, item.key, ...steps];
        for (const [path, says, details] of overrides(scene, section, item, at, exists)) {
          yield { path, message: `${section}.${item.key} ${says}`, ...details };
        }
      }
    }
  },
};
