import {
  at,
  type Expr,
  fn,
  get,
  ifSet,
  isSet,
  loop,
  or,
  text,
  type Value,
  type Values,
  when,
} from "../../program/index.ts";
import { isNullLiteral } from "../../program/values.ts";
import { imageFile } from "./disks.ts";
import { VGA } from "./hardware.ts";
import type { Context } from "./host-module.ts";
import { has, type Variables } from "./machine-variables.ts";

// The provider compares what it is given with libvirt's live XML, and fails the apply on any difference. So values
// here are spelt as libvirt gives them back, and a list that is empty for some machine is null instead.

const SHUTDOWN_SECONDS = 180;
const LEASE_SECONDS = 600;

const ON = { state: "on" };
const HYPER_V = { relaxed: ON, vapic: ON, spinlocks: { ...ON, retries: 8191 } };

/** The files behind a machine's drives. */
interface Storage {
  /** The disks' volumes, by id. */
  volumes: Expr;
  /** The path of the cloud-init volume. */
  firstBoot: Expr;
}

/** An interface's MAC. Without one, every replacement of the domain would draw another. */
export function macOf(v: Variables, nic: Expr): Expr {
  return ifSet(get(nic, "mac"), (mac) => mac, text`${v.mac_prefix}:${fn.hexOctet(get(nic, "number"))}`);
}

function boot(device: Expr): Expr {
  return ifSet(get(device, "boot_order"), (order) => ({ order }));
}

function cdrom(file: Expr, dev: Value, bus: Value): Values {
  return { device: "cdrom", read_only: true, source: { file: { file } }, target: { dev, bus } };
}

function drives(v: Variables, { volumes, firstBoot }: Storage): Expr {
  // By file, not by pool and volume, which AppArmor denies on Debian and Ubuntu.
  const disk = (each: Expr): Values => ({
    driver: {
      type: get(each, "format"),
      cache: get(each, "cache"),
      discard: get(each, "discard"),
      io_thread: when(get(each, "iothread"), 1),
    },
    source: { file: { file: get(at(volumes, get(each, "id")), "path") } },
    target: { dev: get(each, "device"), bus: get(each, "bus"), rotation_rate: when(get(each, "ssd"), 1) },
    serial: get(each, "serial"),
    boot: boot(each),
  });
  const disc = (iso: Expr): Values => cdrom(get(imageFile(v.host, iso), "path"), get(iso, "device"), get(iso, "bus"));
  return fn.concat(
    loop(v.disks, { as: "disk", value: disk }),
    when(isSet(v.network_config), [cdrom(firstBoot, v.first_boot_device, v.first_boot_bus)], []),
    ifSet(v.iso, (iso) => [{ ...disc(iso), boot: boot(iso) }], []),
    ifSet(v.drivers, (iso) => [disc(iso)], []),
  );
}

function interfaces(v: Variables, { extras }: Context): Expr {
  const device = (nic: Expr): Values => ({
    mac: { address: macOf(v, nic) },
    model: { type: get(nic, "model") },
    source: { network: { network: get(at(get(v.host, "networks"), get(nic, "network")), "name") } },
    mtu: ifSet(get(nic, "mtu"), (size) => ({ size })),
    vlan: ifSet(get(nic, "vlan"), (id) => ({ tags: [{ id }] })),
    boot: boot(nic),
    wait_for_ip: when(get(nic, "awaited"), { source: "lease", timeout: LEASE_SECONDS }),
  });
  return loop(v.interfaces, { as: "nic", value: (nic) => extras.nic.merge(device(nic), (name) => get(nic, name)) });
}

function hostDevices(v: Variables): Expr {
  const passThrough = (pci: Expr): Values => {
    const address = Object.fromEntries(["domain", "bus", "slot", "function"].map((part) => [part, get(pci, part)]));
    return { managed: true, subsys_pci: { source: { address } } };
  };
  const plugIn = (usb: Expr): Values => ({
    subsys_usb: { source: { vendor: { id: get(usb, "vendor") }, product: { id: get(usb, "product") } } },
  });
  const pci = (all: Expr): Expr => loop(all, { as: "pci", value: passThrough });
  if (isNullLiteral(v.usb_devices)) return ifSet(v.pci_devices, pci);
  const usb = (all: Expr): Expr => loop(all, { as: "usb", value: plugIn });
  const both = fn.concat(ifSet(v.pci_devices, pci, []), ifSet(v.usb_devices, usb, []));
  return when(or(isSet(v.pci_devices), isSet(v.usb_devices)), both);
}

