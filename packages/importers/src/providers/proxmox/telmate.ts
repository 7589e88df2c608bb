// The virtual machines of Telmate/proxmox, in its 2.x and 3.x layouts, in the shape that bpg/proxmox gives them.
import { type Attributes, UNKNOWN } from "../../read/attributes.ts";
import { bootOrderOf, gibibytesOf, ipConfigOf, linesOf, optionsOf, snippetsOf, startupOf, wordsOf } from "./options.ts";

interface Drive {
  slot: string;
  kind: string;
  values: Attributes;
}

const CPU_FLAGS = `md-clear pcid spec-ctrl ssbd ibpb virt-ssbd amd-ssbd amd-no-ssb pdpe1gb hv-tlbflush hv-evmcs aes`;

/** The first of some attributes that is set. Later releases renamed many, and left the old ones at zero. */
export function either(owner: Attributes, ...paths: string[]): unknown {
  const values = paths.map((path) => owner.get(path));
  return values.find((value) => value && value !== UNKNOWN) ?? values.find((value) => value !== null);
}

/** What VMs and containers share. `vmid` is unset where Proxmox chose it; the id, `pve/qemu/102`, then tells. */
export function telmateGuest(guest: Attributes): object {
  const [, host, id] = /^([^/]+)\/(?:qemu|lxc)\/(\d+)$/.exec(guest.text("id") ?? "") ?? [];
  const turn = guest.block("startup_shutdown");
  return {
    node_name: guest.text("current_node") ?? host ?? guest.text("target_node") ?? guest.texts("target_nodes")[0],
    vm_id: guest.positive("vmid") ?? guest.positive("guest_id") ?? id,
    description: either(guest, "description", "desc"),
    tags: guest.texts("tags").flatMap(wordsOf),
    pool_id: guest.get("pool"),
    protection: guest.get("protection"),
    startup: guest.has("startup_shutdown")
      ? { order: turn.get("order"), up_delay: turn.get("startup_delay"), down_delay: turn.get("shutdown_timeout") }
      : startupOf(guest.text("startup")),
  };
}

