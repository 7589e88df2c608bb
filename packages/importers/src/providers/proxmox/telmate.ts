import { formatSize, GiB, MiB, parseSize } from "@topoform/model";
import { type Nic, NOT_KNOWN, type Settings } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { addMachine, amount, macOf, nameOf, sizeText, unless } from "../values.ts";
import { existingFile } from "./bpg.ts";
import { type Cluster, type IpConfig, inBootOrder } from "./cluster.ts";

export const TELMATE_VM = /^proxmox_vm_qemu$/;

interface Drive {
  slot: string;
  kind: "disk" | "cdrom" | "other";
  attributes: Attributes;
}

/** Adds the VMs of Telmate/proxmox, in its 2.x and 3.x layouts. */
export function addTelmateMachines(cluster: Cluster, catalogue: Catalogue): void {
  const resources = catalogue.take(TELMATE_VM);
  const ids = new Map(resources.map((resource) => [nameOf(resource) ?? "", vmidOf(resource.attributes)]));
  for (const resource of resources) addVm(cluster, resource, ids);
}

/** `vmid` is unset where Proxmox chose it; the id, `pve/qemu/102`, then tells. */
function vmidOf(vm: Attributes): number | undefined {
  return vm.positive("vmid") ?? (Number(/\/qemu\/(\d+)$/.exec(vm.text("id") ?? "")?.[1]) || undefined);
}

function addVm(cluster: Cluster, resource: Resource, ids: Map<string, number | undefined>): void {
  const vm = resource.attributes;
  const machine = addMachine(cluster.site, resource);
  machine.host = cluster.named(
    "hosts",
    vm,
    ["target_node", "current_node"].find((path) => vm.text(path)) ?? "target_nodes",
  );
  machine.number = vmidOf(vm);
  const boot = [vm.text("bootdisk") ?? [], vm.text("boot")?.replace("order=", "").split(";") ?? []].flat();

  const drives = drivesOf(vm);
  const disks = drives.filter(({ kind }) => kind === "disk");
  machine.disks = inBootOrder(disks, boot).map(({ attributes }) => ({
    size: diskSize(attributes.text("size")),
    pool: cluster.named("pools", attributes, "storage"),
  }));
  const [clone, cloneId] = [vm.text("clone"), vm.positive("clone_id")];
  if (clone !== undefined || cloneId !== undefined) {
    machine.disks[0] = {
      ...machine.disks[0],
      image: cluster.template(cloneId ?? ids.get(clone ?? " "), clone, undefined),
    };
  }

  const dns = vm.text("nameserver")?.split(/[\s,]+/) ?? [];
  const cards = vm.blocks("network").toSorted((a, b) => (a.number("id") ?? 0) - (b.number("id") ?? 0));
  machine.nics = cards.map((card, place) => {
    const number = card.number("id") ?? place;
    const nic: Nic = {
      network: cluster.network(card.text("bridge"), card.positive("tag"), card.positive("mtu")),
      mac: macOf(card.text("macaddr")),
      settings: { boot: (place === 0 && vm.flag("pxe")) || undefined },
    };
    const config = vm.text(`ipconfig${number}`);
    if (config !== undefined) cluster.configure(machine, nic, ipConfigOf(config), dns);
    return nic;
  });
  cluster.user(vm.text("ciuser"));
  const iso = vm.text("iso") ?? drives.find(({ kind }) => kind === "cdrom")?.attributes.text("iso");
  machine.settings = { ...hardwareOf(vm), iso: iso === undefined ? undefined : existingFile(cluster, iso) };
}

function hardwareOf(vm: Attributes): Settings {
  // Late 3.x moved these into a block, and left the old attributes at 0.
  const cpu = vm.blocks("cpu")[0] ?? vm;
  const cores = cpu.positive("cores") ?? amount(vm, "cores", 1);
  const sockets = cpu.positive("sockets") ?? amount(vm, "sockets", 1);
  return {
    cpus: cores === NOT_KNOWN || sockets === NOT_KNOWN ? NOT_KNOWN : cores * sockets,
    memory: sizeText(amount(vm, "memory", 512), MiB),
    pin: cpu.text("affinity"),
    firmware: vm.text("bios") === "ovmf" ? "uefi" : undefined,
    agent: vm.flag("agent") || undefined,
    autostart: unless(vm.flag("start_at_node_boot") || vm.flag("onboot"), true),
    running: vm.text("vm_state") === "stopped" ? false : undefined,
    tags: vm.text("tags")?.match(/[^;,\s]+/g) ?? [],
    proxmox: {
      machine: vm.text("machine"),
      cpu: vm.text("cpu.type") ?? vm.text("cpu_type") ?? vm.text("cpu"),
      resource_pool: vm.text("pool"),
    },
  };
}

function drivesOf(vm: Attributes): Drive[] {
  const flat = vm.blocks("disk").map((attributes, place): Drive => {
    // `type` is the bus in 2.x, and the kind of drive in 3.x.
    const type = attributes.text("type") ?? "disk";
    const slot = attributes.text("slot") ?? String(place);
    const cdrom = type === "cdrom" || attributes.text("media") === "cdrom";
    const kind = cdrom ? "cdrom" : /cloudinit|ignore/.test(type) ? "other" : "disk";
    return { slot: /^\d/.test(slot) ? type + slot : slot, kind, attributes };
  });
  const nested = ["scsi", "virtio", "sata", "ide"].flatMap((name) => {
    const bus = vm.block(`disks.${name}`);
    const slots = [...bus.values.keys()].sort((a, b) => Number(a.slice(name.length)) - Number(b.slice(name.length)));
    return slots.flatMap((slot) =>
      (["disk", "cdrom"] as const).flatMap((kind) =>
        bus.blocks(`${slot}.${kind}`).map((attributes): Drive => ({ slot, kind, attributes })),
      ),
    );
  });
  return [...flat, ...nested];
}

/** `32G`, or a bare number of gibibytes. */
function diskSize(text: string | undefined): string {
  const bytes = parseSize(text?.slice(0, 40) ?? "");
  return bytes === null ? sizeText(Number(text), GiB) : formatSize(bytes);
}

/** Reads `ip=10.0.0.5/24,gw=10.0.0.1,ip6=auto`. */
function ipConfigOf(text: string): IpConfig {
  const values = new Map(text.split(",").map((pair) => [pair.split("=")[0]?.trim(), pair.split("=")[1]?.trim()]));
  return {
    ipv4: { address: values.get("ip"), gateway: values.get("gw") },
    ipv6: { address: values.get("ip6"), gateway: values.get("gw6") },
  };
}
