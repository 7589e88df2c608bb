import { type Edit, editDesign, renameItem } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lacksStandIn, lacksTofu, withWorkspace } from "../../../../testing/tofu/index.ts";
import { compareDesigns } from "../../src/internal.ts";
import { edited, exported, remove, set } from "../libvirt/support.ts";
import { APPLIED, designOf, HARDWARE, REFUSED, roundsOf } from "./edit-cases.ts";
import { EVERYTHING } from "./support.ts";

const CASES: [what: string, edits: Edit[], effect: string, lostDisks?: string[]][] = [
  ["a VM id", [set("nodes.db.proxmox.vmid", 777)], "data-loss", ["works-db-01-root", "works-db-01-data"]],
  [
    "a generation, with a scratch disk",
    [set("nodes.db.generation", 1), set("nodes.db.disks.1.proxmox.scratch", true)],
    "data-loss",
    ["works-db-01-root", "works-db-01-data"],
  ],
  ["a disk's cache", [set("nodes.db.disks.1.proxmox.extra.cache", "writeback")], "restart"],
];

describe("what edits cost on Proxmox", () => {
  test.each(CASES)("%s", async (_, edits, effect, lostDisks = []) => {
    const before = await exported(EVERYTHING);
    const after = await edited(before, ...edits);
    expect(await compareDesigns(before.analysis, after.analysis)).toMatchObject([{ key: "db.1", effect, lostDisks }]);
  });

  test.each(Object.entries({ applied: APPLIED, hardware: HARDWARE, refused: REFUSED }))(
    "the %s edits of the lab",
    async (_, cases) => {
      let version = await exported(designOf(cases));
      for (const { edits, steps } of roundsOf(cases)) {
        const next = await edited(version, ...edits);
        const changes = (await compareDesigns(version.analysis, next.analysis)).filter(({ node }) => node);
        expect(Object.fromEntries(changes.map(({ node, effect }) => [node, effect]))).toEqual(
          Object.fromEntries(steps.map(([node, [, effect]]) => [node, effect])),
        );
        version = next;
      }
    },
  );

  test("a new disk may not take over the volume of one whose removal was never exported", async () => {
    const before = await exported(EVERYTHING);
    const without = await edited(before, remove("nodes.db.disks.1"));
    const after = await edited(without, set("nodes.db.disks.1", { id: "logs", size: "100 GiB", pool: "ceph" }));
    expect(await compareDesigns(before.analysis, after.analysis)).toMatchObject([{ key: "db.1", effect: "refused" }]);
  });

  test("a first cloud-init drive with a snippet loses the disks, as the provider has it", async () => {
    const before = await exported(EVERYTHING);
    const after = await edited(before, set("images.packed.cloud_init", { packages: ["htop"] }));
    expect(await compareDesigns(before.analysis, after.analysis)).toMatchObject([
      { key: "appliance.1", effect: "data-loss" },
    ]);
  });

  test.skipIf(lacksTofu() || lacksStandIn())(
    "renames and first-boot edits touch nothing, and a new generation brings its firewall along",
    async () => {
      const before = await exported(EVERYTHING);
      let { text, analysis } = await edited(
        before,
        set("nodes.db.cloud_init", { packages: ["htop"] }),
        set("access.user", "deploy"),
      );
      for (const [section, key] of [
        ["nodes", "db"],
        ["networks", "inner"],
        ["firewalls", "web"],
        ["images", "ubuntu"],
        ["hosts", "pve1"],
      ] as const) {
        ({ text, analysis } = editDesign(text, renameItem(analysis, section, key, `${key}-new`, { keepNames: true })));
      }
      const renamed = await exported(text);
      const rebuilt = await edited(
        renamed,
        set("nodes.db-new.generation", 1),
        set("nodes.db-new.disks.1.proxmox.scratch", true),
      );
      await withWorkspace(before.files, { providers: "stand-in" }, async (workspace) => {
        await workspace.apply();
        await workspace.write(renamed.files);
        expect((await workspace.apply()).changes.map(({ address }) => address)).toEqual([]);
        await workspace.write(rebuilt.files);
        const changed = (await workspace.plan()).resources.filter(({ action }) => action !== "no-op");
        expect(
          changed.map(({ address, action }) => `${action} ${address.replace("proxmox_virtual_environment_", "")}`),
        ).toEqual(
          ['file.user_data["this"]', 'firewall_options.this["this"]', 'firewall_rules.this["this"]', "vm.this"].map(
            (each) => `replace module.node_db-new["1"].${each}`,
          ),
        );
      });
    },
  );
});
