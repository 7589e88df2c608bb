import { GiB, MiB } from "@topoform/model";
import {
  flagAt,
  numberAt,
  type PlatformState,
  type RunningMachine,
  type StateFields,
  textAt,
  textsIn,
} from "../../state/fields.ts";
import type { StateResource } from "../../state/state.ts";
import { blocksOf } from "../planned.ts";
import { CONTAINER_FIELDS, container } from "./container-state.ts";
import { CONTAINER, VM } from "./names.ts";

function machine(resources: StateResource[]): RunningMachine | null {
  const { values } = resources.find(({ type }) => type === VM) ?? {};
  if (!values) return container(resources);
  // The agent reports a MAC and two lists of addresses for each of the guest's interfaces.
  const reported = [values.ipv4_addresses, values.ipv6_addresses].flatMap((lists) =>
    (Array.isArray(lists) ? lists : []).flatMap((addresses, at) =>
      textsIn(addresses).map((address) => ({ address, mac: (values.mac_addresses as string[] | undefined)?.[at] })),
    ),
  );
  return {
    name: textAt(values, "name") ?? `${values.vm_id}`,
    cpus: numberAt(values, "cpu.cores", numberAt(values, "cpu.sockets")),
    memory: numberAt(values, "memory.dedicated", MiB),
    running: flagAt(values, "started"),
    autostart: flagAt(values, "on_boot"),
    host: textAt(values, "node_name"),
    sizeStep: GiB,
    disks: blocksOf(values.disk).map((disk) => ({
      id: textAt(disk, "serial") ?? null,
      device: textAt(disk, "interface"),
      number: Number(/^scsi(\d+)$/.exec(`${disk.interface}`)?.[1] ?? -1),
      size: numberAt(disk, "size", GiB),
      pool: textAt(disk, "datastore_id"),
    })),
    addresses: reported.map((each) => ({ ...each, source: "agent" })),
  };
}

const RULES = "rule.{action,type,iface,security_group,proto,source,dest,dport,sport,macro}";
const zone: StateFields = { kind: "network", kept: "id mtu dhcp peers", unordered: { peers: "" } };

/** What is read of bpg/proxmox's resources in a state. */
export const state: PlatformState = {
  machine,
  table: {
    [VM]: {
      kept: `name vm_id node_name pool_id tags machine bios on_boot started migrate reboot_after_update stop_on_destroy
        protection acpi scsi_hardware tablet_device operating_system.type agent.{enabled,wait_for_ip.disabled,wait_for_ip.ipv4}
        cpu.{cores,sockets,type,affinity,numa,hotplugged} memory.{dedicated,floating,hugepages}
        numa.{device,cpus,memory,hostnodes,policy} efi_disk.{datastore_id,type,pre_enrolled_keys} tpm_state.{datastore_id,version}
        clone.{vm_id,node_name} cdrom.{interface,file_id} serial_device.device hostpci.{device,id,mapping,pcie,rombar}
        disk.{interface,serial,datastore_id,size,discard,ssd,iothread,cache,backup,replicate}
        startup.{order,up_delay,down_delay} usb.{host,mapping,usb3} vga.type rng.source
        network_device.{bridge,vlan_id,mtu,firewall,model,queues,disconnected}
        initialization.{datastore_id,user_data_file_id,network_data_file_id,user_account.username}
        initialization.dns.{domain,servers} initialization.ip_config.{ipv4.address,ipv4.gateway,ipv6.address,ipv6.gateway}`,
      computed: `id hotplug boot_order initialization.interface network_device.mac_address
        mac_addresses ipv4_addresses ipv6_addresses`,
      texts: "description",
      defaults: {
        ...{ bios: "seabios", acpi: true, scsi_hardware: "virtio-scsi-pci", tablet_device: true, "cpu.sockets": 1 },
        ...{
          "cpu.type": "qemu64",
          "disk.cache": "none",
          "disk.discard": "ignore",
          "disk.backup": true,
          "disk.replicate": true,
          "network_device.model": "virtio",
        },
        ...{ "startup.order": -1, "startup.up_delay": -1, "startup.down_delay": -1, "vga.type": "std" },
        ...{ "tpm_state.version": "v2.0", "tpm_state.datastore_id": "local-lvm" },
      },
      caseless: "tags network_device.mac_address",
      unordered: { tags: "", disk: "interface" },
      trigger: { noun: "vm", kept: "generation" },
    },
    [CONTAINER]: CONTAINER_FIELDS,
    proxmox_virtual_environment_file: {
      kind: "image",
      kept: "node_name datastore_id content_type source_raw.file_name",
      computed: "id",
      texts: "source_raw.data",
      trigger: { noun: "file", kept: "generation vm_id" },
    },
    proxmox_download_file: { kind: "image", kept: "node_name datastore_id content_type file_name", computed: "id" },
    proxmox_virtual_environment_cluster_firewall: { kept: "enabled" },
    proxmox_virtual_environment_cluster_firewall_security_group: { kind: "firewall", kept: `name ${RULES}` },
    proxmox_virtual_environment_firewall_options: {
      kept: "node_name vm_id container_id enabled input_policy output_policy dhcp ndp",
      trigger: { noun: "firewall_options", kept: "generation machine" },
    },
    proxmox_virtual_environment_firewall_rules: {
      kept: `node_name vm_id container_id ${RULES}`,
      trigger: { noun: "firewall_rules", kept: "generation machine" },
    },
    proxmox_sdn_zone_simple: zone,
    proxmox_sdn_zone_vxlan: zone,
    proxmox_sdn_vnet: {
      kind: "network",
      kept: "id zone tag isolate_ports",
      trigger: { noun: "sdn_vnet", kept: "zone" },
    },
    proxmox_sdn_subnet: {
      kind: "network",
      partOf: "vnet",
      kept: "cidr vnet gateway snat dhcp_dns_server dhcp_range.{start_address,end_address}",
    },
    proxmox_sdn_applier: {},
  },
};
