import { analyse, capacity, fieldAt } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { mapLines } from "../src/features/addresses/map.ts";
import { effective } from "../src/features/inspector/form/read.ts";
import { fromText, toText } from "../src/features/inspector/form/text.ts";

const HEAD = "topoform: 1\nname: lab\nplatform: libvirt\n";
const field = (path: string) => fieldAt(path.split("."))!;

describe("typed text", () => {
  test.each([
    ["nodes.a.memory", " 16g ", "16 GiB"],
    ["nodes.a.memory", "1,5 TiB", "1.5 TiB"],
    ["nodes.a.memory", "16", 16],
    ["nodes.a.count", "many", "many"],
    ["nodes.a.count", "  ", undefined],
    ["nodes.a.name", "007", "007"],
    ["nodes.a.tags", "a, b\r\n\r\nc\n", ["a, b", "c"]],
    ["nodes.a.tags", "[]", []],
    ["nodes.a.proxmox.vmid", "100", 100],
    ["nodes.a.proxmox.vmid", "100,", [100]],
    ["nodes.a.pin", "0-3,16-19", "0-3,16-19"],
    ["networks.a.dns", "1.1.1.1;\u00a09.9.9.9", ["1.1.1.1", "9.9.9.9"]],
    ["networks.a.ipv4.reserved", "10.0.0.2 - 10.0.0.9, 10.0.0.20", ["10.0.0.2-10.0.0.9", "10.0.0.20"]],
    ["clusters.a.version", "1.10", "1.10"],
  ])("%s takes %j", (path, text, value) => {
    expect(fromText(field(path), text)).toEqual(value);
  });

  test("a list of one stays apart from a value that counts up", () => {
    expect(toText(field("nodes.a.proxmox.vmid"), [100])).toBe("100,");
  });
});

test("maps inherit key by key, and lists as a whole", () => {
  const analysis = analyse(`${HEAD}defaults:
  node: { disks: { size: 9 GiB, mount: /x }, libvirt: { machine: pc } }
nodes:
  own: { disks: [{ size: 1 GiB }], libvirt: { cpu: max } }
  constructor: {}
`);
  expect(effective(analysis, ["nodes", "own", "libvirt", "machine"])).toBe("pc");
  expect(effective(analysis, ["nodes", "own", "machines", "1", "disks", 0, "mount"])).toBeUndefined();
  expect(effective(analysis, ["nodes", "constructor", "machines", "1", "disks", 0, "mount"])).toBe("/x");
  expect(effective(analysis, ["nodes", "own", "labels", "toString"])).toBeUndefined();
});

test.each(["10.0.0.0/8", "10.0.0.0/22", "10.0.0.0/24", "10.0.0.0/29", "10.0.0.0/31"])(
  "the map of %s shows every usable address once",
  (cidr) => {
    const { topology } = analyse(
      `${HEAD}networks: { n: { ipv4: ${cidr} } }\nnodes: { a: { count: 2, interfaces: [n] } }\n`,
    );
    const subnet = capacity(topology).subnets[0]!;
    const { lines, isCut } = mapLines(subnet, 10);
    const counts = { used: 0, reserved: 0, dhcp: 0, free: 0, other: 0 };
    for (const line of lines) {
      if ("count" in line) counts[line.use] += line.count;
      else for (const { use } of line.cells) if (use) counts[use]++;
    }
    expect(isCut).toBe(false);
    expect(counts).toEqual(subnet.counts);
    expect(counts.used).toBe(2);
  },
);
