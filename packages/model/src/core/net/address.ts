import type { Family } from "../values.ts";

/** An IP address as a number, so that spellings compare equal. */
export interface Address {
  family: Family;
  value: bigint;
}

export const ADDRESS_BITS: Record<Family, number> = { ipv4: 32, ipv6: 128 };
export const FAMILY_NAMES: Record<Family, string> = { ipv4: "IPv4", ipv6: "IPv6" };

const DOT = 46;
const COLON = 58;

/** The family of an address, CIDR or range that is known to be well formed. */
export function familyOf(text: string): Family {
  return text.includes(":") ? "ipv6" : "ipv4";
}

/** Reads an address of either family. Leading zeros in IPv4 are refused, since some tools take them for octal. */
export function parseAddress(text: string): Address | null {
  const ipv4 = parseIpv4(text, 0);
  if (ipv4 >= 0) return { family: "ipv4", value: BigInt(ipv4) };
  const value = text.includes(":") ? parseIpv6(text) : null;
  return value === null ? null : { family: "ipv6", value };
}

/** The first three octets of the IPv4 address written last. Addresses are mostly written in runs. */
const block = { number: 0, text: "0.0.0." };

/** Writes an address canonically: for IPv6, in lower case with the longest run of zeros compressed (RFC 5952). */
export function formatAddress({ family, value }: Address): string {
  if (family === "ipv6") return formatIpv6(value);
  const n = Number(value);
  if (n >>> 8 !== block.number) {
    block.number = n >>> 8;
    block.text = `${n >>> 24}.${(n >>> 16) & 255}.${(n >>> 8) & 255}.`;
  }
  return block.text + (n & 255);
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

/** Returns -1 for anything but four decimal octets from `from` to the end. */
function parseIpv4(text: string, from: number): number {
  let value = 0;
  let octet = -1;
  let dots = 0;
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === DOT) {
      if (octet < 0) return -1;
      value = value * 256 + octet;
      octet = -1;
      dots++;
    } else {
      if (code < 48 || code > 57 || octet === 0) return -1;
      octet = Math.max(octet, 0) * 10 + code - 48;
      if (octet > 255) return -1;
    }
  }
  return dots === 3 && octet >= 0 ? value * 256 + octet : -1;
}

function hexDigit(code: number): number {
  if (code >= 48 && code <= 57) return code - 48;
  const lower = code | 32;
  return lower >= 97 && lower <= 102 ? lower - 87 : -1;
}

// Shared scratch space: two 64-bit reads and writes are much cheaper than eight BigInt shifts.
const bytes = new DataView(new ArrayBuffer(16));

function parseIpv6(text: string): bigint | null {
  const groups: number[] = [];
  let gap = text.startsWith("::") ? 0 : -1;
  let at = gap === 0 ? 2 : 0;
  while (at < text.length && groups.length <= 8) {
    const start = at;
    let group = 0;
    for (let digit = hexDigit(text.charCodeAt(at)); digit >= 0; digit = hexDigit(text.charCodeAt(++at))) {
      group = group * 16 + digit;
    }
    if (text.charCodeAt(at) === DOT) {
      const tail = parseIpv4(text, start);
      if (tail < 0) return null;
      groups.push(tail >>> 16, tail & 0xffff);
      break;
    }
    if (at === start || at - start > 4) return null;
    groups.push(group);
    if (at === text.length) break;
    if (text.charCodeAt(at++) !== COLON || at === text.length) return null;
    if (text.charCodeAt(at) === COLON) {
      if (gap >= 0) return null;
      gap = groups.length;
      at++;
    }
  }
  const missing = 8 - groups.length;
  if (gap < 0 ? missing !== 0 : missing < 1) return null;
  for (let i = 0; i < 8; i++) {
    bytes.setUint16(i * 2, i < gap ? (groups[i] ?? 0) : i < gap + missing ? 0 : (groups[i - missing] ?? 0));
  }
  return (bytes.getBigUint64(0) << 64n) | bytes.getBigUint64(8);
}

function formatIpv6(value: bigint): string {
  bytes.setBigUint64(0, value >> 64n);
  bytes.setBigUint64(8, value);
  let gap = -1;
  let gapLength = 1;
  for (let i = 0, run = 0; i < 8; i++) {
    run = bytes.getUint16(i * 2) === 0 ? run + 1 : 0;
    if (run > gapLength) {
      gapLength = run;
      gap = i - run + 1;
    }
  }
  let text = "";
  for (let i = 0; i < 8; i++) {
    if (i === gap) {
      text += i === 0 ? "::" : ":";
      i += gapLength - 1;
    } else text += bytes.getUint16(i * 2).toString(16) + (i < 7 ? ":" : "");
  }
  return text;
}
