import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacksProxmoxLab } from "../../../../testing/proxmox-simulator/index.ts";
import { ROOT } from "../../../../testing/tofu/index.ts";
import { comparePlans, planDesign } from "../../src/internal.ts";
import { readBaselinePlan } from "../../src/plan/baseline.ts";
import { edited, exported, set } from "../libvirt/support.ts";
import { addTemplate, drift, guestNamed, inLab, site, takeEvents } from "./lab-support.ts";

const FIXTURES = join(ROOT, "packages/exporters/test/fixtures");
const DESIGN = readFileSync(join(FIXTURES, "released/proxmox-everything.topoform.yaml"), "utf8");
/** What release 0.1 wrote for that design. It is never recorded again. */
const RELEASED = join(FIXTURES, "released-exports/proxmox-everything");
const read = (path: string): string => readFileSync(join(RELEASED, path), "utf8");

describe("Proxmox machines of release 0.1", () => {
  test("have no changes to preview", async () => {
    const plan = await planDesign((await exported(DESIGN)).analysis);
    expect(await comparePlans(readBaselinePlan(read("baseline.txt"))!, plan)).toEqual([]);
  });

  test.skipIf(lacksProxmoxLab())("take today's export untouched, and never have their power cut", async () => {
    const cluster = site("pve1", "pve2");
    addTemplate(cluster, "pve1", 9000, "local-zfs");
    const paths = readdirSync(RELEASED, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".tf"));
    const today = await exported(DESIGN);
    await inLab(
      cluster,
      paths.map((path) => ({ path, content: read(path) })),
      async (workspace) => {
        await workspace.apply();
        takeEvents(cluster);
        const volumes = structuredClone(cluster.volumes);
        await workspace.write(today.files);
        await workspace.apply();
        expect([takeEvents(cluster), cluster.volumes, cluster.firewall]).toEqual([{}, volumes, {}]);
        expect([...cluster.guests.values()].flatMap(({ pending }) => Object.keys(pending))).toEqual([]);
        expect(await drift(workspace)).toEqual([]);

        const edits = [set("nodes.web.memory", "3 GiB"), set("nodes.appliance.running", false)];
        await workspace.write((await edited(today, ...edits)).files);
        await workspace.apply();
        expect(takeEvents(cluster)).toEqual({ "works-appliance-01": ["shutdown"] });
        expect(guestNamed(cluster, "works-web-01").pending).toEqual({ memory: "3072" });
      },
      "root",
    );
  });
});
