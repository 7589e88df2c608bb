import { FAMILIES, formatCpuList, type Interface, isAwaited, KiB, type Machine, type Topology } from "@topoform/model";
import { column, data, type Expr, map, mebibytes, NULL, type Values } from "../../program/index.ts";
import { disksInOrder } from "../limits.ts";
import { primaryInterface } from "../primary-interface.ts";
import { diskArguments } from "./disks.ts";
import { boardArguments, driveArguments, firmwareFiles } from "./hardware.ts";
import type { Context } from "./host-module.ts";

export interface MachineContext extends Context {
  /** The host module's calls, by host key. */
  hosts: Map<string, Expr>;
}

/** The static address at which a machine is reached, if it has one. */
export function addressOf(machine: Machine, topology: Topology): Expr {
  const nic = primaryInterface(topology, machine);
  const family = FAMILIES.find((each) => nic?.[each].address);
  return nic && family ? column(`${nic.id}_${family}`, nic[family].address) : NULL;
}

/**
 * The network first, then the boot disk, then the ISO: an empty disk falls through to its installer, and boots once
 * installed. Empty where libvirt's own choice, the lowest disk, is right.
 */
function bootOrder(machine: Machine): (device: object) => number | null {
  const devices = [...machine.interfaces.filter((nic) => nic.boot), machine.disks[0], machine.iso].filter(Boolean);
  const implied =
    devices.length === 1 &&
    devices[0] === machine.disks[0] &&
    machine.disks[0]?.device === "vda" &&
    machine.disks.every(({ bus }) => bus === "virtio");
  return (device) => (implied ? null : (devices as object[]).indexOf(device) + 1 || null);
}

/** The five octets that, with its number, make an interface's MAC; null if its MAC ends otherwise. */
function macPrefixOf({ mac, number }: Interface): string | null {
  return mac && Number.parseInt(mac.slice(15), 16) === number ? mac.slice(0, 14) : null;
}

function interfaceArguments(
  nic: Interface,
  order: number | null,
  macPrefix: string | null,
  { topology, extras }: Context,
): Values {
  const network = topology.networks.find(({ key }) => key === nic.network);
  const numbered = macPrefix !== null && macPrefixOf(nic) === macPrefix;
  return {
    network: nic.network,
    number: numbered ? nic.number : null,
    mac: numbered ? null : column(`${nic.id}_mac`, nic.mac),
    // A network of our own passes these on by itself.
    mtu: network?.mode === "bridge" || network?.mode === "existing" ? network.mtu : null,
    vlan: network?.mode === "existing" ? network.vlan : null,
    model: nic.model,
    ...extras.nic.valuesOf(nic.extra),
    boot_order: order,
  };
}

/** Where the lease of each awaited interface is among the machine's: libvirt lists those that it gave, in NIC order. */
function leaseArguments({ interfaces, running }: Machine, { networks }: Topology): Expr {
  const isLeased = ({ ipv4, ipv6, network }: Interface): boolean =>
    [ipv4.mode, ipv6.mode].includes("dhcp") && networks.some(({ key, mode }) => key === network && mode !== "bridge");
  const leased = running ? interfaces.filter(isLeased) : [];
  return map(leased.flatMap((nic, position) => (isAwaited(nic) ? [[nic.id, position] as const] : [])));
}

const CPU_MODES = ["host-passthrough", "host-model", "maximum"];

function cpuOf({ libvirt: { cpu, type } }: Machine): string {
  // An emulator has no host CPU to pass through: its nearest is everything that it can emulate.
  return cpu === "host-passthrough" && type === "qemu" ? "maximum" : cpu;
}

/** A thread for each vCPU where the counts match; otherwise every vCPU may use them all. */
function pinArguments({ pin, cpus }: Machine): Values | null {
  if (!pin) return null;
  const threads = formatCpuList(pin.threads);
  const vcpus =
    pin.threads.length === cpus ? pin.threads.map(String) : Array.from({ length: cpus ?? 0 }, () => threads);
  // libvirt can prefer only one NUMA node.
  const placed = pin.numaNodes.length === 1 || (pin.auto && pin.numaNodes.length > 0);
  const memory = placed ? { mode: pin.auto ? "strict" : "preferred", nodes: formatCpuList(pin.numaNodes) } : null;
  return { threads, vcpus, memory };
}

function pciArguments(address: string): Values {
  const [domain, bus, slot, unit] = address.split(/[:.]/).map((part) => Number.parseInt(part, 16));
  return { domain, bus, slot, function: unit };
}

/** The arguments of the machine module for one machine. */
export function machineArguments(machine: Machine, context: MachineContext): Values {
  const { topology, guests, extras } = context;
  const host = topology.hosts.find(({ key }) => key === machine.host);
  const order = bootOrder(machine);
  const macPrefix = machine.interfaces.map(macPrefixOf).find((prefix) => prefix !== null) ?? null;
  const pci = machine.devices.flatMap((device) => (device.pci ? [pciArguments(device.pci)] : []));
  const cpu = cpuOf(machine);
  const cpuFeatures = Object.entries(machine.libvirt.cpuFeatures);
  const cloudConfig = guests.cloudConfig(machine);
  const networkConfig = guests.networkConfig(machine) ?? (cloudConfig && data({ version: 2, ethernets: {} }));
  return {
    name: column("name", machine.name),
    host: context.hosts.get(machine.host ?? ""),
    mac_prefix: column("mac_prefix", macPrefix),
    address: addressOf(machine, topology),
    cpus: machine.cpus,
    memory_mib: mebibytes(machine.memory ?? 0),
    disks: disksInOrder(machine).map((disk) => diskArguments(disk, order(disk), machine, context)),
    ...driveArguments(machine, topology, order),
    ...boardArguments(machine),
    interfaces: machine.interfaces.map((nic) => ({
      ...interfaceArguments(nic, order(nic), macPrefix, context),
      awaited: machine.running && isAwaited(nic),
    })),
    leases: leaseArguments(machine, topology),
    generation: machine.generation,
    domain_type: machine.libvirt.type,
    machine_type: machine.libvirt.machine,
    uefi: host && firmwareFiles(machine, host),
    cpu_mode: CPU_MODES.includes(cpu) ? cpu : "custom",
    cpu_model: CPU_MODES.includes(cpu) ? null : cpu,
    cpu_features: cpuFeatures.length > 0 ? map(cpuFeatures) : null,
    pin: pinArguments(machine),
    hugepage_kib: machine.hugepages && machine.hugepages / KiB,
    pci_devices: pci.length > 0 ? pci : null,
    agent: machine.agent,
    autostart: machine.autostart,
    running: machine.running,
    clean_shutdown: networkConfig === null && machine.disks.length > 0 && machine.defaults >= 2,
    serial_log: machine.libvirt.serialLog,
    // The module tells by this whether there is a first-boot drive: a cloud-config may be secret.
    network_config: networkConfig,
    cloud_config: cloudConfig,
    ...extras.machine.valuesOf(machine.extra),
  };
}
