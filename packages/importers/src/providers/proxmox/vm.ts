import { canonicalPci, formatCpuList, GiB, MiB, parseCpuList, sameJson } from "@topoform/model";
import { type Disk, type Nic, NOT_KNOWN, type Settings, Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import { extraOf } from "../extra.ts";
import { amount, serialAsId, sizeText, unless } from "../values.ts";
import { DISK_ARGUMENTS, NIC_ARGUMENTS, PCI_ARGUMENTS, VM_ARGUMENTS } from "./arguments.ts";
import type { Cluster } from "./cluster.ts";
import type { Files } from "./files.ts";
import type { Guest } from "./guest.ts";
import { wordsOf } from "./options.ts";

const VIDEO: Partial<Record<string, string>> = { qxl: "qxl", virtio: "virtio", cirrus: "cirrus", none: "none" };
const USB_DEVICE = /^(?:[\da-f]{4}:[\da-f]{4}|\d+-\d+(?:\.\d+)*|spice)$/;

/** Leaves out a value that the design assumes anyway. */
type Unless = <T>(value: T | undefined, usual: T) => T | undefined;

/** A size in GiB. Only a disk that exists can have a part of one. */
export function diskSize({ machine }: Guest, gibibytes: number | undefined): string {
  if (gibibytes === undefined) return NOT_KNOWN;
  return machine.adopted ? sizeText(Math.round(gibibytes * 1024), MiB) : sizeText(Math.ceil(gibibytes), GiB);
}

function diskOf(cluster: Cluster, files: Files, guest: Guest, disk: Attributes, place: number, omit: Unless): Disk {
  const [, bus = "scsi", slot = place] = /^([a-z]+)(\d+)$/.exec(disk.text("interface") ?? "") ?? [];
  const discard = disk.isUnknown("discard") ? undefined : disk.text("discard") === "on";
  // A new disk has its id as its serial number.
  const id = guest.machine.adopted ? undefined : serialAsId(disk);
  return {
    id,
    size: diskSize(guest, disk.get("size") === null ? 8 : disk.positive("size")),
    pool: cluster.named("pools", disk, "datastore_id", "local-lvm"),
    image: files.in(guest.resource, disk, disk.has("import_from") ? "import_from" : "file_id"),
    settings: {
      ...{ bus: omit(bus, "scsi"), slot: unless(Number(slot), place), cache: unless(disk.text("cache"), "none") },
      // A new machine discards unless it says not to, and an adopted one only if it says so.
      discard: unless(discard, !guest.machine.adopted),
      ...{ ssd: disk.flag("ssd") || undefined, iothread: disk.flag("iothread") || undefined },
      proxmox: {
        ...{ backup: unless(disk.flag("backup"), true), replicate: unless(disk.flag("replicate"), true) },
        extra: extraOf(disk, { ...DISK_ARGUMENTS, serial: id ?? null }),
      },
    },
  };
}

function addDisks(cluster: Cluster, files: Files, guest: Guest, omit: Unless): void {
  const { values, machine } = guest;
  const all = values.blocks("disk");
  const volumes = all.filter((disk) => disk.has("datastore_id") || !disk.text("path_in_datastore")?.startsWith("/"));
  if (volumes.length < all.length) {
    guest.leaveAlone("disk");
    cluster.site.note(guest.resource.address, "A design has no key for a disk of the host that is passed through.");
  }
  const boot = values
    .texts("boot_order")
    .map((slot) => volumes.find((disk) => disk.text("interface") === slot))
    .find(Boolean);
  // The provider tells disks by their place in the list, and keeps each one's image there.
  if (boot && boot !== volumes[0]) guest.importAfresh();
  const inOrder = volumes.toSorted((a, b) => Number(b === boot) - Number(a === boot));
  machine.disks = inOrder.map((disk, place) => diskOf(cluster, files, guest, disk, place, omit));
  if (!values.has("clone")) return;
  machine.disks[0] = { ...machine.disks[0], image: files.template(guest.resource) };
}

function addNics(cluster: Cluster, guest: Guest, omit: Unless): void {
  const { values, machine } = guest;
  const cards = values.blocks("network_device").filter((card) => card.flag("enabled") !== false);
  // In a state, a gap between NICs is a block with nothing set. In a configuration, that is a NIC on vmbr0.
  const { isWritten } = cluster.catalogue;
  const present = cards.filter(
    (card) => isWritten || ["bridge", "model", "mac_address"].some((path) => card.has(path)),
  );
  // A design numbers its NICs without gaps, and has each on a bridge.
  const isOdd =
    present.length < values.list("network_device").length ||
    present.some((card) => !card.has("bridge") || card.number("mtu") === 1);
  if (isOdd) guest.leaveAlone("network_device", "initialization.ip_config");
  const [first] = values.texts("boot_order");
  machine.nics = present.map(
    (card, place): Nic => ({
      network: cluster.network(card),
      mac: guest.macOf(card, `network_device.${place}`),
      settings: {
        boot: first === `net${place}` || undefined,
        model: omit(card.text("model") ?? "virtio", "virtio"),
        proxmox: { firewall: card.flag("firewall") || undefined, extra: extraOf(card, NIC_ARGUMENTS) },
      },
    }),
  );
}

function addProcessorAndMemory({ catalogue }: Cluster, guest: Guest): void {
  const { values } = guest;
  const hasUsualType = catalogue.isWritten && !guest.inherits("cpu") && !values.isUnknown("cpu.type");
  const [cores, sockets] = [amount(values, "cpu.cores", 1), amount(values, "cpu.sockets", 1)];
  const threads = parseCpuList(values.text("cpu.affinity") ?? "");
  const pin = threads?.length ? formatCpuList(threads) : undefined;
  if (pin !== values.text("cpu.affinity")) guest.leaveAlone("cpu.affinity");
  const hugepages = values.positive("memory.hugepages");
  if (!hugepages && values.has("memory.hugepages")) guest.leaveAlone("memory.hugepages");
  const floating = values.positive("memory.floating");
  const hotplug = wordsOf(values.text("hotplug")).filter((word) => /^(?:disk|network|usb|memory|cpu)$/.test(word));
  const isUsual =
    values.text("hotplug") === undefined ||
    /^(?:1|disk,network,usb|disk,usb)$/.test(wordsOf(values.text("hotplug")).sort().join());
  if (!isUsual && (hotplug.join() || "0") !== values.text("hotplug")) guest.leaveAlone("hotplug");
  guest.set({
    cpus: cores === NOT_KNOWN || sockets === NOT_KNOWN || guest.inherits("cpu") ? NOT_KNOWN : cores * sockets,
    memory: guest.inherits("memory") ? NOT_KNOWN : sizeText(amount(values, "memory.dedicated", 512), MiB),
    sockets: sockets === NOT_KNOWN ? undefined : unless(sockets, 1),
    min_memory: floating && sizeText(floating, MiB),
    pin,
    hugepages: hugepages && sizeText(hugepages, MiB),
    proxmox: {
      cpu: values.text("cpu.type") ?? (hasUsualType ? "qemu64" : undefined),
      numa: values.flag("cpu.numa") || undefined,
      online_cpus: values.positive("cpu.hotplugged"),
      hotplug: isUsual || hotplug.length === 0 ? undefined : hotplug,
      extra: { hotplug: !isUsual && hotplug.length === 0 ? "0" : undefined },
    },
  });
}

/** Devices go under their keys where those say all of them, and otherwise under `extra`. */
function addDevices(guest: Guest): void {
  const { values } = guest;
  const [pci, usb, [rng]] = [values.blocks("hostpci"), values.blocks("usb"), values.blocks("rng")];
  const isPlain = (device: Attributes, place: number): boolean =>
    device.text("device") === `hostpci${place}` &&
    (!device.has("id") || canonicalPci(device.text("id") ?? "") === device.text("id")) &&
    (device.flag("pcie") ?? false) === /q35/.test(values.text("machine") ?? "") &&
    device.flag("rombar") === true &&
    !(device.flag("xvga") || device.text("mdev") || device.text("rom_file"));
  if (pci.every(isPlain))
    guest.set({ devices: pci.map((each) => ({ pci: each.text("id"), mapping: each.text("mapping") })) });
  else guest.setExtra(extraOf(values, { hostpci: [PCI_ARGUMENTS] }));

  const plugged = (each: Attributes): Settings => ({
    device: each.text("host"),
    mapping: each.text("mapping"),
    usb3: each.flag("usb3") || undefined,
  });
  if (usb.every((each) => each.has("mapping") || USB_DEVICE.test(each.text("host") ?? "")))
    guest.set({ usb: usb.map(plugged) });
  else guest.setExtra(extraOf(values, { usb: [{ host: null, mapping: null, usb3: false }] }));

  if (rng?.text("source") === "/dev/urandom") guest.set({ rng: true });
  else guest.setExtra(extraOf(values, { rng: [{ source: null }] }));

  const video = unless(values.text("vga.type"), "std");
  guest.set({ video: VIDEO[video ?? ""] });
  if (!VIDEO[video ?? ""]) guest.setExtra({ vga: { type: video } });
}

/** The boot order, unless it is the one that the design's keys give. */
function bootOrderOf({ values, machine }: Guest): string[] | undefined {
  const order = values.texts("boot_order");
  const disk = order.find((slot) => values.blocks("disk").some((each) => each.text("interface") === slot));
  const usual = [
    order[0]?.startsWith("net") ? order[0] : [],
    disk ?? [],
    (machine.settings.iso && values.text("cdrom.interface")) || [],
  ];
  return sameJson(order, usual.flat()) ? undefined : order;
}

/** Carries a virtual machine. */
export function addVm(cluster: Cluster, files: Files, guest: Guest): void {
  const { values, machine } = guest;
  const isAdopted = machine.adopted !== undefined;
  const system = values.text("operating_system.type");
  // Windows has other defaults in a design, which also takes an image's name as a sign of it.
  const names = [
    values.text("clone.name"),
    ...values.blocks("disk").flatMap((disk) => [disk.text("file_id"), disk.text("import_from")]),
  ];
  const isWindows = system?.startsWith("w") || /win|w2k/i.test(names.join());
  const omit: Unless = isWindows ? (value) => value : unless;
  if (machine.name === undefined) guest.leaveAlone("name");
  if (system === undefined) guest.leaveAlone("operating_system");
  addDisks(cluster, files, guest, omit);
  addNics(cluster, guest, omit);
  addProcessorAndMemory(cluster, guest);
  addDevices(guest);

  const isUefi = values.text("bios") === "ovmf";
  if (isWindows && isUefi && !values.has("machine")) guest.leaveAlone("machine");
  const iso = files.in(guest.resource, values.block("cdrom"), "file_id");
  const threaded = values
    .blocks("disk")
    .some((disk) => disk.flag("iothread") && disk.text("interface")?.startsWith("scsi"));
  const controller = values.isUnknown("scsi_hardware")
    ? undefined
    : (values.text("scsi_hardware") ?? "virtio-scsi-pci");
  guest.set({
    iso,
    os: system?.startsWith("w") ? "windows" : undefined,
    firmware: omit(isUefi ? "uefi" : "bios", "bios"),
    secure_boot: omit(isUefi && values.flag("efi_disk.pre_enrolled_keys") === true, false),
    tpm: omit(values.blocks("tpm_state").length > 0, false),
    // A new machine has the option on anyway. The key says that the guest runs an agent, which an apply waits for.
    agent: (values.flag("agent.enabled") && (isAdopted || !values.flag("agent.wait_for_ip.disabled"))) || undefined,
    autostart: unless(values.flag("on_boot"), true),
    proxmox: {
      machine: values.text("machine"),
      os_type: omit(system, "l26"),
      scsi_controller: unless(controller, threaded ? "virtio-scsi-single" : "virtio-scsi-pci"),
      cd_drive: iso && unless(values.text("cdrom.interface") ?? "ide3", "ide0"),
      cloud_init_drive: unless(values.text("initialization.interface"), "scsi30"),
    },
  });
  const extra = extraOf(values, isAdopted ? VM_ARGUMENTS : { ...VM_ARGUMENTS, migrate: true, stop_on_destroy: true });
  // A new machine has a serial port anyway.
  if (sameJson(extra.serial_device as [], [{ device: "socket" }])) extra.serial_device = undefined;
  guest.setExtra({ ...extra, boot_order: bootOrderOf(guest) });
  const image = machine.disks[0]?.image;
  if (image instanceof Thing && !values.has("initialization") && !values.partial) cluster.unseeded.add(image);
  else if (image instanceof Thing) cluster.seeded.add(image);
}
