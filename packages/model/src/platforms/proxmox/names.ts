import { DNS_NAME } from "../../core/net/dns.ts";
import type { PlatformTraits } from "../../core/platform-traits.ts";
import { hexHash } from "../../core/resolve/hash.ts";
import { tooLong } from "../../core/rules/support/words.ts";

const VNET = /^[A-Za-z][A-Za-z0-9]{1,7}$/;
const SECURITY_GROUP = /^[A-Za-z][A-Za-z0-9_-]{1,17}$/;
const BRIDGE = /^[A-Za-z][A-Za-z0-9_]{0,9}$/;
const STORE = /^[a-z0-9]([a-z0-9._-]*[a-z0-9])?$/i;

export const nameFault: PlatformTraits["nameFault"] = ({ kind, name, existing }) => {
  if (kind === "bridge" && !BRIDGE.test(name)) return "Proxmox takes a letter, then up to 9 letters, digits and _";
  if (kind === "network" && !existing && !VNET.test(name))
    return "a Proxmox vnet takes a letter, then 1 to 7 letters and digits";
  if (kind === "firewall" && !existing && !SECURITY_GROUP.test(name))
    return "a Proxmox security group takes a letter, then 1 to 17 letters, digits, - and _";
  if ((kind === "host" || kind === "machine") && !DNS_NAME.test(name))
    return "Proxmox takes a DNS name: letters, digits, hyphens and dots, with at most 63 between dots";
  if (kind === "pool" && !STORE.test(name)) return "a Proxmox datastore takes letters, digits, dots, - and _";
  return tooLong(new TextEncoder().encode(name).length, 230);
};

/** A name that is too long keeps the start of its key, and gets a hash of the rest. */
export function fitName(kind: "network" | "firewall", key: string, name: string): string {
  const hashed = hexHash(name).slice(0, 5);
  if (kind === "firewall") return SECURITY_GROUP.test(name) ? name : `${key.slice(0, 12)}-${hashed}`;
  return VNET.test(name) ? name : key.replace(/[-_]/g, "").slice(0, 3).toLowerCase() + hashed;
}
