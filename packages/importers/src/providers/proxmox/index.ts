import type { Mapping } from "../mapping.ts";
import { addBpgMachines, BPG_VM } from "./bpg.ts";
import { Cluster } from "./cluster.ts";
import { addFirewalls } from "./firewalls.ts";
import { addTelmateMachines, TELMATE_VM } from "./telmate.ts";

/** bpg/proxmox and Telmate/proxmox, which one file may mix. */
export const proxmox: Mapping = {
  title: "Proxmox VE",
  numberKey: "vmid",
  types: /^proxmox_/,
  machines: new RegExp(`${BPG_VM.source}|${TELMATE_VM.source}`),
  quiet:
    /^(?:acpi|kvm|keyboard_layout|tablet(?:_device)?|reboot(?:_after_update|_required)?|automatic_reboot\w*|\w+_on_destroy|ipv[46]_addresses|mac_addresses|network_interface_names|default_ipv[46]_address|ssh_(?:host|port)|define_connection_info|preprovision|os_type|hotplug|smbios|current_node|serial_device|overwrite\w*|content_type|node_name|datastore_id|file_name|size|verify|agent\.type|clone\.retries|cpu\.units|disk\.(?:path_in_datastore|file_format|format|file|volume|storage_type)|initialization\.(?:interface|datastore_id|type)|network(?:_device)?\.(?:enabled|model))$/,
  map(catalogue) {
    const cluster = new Cluster(catalogue);
    const machines = addBpgMachines(cluster, catalogue);
    addTelmateMachines(cluster, catalogue);
    addFirewalls(cluster.site, catalogue, machines);
    return cluster.finish();
  },
};
