import { blocksOf, formerly, group, list, orFlag } from "./collections.ts";
import { cloudInitKeys } from "./first-boot.ts";
import { choice, flag, integer, matching, ratio, reference, size, text, token } from "./scalars.ts";
import { type Extensions, hasHosts, onlyOn } from "./schema.ts";

export const access = group("How people log in to the machines.", {
  user: text("The account that cloud-init creates.", { default: "the image's own user", example: "ops" }),
  ssh_keys: list(text("Public SSH keys for that account.", { example: "ssh-ed25519 AAAA…" }), {
    default: "a variable of the export",
  }),
  password: flag("Give that account a password, which the apply asks for as the secret called password.", {
    default: false,
  }),
});

export function host(extensions: Extensions) {
  return group("A hypervisor. Without its sizes, nothing is checked against them.", {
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
    ...blocksOf(extensions, "host"),
  });
}

export function pool(extensions: Extensions) {
  return group("Where disks live: a storage pool, a datastore or a volume type.", {
    size: size("Its capacity on each host.", { example: "2 TiB" }),
    existing: flag("It is there already, and the export does not manage it.", { default: false }),
    name: text("What the platform calls it.", { kind: "pattern", default: "naming.pool; its key, if existing" }),
    shared: flag("All its hosts see the same storage.", { default: false, ...onlyOn(extensions, hasHosts) }),
    hosts: list(reference("hosts", "The hosts that have it."), { default: "all", ...onlyOn(extensions, hasHosts) }),
    formerly,
    ...blocksOf(extensions, "pool"),
  });
}

export function image(extensions: Extensions) {
  return group("What a disk starts from, or an ISO to boot.", {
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
    ...blocksOf(extensions, "image"),
  });
}