/** The blocks of `usbs { usb0 { KIND { … } } }` and the like, in the order of their slots. */
export function slotted(owner: Attributes, ...kinds: string[]): Drive[] {
  const slots = [...owner.values.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return slots.flatMap((slot) =>
    kinds.flatMap((kind) => owner.blocks(`${slot}.${kind}`).map((values) => ({ slot, kind, values }))),
  );
}

function drivesOf(vm: Attributes): Drive[] {
  const flat = vm.blocks("disk").map((values, place): Drive => {
    // `type` is the bus in 2.x, and the kind of drive in 3.x.
    const [type = "disk", slot = String(place)] = [values.text("type"), values.text("slot")];
    const isOld = /^\d/.test(slot);
    const kind =
      values.text("media") === "cdrom"
        ? "cdrom"
        : values.flag("passthrough") && type === "disk"
          ? "passthrough"
          : isOld
            ? "disk"
            : type;
    return { slot: isOld ? type + slot : slot, kind, values };
  });
  const buses = ["scsi", "virtio", "sata", "ide"].map((bus) => vm.block(`disks.${bus}`));
  const ignored = buses.flatMap((bus) =>
    [...bus.values.keys()]
      .filter((slot) => bus.flag(`${slot}.ignore`))
      .map((slot) => ({ slot, kind: "ignore", values: bus })),
  );
  return [...flat, ...buses.flatMap((bus) => slotted(bus, "disk", "passthrough", "cdrom", "cloudinit")), ...ignored];
}

function diskOf({ slot, kind, values }: Drive): object {
  if (kind === "passthrough")
    return { interface: slot, path_in_datastore: values.text("file") ?? values.text("disk_file") };
  const isOn = (...paths: string[]): boolean => paths.some((path) => values.flag(path));
  const limit = (name: string, unit: string, way: string): object => ({
    [name]: values.get(`${unit}_${way}_concurrent`),
    [`${name}_burstable`]: values.get(`${unit}_${way}_burst`),
  });
  return {
    ...{ interface: slot, datastore_id: values.get("storage"), size: gibibytesOf(values.text("size")) },
    ...{ cache: values.get("cache"), aio: either(values, "asyncio", "aio"), serial: values.get("serial") },
    discard: isOn("discard") || values.text("discard") === "on" ? "on" : "ignore",
    ...{ ssd: isOn("emulatessd", "ssd"), iothread: isOn("iothread"), backup: values.get("backup") },
    // Unlike Proxmox, this provider replicates nothing unless told to.
    replicate: values.isUnknown("replicate") ? undefined : isOn("replicate"),
    speed: {
      ...limit("read", "mbps", "r"),
      ...limit("write", "mbps", "wr"),
      ...limit("iops_read", "iops", "r"),
      ...limit("iops_write", "iops", "wr"),
    },
  };
}

function cpuOf(vm: Attributes): object {
  const flag = (name: string): string[] => {
    const state = vm.text(`cpu.flags.${name.replaceAll("-", "_").replace("pdpe", "pbpe")}`);
    return state ? [`${state === "on" ? "+" : "-"}${name}`] : [];
  };
  return {
    ...{
      cores: either(vm, "cpu.cores", "cores") || undefined,
      sockets: either(vm, "cpu.sockets", "sockets") || undefined,
    },
    type: vm.text("cpu.type") ?? vm.text("cpu_type") ?? vm.text("cpu") ?? (vm.partial ? undefined : "host"),
    ...{ numa: either(vm, "cpu.numa", "numa"), hotplugged: either(vm, "cpu.vcores", "vcpus") },
    ...{ affinity: vm.get("cpu.affinity"), limit: vm.get("cpu.limit"), units: vm.get("cpu.units") },
    flags: CPU_FLAGS.split(" ").flatMap(flag),
  };
}

function devicesOf(vm: Attributes): object {
  const listed = (name: string): Drive[] =>
    vm.blocks(name).map((values, place) => ({ slot: values.text("id") ?? `${place}`, kind: name, values }));
  const pci = [...listed("hostpci"), ...listed("pci"), ...slotted(vm.block("pcis"), "mapping", "raw")];
  const usb = [...listed("usb"), ...slotted(vm.block("usbs"), "device", "mapping", "port", "spice")];
  return {
    hostpci: pci.map(({ slot, values }) => ({
      ...{
        device: `hostpci${slot.replace("pci", "")}`,
        id: either(values, "raw_id", "host"),
        mapping: values.get("mapping_id"),
      },
      ...{
        mdev: values.get("mdev"),
        pcie: values.get("pcie"),
        rombar: values.flag("rombar") ?? true,
        xvga: values.get("primary_gpu"),
      },
    })),
    usb: usb.map(({ values }) => ({
      host: values.has("mapping_id") ? undefined : (either(values, "device_id", "port_id", "host") ?? "spice"),
      ...{ mapping: values.get("mapping_id"), usb3: values.get("usb3") },
    })),
    serial_device: vm.blocks("serial").map((port) => ({ device: port.get("type") })),
    rng: vm.blocks("rng").map((rng) => ({ source: rng.get("source") })),
    vga: { type: vm.get("vga.type"), memory: vm.positive("vga.memory") },
    tpm_state: vm.blocks("tpm_state").map((tpm) => ({ version: tpm.get("version") })),
    efi_disk: vm
      .blocks("efidisk")
      .map((efi) => ({ type: efi.get("efitype"), pre_enrolled_keys: efi.get("pre_enrolled_keys") })),
    smbios: vm.get("smbios"),
  };
}

function initializationOf(vm: Attributes, cards: number[], drive: Drive | undefined): object | undefined {
  const configs = cards.map((number) => vm.get(`ipconfig${number}`));
  const account = { username: vm.get("ciuser"), password: vm.get("cipassword"), keys: linesOf(vm.text("sshkeys")) };
  if (!drive && !vm.has("cicustom") && !vm.has("ciuser") && cards.every((number) => !vm.has(`ipconfig${number}`)))
    return undefined;
  return {
    ...{
      interface: drive?.slot,
      upgrade: vm.get("ciupgrade"),
      ...snippetsOf(vm.text("cicustom")),
      user_account: account,
    },
    dns: { servers: wordsOf(vm.text("nameserver")), domain: vm.get("searchdomain") },
    ip_config: configs.map((config) => ipConfigOf(typeof config === "string" ? optionsOf(config) : { ip: config })),
  };
}

/** What a state of this provider cannot be trusted to tell in full. */
function untoldIn(vm: Attributes, drives: Drive[], cards: number[]): string[] {
  const isOld = !vm.values.has("disks");
  const hasGaps = cards.some((number, place) => number !== place);
  return [
    ...(isOld || drives.some(({ kind }) => kind === "ignore") ? ["disk"] : []),
    ...(isOld || hasGaps ? ["network_device", "initialization"] : []),
    ...(vm.blocks("cpu").length === 0 ? ["cpu.flags", "cpu.limit"] : []),
    // It keeps a MAC as the configuration spelt it, whatever Proxmox has.
    ...cards.map((_, place) => `network_device.${place}.mac_address`),
    ...(vm.has("vm_state") ? [] : ["started"]),
  ];
}

/** `templates` gives the VM id of each name. */
export function telmateVm(vm: Attributes, templates: Map<string | undefined, number | undefined>): object {
  const drives = drivesOf(vm);
  const cards = vm.blocks("network").toSorted((a, b) => (a.number("id") ?? 0) - (b.number("id") ?? 0));
  const numbers = cards.map((card, place) => card.number("id") ?? place);
  const [clone, cloneId] = [vm.text("clone"), vm.positive("clone_id")];
  const cd = drives.find(({ kind }) => kind === "cdrom");
  const iso = vm.text("iso") ?? cd?.values.text("iso");
  return {
    ...telmateGuest(vm),
    ...{ name: vm.get("name"), bios: vm.get("bios"), machine: vm.get("machine"), hotplug: vm.get("hotplug") },
    ...{ scsi_hardware: vm.get("scsihw") ?? "lsi", tablet_device: vm.get("tablet"), kvm_arguments: vm.get("args") },
    ...{ on_boot: either(vm, "start_at_node_boot", "onboot") ?? false, started: vm.text("vm_state") !== "stopped" },
    boot_order: bootOrderOf(vm.text("boot")) ?? [vm.flag("pxe") ? "net0" : [], vm.text("bootdisk") ?? []].flat(),
    operating_system: { type: vm.get("qemu_os") },
    agent: { enabled: vm.get("agent") },
    clone: (clone ?? cloneId) && { vm_id: cloneId ?? templates.get(clone), name: clone },
    cpu: cpuOf(vm),
    memory: { dedicated: vm.get("memory"), floating: vm.get("balloon") },
    disk: drives.filter(({ kind }) => kind === "disk" || kind === "passthrough").map(diskOf),
    cdrom: iso && { file_id: iso, interface: cd?.slot ?? "ide2" },
    network_device: cards.map((card) => ({
      ...{
        bridge: card.get("bridge"),
        model: card.get("model"),
        mac_address: card.get("macaddr"),
        vlan_id: card.get("tag"),
      },
      ...{ mtu: card.get("mtu"), firewall: card.get("firewall"), disconnected: card.get("link_down") },
      ...{ queues: card.get("queues"), rate_limit: card.get("rate") },
    })),
    ...devicesOf(vm),
    initialization: initializationOf(
      vm,
      numbers,
      drives.find(({ kind }) => kind === "cloudinit"),
    ),
    untold: untoldIn(vm, drives, numbers),
  };
}
