import { renameItem } from "@topoform/model";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { lacksStandIn, lacksTofu, type TofuPlan, withWorkspace } from "../../../../testing/tofu/index.ts";
import { compareDesigns } from "../../src/internal.ts";
import { EVERYTHING, edited, exported, remove, set } from "./support.ts";

// The stand-in applies, so the real OpenTofu judges the triggers, guards and moves here, even in CI.
const skip = lacksTofu() || lacksStandIn();
const standIn = { providers: "stand-in" } as const;

const everything = parse(EVERYTHING);
const touched = ({ changes }: TofuPlan): string[] =>
  changes.filter(({ action }) => action !== "create").map(({ address }) => address);

describe("a feature that one machine gains", () => {
  // With fewer features in a design, more of its modules folds away. None of that may show in the values.
  it.each(Object.keys(everything.nodes))("leaves node %s alone, by the change preview", async (key) => {
    const whole = await exported(EVERYTHING);
    const others = Object.keys(everything.nodes).filter((other) => other !== key);
    const alone = await edited(whole, set("nodes.web.disks.1.protect", false)).then((open) =>
      edited(open, ...others.map((other) => remove(`nodes.${other}`))),
    );
    const changes = await compareDesigns(alone.analysis, whole.analysis);
    expect(changes.filter(({ node }) => node === key)).toEqual([]);
    expect(changes.filter(({ kind }) => kind === "machine").length).toBeGreaterThan(0);
  });

  it.skipIf(skip).each([
    ["a bare machine", {}],
    ["a machine with cloud-init", { disks: [{ size: "4 GiB", image: "debian" }], interfaces: ["dmz"] }],
  ])("leaves %s and its network alone, by OpenTofu's plan", async (_, node) => {
    const { networks, nodes, pools, ...site } = everything;
    const plain = { plain: { hosts: "kvm-1", ...node } };
    const first = await exported(
      JSON.stringify({ ...site, pools, networks: { dmz: networks.dmz }, nodes: plain }, null, 2),
    );
    const second = await edited(first, set("networks", networks), set("nodes", { ...nodes, ...plain }));
    await withWorkspace(first.files, standIn, async (workspace) => {
      await workspace.apply();
      await workspace.write(second.files);
      const plan = await workspace.plan();
      expect(plan.changes.length).toBeGreaterThan(30);
      expect(touched(plan)).toEqual([]);
    });
  });
});

const TWO_HOSTS = `topoform: 1
name: lab
platform: libvirt
hosts:
  one: {}
  two: { libvirt: { uri: "qemu+ssh://two.example/system" } }
pools:
  fast: {}
images:
  base: { url: /base.qcow2 }
networks:
  lan: { mode: bridge, bridge: br0 }
nodes:
  web:
    count: 2
    hosts: [one, two]
    disks: [{ size: 4 GiB, image: base }, { id: data, size: 1 GiB }]
    interfaces: [lan]
`;

describe.skipIf(skip)("over an applied export", () => {
  it("renaming every key, with names kept, only moves resources", async () => {
    let version = await exported(TWO_HOSTS.replace("id: data,", "id: data, protect: true,"));
    await withWorkspace(version.files, standIn, async (workspace) => {
      await workspace.apply();
      const renames = [
        ["nodes", "web"],
        ["networks", "lan"],
        ["pools", "fast"],
        ["images", "base"],
        ["hosts", "one"],
        ["hosts", "two"],
      ] as const;
      const before = version;
      for (const [section, key] of renames) {
        version = await edited(
          version,
          ...renameItem(version.analysis, section, key, `${key}-new`, { keepNames: true }),
        );
      }
      await workspace.write(version.files);
      const plan = await workspace.plan();
      expect(touched(plan)).toEqual([]);
      expect(plan.resources.filter(({ movedFrom }) => movedFrom === null)).toEqual([]);
      expect(await compareDesigns(before.analysis, version.analysis)).toEqual([]);
    });
  });

  it("a removed host is emptied through its own provider, and a protected disk stops a rebuild", async () => {
    const first = await exported(TWO_HOSTS);
    await withWorkspace(first.files, standIn, async (workspace) => {
      await workspace.apply();
      const fewer = [set("nodes.web.count", 1), set("nodes.web.hosts", "one"), remove("hosts.two")];
      const second = await edited(first, ...fewer, set("nodes.web.protect", true));
      await workspace.write(second.files);
      const emptied = touched(await workspace.apply());
      expect(emptied.length).toBeGreaterThan(0);
      expect(emptied.filter((address) => !address.includes("__two"))).toEqual([]);

      await workspace.write((await edited(second, set("nodes.web.generation", 1))).files);
      expect((await workspace.run("plan")).stderr).toContain("prevent_destroy");
    });
  });
});
