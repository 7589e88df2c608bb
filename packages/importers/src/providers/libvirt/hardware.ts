// A domain's hardware, from either generation of the provider.
import { formatCpuList, MiB, parseCpuList } from "@topoform/model";
import type { Settings } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import { type Arguments, extraOf } from "../extra.ts";
import { amount, sizeText, unless } from "../values.ts";

/** Parts of a domain that no key stands for, and that hold no secret. */
const DOMAIN_ARGUMENTS: Arguments = {
  title: null,
  pm: null,
  on_crash: null,
  on_poweroff: null,
  on_reboot: null,
  numa_tune: null,
};

const among = (value: string | undefined, choices: string): string | undefined =>
  choices.split(" ").find((each) => each === value);

/** The bytes in one of libvirt's units, of which only `KB`, `MB` and so on are decimal. */
export function unitBytes(unit: string): number {
  const power = "bkmgt".indexOf(unit.charAt(0).toLowerCase());
  return (/^[kmgt]b$/i.test(unit) ? 1000 : 1024) ** Math.max(0, power);
}

/** Whether a domain is tuned for Windows, which has other defaults in a design. */
export function isWindows(domain: Attributes): boolean {
  return domain.has("features.hyper_v");
}

/** How a disk is attached. `place` is its place among the machine's disks. */
export function attachmentOf(drive: Attributes, place: number, windows: boolean): Settings {
  const bus = drive.flag("scsi") ? "scsi" : among(drive.text("target.bus"), `scsi sata ide${windows ? " virtio" : ""}`);
  const letter = /^[vsh]d([a-z])$/.exec(drive.text("target.dev") ?? "")?.[1];
  return {
    bus,
    slot: letter && unless(Number.parseInt(letter, 36) - 10, place),
    cache: among(drive.text("driver.cache"), "none writeback writethrough directsync unsafe"),
    discard: drive.text("driver.discard") === "unmap" || undefined,
    ssd: drive.number("target.rotation_rate") === 1 || undefined,
    iothread: drive.positive("driver.io_thread") === undefined ? undefined : true,
  };
}

/** An interface's model, unless it is the design's default. */
export function modelOf(nic: Attributes, windows: boolean): string | undefined {
  return among(nic.text("model.type"), `e1000 e1000e rtl8139 vmxnet3${windows ? " virtio" : ""}`);
}

function pciOf(address: Attributes): Settings | undefined {
  const hex = (path: string, width: number): string => (address.number(path) ?? 0).toString(16).padStart(width, "0");
  return address.has("bus")
    ? { pci: `${hex("domain", 4)}:${hex("bus", 2)}:${hex("slot", 2)}.${hex("function", 1)}` }
    : undefined;
}

function usbOf(source: Attributes): string | undefined {
  const ids = ["vendor.id", "product.id"].map((path) => source.text(path)?.replace(/^0x/, "").padStart(4, "0"));
  return ids.includes(undefined) ? undefined : ids.join(":");
}

function devicesOf(domain: Attributes, windows: true | undefined): Settings {
  const hostdevs = domain.blocks("devices.hostdevs");
  const channels = domain.blocks("devices.channels").map((channel) => channel.text("target.virt_io.name"));
  const has = (...paths: string[]): true | undefined =>
    paths.some((path) => domain.blocks(path).length > 0) || undefined;
  return {
    devices: hostdevs.map((device) => pciOf(device.block("subsys_pci.source.address"))),
    usb: hostdevs.map((device) => usbOf(device.block("subsys_usb.source"))),
    agent: domain.flag("qemu_agent") || channels.includes("org.qemu.guest_agent.0") || undefined,
    tpm: has("tpm", "devices.tpms") ?? (windows && false),
    rng: has("devices.rngs"),
    video: among(domain.text("video.type") ?? domain.text("devices.videos.model.type"), "qxl virtio cirrus none"),
  };
}

export function hardwareOf(domain: Attributes): Settings {
  // Before 0.9, memory is in MiB and a domain runs unless told not to.
  const isNew = ["devices", "os", "memory_unit", "unit"].some((path) => domain.values.has(path));
  const unit = isNew ? unitBytes(domain.text("memory_unit") ?? domain.text("unit") ?? "KiB") : MiB;
  const memory = amount(domain, "memory", (512 * MiB) / unit);
  const current =
    (domain.positive("current_memory") ?? Number.NaN) * unitBytes(domain.text("current_memory_unit") ?? "KiB");
  const machine = domain.text("machine") ?? domain.text("os.type_machine") ?? domain.text("os.machine");
  const loader = domain.text("firmware") ?? domain.text("os.loader") ?? domain.text("os.firmware");
  const pins = domain.blocks("cpu_tune.vcpu_pin").map((pin) => pin.text("cpu_set"));
  const threads = pins.length > 0 ? parseCpuList(pins.join(",")) : null;
  const page = domain.block("memory_backing.memory_huge_pages.hugepages");
  const features = domain.blocks("cpu.features").map((feature) => [feature.text("name"), feature.text("policy")]);
  const scsi = domain.blocks("devices.controllers").find((controller) => controller.text("type") === "scsi");
  const windows = isWindows(domain) || undefined;
  const stated = (path: string, unset: boolean): boolean | undefined =>
    domain.flag(path) ?? (domain.partial ? undefined : unset);
  return {
    cpus: amount(domain, "vcpu", 1),
    memory: sizeText(memory, unit),
    sockets: domain.positive("cpu.topology.sockets"),
    min_memory: current < Number(memory) * unit ? sizeText(current, 1) : undefined,
    pin: threads ? formatCpuList(threads) : undefined,
    hugepages: page.has("size") ? sizeText(page.positive("size"), unitBytes(page.text("unit") ?? "KiB")) : undefined,
    firmware: /efi|ovmf|edk2|aavmf/i.test(loader ?? "") ? "uefi" : windows && "bios",
    os: windows && "windows",
    secure_boot: domain.text("os.loader_secure") === "yes" || (windows && false),
    ...devicesOf(domain, windows),
    autostart: unless(stated("autostart", false), true),
    running: unless(stated("running", !isNew), true),
    libvirt: {
      type: unless(domain.text("type"), "kvm"),
      machine: unless(machine, "q35"),
      cpu: domain.text("cpu.model") ?? unless(unless(domain.text("cpu.mode"), "host-passthrough"), "custom"),
      cpu_features: Object.fromEntries(features.filter(([, policy]) => policy === "require" || policy === "disable")),
      scsi_controller: among(scsi?.text("model"), "lsilogic lsisas1078 vmpvscsi"),
      serial_log: domain.text("devices.serials.log.file"),
      extra: extraOf(domain, DOMAIN_ARGUMENTS),
    },
  };
}
