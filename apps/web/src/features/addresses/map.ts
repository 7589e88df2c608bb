import { type AddressUse, formatAddress, parseAddress, parseCidr, type SubnetCapacity } from "@topoform/model";

/** Addresses on a line. */
const WIDTH = 32n;
/** A subnet of up to this many addresses is drawn whole. */
const SMALL = 256n;

export const USE_NAMES: Record<AddressUse, string> = {
  used: "used",
  reserved: "reserved",
  dhcp: "DHCP",
  free: "free",
  other: "outside the static range",
};

/** One address. It has no use if it is the network's own or its broadcast address. */
export interface Cell {
  address: string;
  /** Its last octet or byte. */
  short: string;
  use: AddressUse | null;
}

/** A line of a map: some addresses one by one, or a long stretch of addresses that have one use. */
export type Line = { start: string } & ({ cells: Cell[] } | { end: string; count: number; use: AddressUse });

/** The first `most` lines of a subnet's map. The work depends on its runs, never on its size. */
export function mapLines(subnet: SubnetCapacity, most: number): { lines: Line[]; isCut: boolean } {
  const cidr = parseCidr(subnet.cidr);
  if (!cidr) return { lines: [], isCut: false };
  const text = (value: bigint): string => formatAddress({ family: cidr.family, value });
  const number = (address: string): bigint => parseAddress(address)?.value ?? 0n;
  const runs = subnet.runs.map(({ use, start, end }) => ({ use, start: number(start), end: number(end) }));
  const isSmall = cidr.end - cidr.start < SMALL;
  const lines: Line[] = [];
  let next = 0;
  const runAt = (value: bigint): (typeof runs)[number] | undefined => {
    while ((runs[next]?.end ?? value) < value) next++;
    return (runs[next]?.start ?? value) <= value ? runs[next] : undefined;
  };
  // A stretch takes in the unusable address at either end of the subnet, which is not worth a line of its own.
  const stretchAt = (at: bigint): { line: Line; span: bigint } | undefined => {
    const run = runAt(at === cidr.start && !isSmall ? (runs[0]?.start ?? at) : at);
    if (!run || run.use === "used" || (isSmall && run.use !== "other")) return undefined;
    const span = (((run === runs.at(-1) ? cidr.end : run.end) - at + 1n) / WIDTH) * WIDTH;
    if (span < 2n * WIDTH) return undefined;
    const [from, to] = [at < run.start ? run.start : at, at + span > run.end ? run.end : at + span - 1n];
    return { line: { start: text(from), end: text(to), count: Number(to - from + 1n), use: run.use }, span };
  };

  let at = cidr.start;
  while (at <= cidr.end && lines.length < most) {
    const stretch = stretchAt(at);
    if (stretch) {
      lines.push(stretch.line);
      at += stretch.span;
      continue;
    }
    const cells: Cell[] = [];
    for (const end = at + WIDTH; at < end && at <= cidr.end; at++) {
      const short = (at & 255n).toString(cidr.family === "ipv4" ? 10 : 16);
      cells.push({ address: text(at), short, use: runAt(at)?.use ?? null });
    }
    lines.push({ start: cells[0]?.address ?? "", cells });
  }
  return { lines, isCut: at <= cidr.end };
}

/** A number of addresses that stays short: `254`, `16.8 million`, `about 2⁶⁴`. */
export function countText(count: number): string {
  if (count < 1e6) return count.toLocaleString("en");
  if (count < 1e12) return count.toLocaleString("en", { notation: "compact", compactDisplay: "long" });
  const power = String(Math.round(Math.log2(count)));
  return `about 2${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
}
