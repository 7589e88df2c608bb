import { formatSize } from "../../design/size.ts";
import { ADDRESS_BITS, familyOf } from "../../net/address.ts";
import { formatRange, rangeSize } from "../../net/range.ts";
import { isManaged, subnetViews } from "../../resolve/networks.ts";
import { PLATFORM_TITLES } from "../../resolve/platform-defaults.ts";
import type { Machine } from "../../resolve/topology.ts";
import { FAMILIES, GiB, MiB, type Path, type Platform } from "../../values.ts";
import { type Details, eachKind, eachNetwork, type Flag } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import { configuresItself } from "../support/guests.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { amount, listed } from "../support/words.ts";

/** libvirt's and OpenStack's figures are what a NIC's number and a PCI hierarchy hold. */
const MOST: Record<Platform, { disks: number; interfaces: number; devices: number }> = {
  libvirt: { disks: 255, interfaces: 255, devices: 255 },
  proxmox: { disks: 31, interfaces: 32, devices: 16 },
  openstack: { disks: 255, interfaces: 255, devices: Infinity },
};
const PROXMOX_IP_CONFIGS = 8;
const LEAST_MEMORY = 64 * MiB;
const PAGE_SIZES = [2 * MiB, GiB];
const OPENSTACK_RESOLVERS = 5;

function roundedUp(path: Path, size: number, unit: number): Details {
  const rounded = formatSize(Math.ceil(size / unit) * unit);
  return { fixes: [suggest(`Make it ${rounded}`, set(path, rounded))] };
}

function checkCount(
  scene: Scene,
  machine: Machine,
  flag: Flag,
  list: string,
  count: number | undefined,
  most: number,
): void {
  if (count && count > most)
    flag(scene.pathOf(machine, list), `has ${count} ${list}; ${PLATFORM_TITLES[scene.platform]} takes ${most}.`);
}

function checkMemory(scene: Scene, machine: Machine, flag: Flag): void {
  const { memory, hugepages } = machine;
  if (memory !== null && memory < LEAST_MEMORY) {
    const path = scene.pathOf(machine, "memory");
    // Most likely the right figure with the wrong unit.
    const meant = memory % MiB === 0 ? `${memory / MiB} GiB` : "2 GiB";
    const isRefused = scene.platform === "proxmox";
    const why = isRefused ? "Proxmox needs at least 64 MiB" : "hardly any system boots in that";
    flag(path, `has ${amount(memory)} of memory; ${why}.`, {
      severity: isRefused ? "error" : "warning",
      fixes: [suggest(`Make it ${meant}`, set(path, meant))],
    });
    return;
  }
  if (memory === null || scene.platform === "openstack") return;
  if (hugepages !== null && !PAGE_SIZES.includes(hugepages)) {
    const path = scene.pathOf(machine, "hugepages");
    flag(path, `has huge pages of ${amount(hugepages)}; they come in 2 MiB and 1 GiB.`, {
      fixes: [suggest("Use 2 MiB", set(path, "2 MiB"))],
    });
    return;
  }
  const unit = hugepages ?? MiB;
  if (memory % unit !== 0) {
    const path = scene.pathOf(machine, "memory");
    flag(
      path,
      `has ${amount(memory)} of memory, which is not a whole number of ${hugepages ? `${amount(unit)} pages` : "MiB"}.`,
      roundedUp(path, memory, unit),
    );
  }
}

