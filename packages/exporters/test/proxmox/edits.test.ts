import { type Edit, editDesign, renameItem } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lacksStandIn, lacksTofu, withWorkspace } from "../../../../testing/tofu/index.ts";
import { compareDesigns } from "../../src/index.ts";
import { edited, example, exported, remove, set } from "../libvirt/support.ts";
import { EVERYTHING } from "./support.ts";

const CASES: [what: string, edit: Edit, effect: string, lostDisks?: string[]][] = [
  ["tags", set("nodes.db.tags", ["blue"]), "live"],
  ["a larger disk", set("nodes.db.disks.1.size", "200 GiB"), "live"],
  ["memory", set("nodes.db.memory", "16 GiB"), "restart"],
  ["another datastore", set("nodes.db.disks.1.pool", "local-zfs"), "restart"],
  ["a package", set("nodes.db.cloud_init", { packages: ["htop"] }), "new-only"],
  ["a smaller disk", set("nodes.db.disks.1.size", "50 GiB"), "manual"],
  ["a removed disk", remove("nodes.db.disks.1"), "data-loss", ["works-db-01-data"]],
  ["a VM id", set("nodes.db.proxmox.vmid", 777), "data-loss", ["works-db-01-root", "works-db-01-data"]],
  ["a generation", set("nodes.db.generation", 1), "data-loss", ["works-db-01-root", "works-db-01-data"]],
];

describe("what edits cost on Proxmox", () => {
  test.each(CASES)("%s", async (_, edit, effect, lostDisks = []) => {
    const before = await exported(EVERYTHING);
    const after = await edited(before, edit);
    expect(await compareDesigns(before.analysis, after.analysis)).toMatchObject([{ key: "db.1", effect, lostDisks }]);
  });

  test("moving to another host migrates", async () => {
    const before = await exported(EVERYTHING);
    const after = await edited(before, set("nodes.web.machines", { 1: { hosts: "pve2" } }));
    const machines = (await compareDesigns(before.analysis, after.analysis)).filter(({ kind }) => kind === "machine");
    expect(machines).toMatchObject([{ key: "web.1", effect: "live", reasons: ["it migrates from pve1 to pve2"] }]);
  });

  test("a first cloud-init drive with a snippet loses the disks, as the provider has it", async () => {
    const before = await exported(EVERYTHING);
    const after = await edited(before, set("images.packed.cloud_init", { packages: ["htop"] }));
    expect(await compareDesigns(before.analysis, after.analysis)).toMatchObject([
      { key: "appliance.1", effect: "data-loss" },
    ]);
  });

  test("a machine that loses its snippet is told how to start again", async () => {
    const before = await edited(
      await exported(example("proxmox-lab")),
      set("nodes.files.cloud_init", { packages: ["samba"] }),
    );
    const after = await edited(before, remove("nodes.files.cloud_init"));
    const [change] = await compareDesigns(before.analysis, after.analysis);
    expect(change).toMatchObject({
      effect: "manual",
      reasons: expect.arrayContaining([expect.stringContaining("--delete cicustom")]),
    });
  });

  test.skipIf(lacksTofu() || lacksStandIn())(
    "renames and first-boot edits touch nothing, and a new generation brings its firewall along",
    async () => {
      const before = await exported(EVERYTHING);
      let { text, analysis } = await edited(
        before,
        set("nodes.db.cloud_init", { packages: ["htop"] }),
        set("access.user", "admin"),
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
      const rebuilt = await edited(renamed, set("nodes.db-new.generation", 1));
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
