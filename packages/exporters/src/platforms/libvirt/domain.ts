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
import { imageFile } from "./disks.ts";
import type { Context } from "./host-module.ts";
import { has, type Variables } from "./machine-variables.ts";

// The provider compares what it is given with libvirt's live XML, and fails the apply on any difference. So values
// here are spelt as libvirt gives them back, and a list that is empty for some machine is null instead.

const SHUTDOWN_SECONDS = 180;

/** With the defaults that libvirt fills in. */
const VGA = { type: "vga", vram: 16384, heads: 1, primary: "yes" };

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
    driver: { type: get(each, "format") },
    source: { file: { file: get(at(volumes, get(each, "id")), "path") } },
    target: { dev: get(each, "device"), bus: "virtio" },
    serial: get(each, "serial"),
    boot: boot(each),
  });
  const installer = (iso: Expr): Value => [
    { ...cdrom(get(imageFile(v.host, iso), "path"), get(iso, "device"), get(iso, "bus")), boot: boot(iso) },
  ];
  return fn.concat(
    loop(v.disks, { as: "disk", value: disk }),
    // On SCSI, because cloud kernels may have no SATA driver.
    when(isSet(v.network_config), [cdrom(firstBoot, "sda", "scsi")], []),
    ifSet(v.iso, installer, []),
  );
}

function interfaces(v: Variables, { extras }: Context): Expr {
  const device = (nic: Expr): Values => ({
    mac: { address: macOf(v, nic) },
    model: { type: "virtio" },
    source: { network: { network: get(at(get(v.host, "networks"), get(nic, "network")), "name") } },
    mtu: ifSet(get(nic, "mtu"), (size) => ({ size })),
    vlan: ifSet(get(nic, "vlan"), (id) => ({ tags: [{ id }] })),
    boot: boot(nic),
  });
  return loop(v.interfaces, { as: "nic", value: (nic) => extras.nic.merge(device(nic), (name) => get(nic, name)) });
}

function devices(v: Variables, storage: Storage, context: Context): Values {
  const passThrough = (pci: Expr): Values => {
    const address = Object.fromEntries(["domain", "bus", "slot", "function"].map((part) => [part, get(pci, part)]));
    return { managed: true, subsys_pci: { source: { address } } };
  };
  return {
    disks: when(or(has("disks", v, context), isSet(v.iso)), drives(v, storage)),
    controllers: when(isSet(v.network_config), [{ type: "scsi", model: "virtio-scsi" }]),
    interfaces: when(has("interfaces", v, context), interfaces(v, context)),
    serials: [{ target: { port: 0 }, log: ifSet(v.serial_log, (file) => ({ file, append: "on" })) }],
    channels: when(v.agent, [{ source: { unix: {} }, target: { virt_io: { name: "org.qemu.guest_agent.0" } } }]),
    // Boot loaders expect a display adapter, and an installer needs a screen.
    videos: when(or(isSet(v.network_config), isSet(v.iso)), [{ model: VGA }]),
    graphics: when(isSet(v.iso), [{ vnc: { auto_port: true, listen: "127.0.0.1" } }]),
    hostdevs: ifSet(v.pci_devices, (all) => loop(all, { as: "pci", value: passThrough })),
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
    running: v.running,
    autostart: v.autostart,
    os: os(v),
    // Without ACPI, q35 has no network.
    features: { acpi: true, apic: {} },
    cpu: { mode: v.cpu_mode, model: v.cpu_model, features: ifSet(v.cpu_features, features) },
    ...tuning(v),
    devices: devices(v, storage, context),
    // The provider never forces a shutdown that it has asked for: the apply then fails, with the machine unharmed.
    destroy: when(or(isSet(v.network_config), v.clean_shutdown), { shutdown: { timeout: SHUTDOWN_SECONDS } }),
  };
}