function screen(v: Variables): Values {
  const adapter = (field: (name: string) => Value): Value => [
    { model: Object.fromEntries(Object.keys(VGA).map((name) => [name, field(name)])) },
  ];
  return {
    // Boot loaders expect a display adapter, and an installer needs a screen.
    videos: ifSet(
      v.video,
      (video) => adapter((name) => get(video, name)),
      when(or(isSet(v.network_config), isSet(v.iso)), [{ model: VGA }]),
    ),
    graphics: when(or(isSet(v.iso), isSet(v.video)), [{ vnc: { auto_port: true, listen: "127.0.0.1" } }]),
  };
}

function devices(v: Variables, storage: Storage, context: Context): Values {
  const controller = { type: "scsi", model: ifSet(v.scsi_controller, (model) => model, "virtio-scsi") };
  return {
    disks: when(or(has("disks", v, context), isSet(v.iso), isSet(v.drivers)), drives(v, storage)),
    controllers: when(or(isSet(v.network_config), isSet(v.scsi_controller)), [controller]),
    interfaces: when(has("interfaces", v, context), interfaces(v, context)),
    serials: [{ target: { port: 0 }, log: ifSet(v.serial_log, (file) => ({ file, append: "on" })) }],
    channels: when(v.agent, [{ source: { unix: {} }, target: { virt_io: { name: "org.qemu.guest_agent.0" } } }]),
    ...screen(v),
    hostdevs: hostDevices(v),
    tpms: when(v.tpm, [{ model: "tpm-crb", backend: { emulator: { version: "2.0" } } }]),
    rngs: when(v.rng, [{ model: "virtio", backend: { random: "/dev/urandom" } }]),
    inputs: when(v.windows, [{ type: "tablet", bus: "usb" }]),
  };
}

function os(v: Variables): Values {
  // Never `firmware = "efi"`, which libvirt does not give back.
  return {
    type: "hvm",
    type_arch: "x86_64",
    type_machine: v.machine_type,
    loader: ifSet(v.uefi, (uefi) => get(uefi, "code")),
    loader_type: ifSet(v.uefi, () => "pflash"),
    loader_readonly: ifSet(v.uefi, () => "yes"),
    loader_secure: when(v.secure_boot, "yes"),
    nv_ram: ifSet(v.uefi, (uefi) => ({
      nv_ram: text`/var/lib/libvirt/qemu/nvram/${v.name}_VARS.fd`,
      template: get(uefi, "vars"),
    })),
  };
}

function tuning(v: Variables): Values {
  return {
    cpu_tune: ifSet(v.pin, (pin) => ({
      vcpu_pin: loop(get(pin, "vcpus"), { as: ["vcpu", "threads"], value: (cpu_set, vcpu) => ({ vcpu, cpu_set }) }),
      emulator_pin: { cpu_set: get(pin, "threads") },
    })),
    numa_tune: ifSet(v.pin, (pin) =>
      ifSet(get(pin, "memory"), (memory) => ({ memory: { mode: get(memory, "mode"), nodeset: get(memory, "nodes") } })),
    ),
    memory_backing: ifSet(v.hugepage_kib, (size) => ({ memory_huge_pages: { hugepages: [{ size, unit: "KiB" }] } })),
  };
}

/** The arguments of a `libvirt_domain`. */
export function domainResource(v: Variables, storage: Storage, context: Context): Values {
  const features = (all: Expr): Expr =>
    loop(all, { as: ["name", "policy"], value: (policy, name) => ({ name, policy }) });
  return {
    name: v.name,
    type: v.domain_type,
    vcpu: v.cpus,
    memory: v.memory_mib,
    memory_unit: "MiB",
    current_memory: v.min_memory_mib,
    current_memory_unit: ifSet(v.min_memory_mib, () => "MiB"),
    io_threads: when(v.io_thread, 1),
    running: v.running,
    autostart: v.autostart,
    os: os(v),
    // Without ACPI, q35 has no network.
    features: { acpi: true, apic: {}, smm: when(v.secure_boot, ON), hyper_v: when(v.windows, HYPER_V) },
    clock: when(v.windows, { offset: "localtime", timer: [{ name: "hypervclock", present: "yes" }] }),
    cpu: {
      mode: v.cpu_mode,
      model: v.cpu_model,
      features: ifSet(v.cpu_features, features),
      topology: ifSet(v.topology, (own) => ({ sockets: get(own, "sockets"), cores: get(own, "cores"), threads: 1 })),
    },
    ...tuning(v),
    devices: devices(v, storage, context),
    // The provider never forces a shutdown that it has asked for: the apply then fails, with the machine unharmed.
    destroy: when(or(isSet(v.network_config), v.clean_shutdown), { shutdown: { timeout: SHUTDOWN_SECONDS } }),
  };
}
