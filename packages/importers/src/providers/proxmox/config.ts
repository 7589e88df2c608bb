// A guest's configuration as Proxmox keeps it, in the shape that bpg/proxmox gives it on import.
import { type Attributes, UNKNOWN } from "../../read/attributes.ts";
import {
  bootOrderOf,
  gibibytesOf,
  ipConfigOf,
  linesOf,
  type Options,
  optionsOf,
  snippetsOf,
  startupOf,
  wordsOf,
} from "./options.ts";

const NIC_MODELS = ["virtio", "e1000", "e1000e", "rtl8139", "vmxnet3"];

/** The settings whose names match, such as `net0` and `net1`, in order. */
function numbered(config: Attributes, name: RegExp, first?: string): (Options & { slot: string })[] {
  const slots = [...config.values.keys()]
    .filter((key) => name.test(key))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return slots.map((slot) => ({ ...optionsOf(config.text(slot), first), slot }));
}

const hasGaps = (items: { slot: string }[]): boolean =>
  items.some(({ slot }, place) => Number(/\d+$/.exec(slot)) !== place);

/** `qm config` prints notes and keys as a URL would hold them, and the API only keys. */
function decoded(text: string | undefined): string | undefined {
  return text?.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split("%"), (hex) => Number.parseInt(hex, 16))),
  );
}

function shared(config: Attributes): object {
  const status = config.text("status");
  return {
    ...{ node_name: config.get("node"), vm_id: config.get("vmid"), pool_id: config.get("pool") },
    description: config.has("digest") ? config.get("description") : decoded(config.text("description")),
    ...{
      tags: wordsOf(config.text("tags")),
      startup: startupOf(config.text("startup")),
      template: config.get("template"),
    },
    ...{
      protection: config.get("protection"),
      hook_script_file_id: config.get("hookscript"),
      started: status !== "stopped",
    },
  };
}

const unlessListed = (config: Attributes): string[] => (config.has("status") ? [] : ["started"]);
const resolvers = (config: Attributes): object => ({
  servers: wordsOf(config.text("nameserver")),
  domain: config.get("searchdomain"),
});

function diskOf({ slot, file = "", size, ...options }: Options): object {
  if (file.startsWith("/")) return { interface: slot, path_in_datastore: file };
  const limit = (name: string, key: string): object => ({
    [name]: options[key],
    [`${name}_burstable`]: options[`${key}_max`],
  });
  return {
    ...options,
    ...{
      interface: slot,
      datastore_id: file.split(":")[0],
      size: gibibytesOf(size?.replace(/^\d+$/, (bytes) => `${Number(bytes) / 1024}K`)),
    },
    speed: {
      ...limit("read", "mbps_rd"),
      ...limit("write", "mbps_wr"),
      ...limit("iops_read", "iops_rd"),
      ...limit("iops_write", "iops_wr"),
    },
  };
}

function devicesOf(config: Attributes): object {
  const one = (name: string, first?: string): Options[] =>
    config.has(name) ? [optionsOf(config.text(name), first)] : [];
  return {
    hostpci: numbered(config, /^hostpci\d+$/, "host").map(
      ({ slot, host, romfile, rombar = "1", "x-vga": xvga, ...rest }) => ({
        ...rest,
        device: slot,
        id: host,
        rom_file: romfile,
        rombar,
        xvga,
      }),
    ),
    usb: numbered(config, /^usb\d+$/, "host"),
    serial_device: numbered(config, /^serial\d$/, "device"),
    rng: one("rng0", "source"),
    vga: one("vga", "type"),
    audio_device: one("audio0").map(({ device, driver = "spice" }) => ({ device, driver })),
    tpm_state: one("tpmstate0").map(({ version = "v1.2" }) => ({ version })),
    efi_disk: one("efidisk0").map(({ efitype = "2m", "pre-enrolled-keys": keys }) => ({
      type: efitype,
      pre_enrolled_keys: keys,
    })),
  };
}

