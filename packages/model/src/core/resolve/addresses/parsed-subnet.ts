import { parseAddress } from "../../net/address.ts";
import { type Cidr, parseCidr, type Range, rangeBetween, rangeOfOne, usableRange } from "../../net/range.ts";
import type { AddressRange, Subnet } from "../topology.ts";

/** A subnet in numbers, for arithmetic. */
export interface ParsedSubnet {
  subnet: Subnet;
  cidr: Cidr;
  usable: Range;
  static: Range | null;
  dhcp: Range | null;
  reserved: Range[];
  gateway: Range | null;
  hostAddress: Range | null;
}

function toRange(ends: AddressRange | null): Range | null {
  return ends && rangeBetween(ends);
}

function toPoint(text: string | null): Range | null {
  const address = text === null ? null : parseAddress(text);
  return address && rangeOfOne(address);
}

/** Reads a resolved subnet back into numbers. */
export function parseSubnet(subnet: Subnet): ParsedSubnet {
  const cidr = parseCidr(subnet.cidr) ?? { family: "ipv4", start: 0n, end: 0n, prefix: 32, hasHostBits: false };
  return {
    subnet,
    cidr,
    usable: usableRange(cidr),
    static: toRange(subnet.static),
    dhcp: toRange(subnet.dhcp),
    reserved: subnet.reserved.map(toRange).filter((range) => range !== null),
    gateway: toPoint(subnet.gateway),
    hostAddress: toPoint(subnet.hostAddress),
  };
}

/** Why no machine may have an address, if that is so. */
export type Obstacle = "outside" | "network" | "broadcast" | "gateway" | "host" | "reserved";

/** What keeps a machine from having an address of the subnet's family, or null if nothing does. */
export function obstacleAt(parsed: ParsedSubnet, value: bigint): Obstacle | null {
  const { cidr, usable } = parsed;
  if (value < usable.start || value > usable.end) {
    return value === cidr.start ? "network" : value === cidr.end ? "broadcast" : "outside";
  }
  if (parsed.subnet.gatewayHeld && parsed.gateway?.start === value) return "gateway";
  if (parsed.hostAddress?.start === value) return "host";
  for (const { start, end } of parsed.reserved) if (value >= start && value <= end) return "reserved";
  return null;
}
