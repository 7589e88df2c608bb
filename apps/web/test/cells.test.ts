import { analyse, editDesign, GiB, lock, renameItem } from "@topoform/model";
import { expect, test } from "vitest";
import { at, lab } from "../../../packages/model/test/support/lab.ts";
import { expectFixesToWork } from "../../../packages/model/test/support/verdicts.ts";
import { cellEdits } from "../src/features/machines/columns.ts";
import fixCosts from "../src/features/problems/fix-costs.task.ts";

const SIZE = ["disks", 0, "size"];
const ADDRESS = ["interfaces", 0, "ipv4"];
const START = lock(
  lab("openstack", "nodes: { web: { count: 3, disks: [{ size: 20 GiB, image: os }], interfaces: [lan] } }"),
);

const second = (text: string) => analyse(text).topology.machines[1]!;
const typed = (text: string, key, value: string) =>
  editDesign(text, cellEdits(analyse(text), second(text), key, value)).text;
const own = typed(typed(START, SIZE, "40 GiB"), ADDRESS, "10.0.0.77");

test("a machine with its own size and address follows its node in all else", () => {
  const { text, analysis } = editDesign(own, [
    { op: "insert", path: ["nodes", "web", "disks"], value: { id: "data", size: "9 GiB" } },
    at("nodes.web.interfaces.0.floating_ip", true),
  ]);
  expect(second(text).disks.map(({ size }) => size)).toEqual([40 * GiB, 9 * GiB]);
  expect(second(text).interfaces[0]).toMatchObject({ floatingIp: true, ipv4: { address: "10.0.0.77" } });
  expect(analysis.topology.machines.map(({ disks }) => disks[0]!.size)).toEqual([20 * GiB, 40 * GiB, 20 * GiB]);
});

test("clearing those cells gives back the design as it was", () => {
  expect(typed(typed(own, SIZE, ""), ADDRESS, "")).toBe(START);
});

test("clearing a size in a machine's own list takes the node's, and a node's size is never cleared", () => {
  const copied = editDesign(START, [at("nodes.web.machines.2.disks", [{ size: "40 GiB", image: "os" }])]).text;
  expect(second(typed(copied, SIZE, "")).disks[0]!.size).toBe(20 * GiB);
  expect(typed(START, SIZE, "")).toBe(START);
});

test("a machine's own address follows its network's new key", () => {
  const { text } = editDesign(own, renameItem(analyse(own), "networks", "lan", "front"));
  expect(second(text).interfaces[0]).toMatchObject({ id: "front", ipv4: { address: "10.0.0.77" } });
});

test.each([
  [ADDRESS, "10.9.9.9", "nodes.web.machines.2.interface.lan.ipv4"],
  [SIZE, "1 GiB", "nodes.web.machines.2.disk.root.size"],
])("a fault of a machine's own %s is at that value, and its fixes work", (key, value, place) => {
  const text = typed(START, key, value);
  expect(
    analyse(text)
      .problems.find(({ severity }) => severity === "error")
      ?.path.join("."),
  ).toBe(place);
  expectFixesToWork(text);
});

test("a message names the machine and its interface", () => {
  expect(analyse(typed(START, ADDRESS, "10.0.0")).problems[0]!.message).toMatch(
    /^lab-web-02, interface lan, ipv4: 10\.0\.0 /,
  );
});

test("a fix's cost counts the exported machines that it renumbers", () => {
  const networks = "networks: { lan: { mode: nat, ipv4: 10.0.1.0/24 }, backend: { mode: nat, ipv4: 10.0.2.0/24 } }";
  const baseline = lock(lab("libvirt", networks, "nodes: { a: { count: 2 } }"));
  const { text, analysis } = editDesign(baseline, [
    at("nodes.b", { count: 3, interfaces: ["backend"] }),
    at("networks.backend.ipv4", "10.0.0.0/16"),
  ]);
  const { fixes } = analysis.problems.find(({ rule }) => rule === "network-overlap")!;
  const costs = fixCosts({ text, baseline }, fixes);
  expect(Object.fromEntries(fixes.map(({ title }, place) => [title.split(" ")[1], costs[place]]))).toEqual({
    lan: { verb: "renumbers", machines: 2 },
    backend: null,
  });
});
