import { analyse, editDesign, lock, renameItem, writeDesign } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lacksStandIn, lacksTofu, planExport, withWorkspace } from "../../../testing/tofu/index.ts";
import { compareDesigns, exportDesign, planDesign } from "../src/internal.ts";
import { clusterDesign, exported, PLATFORMS } from "./clusters.designs.ts";
import { set } from "./libvirt/support.ts";

// Costs that no single argument shows, and that a provider's own plan hides.

const site = (platform, db = {}) => ({
  topoform: 1,
  name: "lab",
  platform,
  access: { ssh_keys: ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl me"] },
  proxmox: { endpoint: "https://one.example:8006" },
  openstack: { region: "one", flavors: { small: { cpus: 2, memory: "2 GiB" } } },
  ...(platform === "libvirt" && { hosts: { one: {}, two: { libvirt: { uri: "qemu+ssh://two.example/system" } } } }),
  pools: { fast: {} },
  images: { os: { url: "https://images.example.org/os.qcow2" } },
  networks: { lan: { ipv4: "10.0.0.0/24" } },
  nodes: {
    db: {
      ...(platform === "libvirt" && { hosts: "two" }),
      disks: [
        { size: "20 GiB", image: "os" },
        { id: "data", size: "50 GiB" },
      ],
      interfaces: ["lan"],
      ...db,
    },
  },
});

const builtEarlier = (design) => lock(writeDesign(design)).replaceAll(" defaults=2", "");

async function changesOf(design, ...edits) {
  const text = lock(writeDesign(design));
  return compareDesigns(analyse(text), editDesign(text, edits).analysis);
}

const changeTo = async (key, design, ...edits) =>
  (await changesOf(design, ...edits)).find((change) => change.key === key && change.kind !== "image");
const saying = (words) => expect.arrayContaining([expect.stringContaining(words)]);

describe("edits that replace a machine unseen", () => {
  test("on OpenStack, a data disk made anew takes a boot volume that Nova made with it", async () => {
    const design = site("openstack");
    design.nodes.db.disks[0].openstack = { keep: true };
    const text = builtEarlier(design);
    const { analysis } = editDesign(text, [set("nodes.db.disks.1.openstack.zone", "b")]);
    const [change] = await compareDesigns(analyse(text), analysis);
    expect(change.lostDisks.toSorted()).toEqual(["lab-db-01-data", "lab-db-01-root"]);
  });

  test.each([
    ["proxmox", "nodes.db.proxmox.extra", { amd_sev: { type: "std" } }, ["lab-db-01-root", "lab-db-01-data"]],
    ["openstack", "nodes.db.disks.1.openstack.extra", { consistency_group_id: "a" }, ["lab-db-01-data"]],
  ])("on %s, %s", async (platform, path, extra, lostDisks) => {
    expect(await changeTo("db.1", site(platform), set(path, extra))).toMatchObject({ effect: "data-loss", lostDisks });
  });

  test.each([
    ["libvirt", set("hosts.two.libvirt.uri", "qemu+ssh://three.example/system")],
    ["proxmox", set("proxmox.endpoint", "https://three.example:8006")],
    ["openstack", set("openstack.region", "three")],
  ])("on %s, another connection may leave the disks behind", async (platform, edit) => {
    expect(await changesOf(site(platform), edit)).toMatchObject([{ effect: "manual", reasons: saying("at three") }]);
  });

  test("another way to the same host costs nothing", async () => {
    const edit = set("hosts.two.libvirt.uri", "qemu+sshcmd://me@two.example:22/system");
    expect(await changesOf(site("libvirt"), edit)).toEqual([]);
  });

  test("a pool that is marked existing must leave the state first", async () => {
    const change = await changeTo("fast", site("libvirt"), set("pools.fast", { existing: true, name: "lab-fast" }));
    expect(change.reasons).toEqual(saying(`tofu state rm 'module.host.libvirt_pool.this["fast"]'`));
  });
});

describe("protection", () => {
  const CASES = [
    ["libvirt", set("nodes.db.hosts", "one")],
    ["openstack", set("nodes.db.disks.0.openstack.keep", true)],
  ];
  const guards = async (analysis) =>
    (await planDesign(analysis)).resources.map(({ address }) => address).filter((each) => each.includes(".protect_"));

  test.each(CASES)("on %s, outlasts an edit that gives the disk another address", async (platform, edit) => {
    const text = builtEarlier(site(platform, { protect: true }));
    const [before, after] = [analyse(text), editDesign(text, [edit]).analysis];
    expect(await guards(before)).toHaveLength(2);
    expect((await guards(after)).toSorted()).toEqual((await guards(before)).toSorted());
    const change = (await compareDesigns(before, after)).find(({ kind }) => kind === "machine");
    expect(change).toMatchObject({ effect: "data-loss", reasons: saying("the apply is refused") });
  });

  test.skipIf(lacksTofu() || lacksStandIn()).each(CASES)(
    "on %s, OpenTofu refuses that edit",
    async (platform, edit) => {
      const text = builtEarlier(site(platform, { protect: true }));
      const { files } = await exportDesign(analyse(text), text);
      const next = editDesign(text, [edit]);
      await withWorkspace(files, { providers: "stand-in" }, async (workspace) => {
        await workspace.apply();
        await workspace.write((await exportDesign(next.analysis, next.text)).files);
        expect((await workspace.run("plan")).stderr).toContain("prevent_destroy");
      });
    },
  );

  test("is not promised by the edit that first sets it", async () => {
    const change = await changeTo(
      "db.1",
      site("libvirt"),
      set("nodes.db.protect", true),
      set("nodes.db.generation", 1),
    );
    expect(change.reasons).toEqual(["generation 0 → 1"]);
  });

  test("gives every disk a guard of its own, whatever the keys", async () => {
    const design = site("libvirt", { protect: true });
    design.nodes.db.disks[1].id = "b_1_root";
    design.nodes.db_1_b = { ...design.nodes.db, name: "other", disks: design.nodes.db.disks.slice(0, 1) };
    expect(new Set(await guards(analyse(lock(writeDesign(design))))).size).toBe(3);
  });
});

describe.each(PLATFORMS)("clusters on %s", (platform) => {
  const talos = clusterDesign(platform, { type: "talos", version: "1.12.4" });
  const rke2 = clusterDesign(platform, { type: "rke2", version: "v1.33.4+rke2r1" });

  test("a Talos cluster under a new key, without formerly, loses its keys and its members", async () => {
    const edits = [{ op: "rename", path: ["clusters", "main"], to: "next" }, set("defaults.node.cluster", "next")];
    expect(await changeTo("main", talos, ...edits)).toMatchObject({ lostDisks: ["the keys of cluster main"] });
    expect(await changeTo("work.1", talos, ...edits)).toMatchObject(
      platform === "libvirt"
        ? { effect: "data-loss", reasons: saying("rests on is deleted") }
        : { effect: "manual", reasons: saying("raise its generation") },
    );
  });

  test.each([
    ["Talos", talos, []],
    ["RKE2", rke2, [{ key: "next", reasons: saying("main_token is now next_token") }]],
  ])("renaming a cluster of %s touches no machine", async (_, design, expected) => {
    const analysis = analyse(lock(writeDesign(design)));
    const changes = await changesOf(design, ...renameItem(analysis, "clusters", "main", "next", { keepNames: true }));
    expect(changes.filter(({ kind }) => kind !== "image")).toMatchObject(expected);
  });

  test("rebuilding every Talos control plane needs a bootstrap", async () => {
    const { warnings } = await changeTo("control.2", talos, set("nodes.control.generation", 1));
    expect(warnings).toEqual(saying("talosctl bootstrap"));
  });

  test("new ranges are warned of", async () => {
    const { warnings } = await changeTo("control.1", rke2, set("clusters.main.pods.0", "10.80.0.0/16"));
    expect(warnings).toEqual(saying("pod or service ranges"));
  });

  test("the warning says who restarts the control plane", async () => {
    const edits = [set("openstack.flavors.huge", { cpus: 4, memory: "16 GiB" }), set("nodes.control.memory", "16 GiB")];
    const { warnings } = await changeTo("control.1", rke2, ...edits);
    expect(warnings).toEqual(saying(platform === "proxmox" ? "the apply leaves to you" : "takes down"));
  });

  test.each([
    ["cni", rke2, set("clusters.main.cni", "cilium"), "from canal to cilium"],
    ["config", rke2, set("clusters.main.config", { cni: "cilium" }), "from canal to cilium"],
    ["config", rke2, set("nodes.control.config", { "cluster-cidr": "10.80.0.0/16" }), "pod or service ranges"],
    ["patches", talos, set("clusters.main.patches", [{ cluster: { network: { cni: { name: "none" } } } }]), "to none"],
  ])("another plug-in or range through %s stops the export", async (_, design, edit, words) => {
    expect(await changeTo("control.1", design, edit)).toMatchObject({ effect: "unknown", warnings: saying(words) });
  });

  test("an edit between a Kubernetes upgrade and its record stops the export", async () => {
    const before = clusterDesign(platform, { type: "talos", version: "1.12.4", kubernetes: "v1.34.0" });
    const upgrading = editDesign(lock(writeDesign(before)), [set("clusters.main.kubernetes", "v1.35.0")]);
    const { analysis } = editDesign(upgrading.text, [set("nodes.work.labels", { pool: "b" })]);
    expect(await compareDesigns(upgrading.analysis, analysis)).toMatchObject(
      Array(2).fill({ effect: "unknown", reasons: saying("record it first") }),
    );
  });

  test("a Talos worker's taints are changed by hand", async () => {
    const change = await changeTo("work.1", talos, set("nodes.work.taints", ["a=b:NoSchedule"]));
    expect(change).toMatchObject({ effect: "manual", reasons: saying("kubectl taint") });
  });

  test("a patch restarts a Talos machine only if Talos cannot take it while it runs", async () => {
    const patched = (machine) => changeTo("work.1", talos, set("nodes.work.patches", [{ machine }]));
    expect((await patched({ sysctls: { "vm.swappiness": "1" } })).effect).toBe("live");
    expect((await patched({ env: { http_proxy: "http://proxy.example" } })).effect).toBe("restart");
  });

  test("a running Talos machine is never quietly taken for one that was not applied", async () => {
    const text = editDesign(lock(writeDesign(talos)), [set("clusters.main.version", "1.12.6")]);
    const { edits } = text.analysis.problems.find(({ rule }) => rule === "cluster-upgrade").fixes[0];
    const change = await changeTo("control.1", talos, set("clusters.main.version", "1.12.6"), ...edits);
    expect(change).toMatchObject(
      platform === "libvirt" ? { effect: "data-loss" } : { effect: "unknown", reasons: saying("it runs Talos 1.12.4") },
    );
  });
});

describe("first boot", () => {
  const written = ({ files }) =>
    files
      .filter(({ path }) => path.endsWith(".tf"))
      .map(({ content }) => content)
      .join("");

  test("keys in user_data join those of access", async () => {
    const cloud_init = { user_data: "#cloud-config\nssh_authorized_keys: [ssh-rsa AAAA other]\n" };
    expect(written(await exported(site("libvirt", { cloud_init })))).toContain(
      'concat(local.ssh_keys, ["ssh-rsa AAAA other"])',
    );
  });

  test.each([
    { type: "rke2", version: "v1.33.4+rke2r1" },
    { type: "talos", version: "1.12.4" },
  ])("a $type worker is not told a label that it may not give itself", async (cluster) => {
    const labels = { "node-role.kubernetes.io/worker": "true", "topology.kubernetes.io/zone": "a" };
    const result = await exported(clusterDesign("libvirt", cluster, { workers: { labels } }));
    expect(written(result)).toContain("topology.kubernetes.io/zone");
    expect(written(result)).not.toContain("node-role.kubernetes.io/worker");
    expect(result.problems.map(({ message }) => message)).toEqual(saying("kubectl label node"));
  });

  test("two clusters never share a token", async () => {
    const design = clusterDesign("libvirt", { type: "rke2", version: "v1.33.4+rke2r1", vip: "auto" });
    design.clusters = { "a-b": design.clusters.main, a_b: { ...design.clusters.main, name: "other" } };
    design.defaults.node.cluster = "a-b";
    design.nodes.second = { cluster: "a_b", role: "control-plane" };
    const text = lock(writeDesign(design));
    const { files, problems } = await exportDesign(analyse(text), text);
    expect(files).toEqual([]);
    expect(problems.map(({ message }) => message)).toEqual(saying("differ only in - and _"));
  });

  test.skipIf(lacksTofu())("on Proxmox, machines with secrets plan beside one without a snippet", async () => {
    const design = clusterDesign("proxmox", { type: "rke2", version: "v1.33.4+rke2r1" });
    delete design.defaults.node.cluster;
    design.nodes.control.cluster = design.nodes.work.cluster = "main";
    design.nodes.plain = {};
    design.nodes.mixed = { count: 2, machines: { 2: { cloud_init: { commands: ["echo <<secret:word>>"] } } } };
    const { resources } = await planExport((await exported(design)).files);
    expect(resources.filter(({ address }) => address.includes("file.user_data"))).toHaveLength(6);
  });

  test("on Proxmox, a new first disk gets its own image", async () => {
    expect(written(await exported(site("proxmox")))).not.toMatch(/disk\[0\]\.import_from/);
  });
});
