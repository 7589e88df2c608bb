import { GiB, MiB } from "@topoform/model";
import { type Machine, type Nic, NOT_KNOWN, type Reference, type Settings, type Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { Matcher } from "../matcher.ts";
import { addMachine, amount, fileStem, imageAt, labelOf, macOf, sizeText, unless } from "../values.ts";
import { type Cluster, inBootOrder } from "./cluster.ts";

export const BPG_VM = /^proxmox_(?:virtual_environment_)?vm2?$/;

/** Adds the VMs of bpg/proxmox. Gives the machine made from each resource. */
export function addBpgMachines(cluster: Cluster, catalogue: Catalogue): Map<Resource, Machine> {
  const files = new Files(cluster, catalogue);
  return new Map(catalogue.take(BPG_VM).map((resource) => [resource, addVm(cluster, files, resource)]));
}

function addVm(cluster: Cluster, files: Files, resource: Resource): Machine {
  const vm = resource.attributes;
  const machine = addMachine(cluster.site, resource);
  machine.host = cluster.named("hosts", vm, "node_name");
  machine.number = vm.positive("vm_id") ?? vm.positive("id");
  const boot = vm.texts("boot_order");

  const drives = vm.blocks("disk").map((disk) => ({ disk, slot: disk.text("interface") ?? "" }));
  machine.disks = inBootOrder(drives, boot).map(({ disk }) => ({
    size: sizeText(disk.positive("size"), GiB),
    pool: cluster.named("pools", disk, "datastore_id"),
    image: files.in(resource, disk, disk.has("import_from") ? "import_from" : "file_id"),
  }));
  if (vm.has("clone")) {
    const host = vm.text("clone.node_name");
    const image = cluster.template(
      vm.positive("clone.vm_id"),
      undefined,
      host ? cluster.site.named("hosts", host) : undefined,
    );
    machine.disks[0] = { ...machine.disks[0], image };
  }

  const configs = vm.blocks("initialization.ip_config");
  const dns = [...vm.texts("initialization.dns.servers"), ...(vm.text("initialization.dns.server")?.split(" ") ?? [])];
  machine.nics = vm.blocks("network_device").map((device, place) => {
    const nic: Nic = {
      network: cluster.network(device.text("bridge"), device.positive("vlan_id"), device.positive("mtu")),
      mac: macOf(device.text("mac_address")),
      settings: { boot: boot[0] === `net${place}` || undefined },
    };
    const config = configs[place];
    const family = (name: string) => ({
      address: config?.text(`${name}.address`),
      gateway: config?.text(`${name}.gateway`),
    });
    if (config) cluster.configure(machine, nic, { ipv4: family("ipv4"), ipv6: family("ipv6") }, dns);
    return nic;
  });
  cluster.user(vm.text("initialization.user_account.username"));
  machine.settings = { ...hardwareOf(vm), iso: files.in(resource, vm.block("cdrom"), "file_id") };
  return machine;
}

function hardwareOf(vm: Attributes): Settings {
  const cores = amount(vm, "cpu.cores", 1);
  const sockets = amount(vm, "cpu.sockets", 1);
  // A clone has its template's size unless it states its own.
  const inherits = (block: string): boolean => vm.has("clone") && !vm.has(block);
  const hugepages = vm.positive("memory.hugepages");
  return {
    cpus: cores === NOT_KNOWN || sockets === NOT_KNOWN || inherits("cpu") ? NOT_KNOWN : cores * sockets,
    memory: inherits("memory") ? NOT_KNOWN : sizeText(amount(vm, "memory.dedicated", 512), MiB),
    pin: vm.text("cpu.affinity"),
    hugepages: hugepages && sizeText(hugepages, MiB),
    devices: vm.blocks("hostpci").map((device) => ({ pci: device.text("id"), mapping: device.text("mapping") })),
    firmware: vm.text("bios") === "ovmf" ? "uefi" : undefined,
    agent: vm.flag("agent.enabled") || undefined,
    autostart: unless(vm.flag("on_boot"), true),
    running: unless(vm.flag("started"), true),
    tags: vm.texts("tags"),
    proxmox: { machine: vm.text("machine"), cpu: vm.text("cpu.type"), resource_pool: vm.text("pool_id") },
  };
}

/** The images and ISOs that the file downloads or uploads. */
class Files {
  private readonly cluster: Cluster;
  private readonly matcher: Matcher;
  private readonly images = new Map<Resource | undefined, Thing>();
  /** Each host has its own copy of an image, so several files may be one image. */
  private readonly only: Thing | undefined;

  constructor(cluster: Cluster, catalogue: Catalogue) {
    this.cluster = cluster;
    const files = catalogue
      .managed(/^proxmox_(?:virtual_environment_)?(?:download_)?file$/)
      .filter(({ attributes }) => attributes.has("url") || attributes.has("source_file"))
      .filter(({ attributes }) => !/snippets|vztmpl|backup/.test(attributes.text("content_type") ?? ""));
    for (const file of files) {
      const { attributes } = catalogue.carry(file);
      const url = attributes.text("url") ?? attributes.text("source_file.path");
      const image = imageAt(cluster.site, file.address, url, labelOf(file));
      if (attributes.text("checksum_algorithm") === "sha256") image.settings.sha256 = attributes.text("checksum");
      this.images.set(file, image);
    }
    this.matcher = new Matcher(files);
    const distinct = [...new Set(this.images.values())];
    this.only = distinct.length === 1 ? distinct[0] : undefined;
  }

  /** The image that an attribute of a VM's disk or drive names. */
  in(vm: Resource, owner: Attributes, path: string): Reference | undefined {
    if (!owner.has(path)) return undefined;
    const id = owner.text(path);
    if (id === undefined) return this.only ?? this.images.get(this.matcher.guess(vm)) ?? NOT_KNOWN;
    if (id === "none" || id === "cdrom") return undefined;
    return this.images.get(this.matcher.byId(id)) ?? existingFile(this.cluster, id);
  }
}

/** An image that a datastore already holds, known by its volume id: `local:iso/debian.iso`. */
export function existingFile(cluster: Cluster, id: string): Thing {
  const image = cluster.site.named("images", id, fileStem(id));
  if (/\.iso$/i.test(id)) image.settings.format = "iso";
  return image;
}
