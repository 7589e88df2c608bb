// What the rules and the export must agree on about a Proxmox machine.
import { isFileTree } from "../../core/resolve/archives.ts";
import type { ImageSource, InterfaceAddress, Machine, Network } from "../../core/resolve/topology.ts";

/** Whether an image lies among the ISOs, from where only SSH can import it. Proxmox unpacks into no other folder. */
export function isInIsoFolder(source: ImageSource): boolean {
  const { existing, name, url, format } = source;
  if (isFileTree(source)) return false;
  if (existing) return name.includes(":") ? name.includes(":iso/") : format === "iso" || /\.img$/i.test(name);
  return format === "iso" || /\.(gz|bz2|zst)(?:[?#].*)?$/.test(url ?? "");
}

/** The volumes that a disk can come from. Proxmox judges each by its folder and its ending. */
const DISK_VOLUME = /:(import\/.+\.(qcow2|raw|vmdk)|iso\/[^/]+\.(iso|img)|([^/]+\/)?(vm|base)-\d+-.+)$/i;

/** Whether the export can make a disk from an image's file. */
export function isImportable({ existing, name, url }: ImageSource): boolean {
  if (existing) return !name.includes(":") || DISK_VOLUME.test(name);
  return !/\.(xz|vmdk|vdi|vhdx?)(?:[?#].*)?$/.test(url ?? "");
}

/** A single address has no subnet to hold its gateway. */
function isAlone({ mode, prefix, defaultRoute }: InterfaceAddress, bits: number): boolean {
  return mode === "static" && prefix === bits && defaultRoute;
}

/**
 * Whether Proxmox's own cloud-init settings cannot state a machine's routes: a network's own, a lease whose route it
 * must not take, or a gateway that is on the link but in no subnet.
 */
export function hasOwnRoutes(machine: Machine, networks: ReadonlyMap<string, Network>): boolean {
  const { interfaces, cloudInit, defaults } = machine;
  // A container reads no network-config, and cloudbase-init reads only Proxmox's own.
  if (machine.container || machine.suitsWindows) return false;
  if (interfaces.some(({ network }) => networks.get(network)?.routes.length)) return true;
  if (cloudInit === null || defaults < 2) return false;
  return interfaces.some(
    ({ ipv4, ipv6 }) => (ipv4.mode === "dhcp" && !ipv4.defaultRoute) || isAlone(ipv4, 32) || isAlone(ipv6, 128),
  );
}

/** Enterprise Linux 10 and its rebuilds, by their publishers' file names. */
const EL10 = /(rocky|alma|centos|rhel|oracle|\bol|\bel)(x86_64|[a-z_-])*1\d(?!\d)/i;

/** Whether an image boots only on an x86-64-v3 CPU. AlmaLinux also has builds for v2, which say so. */
export function needsX86V3(image: ImageSource | null | undefined): boolean {
  const file = image?.existing
    ? image.name
    : (image?.url
        ?.replace(/[?#].*/s, "")
        .split("/")
        .at(-1) ?? "");
  return EL10.test(file) && !/x86.64.v2/.test(file);
}

/** The settings that Proxmox takes from `root@pam` alone, and not from its token: each with its key and its words. */
export const ROOT_ONLY: [key: string, words: string, applies: (machine: Machine) => unknown][] = [
  ["usb", "USB devices without a mapping", ({ usb }) => usb.some(({ device }) => device && device !== "spice")],
  ["container", "bind mounts", ({ container }) => container?.bindMounts.length],
  ["container", "device files", ({ container }) => container?.devices.length],
  [
    "container",
    "container features",
    ({ container: own }) =>
      own && (own.keyctl || own.fuse || own.mknod || own.mountTypes.length > 0 || (own.privileged && own.nesting)),
  ],
];