export function qemuConfig(config: Attributes): object {
  const drives = numbered(config, /^(?:scsi|virtio|sata|ide)\d+$/, "file");
  const cloudInit = drives.find(({ file }) => /cloudinit/.test(file ?? ""));
  const cd = drives.find((drive) => drive.media === "cdrom" && drive !== cloudInit && drive.file?.includes(":"));
  const cards = numbered(config, /^net\d+$/);
  const [cpu, agent] = [optionsOf(config.text("cpu"), "cputype"), optionsOf(config.text("agent"), "enabled")];
  const modelOf = (card: Options): string | undefined => NIC_MODELS.find((model) => card[model]);
  const isOdd = hasGaps(cards) || !cards.every(modelOf);
  return {
    ...shared(config),
    ...{
      name: config.get("name"),
      bios: config.get("bios"),
      machine: config.get("machine"),
      hotplug: config.get("hotplug"),
    },
    ...{ acpi: config.get("acpi"), tablet_device: config.get("tablet"), keyboard_layout: config.get("keyboard") },
    ...{ scsi_hardware: config.get("scsihw") ?? "lsi", on_boot: config.get("onboot") ?? false },
    boot_order: bootOrderOf(config.text("boot")),
    operating_system: { type: config.get("ostype") },
    agent: { enabled: agent.enabled, trim: agent.fstrim_cloned_disks, type: agent.type },
    cpu: {
      ...{
        cores: config.get("cores"),
        sockets: config.get("sockets"),
        type: cpu.cputype,
        flags: cpu.flags?.split(";"),
      },
      ...{ numa: config.get("numa"), hotplugged: config.get("vcpus"), affinity: config.get("affinity") },
      ...{ limit: config.get("cpulimit"), units: config.get("cpuunits"), architecture: config.get("arch") },
    },
    memory: {
      ...{ dedicated: optionsOf(config.text("memory"), "current").current, floating: config.get("balloon") },
      ...{
        hugepages: config.get("hugepages"),
        keep_hugepages: config.get("keephugepages"),
        shared: optionsOf(config.text("ivshmem")).size,
      },
    },
    disk: drives.filter((drive) => drive.media !== "cdrom" && drive !== cloudInit).map(diskOf),
    cdrom: cd && { file_id: cd.file, interface: cd.slot },
    network_device: cards.map((card) => ({
      ...{ ...card, model: modelOf(card), mac_address: card[modelOf(card) ?? ""] },
      ...{ vlan_id: card.tag, rate_limit: card.rate, disconnected: card.link_down },
    })),
    ...devicesOf(config),
    initialization: cloudInit && {
      ...{ interface: cloudInit.slot, type: config.get("citype"), upgrade: config.get("ciupgrade") },
      ...{ ...snippetsOf(config.text("cicustom")), dns: resolvers(config) },
      user_account: {
        username: config.get("ciuser"),
        password: config.get("cipassword"),
        keys: linesOf(decoded(config.text("sshkeys"))),
      },
      ip_config: cards.map(({ slot }) => ipConfigOf(optionsOf(config.text(slot.replace("net", "ipconfig"))))),
    },
    untold: [
      ...unlessListed(config),
      ...(isOdd ? ["network_device", "initialization.ip_config"] : []),
      ...(config.has(`ipconfig${cards.length}`) ? ["initialization.ip_config"] : []),
      // The provider takes its own default for one that Proxmox leaves unsaid.
      ...(config.has("scsihw") ? [] : ["scsi_hardware"]),
      ...(config.has("memory") ? [] : ["memory"]),
    ],
  };
}

export function lxcConfig(config: Attributes): object {
  const root = optionsOf(config.text("rootfs"), "volume");
  const features = optionsOf(config.text("features"));
  const cards = numbered(config, /^net\d+$/);
  const mounted = ({ mountoptions, ...rest }: Options): object => ({ ...rest, mount_options: wordsOf(mountoptions) });
  return {
    ...shared(config),
    ...{ unprivileged: config.get("unprivileged"), start_on_boot: config.get("onboot") ?? false },
    operating_system: { type: config.get("ostype") },
    // Without a number of cores it has all of its host's.
    cpu: {
      cores: config.get("cores") ?? UNKNOWN,
      architecture: config.get("arch"),
      limit: config.get("cpulimit"),
      units: config.get("cpuunits"),
    },
    memory: { dedicated: config.get("memory"), swap: config.get("swap") ?? 512 },
    console: { enabled: config.get("console"), type: config.get("cmode"), tty_count: config.get("tty") },
    features: { ...features, mount: wordsOf(features.mount) },
    disk: { ...mounted(root), datastore_id: root.volume?.split(":")[0], size: gibibytesOf(root.size) },
    mount_point: numbered(config, /^mp\d+$/, "volume").map((mount) => ({
      ...mounted(mount),
      path: mount.mp,
      read_only: mount.ro,
    })),
    device_passthrough: numbered(config, /^dev\d+$/, "path").map((device) => ({
      ...device,
      deny_write: device["deny-write"],
    })),
    network_interface: cards.map((card) => ({
      ...card,
      mac_address: card.hwaddr,
      vlan_id: card.tag,
      rate_limit: card.rate,
      host_managed: card["host-managed"],
    })),
    initialization: {
      hostname: config.get("hostname"),
      entrypoint: config.get("entrypoint"),
      dns: resolvers(config),
      ip_config: cards.map(ipConfigOf),
    },
    untold: [
      ...unlessListed(config),
      ...(hasGaps(cards) ? ["network_interface", "initialization.ip_config"] : []),
      ...(config.has("memory") && config.has("swap") ? [] : ["memory"]),
    ],
  };
}
