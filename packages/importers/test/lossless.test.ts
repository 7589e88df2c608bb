import { readFileSync } from "node:fs";
import { analyse, lock, writeDesign } from "@topoform/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomDesign } from "../../../testing/random-design.ts";
import { planDesign } from "../../exporters/src/internal.ts";
import { importDesign, isMachine } from "../src/index.ts";

/** A value with each part that only an apply can tell replaced by `mark`, and the rest by `rest`. */
function masked(value, mark, rest = (each) => each) {
  if (value?.$unknown) return mark;
  if (typeof value !== "object" || value === null) return rest(value);
  const entries = Object.entries(value).map(([key, each]) => [key, masked(each, mark, rest)]);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

/** The resources that a design's export plans, and the same as `tofu show -json` has them. */
async function planOf(text: string) {
  const { resources } = await planDesign(analyse(lock(text)), { inputs: { ssh_keys: [] } });
  const resource_changes = resources.map(({ address, values }) => ({
    address,
    change: { after: masked(values, null), after_unknown: masked(values, true, () => false) },
  }));
  // The name of an image's copy on a host follows the design's name and keys, which no plan holds.
  const unnamed = (value) => (typeof value === "string" ? value.replace(/(import|iso|vztmpl)\/.*/, "$1") : value);
  const machines = resources.filter(({ type }) => isMachine(type)).map(({ values }) => masked(values, "?", unnamed));
  return {
    json: JSON.stringify({ resource_changes }),
    machines: new Map(machines.map((each) => [each.name ?? each.vm_id, each])),
  };
}

async function expectSameValues(text: string): Promise<void> {
  const first = await planOf(text);
  fc.pre(first.machines.size > 0);
  const { text: back, notCarried } = importDesign(first.json);
  const errors = analyse(back).problems.filter(({ severity }) => severity === "error");
  // Among several images, a plan does not say whose path an overlay will get. The import then asks.
  fc.pre(!errors.some(({ message }) => message.startsWith("The import could not tell which image")));
  expect(errors, back).toEqual([]);
  const { machines } = await planOf(back);
  const notes = JSON.stringify(notCarried);
  for (const [name, before] of first.machines) {
    const both = [before, machines.get(name)];
    // A snippet may hold secrets, so it is left out aloud, with the account that it stands for.
    if (Object.keys(before.initialization?.[0] ?? {}).some((key) => key.endsWith("_file_id"))) {
      expect(notes).toContain("proxmox_virtual_environment_file");
      for (const [block] of both.map(({ initialization }) => initialization))
        for (const key of ["user_data_file_id", "network_data_file_id", "user_account"]) delete block[key];
    }
    const isDisc = ({ device, boot }) => device === "cdrom" && boot;
    if (before.devices?.disks?.some(isDisc)) {
      expect(notes).toContain("which ISO");
      for (const { devices } of both) devices.disks = devices.disks.filter(({ device }) => device !== "cdrom");
    }
  }
  expect(machines, back).toEqual(first.machines);
}

test.for(["proxmox", "libvirt"])("random designs on %s plan the same machines after an import", async (platform) => {
  await fc.assert(
    fc.asyncProperty(randomDesign({ platform, maxNodes: 3 }), (design) => expectSameValues(writeDesign(design))),
    { seed: 20, numRuns: 30, endOnFailure: true },
  );
});

test.for(["proxmox-hardware", "libvirt-hardware"])("so does %s, which has every key for disks and devices", (name) =>
  expectSameValues(
    readFileSync(new URL(`../../exporters/test/fixtures/${name}.topoform.yaml`, import.meta.url), "utf8"),
  ),
);
