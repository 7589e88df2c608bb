import { expect, it } from "vitest";
import { analyse, applyEdits, editDesign, lock } from "../../src/internal.ts";
import { EXAMPLES, example } from "../support/examples.ts";
import { at, fired, lab } from "../support/lab.ts";

function deepFreeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
}

it.each(EXAMPLES)("reuses machines of %s after a store has frozen the last analysis", (name) => {
  const text = lock(example(name));
  const before = analyse(text);
  deepFreeze(before);
  const after = analyse(`${text}# A remark\n`);
  expect(after.topology).toEqual(before.topology);
  expect(after.topology.machines.some((machine) => before.topology.machines.includes(machine))).toBe(true);
});

it("follows an anchor's edit into the nodes that merge it, and reuses the others", () => {
  const nodes = "nodes:\n  a: &big { cpus: 4 }\n  b: { <<: *big }\n  c: {}\n";
  const text = lock(applyEdits(lab("libvirt"), [at("nodes")]) + nodes);
  const before = analyse(text).topology.machines;
  const after = analyse(text.replace("cpus: 4", "cpus: 8")).topology.machines;
  expect(after.map(({ cpus }) => cpus)).toEqual([8, 8, 2]);
  expect(after.map((machine) => before.includes(machine))).toEqual([false, false, true]);
});

it("goes on reporting a reused machine's fault, and finds one that another node's edit gives it", () => {
  const start = lab("libvirt", "nodes: { a: { disks: [{ size: 1 GiB, image: os }] }, b: {} }");
  const { text, analysis } = editDesign(lock(start), [at("nodes.b.cpus", 4)]);
  expect(fired(analysis)).toEqual(["disk-too-small"]);
  const taken = analysis.topology.machines[0]!.interfaces[0]!.ipv4.address;
  const clash = editDesign(text, [at("nodes.b.interfaces", [{ network: "lan", ipv4: taken }])]);
  expect(fired(clash.analysis)).toEqual(["address-duplicate", "disk-too-small"]);
});

it("counts all user data against one limit, whatever was analysed before", () => {
  const init = (word: string) => ({ user_data: `runcmd: ["${`${word},`.repeat(51_000)}"]` });
  const start = lock(lab("libvirt", `nodes: { a: { cloud_init: ${JSON.stringify(init("a"))} }, b: {} }`));
  analyse(start);
  const { topology } = analyse(applyEdits(start, [at("nodes.b.cloud_init", init("b"))]));
  expect(topology.machines.map(({ cloudInit }) => Boolean(cloudInit?.userData))).toEqual([true, false]);
});
