import { type Edit, renameItem } from "@topoform/model";
import { describe, expect, it } from "vitest";
import { lacksLab } from "../../../../testing/libvirt-lab/lab.ts";
import { type Survey, survey } from "../../../../testing/libvirt-lab/survey.ts";
import { expectAgreement } from "../../../review/test/support.ts";
import { type Change, compareDesigns } from "../../src/internal.ts";
import { NOTHING, SLOW, useBench } from "./lab-support.ts";
import { edited, exported, remove, set, type Version } from "./support.ts";

const design = (images: string): string => `topoform: 1
name: lab
platform: libvirt
defaults:
  node: { cpus: 1, memory: 128 MiB, libvirt: { type: qemu } }
pools:
  own: {}
images:
  base: { url: ${images}/a.qcow2 }
  appliance: { url: ${images}/a.qcow2, cloud_init: false }
networks:
  lan: { mode: nat, ipv4: 10.7.0.0/24 }
  side: {}
nodes:
  web:
    disks: [{ size: 1 GiB, image: base }, { id: data, size: 1 GiB }]
    interfaces: [lan]
  other:
    disks: [{ size: 1 GiB, image: appliance }]
    interfaces: [{ network: side, ipv4: none }]
`;

/** What really happened to each machine, network and pool, in the words of the change preview. */
function observed(before: Survey, after: Survey): { effects: Record<string, string>; lostDisks: string[] } {
  const isDisk = (file: string): boolean => /-\d\d-\w+\.qcow2$/.test(file);
  const lostDisks = Object.keys(before.files).filter(
    (file) => isDisk(file) && before.files[file] !== after.files[file],
  );
  const effects: Record<string, string> = {};
  for (const kind of ["domains", "networks", "pools"] as const) {
    for (const name of new Set([...Object.keys(before[kind]), ...Object.keys(after[kind])])) {
      const [old, next] = [before[kind][name], after[kind][name]];
      if (lostDisks.some((file) => file.startsWith(`${name}-`))) effects[name] = "data-loss";
      else if (old !== next)
        effects[name] = !old ? "create" : !next ? "destroy" : kind === "domains" ? "restart" : "replace";
    }
  }
  return { effects, lostDisks: lostDisks.sort() };
}

