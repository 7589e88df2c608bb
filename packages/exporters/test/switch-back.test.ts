import { analyse, editDesign, hasErrors, lock, type Platform } from "@topoform/model";
import { expect, test } from "vitest";
import { compareDesigns, exportProblems } from "../src/internal.ts";
import { example, set } from "./libvirt/support.ts";

/** Switches a design to a platform, and takes the first fix of each problem until none is left. */
function switched(text: string, platform: Platform) {
  let now = editDesign(text, [set("platform", platform)]);
  for (let turn = 0; turn < 100; turn++) {
    const fix = now.analysis.problems.find(({ severity, fixes }) => severity !== "note" && fixes.length > 0)?.fixes[0];
    if (!fix) break;
    now = editDesign(now.text, fix.edits);
  }
  return now;
}

test.each([
  ["rke2-lab", "proxmox"],
  ["rke2-lab", "openstack"],
  ["virtual-dc", "openstack"],
  ["virtual-dc", "proxmox"],
  ["proxmox-lab", "libvirt"],
  ["openstack-lab", "libvirt"],
] as const)("%s goes to %s by its fixes, and comes back as it was", async (name, platform) => {
  const before = analyse(lock(example(name)));
  const away = switched(lock(example(name)), platform);
  expect(away.analysis.problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(hasErrors(await exportProblems(away.analysis))).toBe(false);
  const { analysis } = editDesign(away.text, [set("platform", before.topology.platform)]);
  expect(await compareDesigns(before, analysis)).toEqual([]);
  expect([analysis.design.networks, analysis.design.previous]).toEqual([before.design.networks, undefined]);
});

test("machines that booted from the network get a cloud image, not the firewall's", () => {
  const { machines } = switched(lock(example("virtual-dc")), "openstack").analysis.topology;
  expect(machines.filter(({ disks }) => disks[0]?.image?.key === "opnsense").map(({ node }) => node)).toEqual([
    "opnsense",
  ]);
});

test("a value that was edited after its fix stays", () => {
  const away = switched(lock(example("rke2-lab")), "proxmox");
  const { text } = editDesign(away.text, [set("networks.lan.name", "mine")]);
  expect(editDesign(text, [set("platform", "libvirt")]).analysis.design.networks?.lan).toMatchObject({
    name: "mine",
    bridge: "virbr0",
  });
});
