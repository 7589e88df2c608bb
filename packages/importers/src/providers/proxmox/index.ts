import type { Site } from "../../design/site.ts";
import { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Mapping } from "../mapping.ts";
import { nameOf } from "../values.ts";
import { addInitialization } from "./addressing.ts";
import { Cluster } from "./cluster.ts";
import { lxcConfig, qemuConfig } from "./config.ts";
import { addContainer } from "./container.ts";
import { Files } from "./files.ts";
import { addFirewalls } from "./firewalls.ts";
import { Guest } from "./guest.ts";
import { listing } from "./listing.ts";
import { telmateGuest, telmateVm } from "./telmate.ts";
import { telmateLxc, telmateLxcGuest } from "./telmate-containers.ts";
import { addVm } from "./vm.ts";

const VM = "proxmox_virtual_environment_vm";
const CONTAINER = "proxmox_virtual_environment_container";

/** bpg/proxmox, Telmate/proxmox and Proxmox's own listing. One file may mix them. */
export const proxmox: Mapping = {
  title: "Proxmox VE",
  numberKey: "vmid",
  types: /^proxmox_/,
  machines: /^proxmox_(?:(?:virtual_environment_)?(?:vm2?|container)|vm_qemu|lxc(?:_guest|_config)?|qemu_config)$/,
  quiet:
    /^(?:kvm|reboot_required|automatic_reboot\w*|ipv[46](?:_addresses)?|mac_addresses|network_interface_names|default_ipv[46]_address|ssh_(?:host|port)|define_connection_info|preprovision|os_type|full_clone|target_nodes?|linked_vmid|skip_ipv[46]|digest|meta|vmgenid|smbios1?|smbios\.uuid|overwrite\w*|content_type|node_name|datastore_id|file_name|size|verify|clone\.(?:retries|full|datastore_id)|cdrom\.(?:enabled|interface)|(?:efi_?disk|tpm_state|initialization)\.(?:datastore_id|storage|file_format)|(?:disk|mount_point|rootfs|mountpoint)\.(?:path_in_datastore|file_format|format|file|volume|storage_type|linked_disk_id|replicate|key|slot)|network\.type)$/,
  listing,
  map,
};

/** A guest of any source in bpg's shape, and the type that bpg has for it. */
function asBpg(resource: Resource, templates: Map<string | undefined, number | undefined>): [Resource, string] {
  const { type, attributes } = resource;
  const shaped = (values: object): Resource => ({ ...resource, attributes: Attributes.of(values, attributes.partial) });
  if (type === "proxmox_vm_qemu") return [shaped(telmateVm(attributes, templates)), VM];
  if (type === "proxmox_qemu_config") return [shaped(qemuConfig(attributes)), VM];
  if (type === "proxmox_lxc") return [shaped(telmateLxc(attributes)), CONTAINER];
  if (type === "proxmox_lxc_guest") return [shaped(telmateLxcGuest(attributes)), CONTAINER];
  if (type === "proxmox_lxc_config") return [shaped(lxcConfig(attributes)), CONTAINER];
  return [resource, type === CONTAINER ? CONTAINER : VM];
}

function map(catalogue: Catalogue): Site {
  const cluster = new Cluster(catalogue);
  const { site } = cluster;
  const sources = catalogue.take(proxmox.machines);
  const files = new Files(cluster, sources);
  const numberOf = ({ attributes }: Resource): number | undefined =>
    Attributes.of(telmateGuest(attributes)).positive("vm_id");
  const templates = new Map(
    sources.filter(({ type }) => type === "proxmox_vm_qemu").map((each) => [nameOf(each) ?? "", numberOf(each)]),
  );
  const guests: Guest[] = [];
  const others: (number | undefined)[] = [];
  for (const source of sources) {
    const [resource, type] = asBpg(source, templates);
    const { attributes } = resource;
    const name = type === VM ? nameOf(resource) : attributes.text("initialization.hostname");
    if (attributes.flag("template")) {
      others.push(attributes.positive("vm_id"));
      if (type === VM && attributes.positive("vm_id"))
        cluster.template(attributes.positive("vm_id"), name, attributes.text("node_name"));
      catalogue.leaveOut(source, "It is a template. A design clones templates, and does not make them.");
      continue;
    }
    const guest = new Guest(cluster, resource, type, name, source);
    (type === VM ? addVm : addContainer)(cluster, files, guest);
    // These resources of the provider are experiments, which hold too little of a machine to restate it.
    if (catalogue.adopts && /^proxmox_(?:virtual_environment_vm2|vm)$/.test(source.type)) {
      site.refuse(
        guest.machine,
        `A ${source.type} holds only a part of its settings. Import what the host prints of it instead.`,
      );
      others.push(guest.machine.number);
    } else guests.push(guest);
  }
  addInitialization(site, guests);
  for (const image of cluster.unseeded) if (!cluster.seeded.has(image)) image.settings.cloud_init = false;
  // The rules of a guest that is adopted stay on its host as they are.
  if (!catalogue.adopts)
    addFirewalls(site, catalogue, new Map(guests.map(({ resource, machine }) => [resource, machine])));
  site.settings.proxmox = { taken_vmids: others };
  return site;
}
