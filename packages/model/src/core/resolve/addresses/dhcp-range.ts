import { intersect, type Range, rangeSize, subtractRanges } from "../../net/range.ts";
import type { ParsedSubnet } from "./parsed-subnet.ts";

/** Some platforms refuse a DHCP range of more than 65,535 addresses, or one that crosses a /16. */
const BLOCK = 65536n;

/** A range is worth having at this size; a smaller one gives way to a larger one lower down. */
const ROOMY = 8n;

function largest(ranges: Range[]): Range | null {
  return ranges.reduce<Range | null>(
    (best, range) => (best && rangeSize(best) > rangeSize(range) ? best : range),
    null,
  );
}

/**
 * Chooses a DHCP range that avoids the holes: in the subnet's upper half if `needed` addresses fit there, which
 * leaves the lower half for static addresses. Null if nothing is free.
 */
export function chooseDhcpRange({ cidr, usable }: ParsedSubnet, holes: Range[], needed: bigint): Range | null {
  const size = rangeSize(cidr) > BLOCK ? BLOCK : rangeSize(cidr);
  const end = cidr.start + size - (size === BLOCK ? 2n : 1n);
  const block = intersect(usable, { family: cidr.family, start: cidr.start, end });
  if (!block) return null;
  const runs = subtractRanges(block, holes);
  const upperHalf = { family: cidr.family, start: cidr.start + size / 2n, end };
  const upper = largest(runs.flatMap((run) => intersect(run, upperHalf) ?? []));
  const anywhere = largest(runs);
  if (!upper || !anywhere || rangeSize(upper) < needed) return anywhere;
  return rangeSize(upper) >= ROOMY || upper.end === anywhere.end ? upper : anywhere;
}
