// Deliberately not the model's arithmetic: the mock judges what the model allocates.
import { isIP } from "node:net";
import { refuseIf } from "./http.ts";

/** An address as a number. */
export function toNumber(address: string): bigint {
  refuseIf(!isIP(address), 400, "InvalidInput", `'${address}' is not a valid IP address.`);
  if (isIP(address) === 4) return address.split(".").reduce((sum, part) => (sum << 8n) + BigInt(part), 0n);
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups.reduce((sum: bigint, group) => (sum << 16n) + BigInt(`0x${group}`), 0n);
}

/** A number as an address in its usual spelling. */
export function toText(value: bigint, version: number): string {
  if (version === 4) return [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join(".");
  const groups = value.toString(16).padStart(32, "0").match(/.{4}/g) ?? [];
  return new URL(`http://[${groups.join(":")}]`).hostname.slice(1, -1);
}

export interface Block {
  version: number;
  prefix: number;
  first: bigint;
  last: bigint;
}

/** The addresses of a CIDR. */
export function block(cidr: string): Block {
  const [address = "", length] = cidr.split("/");
  const version = isIP(address);
  const spare = (version === 4 ? 32 : 128) - Number(length);
  refuseIf(!version || !(spare >= 0), 400, "InvalidInput", `'${cidr}' is not a valid IP subnet.`);
  const first = (toNumber(address) >> BigInt(spare)) << BigInt(spare);
  return { version, prefix: Number(length), first, last: first + (1n << BigInt(spare)) - 1n };
}

/** Whether a port may hold the address: never the all-zero host, nor IPv4's broadcast address. */
export function usable(cidr: string, address: string): boolean {
  const { version, first, last } = block(cidr);
  if (isIP(address) !== version) return false;
  const value = toNumber(address);
  return value > first && (version === 4 ? value < last : value <= last);
}

/** Whether two CIDRs share an address. */
export function overlap(one: string, other: string): boolean {
  const [a, b] = [block(one), block(other)];
  return a.version === b.version && a.first <= b.last && b.first <= a.last;
}
