import type { Json } from "@topoform/model";
import { type Expr, fn, greater, type ModuleBuilder, type Type, t, type Value } from "../../program/index.ts";
import { diskType, FIRST_GENERATION } from "./disks.ts";
import type { Context } from "./host-module.ts";

const HOST = t.object(
  {
    pools: t.map(t.string),
    images: t.optional(t.map(t.object({ path: t.string, format: t.string, revision: t.string }, "ImageFile"))),
    networks: t.map(t.object({ name: t.string, id: t.string }, "HostNetwork")),
  },
  "Host",
);

const ISO = t.object(
  {
    image: t.string,
    pool: t.string,
    bus: t.optional(t.string, "sata"),
    device: t.optional(t.string, "sdb"),
    boot_order: t.number,
  },
  "Iso",
);

const DISC = t.object({ image: t.string, pool: t.string, bus: t.string, device: t.string }, "Disc");
const TOPOLOGY = t.object({ sockets: t.number, cores: t.number }, "CpuTopology");
const USB = t.object({ vendor: t.string, product: t.string }, "UsbDevice");

const size = t.optional(t.number);
const VIDEO = t.object(
  { type: t.string, vram: size, heads: size, primary: t.optional(t.string), ram: size, vga_mem: size },
  "Video",
);

const PIN = t.object(
  {
    threads: t.string,
    vcpus: t.list(t.string),
    memory: t.optional(t.object({ mode: t.string, nodes: t.string }, "MemoryPin")),
  },
  "Pin",
);

const PCI = t.object({ domain: t.number, bus: t.number, slot: t.number, function: t.number }, "PciAddress");
const UEFI = t.object({ code: t.string, vars: t.string }, "Uefi");

type Declaration = [type: Type, description: string, fallback?: Json];

function declarations({ extras }: Context) {
  const nic = t.object(
    {
      network: t.string,
      number: t.optional(t.number),
      mac: t.optional(t.string),
      mtu: t.optional(t.number),
      vlan: t.optional(t.number),
      model: t.optional(t.string, "virtio"),
      awaited: t.optional(t.bool, false),
      boot_order: t.optional(t.number),
      ...extras.nic.fields(),
    },
    "Nic",
  );
  return {
    name: [t.string, "The name of the domain, and the start of its volumes' names."],
    host: [HOST, "The outputs of the host module."],
    mac_prefix: [t.string, "The first five octets of the MACs. An interface's number is the sixth.", null],
    address: [t.string, "The static address to report as an output.", null],
    cpus: [t.number, "The number of vCPUs."],
    topology: [TOPOLOGY, "The sockets that they are split over, and the cores of each.", null],
    memory_mib: [t.number, "Memory, in MiB."],
    min_memory_mib: [t.number, "The memory that its balloon leaves it at first, in MiB.", null],
    disks: [t.list(diskType(extras.disk)), "The disks. The first boots.", []],
    iso: [ISO, "The ISO in the CD-ROM drive.", null],
    drivers: [DISC, "The ISO in the second CD-ROM drive.", null],
    scsi_controller: [t.string, "The model of the controller of its SCSI disks.", null],
    io_thread: [t.bool, "Whether it has a thread for the disks that ask for one.", false],
    interfaces: [t.list(nic), "The network interfaces, in NIC order.", []],
    leases: [t.map(t.number), "The interfaces whose DHCP address is read back, each with the place of its lease.", {}],
    generation: [t.number, "Changing it rebuilds the boot disk, whose data is lost.", FIRST_GENERATION],
    domain_type: [t.string, "kvm, or qemu for emulation.", "kvm"],
    machine_type: [t.string, "QEMU's machine type.", "q35"],
    uefi: [UEFI, "The host's UEFI firmware and its template of variables. If null, it boots by BIOS.", null],
    secure_boot: [t.bool, "Whether that firmware enforces secure boot.", false],
    tpm: [t.bool, "Whether it has a TPM 2.0, which is wiped whenever the domain is defined anew.", false],
    windows: [t.bool, "Whether it has the clock, Hyper-V features and pointer that suit Windows.", false],
    video: [VIDEO, "Its display adapter, shown by VNC on the host's loopback address.", null],
    rng: [t.bool, "Whether the host feeds it random numbers.", false],
    cpu_mode: [t.string, "libvirt's CPU mode.", "host-passthrough"],
    cpu_model: [t.string, "The CPU model, when the mode is custom.", null],
    cpu_features: [t.map(t.string), "CPU features by name: require or disable.", null],
    pin: [PIN, "The host threads of the whole machine and of each vCPU, and the NUMA nodes of its memory.", null],
    hugepage_kib: [t.number, "The size of the huge pages that back its memory, in KiB.", null],
    pci_devices: [t.list(PCI), "Host PCI devices to pass through, in decimal.", null],
    usb_devices: [t.list(USB), "Host USB devices to pass through.", null],
    agent: [t.bool, "Whether it has a channel for the QEMU guest agent.", false],
    autostart: [t.bool, "Whether it starts with the host.", true],
    running: [t.bool, "Whether it is started.", true],
    clean_shutdown: [t.bool, "Whether it is asked to shut down, even without a first-boot drive.", false],
    serial_log: [t.string, "A file on the host that records the serial console.", null],
    first_boot_bus: [t.string, "The bus of the first-boot drive.", "scsi"],
    first_boot_device: [t.string, "The name of that drive.", "sda"],
    network_config: [t.data, "cloud-init's network-config. If null, it has no first-boot drive.", null],
    cloud_config: [t.data, "cloud-init's user-data. An existing machine never sees an edit to it.", null],
  } satisfies Record<string, Declaration>;
}

export type Variables = Record<keyof ReturnType<typeof declarations>, Expr>;

/** Declares the machine module's inputs. Those that no machine sets are constants. */
export function declareVariables(m: ModuleBuilder, context: Context): Variables {
  const entries = Object.entries<Declaration>(declarations(context));
  return Object.fromEntries(
    entries.map(([name, declaration]) => [name, m.variable(name, ...declaration)]),
  ) as Variables;
}

/** Whether the machine has any disks or interfaces. It is a constant unless the design's machines differ. */
export function has(part: "disks" | "interfaces", v: Variables, { topology }: Context): Value {
  return topology.machines.every((machine) => machine[part].length > 0) || greater(fn.length(v[part]), 0);
}
