import { isIP, SocketAddress } from "node:net";
import fc from "fast-check";
import { expect, it } from "vitest";
import { subtractRanges } from "../src/core/net/range.ts";
import {
  canonicalAddress,
  canonicalMac,
  formatCpuList,
  formatRange,
  freeSubnet,
  parseCidr,
  parseCpuList,
  parseRange,
  usableRange,
} from "../src/internal.ts";

it("takes for an address exactly what Node does", () => {
  const piece = fc.constantFrom(
    ":",
    "::",
    ".",
    "0",
    "1",
    "01",
    "255",
    "256",
    "fFfF",
    "10000",
    "1.2.3.4",
    "1:2:3:",
    "g",
  );
  const text = fc.oneof(
    fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join("")),
    fc.ipV4(),
    fc.ipV6(),
  );
  fc.assert(
    fc.property(text, (address) => (canonicalAddress(address) !== null) === (isIP(address) !== 0)),
    { seed: 1, numRuns: 5000 },
  );
});

it("compresses IPv6 as the system does", () => {
  const groups = fc.array(fc.constantFrom("0", "0000", "A", "0db8"), { minLength: 7, maxLength: 7 });
  const property = fc.property(groups, fc.nat(4), (rest, position) => {
    const address = rest.toSpliced(position, 0, "FD00").join(":");
    expect(canonicalAddress(address)).toBe(new SocketAddress({ address, family: "ipv6" }).address);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it.each([
  ["10.0.0.5/24", "10.0.0.1-10.0.0.254"],
  ["10.0.0.0/31", "10.0.0.0-10.0.0.1"],
  ["255.255.255.255/32", "255.255.255.255"],
  ["0.0.0.0/0", "0.0.0.1-255.255.255.254"],
  ["fd00::/126", "fd00::1-fd00::3"],
  ["fd00::/127", "fd00::-fd00::1"],
])("finds the usable addresses of %s", (cidr, usable) => {
  expect(formatRange(usableRange(parseCidr(cidr)!))).toBe(usable);
});

it("refuses malformed CIDRs and ranges", () => {
  for (const text of [
    "10.0.0.0/33",
    "10.0.0.0/",
    "10.0.0/8",
    "10.0.0.1-fd00::1",
    "10.0.0.1-",
    "1.1.1.1-1.1.1.2-1.1.1.3",
  ])
    expect(parseRange(text), text).toBeNull();
});

it("subtracts ranges that touch, nest and overhang", () => {
  const holes = ["10.0.0.20-10.0.0.29", "9.0.0.0-10.0.0.3", "10.0.0.30", "10.0.0.22", "fd00::/8"].map(
    (text) => parseRange(text)!,
  );
  expect(subtractRanges(parseRange("10.0.0.0/24")!, holes).map(formatRange)).toEqual([
    "10.0.0.4-10.0.0.19",
    "10.0.0.31-10.0.0.255",
  ]);
});

it("finds the first aligned free subnet", () => {
  expect(freeSubnet(["10.16.0.0/24", "10.16.1.128/25"])).toBe("10.16.2.0/24");
  expect(freeSubnet(["10.0.0.0/8"], { prefix: 16 })).toBe("172.20.0.0/16");
  expect(freeSubnet(["fd00:10::/64"], { family: "ipv6" })).toBe("fd00:10:0:1::/64");
  expect(freeSubnet(["10.0.0.1"], { within: "10.0.0.0/24" })).toBeNull();
});

it("reads MACs and CPU lists as people write them", () => {
  expect(["52:54:00:AB:CD:EF", "52-54-00-ab-cd-ef", "5254.00ab.cdef"].map(canonicalMac)).toEqual(
    Array(3).fill("52:54:00:ab:cd:ef"),
  );
  expect(canonicalMac("52:54-00:ab:cd:ef")).toBeNull();
  expect(formatCpuList(parseCpuList("16, 0,1, 17-19,3,18")!)).toBe("0-1,3,16-19");
  expect(["3-1", "", "0-99999999"].map(parseCpuList)).toEqual([null, null, null]);
});
