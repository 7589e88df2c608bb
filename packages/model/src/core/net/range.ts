import type { Family } from "../values.ts";
import { ADDRESS_BITS, type Address, formatAddress, parseAddress } from "./address.ts";

/** A run of addresses, both ends included. ipaddr.js has only CIDRs, and no arithmetic on them. */
export interface Range {
  family: Family;
  start: bigint;
  end: bigint;
}

export interface Cidr extends Range {
  prefix: number;
  /** True for 10.0.0.5/24, whose range is that of 10.0.0.0/24. */
  hasHostBits: boolean;
}

/** The network of the given prefix length that holds an address. */
export function cidrAround({ family, value }: Address, prefix: number): Cidr {
  const mask = (1n << BigInt(ADDRESS_BITS[family] - prefix)) - 1n;
  const start = value - (value & mask);
  return { family, start, end: start + mask, prefix, hasHostBits: start !== value };
}

/** Reads `10.0.0.0/24` or `fd00::/64`. */
export function parseCidr(text: string): Cidr | null {
  const slash = text.indexOf("/");
  if (slash < 0) return null;
  const address = parseAddress(text.slice(0, slash));
  const length = text.slice(slash + 1);
  if (!address || !/^\d{1,3}$/.test(length) || Number(length) > ADDRESS_BITS[address.family]) return null;
  return cidrAround(address, Number(length));
}

/** Writes a CIDR canonically, with its host bits cleared. */
export function formatCidr({ family, start, prefix }: Cidr): string {
  return `${formatAddress({ family, value: start })}/${prefix}`;
}

/** Reads `A-B`, a CIDR or one address. A reversed range is returned as written, for the rules to report. */
export function parseRange(text: string): Range | null {
  if (text.includes("/")) return parseCidr(text.trim());
  const dash = text.indexOf("-");
  const [start, end] = dash < 0 ? [text, text] : [text.slice(0, dash), text.slice(dash + 1)];
  return rangeBetween({ start: start.trim(), end: end.trim() });
}

/** Reads a range as a topology holds it. */
export function rangeBetween(ends: { start: string; end: string }): Range | null {
  const start = parseAddress(ends.start);
  const end = parseAddress(ends.end);
  return start && end?.family === start.family ? { family: start.family, start: start.value, end: end.value } : null;
}

/** A range's ends as canonical text. */
export function rangeEnds({ family, start, end }: Range): { start: string; end: string } {
  return { start: formatAddress({ family, value: start }), end: formatAddress({ family, value: end }) };
}

/** Writes `A-B`, or `A` for a range of one. */
export function formatRange(range: Range): string {
  const { start, end } = rangeEnds(range);
  return start === end ? start : `${start}-${end}`;
}

/** The range that holds just one address. */
export function rangeOfOne({ family, value }: Address): Range {
  return { family, start: value, end: value };
}

/** Whether a range holds an address, or the whole of another range. */
export function contains(outer: Range, inner: Address | Range): boolean {
  if (outer.family !== inner.family) return false;
  if ("value" in inner) return inner.value >= outer.start && inner.value <= outer.end;
  return inner.start >= outer.start && inner.end <= outer.end;
}

/** Whether two ranges share an address. */
export function overlaps(a: Range, b: Range): boolean {
  return a.family === b.family && a.start <= b.end && b.start <= a.end;
}

/** The addresses that two ranges share, or null. */
export function intersect(a: Range, b: Range): Range | null {
  if (!overlaps(a, b)) return null;
  let { start, end } = a;
  if (b.start > start) start = b.start;
  if (b.end < end) end = b.end;
  return start <= end ? { family: a.family, start, end } : null;
}

/** How many addresses a range holds. */
export function rangeSize({ start, end }: Range): bigint {
  return end < start ? 0n : end - start + 1n;
}

/** A network without its own address and, in IPv4, its broadcast address. A /31, /32, /127 or /128 has neither. */
export function usableRange({ family, start, end, prefix }: Cidr): Range {
  if (ADDRESS_BITS[family] - prefix < 2) return { family, start, end };
  return { family, start: start + 1n, end: family === "ipv4" ? end - 1n : end };
}

/** Sorts ranges of one family, and joins those that touch. */
export function mergeRanges(ranges: readonly Range[]): Range[] {
  const sorted = ranges.filter((range) => range.start <= range.end).sort((a, b) => Number(a.start - b.start));
  const merged: Range[] = [];
  for (const { family, start, end } of sorted) {
    const last = merged.at(-1);
    if (!last || start > last.end + 1n) merged.push({ family, start, end });
    else if (end > last.end) last.end = end;
  }
  return merged;
}

/** What is left of a range without the holes, in order. */
export function subtractRanges(whole: Range, holes: readonly Range[]): Range[] {
  const left: Range[] = [];
  let start = whole.start;
  for (const hole of mergeRanges(holes.filter((hole) => overlaps(whole, hole)))) {
    if (hole.start > start) left.push({ family: whole.family, start, end: hole.start - 1n });
    start = hole.end + 1n;
  }
  if (start <= whole.end) left.push({ family: whole.family, start, end: whole.end });
  return left;
}
