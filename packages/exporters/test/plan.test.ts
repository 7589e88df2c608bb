import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lacksTofu, planExport, ROOT } from "../../../testing/tofu/index.ts";
import { sampleInputs } from "../../../testing/tofu/inputs.ts";
import { ExportError, isUnknown, planDesign, planJson, planText, readBaselinePlan } from "../src/internal.ts";
import { clusterDesign, exported, PLATFORMS } from "./clusters.designs.ts";

const example = (file) => readFileSync(join(ROOT, "examples", file), "utf8");
const designs = [
  ...readdirSync(join(ROOT, "examples"))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => [file, example(file)]),
  ...PLATFORMS.map((platform) => [
    `RKE2 on ${platform}`,
    clusterDesign(platform, { type: "rke2", version: "v1.33.4+rke2r1" }),
  ]),
];

/** The places where a value that we know is not the real plan's. The real plan may hold more: defaults and nulls. */
function disagreements(ours, real, place) {
  if (isUnknown(ours)) return [];
  // A set with unknown members has no settled size, so only the known ones can be compared.
  if (Array.isArray(ours) && ours.some(isUnknown) && /_ids$/.test(place)) {
    return ours.flatMap((item) => (isUnknown(item) || !real || real.includes(item) ? [] : [{ place, ours, real }]));
  }
  // OpenTofu cannot tell that the id of a group yet to be made will not be null, and leaves the whole block open.
  if (real === undefined && place.endsWith(".scheduler_hints") && isUnknown(ours[0]?.group)) return [];
  if (ours === null || typeof ours !== "object") return ours === (real ?? null) ? [] : [{ place, ours, real }];
  if (typeof real !== "object" || real === null || (Array.isArray(ours) && ours.length !== real.length))
    return [{ place, ours, real }];
  // A set comes back in the provider's order.
  const isSet =
    Array.isArray(ours) && ours.every((item) => real.some((other) => disagreements(item, other, "").length === 0));
  if (isSet && /tags|_ids$|fixed_ip|allocation_pool|allowed_address_pairs|peers|nodes$/.test(place)) return [];
  return Object.entries(ours).flatMap(([key, value]) => disagreements(value, real[key], `${place}.${key}`));
}

describe.skipIf(lacksTofu())("the computed plan is OpenTofu's", () => {
  test("a differing value is noticed", () => {
    expect(disagreements({ a: [{ b: 1 }] }, { a: [{ b: 2, c: 3 }] }, "")).toEqual([
      { place: ".a.0.b", ours: 1, real: 2 },
    ]);
  });

  test.each(designs)("%s", async (_, design) => {
    const { files, text } = await exported(design);
    const real = (await planExport(files)).json;
    const inputs = {
      ...sampleInputs(files),
      ...Object.fromEntries(Object.entries(real.variables ?? {}).map(([name, { value }]) => [name, value])),
    };
    const ours = (await planDesign(analyse(text), { inputs })).resources.filter(({ mode }) => mode === "managed");
    const theirs = new Map(
      real.resource_changes.filter(({ mode }) => mode === "managed").map((each) => [each.address, each.change]),
    );
    expect(ours.map(({ address }) => address).sort()).toEqual([...theirs.keys()].sort());
    expect(ours.flatMap(({ address, values }) => disagreements(values, theirs.get(address).after, address))).toEqual(
      [],
    );
  });
});

describe("a plan", () => {
  const analysis = analyse(example("libvirt-lab.topoform.yaml"));

  test("reads like tofu plan", async () => {
    const plan = await planDesign(analysis);
    const text = planText(plan);
    expect(text).toContain(
      '  # module.node_web["1"].libvirt_domain.this will be created\n  + resource "libvirt_domain" "this" {\n',
    );
    expect(text).toMatch(/^ {6}\+ memory +?= 2048$/m);
    expect(text).toMatch(/^ {6}\+ uuid +?= \(known after apply\)$/m);
    expect(text).toContain(`Plan: ${plan.resources.length} to add, 0 to change, 0 to destroy.`);
  });

  test("keeps what is unknown apart in its JSON", async () => {
    const { resource_changes } = planJson(await planDesign(analysis));
    const { change } = resource_changes.find(({ address }) => address === 'module.node_web["1"].libvirt_domain.this');
    expect(change.after.devices.disks[0].source).toEqual({ file: {} });
    expect(change.after_unknown.devices.disks[0].source).toEqual({ file: { file: true } });
    expect(change).toMatchObject({ actions: ["create"], after: { name: "lab-web-01" }, after_unknown: { uuid: true } });
  });

  test("shows no text that holds a secret", async () => {
    expect(planText(await planDesign(analyse(example("rke2-lab.topoform.yaml"))))).toMatch(
      /user_data += \(sensitive value\)/,
    );
  });

  test("comes back whole from an export's baseline", async () => {
    const { files, plan } = await exported(example("talos-proxmox.topoform.yaml"));
    expect(readBaselinePlan(files.find(({ path }) => path === ".topoform/plan.json").content)).toEqual(plan);
    expect(() => readBaselinePlan("<<<<<<< ours")).toThrow("not JSON");
    expect(() => readBaselinePlan('{ "version": 2 }')).toThrow("newer Topoform");
    expect(() => readBaselinePlan("null")).toThrow("lacks parts");
  });

  test("is refused for a design with errors", async () => {
    await expect(
      planDesign(analyse("topoform: 1\nname: a\nplatform: libvirt\nnodes: { a: { memory: 3 } }")),
    ).rejects.toThrow(ExportError);
  });
});

test.each(["text", "null", "{ recipe: a }", "{ sources: [] }"])(
  "a user's key that is named like our mark for unknowns, holding %s, stays data",
  async (value) => {
    const plan = await planDesign(
      analyse(`topoform: 1
name: lab
platform: libvirt
access: { ssh_keys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl] }
images: { os: { url: "https://images.example.org/os.qcow2" } }
nodes:
  web:
    disks: [{ size: 20 GiB, image: os }]
    cloud_init: { user_data: "#cloud-config\\nown: { $unknown: ${value} }" }
`),
    );
    const drive = plan.resources.find(({ type }) => type === "libvirt_cloudinit_disk");
    expect(drive.values.user_data).toMatch(/^"own":\n {2}"\$unknown":/m);
  },
);
