import { analyse, editDesign, lock, PLATFORMS, type Platform } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lab } from "../../model/test/support/lab.ts";
import { compareDesigns, exportDesign } from "../src/internal.ts";
import { remove } from "./libvirt/support.ts";

const design = (platform: Platform, paths: string) =>
  lock(lab(platform, `nodes: { a: { count: 2, ${platform}: { ignore_changes: ${paths} } }, b: {} }`));

const exported = (text: string, to?: "pulumi") => exportDesign(analyse(text), text, { to });

describe("ignore_changes", () => {
  test.each<[Platform, string]>([
    ["proxmox", "tags"],
    ["openstack", "metadata"],
  ])("on %s reaches its own node only", async (platform, path) => {
    const { files } = await exported(design(platform, path));
    const ignoring = files.filter(({ content }) => new RegExp(`ignore_changes += \\[[^=]*\\b${path}\\b`).test(content));
    expect(ignoring.map((file) => file.path)).toEqual(["modules/machine_node_a/main.tf"]);
    expect(files.map((file) => file.path)).toContain("modules/machine/main.tf");
  });

  test("leaves a Pulumi component's type alone, since another type is another resource", async () => {
    const types = async (paths: string) => {
      const { files } = await exported(design("proxmox", paths), "pulumi");
      return new Set(files.flatMap(({ content }) => content.match(/(?<=super\(\s*)"[^"]+"/g) ?? []));
    };
    const plain = await types("[]");
    expect(plain.size).toBeGreaterThan(0);
    expect(await types("tags")).toEqual(plain);
  });

  test.each(PLATFORMS)("on %s an argument that the resource lacks is an error", async (platform) => {
    const { problems } = await exported(design(platform, "tagz"));
    expect(problems).toContainEqual(
      expect.objectContaining({ severity: "error", message: expect.stringContaining("no argument tagz") }),
    );
  });

  test("cannot differ within a node", async () => {
    const text = lab("proxmox", "nodes: { a: { count: 2, machines: { 2: { proxmox: { ignore_changes: tags } } } } }");
    expect((await exported(text)).problems).toContainEqual(expect.objectContaining({ rule: "value-invalid" }));
  });

  test("taken away, has a cost that nobody knows: the argument may have drifted", async () => {
    const text = design("proxmox", "disk");
    const { analysis } = editDesign(text, [remove("nodes.a.proxmox")]);
    const changes = await compareDesigns(analyse(text), analysis);
    expect(changes.map(({ key, effect }) => `${key} ${effect}`)).toEqual(["a.1 unknown", "a.2 unknown"]);
  });
});
