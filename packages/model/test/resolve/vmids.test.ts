import { expect, test } from "vitest";
import { editDesign } from "../../src/internal.ts";

test("listing a machine's own VM id as taken is reported, and renumbers nothing", () => {
  const text = "topoform: 1\nname: lab\nplatform: proxmox\nproxmox: { first_vmid: 500 }\nnodes: { a: {} }\n";
  const { topology, problems } = editDesign(text, [
    { op: "set", path: ["proxmox", "taken_vmids"], value: [500] },
  ]).analysis;
  expect(topology.machines[0].proxmox.vmid).toBe(500);
  expect(problems.filter(({ severity }) => severity === "error")).toMatchObject([{ rule: "vmid-duplicate" }]);
});