describe.skipIf(lacksLab())("the change preview, against what a real libvirtd does", SLOW, () => {
  const bench = useBench();
  let version: Version;
  let held: Survey;

  /** Makes the edits, and holds both the preview and libvirt to the expected effects. */
  async function confirm(
    edits: Edit[],
    expected: Record<string, Change["effect"]>,
    really = expected,
  ): Promise<Change[]> {
    const [previous, before] = [version, held];
    version = await edited(version, ...edits);
    const changes = await compareDesigns(previous.analysis, version.analysis);
    held = await bench.apply(version);
    const { effects, lostDisks } = observed(before, held);
    const felt = Object.entries(really).filter(([, effect]) => !["new-only", "manual", "refused"].includes(effect));
    expect(effects).toEqual(Object.fromEntries(felt));
    const told = changes.filter(({ kind }) => kind !== "image");
    expect(Object.fromEntries(told.map(({ name, effect }) => [name, effect]))).toEqual(expected);
    expect(changes.flatMap((change) => change.lostDisks).sort()).toEqual(lostDisks);
    await expectAgreement(bench.plan, changes, ["machine", "network", "pool"]);
    return changes;
  }
  const path = (file: string): string => `/var/lib/libvirt/images/lab-own/${file}`;
  const info = async (file: string) =>
    JSON.parse(await bench.lab.run("qemu-img", "info", "-U", "--output=json", path(file)));
  const seed = (): Promise<string> => bench.lab.run("cat", path("lab-web-01-cloud-init.iso"));

  it("a first apply", async () => {
    version = await exported(design(bench.images));
    held = await bench.apply(version);
    expect(Object.keys(held.domains).sort()).toEqual(["lab-other-01", "lab-web-01"]);
  });

  it("adding a machine, with features that no other has, touches no other", async () => {
    const features = {
      agent: true,
      pin: "0",
      libvirt: { cpu_features: { svm: "disable" }, extra: { on_crash: "restart" } },
    };
    await confirm([set("nodes.web.count", 2), set("nodes.web.machines", { 2: features })], { "lab-web-02": "create" });
  });

  it("removing it loses its disks, and touches no other", async () => {
    await confirm([set("nodes.web.count", 1), remove("nodes.web.machines")], { "lab-web-02": "data-loss" });
  });

  it("memory restarts a machine over its disks", async () => {
    const [change] = await confirm([set("nodes.web.memory", "192 MiB")], { "lab-web-01": "restart" });
    expect(change!.reasons).toEqual(["memory 128 MiB → 192 MiB"]);
    expect(await bench.lab.virsh("dominfo", "lab-web-01")).toMatch(/Max memory: +196608 KiB/);
  });

  it("a machine without cloud-init is asked to shut down too", async () => {
    await confirm([set("nodes.other.memory", "192 MiB")], { "lab-other-01": "restart" });
    expect(await bench.lab.run("cat", "/var/log/libvirt/qemu/lab-other-01.log")).toMatch(/reason=shutdown\n/);
    expect(await bench.lab.run("cat", "/var/log/libvirt/qemu/lab-other-01.log")).not.toContain("reason=destroyed");
  });

  it("a stopped pool refuses the apply, which removes nothing", async () => {
    await bench.lab.virsh("pool-destroy", "lab-own");
    const { code, stderr } = await bench.workspace.run("apply", "-auto-approve");
    expect([code, stderr]).toEqual([1, expect.stringContaining("The pool is stopped")]);
    await bench.lab.virsh("pool-start", "lab-own");
    expect(await bench.apply(version)).toEqual(held);
  });

  it("a larger disk takes the command that the preview gives", async () => {
    const [change] = await confirm([set("nodes.web.disks.1.size", "2 GiB")], { "lab-web-01": "manual" });
    expect((await info("lab-web-01-data.qcow2"))["virtual-size"]).toBe(2 ** 30);
    const command = change!.reasons[0]!.split(": run ")[1]!;
    const shell = (line: string) => bench.lab.run("env", `LIBVIRT_DEFAULT_URI=${bench.lab.uri}`, "sh", "-c", line);
    await shell(command);
    // The same command for a size that the disk has passed.
    await expect(shell(command.replace(`${2 ** 31}`, `${2 ** 30}`).replace("2GiB", "1GiB"))).rejects.toThrow();
    expect((await info("lab-web-01-data.qcow2"))["virtual-size"]).toBe(2 ** 31);
  });

  it("cloud-init, an image, a smaller disk and a pool's path reach nothing that exists", async () => {
    const edits = [
      set("nodes.web.cloud_init", { commands: ["echo second-edition"] }),
      set("images.base.url", `${bench.images}/b.qcow2`),
      set("nodes.other.disks.0.size", "512 MiB"),
      set("pools.own.libvirt.path", "/var/lib/libvirt/elsewhere"),
    ];
    const { files } = held;
    const changes = await confirm(edits, {
      "lab-web-01": "new-only",
      "lab-other-01": "refused",
      "lab-own": "new-only",
    });
    expect(changes.find(({ kind }) => kind === "image")?.effect).toBe("new-only");
    expect(held.files).toEqual(files);
    expect(await seed()).not.toContain("second-edition");
  });

  it("a new generation rebuilds the boot disk from them, and keeps the data disk", async () => {
    const old = (await info("lab-web-01-root.qcow2"))["backing-filename"];
    const changes = await confirm([set("nodes.web.generation", 1)], { "lab-web-01": "data-loss" });
    expect(changes.flatMap(({ lostDisks }) => lostDisks)).toEqual(["lab-web-01-root.qcow2"]);
    expect((await info("lab-web-01-root.qcow2"))["backing-filename"]).not.toBe(old);
    expect(Object.keys(held.files).map(path)).not.toContain(old);
    expect(await seed()).toContain("second-edition");
  });

  it("a new address restarts a machine with it", async () => {
    await confirm([set("nodes.web.interfaces.0.ipv4", "10.7.0.77")], { "lab-web-01": "restart" });
    expect(await seed()).toContain("10.7.0.77/24");
  });

  it("a network's edit makes it anew, and restarts only its own machines", async () => {
    await confirm([set("networks.side.mtu", 1400)], { "lab-side": "replace", "lab-other-01": "restart" });
    expect(await bench.lab.virsh("net-dumpxml", "lab-side")).toContain("<mtu size='1400'/>");
  });

  it("a new disk, network and pool restart only the machine that gains them", async () => {
    const edits = [
      set("networks.third", {}),
      set("pools.spare", {}),
      set("nodes.other.disks", [
        { size: "512 MiB", image: "appliance" },
        { id: "more", size: "1 GiB" },
      ]),
      set("nodes.other.interfaces", ["side", "third"]),
    ];
    await confirm(edits, { "lab-other-01": "restart", "lab-third": "create", "lab-spare": "create" });
  });

  it("moving a disk to another pool loses it", async () => {
    const edits = [
      set("nodes.other.disks.1.pool", "spare"),
      remove("nodes.other.interfaces.1"),
      remove("networks.third"),
    ];
    await confirm(edits, { "lab-other-01": "data-loss", "lab-third": "destroy" });
  });

  it("removing a disk loses that disk alone", async () => {
    await confirm([remove("nodes.other.disks.1"), remove("pools.spare")], {
      "lab-other-01": "data-loss",
      "lab-spare": "destroy",
    });
  });

  it("renaming keys, with the names kept, changes nothing", async () => {
    const before = held;
    for (const [section, key] of [
      ["networks", "lan"],
      ["pools", "own"],
      ["images", "base"],
    ] as const) {
      const next = await edited(
        version,
        ...renameItem(version.analysis, section, key, `${key}-new`, { keepNames: true }),
      );
      expect(await compareDesigns(version.analysis, next.analysis)).toEqual([]);
      version = next;
    }
    await confirm(renameItem(version.analysis, "nodes", "web", "front", { keepNames: true }), {});
    expect(held).toEqual(before);
  });

  it("renaming a machine and its disks loses the disks", async () => {
    const edits = renameItem(version.analysis, "nodes", "other", "back", { keepNames: false });
    await confirm(edits, { "lab-back-01": "data-loss" }, { "lab-other-01": "data-loss", "lab-back-01": "create" });
  });

  it("a protected disk allows a restart, and refuses destroy", async () => {
    await confirm([set("nodes.front.disks.1.protect", true), set("nodes.front.running", false)], {
      "lab-web-01": "restart",
    });
    expect(await bench.lab.virsh("domstate", "lab-web-01")).toBe("shut off");
    const { code, stderr } = await bench.workspace.run("destroy", "-auto-approve");
    expect(code).toBe(1);
    expect(stderr).toContain("prevent_destroy");
    expect(await survey(bench.lab)).toEqual(held);
  });

  it("unprotected, destroy leaves nothing", async () => {
    await confirm([set("nodes.front.disks.1.protect", false)], {});
    await bench.workspace.destroy();
    expect(await survey(bench.lab)).toEqual(NOTHING);
  });
});