function machines(scene: Scene): Finding[] {
  const { platform } = scene;
  const title = PLATFORM_TITLES[platform];
  const most = MOST[platform];
  return eachKind(scene, (machine, flag, settings) => {
    checkCount(scene, machine, flag, "disks", settings.disks?.length, most.disks);
    checkCount(scene, machine, flag, "interfaces", settings.interfaces?.length, most.interfaces);
    checkCount(scene, machine, flag, "devices", settings.devices?.length, most.devices);
    checkMemory(scene, machine, flag);
    if (platform === "libvirt") return;
    for (const { id, size, path, image } of machine.disks) {
      if (size === null && image && !image.talos && scene.images.get(image.key)?.size === null) {
        flag(
          [...path, "size"],
          `has a disk, ${id}, that copies image ${image.key}. ${title} must be told its size: state the disk's or the image's.`,
          {
            fixes: [suggest("Make it 20 GiB", set([...path, "size"], "20 GiB"))],
            unless: [
              [...path, "size"],
              ["images", image.key],
            ],
          },
        );
      }
      if (size === null || size % GiB === 0) continue;
      flag(
        [...path, "size"],
        `has a disk, ${id}, of ${amount(size)}; ${title} needs a whole number of GiB.`,
        roundedUp([...path, "size"], size, GiB),
      );
    }
    const nics = machine.interfaces.length;
    if (platform !== "proxmox" || nics <= PROXMOX_IP_CONFIGS || nics > most.interfaces || !configuresItself(machine))
      return;
    const late = machine.interfaces
      .slice(PROXMOX_IP_CONFIGS)
      .filter(({ ipv4, ipv6 }) => ipv4.mode !== "none" || ipv6.mode !== "none");
    if (!late[0]) return;
    const edits = late.flatMap((nic) => FAMILIES.map((family) => set([...nic.path, family], "none")));
    flag(
      late[0].path,
      `has addresses on ${listed(late.map(({ id }) => id))}, but Proxmox configures only the first ${PROXMOX_IP_CONFIGS} interfaces.`,
      {
        fixes: [suggest("Give the later interfaces no address", ...edits)],
      },
    );
  });
}

function networks(scene: Scene): Finding[] {
  return eachNetwork(scene, (network, flag) => {
    if (!isManaged(network)) return;
    for (const [host, subnets] of subnetViews(network)) {
      for (const family of FAMILIES) {
        const plot = scene.addressing.viewOf(subnets[family])?.plot;
        if (!plot || plot.subnet.dhcpOrigin === null) continue;
        const { dhcp, cidr } = plot;
        const path = scene.subnetPath(network, host, family, "dhcp");
        if (scene.platform === "openstack" && ADDRESS_BITS[family] - cidr.prefix < 2) {
          flag(path, `is a /${cidr.prefix}, too small for OpenStack to serve DHCP on.`, {
            fixes: [suggest("Turn DHCP off", set(path, false))],
          });
        } else if (
          scene.platform === "libvirt" &&
          dhcp &&
          (dhcp.start >> 16n !== dhcp.end >> 16n || rangeSize(dhcp) > 65535n)
        ) {
          flag(
            path,
            `has the DHCP range ${formatRange(dhcp)}; libvirt needs one of at most 65,535 addresses, within one /${ADDRESS_BITS[family] - 16}.`,
            {
              fixes: [suggest("Let Topoform choose the range", set(path, true))],
            },
          );
        }
      }
    }
    const crowded = FAMILIES.find(
      (family) => network.dns.filter((server) => familyOf(server) === family).length > OPENSTACK_RESOLVERS,
    );
    if (scene.platform !== "openstack" || !crowded) return;
    const path = scene.networkPath(network, "dns");
    const kept = FAMILIES.flatMap((family) =>
      network.dns.filter((server) => familyOf(server) === family).slice(0, OPENSTACK_RESOLVERS),
    );
    flag(path, `has ${network.dns.length} resolvers; an OpenStack subnet takes ${OPENSTACK_RESOLVERS}.`, {
      fixes: [suggest("Keep the first five", set(path, kept))],
    });
  });
}

export const platformLimit: Rule = {
  id: "platform-limit",
  severity: "error",
  explanation:
    "The design passes a limit of the platform. Proxmox takes 31 disks, 32 interfaces (addresses on the first 8), 16 devices and at least 64 MiB. Proxmox and OpenStack need every disk's size, in whole GiB. Memory must be a whole number of MiB, or of huge pages. A libvirt DHCP range stays within one /16. An OpenStack subnet takes 5 resolvers, and needs a /30 for DHCP. The export also measures user data: 49,149 bytes on OpenStack, 3 MiB on Proxmox.",
  check: (scene) => [...machines(scene), ...networks(scene)],
};
