import { block, blocks, formerly, group, list, map, orFlag } from "./collections.ts";
import { OWN_HOSTS } from "./describe.ts";
import { cloudInitKeys } from "./first-boot.ts";
import { choice, flag, integer, matching, ratio, reference, size, text, token } from "./scalars.ts";

export const access = group("How people log in to the machines.", {
  user: text("The account that cloud-init creates.", { default: "the image's own user", example: "ops" }),
  ssh_keys: list(text("Public SSH keys for that account.", { example: "ssh-ed25519 AAAA…" }), {
    default: "a variable of the export",
  }),
});

export const host = group("A hypervisor. Without its sizes, nothing is checked against them.", {
  cpus: integer("Its CPU threads.", { min: 1, max: 8192, example: "32" }),
  memory: size("Its memory.", { example: "128 GiB" }),
  reserve: size("Memory kept for the host itself.", { min: 0, default: "none", example: "8 GiB" }),
  overcommit: group("How far machines may exceed what the host has.", {
    cpus: ratio("vCPUs for each thread.", { default: 4 }),
    memory: ratio("Machines' memory for each byte of the host's.", { default: 1 }),
  }),
  numa: list(
    token("cpus", "A CPU list for each NUMA node. Memory splits evenly among them.", { example: "0-3,16-19" }),
  ),
  address: token("address", "Where other hosts reach it, for VXLAN.", { example: "192.168.1.11" }),
  name: text("What the platform calls it.", { kind: "pattern", default: "its key" }),
  formerly,
  ...blocks,
  libvirt: block("libvirt", {
    uri: text("How the provider connects.", { default: "qemu:///system", example: "qemu+ssh://root@kvm-1/system" }),
    uefi_code: text("The host's UEFI firmware image.", { default: "Debian's path" }),
    uefi_vars: text("The host's template of UEFI variables.", { default: "Debian's path" }),
  }),
});

export const pool = group("Where disks live: a libvirt pool, a Proxmox datastore or an OpenStack volume type.", {
  size: size("Its capacity on each host.", { example: "2 TiB" }),
  existing: flag("It is there already, and the export does not manage it.", { default: false }),
  name: text("What the platform calls it.", { kind: "pattern", default: "naming.pool; its key, if existing" }),
  shared: flag("All its hosts see the same storage.", { default: false, ...OWN_HOSTS }),
  hosts: list(reference("hosts", "The hosts that have it."), { default: "all", ...OWN_HOSTS }),
  formerly,
  ...blocks,
  libvirt: block("libvirt", {
    path: text("Its directory on the host.", { example: "/var/lib/libvirt/lab" }),
  }),
});

export const image = group("What a disk starts from, or an ISO to boot.", {
  url: text("Where to fetch it: a URL or a path.", { example: "https://example.org/os.qcow2" }),
  existing: flag("The platform has it already.", { default: false }),
  name: text("What the platform calls it.", { kind: "pattern", default: "made from its key" }),
  sha256: matching(/^[0-9a-f]{64}$/i, "64 hexadecimal digits", "The checksum of the download."),
  size: size("Its virtual size, which no disk made from it may be below.", { example: "4 GiB" }),
  format: choice(["qcow2", "raw", "iso"], "Its file format.", { default: "qcow2" }),
  os: choice(["linux", "windows"], "What it runs. Windows takes first-boot settings through cloudbase-init.", {
    default: "windows if its name or URL says so; else linux",
  }),
  cloud_init: orFlag(
    group("False if the image has no cloud-init; or settings, merged beneath each node's.", cloudInitKeys, {
      default: true,
    }),
  ),
  formerly,
  ...blocks,
  proxmox: block("proxmox", {
    template: integer("The id of a VM to clone instead.", { example: "9000" }),
    host: reference("hosts", "The host that holds that VM."),
  }),
});

export const libvirtSite = blocks.libvirt;

export const proxmoxSite = block("proxmox", {
  endpoint: text("The address of the API.", { example: "https://pve.example.org:8006/" }),
  insecure: flag("Accept a certificate that cannot be verified.", { default: false }),
  first_vmid: integer("The first VM id to give out.", { default: "a block chosen from the design's name" }),
  taken_vmids: list(integer("VM ids that other guests use.", { example: "100" })),
  import_store: text("The datastore that images are downloaded to.", { default: "local" }),
  snippet_store: text("The datastore that holds cloud-init snippets.", { default: "local" }),
});

const flavor = group("The size of a flavor.", {
  cpus: integer("Its vCPUs.", { min: 1 }),
  memory: size("Its memory.", { example: "8 GiB" }),
  disk: size("Its root disk.", { min: 0, example: "20 GiB" }),
});

export const openstackSite = block("openstack", {
  cloud: text("The entry of clouds.yaml to use.", { default: "from the environment" }),
  region: text("The region.", { default: "from the environment" }),
  external_network: text("The network that routers and floating IPs reach.", { example: "public" }),
  keypair: text("An existing key pair for all machines."),
  flavors: map("The cloud's flavors by name. SCS names need no entry.", flavor, { keys: "text" }),
  quota: group("The project's limits, to check the design against.", {
    instances: integer("Machines.", { min: 0 }),
    cpus: integer("vCPUs.", { min: 0 }),
    memory: size("Memory.", { min: 0, example: "50 GiB" }),
    volumes: integer("Volumes.", { min: 0 }),
    storage: size("The size of all volumes.", { min: 0, example: "1000 GiB" }),
    ports: integer("Ports.", { min: 0 }),
    floating_ips: integer("Floating IPs.", { min: 0 }),
    security_groups: integer("Security groups.", { min: 0 }),
  }),
});
