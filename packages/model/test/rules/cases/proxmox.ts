import type { Case } from "../../support/verdicts.ts";

const TWO_HOSTS = ["hosts: { h1: {}, h2: {} }", "nodes: { a: { hosts: h1 }, b: { hosts: h2 } }"];
const BUILT = "assigned: { machines: { a.1: slot=1 defaults=2 disk.root=0 disk.data=1 } }";
const OLDER = "assigned: { machines: { a.1: slot=1 } }";
const rebuilt = (disk: string): string =>
  `nodes: { a: { generation: 1, disks: [{ size: 9 GiB, image: os }, { size: 9 GiB, ${disk} }] } }`;
const os = (url: string): string => `images: { os: { url: "https://images.example.org/${url}", size: 4 GiB } }`;
const beside = (image: string): string => `images: { os: { url: /os.qcow2, size: 4 GiB }, other: { ${image} } }`;

// biome-ignore format: a table reads best with one case a line
export const proxmox: Case[] = [
  ["a container template", "proxmox", "image-archive", os("images/system/debian-12-standard_12.7-1_amd64.tar.zst")],
  ["a container template that is there", "proxmox", "image-archive", "images: { os: { existing: true, name: 'local:vztmpl/alpine.tar.xz' } }"],
  ["a root file system", "libvirt", "image-archive", os("rootfs.tar")],
  ["an OVA", "openstack", "image-archive", os("noble.ova?download=1")],
  ["an archive that was corrected", "proxmox", "", "assigned: { images: { os@00000000: platform=proxmox url=/rootfs.tar }, machines: { a.1: 'slot=1 disk.root=0,,os@00000000' } }"],
  ["a compressed disk image", "proxmox", "~proxmox-access", os("os.raw.zst")],
  ["a VMDK", "proxmox", "platform-unsupported", os("os.vmdk")],
  ["an image in the ISO folder", "proxmox", "~proxmox-access", "images: { os: { existing: true, name: 'local:iso/noble.img' } }"],
  ["an .img in the import folder", "proxmox", "platform-unsupported", "images: { os: { existing: true, name: 'local:import/noble.img' } }"],
  ["another VM's disk", "proxmox", "", "images: { os: { existing: true, name: 'local-lvm:base-9000-disk-0' } }"],
  ["a data disk from the ISO folder", "proxmox", "platform-unsupported", beside("existing: true, name: 'local:iso/data.img'"), "nodes: { a: { disks: [{ size: 9 GiB, image: os }, { id: data, size: 9 GiB, image: other }] } }"],
  ["a disk image in the CD drive", "proxmox", "platform-unsupported", "nodes: { a: { iso: os } }"],
  ["a checksum of a file that is there", "proxmox", "?platform-unsupported", `images: { os: { existing: true, sha256: ${"a".repeat(64)} } }`],
  ["one template on two hosts", "proxmox", "template-host-missing", "images: { os: { proxmox: { template: 9000 } } }", ...TWO_HOSTS],
  ["a template with its host", "proxmox", "", "images: { os: { proxmox: { template: 9000, host: h1 } } }", ...TWO_HOSTS],
  ["Rocky 10", "proxmox", "", os("Rocky-10-GenericCloud.qcow2")],
  ["Rocky 10 on a stated CPU", "proxmox", "cpu-too-old", os("Rocky-10-GenericCloud.qcow2"), "nodes: { a: { proxmox: { cpu: x86-64-v2-AES } } }"],
  ["Rocky 10 on an older machine", "proxmox", "?cpu-too-old", os("Rocky-10-GenericCloud.qcow2"), OLDER],
  ["Rocky 10's installer", "proxmox", "cpu-too-old", beside("url: /Rocky-10.0-x86_64-minimal.iso"), "nodes: { a: { iso: other } }"],
  ["a generation over a data disk", "proxmox", "rebuild-loses-disks", rebuilt("id: data"), BUILT],
  ["a generation over a scratch disk", "proxmox", "", rebuilt("id: data, proxmox: { scratch: true }"), BUILT],
  ["a generation with a new disk", "proxmox", "", rebuilt("id: logs"), BUILT],
  ["a generation on libvirt, which keeps data disks", "libvirt", "", rebuilt("id: data"), BUILT],
];
