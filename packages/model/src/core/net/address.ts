import ipaddr from "ipaddr.js";
import type { Family } from "../values.ts";

/** An IP address as a number, so that spellings compare equal. */
export interface Address {
  family: Family;
  value: bigint;
}

export const ADDRESS_BITS: Record<Family, number> = { ipv4: 32, ipv6: 128 };
export const FAMILY_NAMES: Record<Family, string> = { ipv4: "IPv4", ipv6: "IPv6" };

// IPv4 is read here: ipaddr.js also takes `10.1`, `0x7f.1` and `010.0.0.1`, and reads `::1.2.3.4` as `::ffff:1.2.3.4`.
const OCTET = /(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)/.source;
const IPV4 = new RegExp(`^${OCTET}\\.${OCTET}\\.${OCTET}\\.${OCTET}$`);
/** No zone, and no more than four digits in a group. */
const IPV6 = /^(?:[\da-f]{0,4}:){2,8}[\da-f]{0,4}$/i;

/** The family of an address, CIDR or range that is known to be well formed. */
export function familyOf(text: string): Family {
  return text.includes(":") ? "ipv6" : "ipv4";
}

/** Reads an address of either family. Leading zeros in IPv4 are refused, since some tools take them for octal. */
export function parseAddress(text: string): Address | null {
  const family = familyOf(text);
  const value = family === "ipv4" ? parseIpv4(text) : parseIpv6(text);
  return value === null ? null : { family, value };
}

/** Writes an address canonically: for IPv6, in lower case with the longest run of zeros compressed (RFC 5952). */
export function formatAddress({ family, value }: Address): string {
  if (family === "ipv6") {
    const groups = [112n, 96n, 80n, 64n, 48n, 32n, 16n, 0n].map((shift) => Number((value >> shift) & 0xffffn));
    return new ipaddr.IPv6(groups).toRFC5952String();
  }
  const n = Number(value);
  return `${n >>> 24}.${(n >>> 16) & 255}.${(n >>> 8) & 255}.${n & 255}`;
}

/** The canonical spelling of an address, or null if it is none. */
export function canonicalAddress(text: string): string | null {
  const address = parseAddress(text);
  return address && formatAddress(address);
}

/** The address `steps` further on, or null past either end of the address space. */
export function addToAddress({ family, value }: Address, steps: number | bigint): Address | null {
  const sum = value + BigInt(steps);
  return sum < 0n || sum >> BigInt(ADDRESS_BITS[family]) > 0n ? null : { family, value: sum };
}

/** Whether an address lies in fe80::/10. */
export function isLinkLocal({ family, value }: Address): boolean {
  return family === "ipv6" && value >> 118n === 0x3fan;
}

function parseIpv4(text: string): bigint | null {
  const octets = IPV4.exec(text)?.slice(1);
  return octets ? BigInt(octets.reduce((value, octet) => value * 256 + Number(octet), 0)) : null;
}

function parseIpv6(text: string): bigint | null {
  const tailAt = text.lastIndexOf(":") + 1;
  const tail = parseIpv4(text.slice(tailAt));
  const hex = tail === null ? text : `${text.slice(0, tailAt)}0:0`;
  if (!IPV6.test(hex) || !ipaddr.IPv6.isValid(hex)) return null;
  return ipaddr.IPv6.parse(hex).parts.reduce((value, group) => (value << 16n) | BigInt(group), 0n) | (tail ?? 0n);
}
