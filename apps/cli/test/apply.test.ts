import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { analyse, renameItem } from "@topoform/model";
import { describe, expect, it } from "vitest";
import { lacks, lacksStandIn, onPath } from "../../../testing/tofu/index.ts";
import { standInMirror } from "../../../testing/tofu/providers.ts";
import { cluster, machine, project, set } from "./apply-support.ts";
import { useBundle } from "./support.ts";

const ALONE = ["unshare", "--map-root-user", "--net"];
const canRunAlone =
  onPath("unshare") && onPath("script") && spawnSync("unshare", [...ALONE.slice(1), "true"]).status === 0;

describe.skipIf(lacksStandIn() || lacks("unshare and script", canRunAlone))(
  "apply, with OpenTofu and the stand-in",
  () => {
    const bundle = useBundle();
    const open = async (design: string) =>
      project(design, { command: bundle.command, mirror: await standInMirror(), enter: () => ALONE });

    it("says what it lacks before it writes anything", async () => {
      const { apply, path } = await open(machine("/os.qcow2"));
      expect(await apply("")).toMatchObject({ code: 2, output: expect.stringContaining("Add --yes") });
      expect(existsSync(path("infra"))).toBe(false);
      expect(await apply("--yes --tool absent")).toMatchObject({
        code: 2,
        output: expect.stringContaining("Cannot find absent"),
      });
    });

    it("applies only what was confirmed, and loses a disk only with the flag", async () => {
      const { apply, answering, edit, path } = await open(machine("/os.qcow2"));
      const state = () => readFileSync(path("infra/terraform.tfstate"), "utf8");
      expect(await answering("no")).toMatchObject({
        code: 1,
        output: expect.stringMatching(/create +machine lab-web-01.*Nothing was applied/s),
      });
      expect(existsSync(path("infra/terraform.tfstate"))).toBe(false);
      expect(await answering("yes")).toMatchObject({ code: 0, output: expect.stringContaining("Apply complete") });
      const applied = state();

      // No design knows of this one, so only the review of the real plan can stop it.
      const own = path("infra/own_override.tf");
      writeFileSync(own, 'module "node_web" {\n  for_each = {}\n}\n');
      expect(await apply("--yes")).toMatchObject({
        code: 1,
        output: expect.stringMatching(/lab-web-01-data.*would be lost/),
      });
      writeFileSync(own, "");

      edit({ op: "delete", path: ["nodes", "web", "disks", 1] });
      expect(await apply("--yes")).toMatchObject({ code: 1, output: expect.stringContaining("--allow-data-loss") });
      expect(state()).toBe(applied);
      expect(await apply("--yes --allow-data-loss")).toMatchObject({ code: 0 });
      expect(state()).not.toContain("lab-web-01-data");
      expect(await apply("--yes")).toMatchObject({ code: 0, output: expect.stringContaining("No changes.") });
      expect(readdirSync(path(".")).filter((name) => name.startsWith("topoform-"))).toEqual([]);
    });

    it("changes a cluster's members one at a time, through a rename and an encrypted state", async () => {
      const { apply, edit, path } = await open(cluster("/os.qcow2"));
      expect(await apply("--yes")).toMatchObject({ code: 0 });
      const analysis = analyse(readFileSync(path("lab.yaml"), "utf8"));
      edit(set("nodes.server.cpus", 3), ...renameItem(analysis, "nodes", "server", "plane", { keepNames: true }));
      const { code, output } = await apply("--yes --pause 0");
      expect(code, output).toBe(0);
      const rebuilt = output
        .split(/^Step \d of 4/m)
        .map((step) => [...step.matchAll(/\["(.+?)"\]\.libvirt_domain\.this: Creating/g)].map((match) => match[1]));
      expect(rebuilt.map((names) => names.length)).toEqual([0, 1, 1, 1, 0]);
      expect(new Set(rebuilt.flat()).size).toBe(3);
    });
  },
);
