import type { Family } from "../values.ts";
import { ADDRESS_BITS } from "./address.ts";
import { cidrAround, formatCidr, parseCidr, parseRange, subtractRanges } from "./range.ts";

/** Private space, tried in order. The first IPv4 block ends before the ranges that Kubernetes takes by default. */
const PRIVATE_SPACE: Record<Family, string[]> = {
  ipv4: ["10.16.0.0/12", "172.20.0.0/14", "10.128.0.0/10", "10.0.0.0/8", "172.16.0.0/12"],
  ipv6: ["fd00:10::/32", "fd00::/8"],
};

/**
 * The first private network that overlaps none of the given CIDRs and ranges: a /24 or a /64 unless told otherwise.
 * Null when the space has no such network left.
 */
export function freeSubnet(
  taken: Iterable<string>,
  { family = "ipv4", prefix, within }: { family?: Family; prefix?: number; within?: string } = {},
): string | null {
  const holes = [...taken].flatMap((text) => parseRange(text) ?? []);
  for (const text of within ? [within] : PRIVATE_SPACE[family]) {
    const space = parseCidr(text);
    if (!space) continue;
    const length = prefix ?? (space.family === "ipv4" ? 24 : 64);
    const size = 1n << BigInt(ADDRESS_BITS[space.family] - length);
    for (const gap of subtractRanges(space, holes)) {
      const candidate = cidrAround({ family: space.family, value: gap.start + size - 1n }, length);
      if (candidate.end <= gap.end) return formatCidr(candidate);
    }
  }
  return null;
}
