import type { Case } from "../../support/verdicts.ts";

const node = (keys: string): string => `nodes: { a: { ${keys} } }`;
const disks = (root: string, data = ""): string =>
  node(`disks: [{ size: 9 GiB, image: os, ${root} }${data && `, { id: data, size: 9 GiB, ${data} }`}]`);
const beside = (images: string): string => `images: { os: { url: /os.qcow2, size: 4 GiB }, ${images} }`;
const DISCS = beside("setup: { url: /Win11_24H2.iso }, virtio: { url: /virtio.iso }");
const TEMPLATE = beside("ct: { url: /debian-13-standard.tar.zst }");
const ROOT = "{ size: 4 GiB, image: ct }";
const container = (keys: string, data = ""): string => node(`kind: container, disks: [${ROOT}, ${data}], ${keys}`);

// biome-ignore format: a table reads best with one case a line
export const hardware: Case[] = [
  ["vCPUs that do not split over the sockets", "proxmox", "hardware-conflict", node("cpus: 3, sockets: 2")],
  ["a least memory above the memory", "libvirt", "hardware-conflict", node("min_memory: 4 GiB")],
  ["secure boot on BIOS", "proxmox", "hardware-conflict", node("secure_boot: true, firmware: bios")],
  ["secure boot, which brings UEFI", "proxmox", "", node("secure_boot: true")],
  ["two disks in one slot", "proxmox", "hardware-conflict", disks("slot: 1", "bus: scsi")],
  ["one slot on two buses", "proxmox", "", disks("bus: sata", "slot: 0")],
  ["the same on libvirt, where both are sda", "libvirt", "hardware-conflict", disks("bus: sata", "bus: scsi, slot: 0")],
  ["a slot past the end of SATA", "proxmox", "hardware-conflict", disks("bus: sata, slot: 6")],
  ["a disk where the cloud-init drive is", "proxmox", "hardware-conflict", node("disks: [{ size: 9 GiB, image: os, bus: ide, slot: 2 }], proxmox: { cloud_init_drive: ide2 }")],
  ["an SSD on virtio", "libvirt", "hardware-conflict", disks("ssd: true")],
  ["a thread on SATA", "proxmox", "hardware-conflict", disks("bus: sata, iothread: true")],
  ["a thread on a shared controller", "proxmox", "?hardware-conflict", node("disks: [{ size: 9 GiB, image: os, iothread: true }], proxmox: { scsi_controller: lsi }")],
  ["a USB device that says nothing", "proxmox", "hardware-conflict", node("usb: [{ usb3: true }]")],
  ["a USB device by its id", "proxmox", "~proxmox-access", node("usb: '046d:c52b'")],
  ["a USB port on libvirt", "libvirt", "platform-unsupported", node("usb: 4-1")],
  ["IDE on q35", "libvirt", "platform-unsupported", disks("bus: ide")],
  ["secure boot on the older chipset", "libvirt", "platform-unsupported", node("secure_boot: true, libvirt: { machine: pc }")],
  ["a thread for a SCSI disk on libvirt", "libvirt", "?platform-unsupported", disks("bus: scsi, iothread: true")],
  ["a wait for another server's lease", "libvirt", "platform-unsupported", "networks: { lan: { mode: bridge, bridge: br0 } }", node("interfaces: [{ network: lan, wait_for_address: true }]")],
  ["a start order on libvirt", "libvirt", "?platform-unsupported", node("startup: { order: 1 }")],
  ["a TPM on a cloud", "openstack", "platform-unsupported", node("tpm: true")],
  ["a disk's cache on a cloud", "openstack", "?platform-unsupported", disks("cache: writeback")],
  ["firewalls behind a switch that is off", "proxmox", "platform-unsupported", "firewalls: { web: { rules: [{ from: self }] } }", node("firewalls: web, interfaces: [{ network: lan, proxmox: { firewall: false } }]")],
  ["a Windows installer on Linux's hardware", "proxmox", "?windows-undeclared", DISCS, node("iso: setup, disks: [{ size: 64 GiB }], interfaces: [{ network: lan, ipv4: dhcp }]")],
  ["two discs for one drive", "proxmox", "~hardware-conflict", DISCS, node("os: windows, iso: setup, drivers: virtio, disks: [{ size: 64 GiB }], interfaces: [{ network: lan, ipv4: dhcp }]")],
  ["a wait without an agent", "proxmox", "hardware-conflict", node("interfaces: [{ network: lan, ipv4: dhcp, wait_for_address: true }]")],
  ["a wait for a static address", "libvirt", "?setting-ignored", node("interfaces: [{ network: lan, wait_for_address: true }]")],
  ["a password in the design", "proxmox", "secret-in-design", "access: { password: hunter2 }"],
  ["a template by name on two hosts", "proxmox", "", "images: { os: { proxmox: { template_name: golden } } }", "hosts: { h1: {}, h2: {} }", "nodes: { a: { hosts: h1 }, b: { hosts: h2 } }"],

  ["a container", "proxmox", "", TEMPLATE, container("")],
  ["a container beneath a virtual machine's defaults", "proxmox", "", TEMPLATE, "defaults: { node: { agent: true, firmware: uefi, cloud_init: { packages: git }, interfaces: [{ network: lan, model: e1000 }] } }", container("")],
  ["a container on libvirt", "libvirt", "platform-unsupported", TEMPLATE, container("")],
  ["a container from a disk image", "proxmox", "container-invalid", node("kind: container")],
  ["a container without a disk", "proxmox", "container-invalid", TEMPLATE, node("kind: container, disks: []")],
  ["a container's disk without a mount", "proxmox", "container-invalid", TEMPLATE, container("", "{ id: data, size: 9 GiB }")],
  ["a folder over a container's disk", "proxmox", "container-invalid ~proxmox-access", TEMPLATE, container("container: { bind_mounts: [{ source: /tank, mount: /srv }] }", "{ id: data, size: 9 GiB, mount: /srv }")],
  ["a container with a virtual machine's settings", "proxmox", "kind-unsupported kind-unsupported", TEMPLATE, container("cloud_init: { packages: git }", "{ id: data, size: 9 GiB, mount: /srv, bus: sata }")],
  ["a virtual machine with a container's", "proxmox", "kind-unsupported", node("container: { swap: 0 }")],
  ["a template that does not name its distribution", "proxmox", "value-invalid", beside("ct: { url: /rootfs.tar.xz }"), container("")],
  ["a container that says it is Windows", "proxmox", "value-invalid", TEMPLATE, container("proxmox: { os_type: win11 }")],
  ["a privileged container", "proxmox", "", TEMPLATE, container("container: { privileged: true }")],
  ["one with nesting", "proxmox", "?container-privileged ~proxmox-access", TEMPLATE, container("container: { privileged: true, nesting: true }")],
  ["NFS in an unprivileged one", "proxmox", "?container-privileged ~proxmox-access", TEMPLATE, container("container: { mount_types: nfs }")],
  ["a container and a virtual machine with one id", "proxmox", "vmid-duplicate", TEMPLATE, `nodes: { a: { proxmox: { vmid: 200 } }, b: { kind: container, disks: [${ROOT}], proxmox: { vmid: 200 } } }`],
  ["a container that overfills its host", "proxmox", "host-memory", TEMPLATE, "hosts: { h1: { memory: 3 GiB } }", `nodes: { a: {}, b: { kind: container, disks: [${ROOT}] } }`],
];
