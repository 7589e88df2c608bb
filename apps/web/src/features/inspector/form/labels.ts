import { type Path, PLATFORM_DESCRIPTORS } from "@topoform/model";
import { capitalise } from "../../../ui/words.ts";

/** Words that keys spell in lower case, and people don't. */
const SPELLINGS = new Map([
  ...["CIDR", "CNI", "CPU", "DHCP", "DNS", "IP", "IPs", "IPv4", "IPv6", "ISO", "KubeVirt", "MAC", "MTU", "NUMA"]
    .concat("CD", "FUSE", "GID", "OS", "PCI", "SCSI", "SSD", "SSH", "TPM", "UEFI", "UID", "URI", "URL", "USB", "VLAN")
    .map((word) => [word.toLowerCase(), word] as const),
  ...Object.entries({
    cpus: "vCPUs",
    hugepages: "Huge pages",
    iothread: "I/O thread",
    keyctl: "keyctl",
    mknod: "mknod",
    rng: "Random numbers",
    usb3: "USB 3",
    keypair: "Key pair",
    kubectl: "kubectl",
    sha256: "SHA-256",
    vip: "Virtual IP",
    vmid: "VM id",
    vmids: "VM ids",
    addons: "Add-ons",
  }),
]);

/** Keys that say too little on their own, by the end of their path. */
const PHRASES: [RegExp, string][] = [
  [/^hosts\.[^.]+\.cpus$/, "CPU threads"],
  [/\.interfaces\.\d+\.boot$/, "Boot from this network"],
  [/\.ipv[46]\.static$/, "Static range"],
  [/\.overcommit\.cpus$/, "vCPUs per thread"],
  [/\.overcommit\.memory$/, "Memory factor"],
  [/\.min_memory$/, "Balloon down to"],
  [/\.cloud_init_drive$/, "cloud-init drive"],
  [/\.wait_for_address$/, "Wait for its DHCP address"],
  [/\.agent$/, "Guest agent"],
  [/\.first$/, "First index"],
  [/\.machines$/, "Overrides"],
  [/\.cloud_init$/, "cloud-init"],
  [/^accept$/, "Accepted warnings"],
];

/** What people call the field at a path. */
export function labelOf(path: Path): string {
  const key = String(path.at(-1));
  const platform = PLATFORM_DESCRIPTORS.find(({ name }) => name === key);
  if (platform) return `${platform.label} settings`;
  const dotted = path.join(".");
  const phrase = PHRASES.find(([pattern]) => pattern.test(dotted));
  if (phrase) return phrase[1];
  const words = key.split("_");
  return words.map((word, at) => SPELLINGS.get(word) ?? (at === 0 ? capitalise(word) : word)).join(" ");
}

const SINGULARS = new Map([
  ["patches", "patch"],
  ["accept", "accepted warning"],
  ["per_host", "host"],
  ["machines", "override"],
  ["usb", "USB device"],
  ["cpu_features", "CPU feature"],
]);

/** What one entry of the list or map with this key is called. */
export function singular(key: string): string {
  return SINGULARS.get(key) ?? key.replace(/s$/, "").replaceAll("_", " ");
}
