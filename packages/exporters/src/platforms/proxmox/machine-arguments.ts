import {
  type Disk,
  formatCpuList,
  hasOwnRoutes,
  type Interface,
  type InterfaceAddress,
  isInIsoFolder,
  type Machine,
  MiB,
  type Network,
  needsX86V3,
} from "@topoform/model";
import type { Guests } from "../../first-boot/index.ts";
import { column, type Extras, mebibytes, t, text, type Value, type Values } from "../../program/index.ts";
import { disksInOrder, wholeGib } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { RESTART_MEMBERS } from "../platform.ts";
import { type Images, imageFile } from "./images.ts";
import { bridgeOf, CD_DRIVE, CLOUD_INIT_DRIVE, datastore, hostName, isVnet, serialOf } from "./names.ts";

export interface MachineExtras {
  machine: Extras;
  disk: Extras;
  nic: Extras;
}

/** What every machine's arguments are made from. */
export interface MachineContext extends Lowering {
  firstBoot: Guests;
  images: Images;
  extras: MachineExtras;
  networks: Map<string, Network>;
}

/** Proxmox's own cloud-init settings have no routes but the default one. */
export function needsNetworkSnippet({ networks, firstBoot }: MachineContext, machine: Machine): boolean {
  return hasOwnRoutes(machine, networks) && firstBoot.networkConfig(machine) !== null;
}

function diskValues(context: MachineContext, machine: Machine, disk: Disk): Values {
  const image = imageFile(disk.image);
  return {
    id: serialOf(disk),
    interface: disk.device,
    datastore: datastore(context.topology, disk.pool),
    size_gib: wholeGib(context, machine, disk),
    [disk.image && isInIsoFolder(disk.image) ? "iso_folder_image" : "image"]: image,
    ...context.extras.disk.valuesOf(disk.extra),
  };
}

function addressValue(label: string, { mode, address, prefix }: InterfaceAddress): Value {
  if (mode === "dhcp") return "dhcp";
  // Without its prefix an address plans, and then fails.
  return address && text`${column(label, address)}/${prefix ?? (address.includes(":") ? 128 : 32)}`;
}

/** In upper case, as Proxmox shows it. A machine whose MACs share a prefix needs only one column for them all. */
function macValue({ interfaces }: Machine, { id, mac }: Interface): Value {
  const [prefix, last] = [mac?.slice(0, -3), mac?.slice(-3).toUpperCase()];
  const shared = interfaces.length > 1 && interfaces.every((other) => other.mac?.slice(0, -3) === prefix);
  if (!prefix || !shared) return column(`${id}_mac`, mac?.toUpperCase() ?? null);
  return text`${column("mac", prefix.toUpperCase())}${last ?? ""}`;
}

function nicValues(context: MachineContext, machine: Machine, nic: Interface, configured: boolean): Values {
  const network = context.networks.get(nic.network);
  const firewalls = context.topology.firewalls.filter((firewall) => nic.firewalls.includes(firewall.key));
  const gateway = (own: InterfaceAddress): Value => (own.mode === "static" && own.defaultRoute ? own.gateway : null);
  return {
    id: nic.id,
    bridge: network ? bridgeOf(network) : "",
    vlan: network && !isVnet(network) ? network.vlan : null,
    mtu: network?.mtu,
    mac: macValue(machine, nic),
    ...(configured && {
      ipv4: addressValue(`${nic.id}_ipv4`, nic.ipv4),
      gateway4: gateway(nic.ipv4),
      ipv6: addressValue(`${nic.id}_ipv6`, nic.ipv6),
      gateway6: gateway(nic.ipv6),
    }),
    firewalls: firewalls.map((firewall) => firewall.name).sort(),
    restrict_outbound: firewalls.some((firewall) => firewall.rules.some((rule) => rule.direction === "out")),
    ...context.extras.nic.valuesOf(nic.extra),
  };
}

/** The network first if it is asked for; then the disk, so that an installer gives way to what it installed. */
function bootOrder({ interfaces, disks, proxmox }: Machine): string[] {
  const network = interfaces.flatMap((nic, position) => (nic.boot ? [`net${position}`] : []));
  return [...network, ...disks.slice(0, 1).map((disk) => disk.device), ...(proxmox.cdDrive ? [CD_DRIVE] : [])];
}

