import { createHash } from "node:crypto";
import type { Cluster, Guest } from "./cluster.ts";
import { applyPending, macOf } from "./config.ts";
import { drivesOf, isCloudInit } from "./drives.ts";
import { isOn, parseProperties, refuse } from "./request.ts";
import { existingVolume } from "./storage.ts";

/** QemuServer/Cloudinit.pm generate_nocloud: a hash of the user data and the network data. */
function instanceId(cluster: Cluster, { host, config }: Guest): string {
  const custom = parseProperties(config.cicustom);
  const snippet = (id?: string): string | undefined => id && existingVolume(cluster, host, id).text;
  const nics = Object.keys(config).filter((key) => /^net\d/.test(key) && config[key.replace("net", "ipconfig")]);
  const addresses = nics.sort().map((key) => [macOf(config[key]), config[key.replace("net", "ipconfig")]]);
  const user = snippet(custom.user) ?? [config.name, config.searchdomain, config.ciuser, config.sshkeys];
  const network = snippet(custom.network) ?? [addresses, config.nameserver, config.searchdomain];
  return createHash("sha1")
    .update(JSON.stringify([user, network]))
    .digest("hex");
}

export function checkBridge(cluster: Cluster, { bridge = "", tag }: Record<string, string>): void {
  const vnet = cluster.appliedSdn.vnets[bridge];
  if (!vnet && !cluster.bridges.includes(bridge))
    refuse("pve-common Network.pm read_bridge_mtu", `bridge '${bridge}' does not exist`);
  if (vnet && tag && !isOn(vnet.vlanaware))
    refuse("pve-network Network/SDN/Zones/Plugin.pm tap_plug", `vm vlans are not allowed on vnet ${bridge}`);
}

function checkDevices(cluster: Cluster, guest: Guest): void {
  const { config } = guest;
  for (const [, { file }] of drivesOf(guest)) {
    if (file !== "none" && file !== "cdrom") existingVolume(cluster, guest.host, file);
  }
  for (const [key, value] of Object.entries(config)) {
    const { pcie } = parseProperties(value);
    if (key.startsWith("hostpci") && isOn(pcie) && !`${config.machine}`.includes("q35"))
      refuse("qemu-server QemuServer/PCI.pm print_hostpci_devices", "q35 machine model is not enabled");
    if (/^net\d/.test(key)) checkBridge(cluster, parseProperties(value));
  }
}

function checkMemory({ config }: Guest): void {
  const source = "qemu-server QemuServer/Memory.pm config";
  if (config.hugepages && !isOn(config.numa)) refuse(source, "numa needs to be enabled to use hugepages");
  const nodes = Object.keys(config).filter((key) => /^numa\d/.test(key));
  const total = nodes.reduce((sum, key) => sum + Number(parseProperties(config[key]).memory), 0);
  if (nodes.length > 0 && total !== Number(config.memory))
    refuse(source, "total memory for NUMA nodes must be equal to vm static memory");
}

export function start(cluster: Cluster, guest: Guest): void {
  const source = "qemu-server QemuServer.pm vm_start";
  if (guest.config.template) refuse(source, "you can't start a vm if it's a template");
  if (guest.running) refuse(source, `VM ${guest.id} already running`);
  applyPending(cluster, guest);
  checkDevices(cluster, guest);
  checkMemory(guest);
  const instance = drivesOf(guest).some(([, drive]) => isCloudInit(drive)) ? instanceId(cluster, guest) : undefined;
  guest.running = true;
  cluster.note(guest, "start");
  if (instance && instance !== guest.instance) cluster.note(guest, "cloud-init");
  guest.instance = instance;
}

/** QemuServer.pm _do_vm_stop: a shutdown goes by ACPI where no agent answers, so it is clean either way. */
export function stop(cluster: Cluster, guest: Guest, how: "shutdown" | "power cut"): void {
  if (!guest.running) return;
  guest.running = false;
  cluster.note(guest, how);
  applyPending(cluster, guest);
}