function firstBootValues(context: MachineContext, machine: Machine): Values {
  const { firstBoot, topology, networks } = context;
  const snippet = machine.cloudInit !== null && firstBoot.needsUserData(machine);
  const networkSnippet = needsNetworkSnippet(context, machine);
  const addressed =
    machine.interfaces.findLastIndex(({ ipv4, ipv6 }) => ipv4.mode !== "none" || ipv6.mode !== "none") + 1;
  const domains = machine.interfaces.flatMap((nic) => networks.get(nic.network)?.domain ?? []);
  return {
    cloud_init_on_ide: machine.defaults < 2 || machine.disks.some((disk) => disk.device === CLOUD_INIT_DRIVE),
    addressed_interfaces: addressed < machine.interfaces.length ? addressed : null,
    dns_servers: [...new Set(machine.interfaces.flatMap((nic) => nic.dns))],
    dns_domain: domains[0],
    ...(machine.cloudInit && !snippet && { user: firstBoot.user, ssh_keys: firstBoot.sshKeys() }),
    user_snippet: snippet,
    cloud_config: snippet ? firstBoot.cloudConfig(machine) : null,
    network_config: networkSnippet ? firstBoot.networkConfig(machine) : null,
    snippet_datastore: snippet || networkSnippet ? topology.proxmox.snippetStore : null,
  };
}

function cpuType({ firstBoot }: MachineContext, machine: Machine): string | null {
  if (machine.proxmox.cpu !== null) return machine.proxmox.cpu;
  if (firstBoot.nested(machine)) return "host";
  return machine.defaults >= 2 && needsX86V3(machine.disks[0]?.image) ? "x86-64-v3" : null;
}

/**
 * The provider shuts a machine down only if its agent is switched on, and otherwise cuts its power. Proxmox presses
 * the power button where no agent answers, so it is on for all. Switching it on takes a restart, though: an older
 * machine gets it only as it stops, and no apply restarts it.
 */
function powerValues({ root }: MachineContext, { agent, defaults, running, autostart, cluster }: Machine): Values {
  const shutsDown = agent || defaults >= 2;
  // An apply restarts machines all at once, which would take a whole cluster down.
  const help = "Whether an apply may restart a cluster's members. Set it only with -target, for one member at a time.";
  const mayRestart = shutsDown && (cluster === null || root.input(RESTART_MEMBERS, t.bool, help, { default: false }));
  return { agent: shutsDown || !running, autostart, running, restart_on_change: mayRestart };
}

/** The arguments of the machine module for one machine. */
export function machineArguments(context: MachineContext, machine: Machine): Values {
  const { topology, firstBoot, images } = context;
  const { pin, proxmox } = machine;
  const [boot] = machine.disks;
  const template = boot?.image?.template;
  const configured = machine.cloudInit !== null || firstBoot.networkConfig(machine) !== null;
  const usesFiles = [machine.iso, ...machine.disks.map((disk) => disk.image)].some((each) => each && !each.template);
  return {
    name: column("name", machine.name),
    vm_id: column("vm_id", proxmox.vmid),
    host: topology.hosts.length > 1 ? column("host", hostName(topology, machine)) : hostName(topology, machine),
    description: machine.description?.replaceAll("\r\n", "\n").trim() || null,
    // Proxmox sorts tags and lowers their case: any other spelling never converges.
    tags: [...new Set(machine.tags.map((tag) => tag.toLowerCase()))].sort(),
    resource_pool: proxmox.resourcePool,
    cpus: machine.cpus,
    cpu_type: cpuType(context, machine),
    memory_mib: mebibytes(machine.memory ?? 0),
    pinned_threads: pin && formatCpuList(pin.threads),
    numa_nodes: pin?.numaNodes.join(";") || null,
    hugepages_mib: machine.hugepages && machine.hugepages / MiB,
    machine_type: proxmox.machine,
    uefi: machine.firmware === "uefi",
    datastore: machine.disks.length === 0 ? datastore(topology) : null,
    images: usesFiles ? images.files : null,
    template_id: template?.vmid,
    template_host: template?.host && (topology.hosts.find((host) => host.key === template.host)?.name ?? template.host),
    disks: disksInOrder(machine).map((disk) => diskValues(context, machine, disk)),
    iso: imageFile(machine.iso),
    empty_cd_drive: proxmox.cdDrive && machine.iso === null,
    interfaces: machine.interfaces.map((nic) => nicValues(context, machine, nic, configured)),
    boot_order: bootOrder(machine),
    devices: machine.devices.map(({ pci, mapping }) => ({ address: pci, mapping })),
    pcie: machine.devices.length > 0 && (proxmox.machine?.includes("q35") ?? false),
    cloud_init: configured,
    ...(configured && firstBootValues(context, machine)),
    ...powerValues(context, machine),
    generation: machine.generation,
    protect: machine.protect || machine.disks.some((disk) => disk.protect),
    ...context.extras.machine.valuesOf(machine.extra),
  };
}
