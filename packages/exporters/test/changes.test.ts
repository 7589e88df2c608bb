import { analyse, editDesign, lock, writeDesign } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { compareDesigns } from "../src/internal.ts";
import { clusterDesign, PLATFORMS } from "./clusters.designs.ts";

const plain = (platform) => ({
  topoform: 1,
  name: "lab",
  platform,
  openstack: {
    external_network: "public",
    flavors: { small: { cpus: 2, memory: "2 GiB" }, large: { cpus: 2, memory: "4 GiB" } },
  },
  images: { os: { url: "https://images.example.org/os.qcow2" } },
  networks: { lan: { mode: "nat", ipv4: "10.0.0.0/24", dns: ["192.0.2.53"] } },
  nodes: {
    web: {
      count: 2,
      memory: "2 GiB",
      disks: [{ size: "20 GiB", image: "os" }],
      interfaces: ["lan"],
      cloud_init: { packages: ["nginx"] },
    },
    db: {
      memory: "2 GiB",
      disks: [
        { size: "20 GiB", image: "os" },
        { id: "data", size: "50 GiB" },
      ],
      interfaces: ["lan"],
    },
  },
});

const set = (path, value) => ({
  op: "set",
  path: path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
  value,
});

async function changesOf(design, ...edits) {
  const text = lock(writeDesign(design));
  return compareDesigns(analyse(text), editDesign(text, edits).analysis);
}

const effects = (changes) => Object.fromEntries(changes.map(({ kind, key, effect }) => [`${kind} ${key}`, effect]));

describe.each(PLATFORMS)("on %s", (platform) => {
  const design = plain(platform);

  test("no edit, or one to the layout, changes nothing", async () => {
    expect(await changesOf(design, set("layout.nodes.web", [5, 5]))).toEqual([]);
  });

  test("adding a machine touches no other", async () => {
    expect(effects(await changesOf(design, set("nodes.web.count", 3)))).toEqual({ "machine web.3": "create" });
  });

  test("removing a machine loses its disks, which are named", async () => {
    const changes = await changesOf(design, set("nodes.db.count", 0));
    expect(effects(changes)).toEqual({ "machine db.1": "data-loss" });
    expect(changes[0].lostDisks.toSorted()).toEqual([expect.stringMatching(/data/), expect.stringMatching(/root/)]);
  });

  test("removing a data disk loses that one alone", async () => {
    const changes = await changesOf(design, { op: "delete", path: ["nodes", "db", "disks", 1] });
    expect(effects(changes)).toEqual({ "machine db.1": "data-loss" });
    expect(changes[0].lostDisks).toEqual([expect.stringMatching(/data/)]);
  });

  test("more memory restarts the machine and keeps its disks", async () => {
    const changes = await changesOf(design, set("nodes.db.memory", "4 GiB"));
    const reason = platform === "openstack" ? expect.stringContaining("small → large") : "memory 2 GiB → 4 GiB";
    expect(changes).toMatchObject([{ name: "lab-db-01", effect: "restart", reasons: [reason], lostDisks: [] }]);
  });

  test("edits to first-boot inputs reach new machines only", async () => {
    const changes = await changesOf(
      design,
      set("nodes.web.cloud_init.packages", ["apache2"]),
      set("images.os.url", "https://images.example.org/next.qcow2"),
    );
    expect(effects(changes)).toEqual({
      "image os": "new-only",
      "machine web.1": "new-only",
      "machine web.2": "new-only",
    });
  });

  test("a new generation rebuilds the boot disk, and on Proxmox its scratch disks too", async () => {
    const scratch = set("nodes.db.disks.1.proxmox.scratch", true);
    const changes = await changesOf(design, set("nodes.db.generation", 2), scratch);
    expect(effects(changes)).toEqual({ "machine db.1": "data-loss" });
    expect(changes[0].lostDisks).toHaveLength(platform === "proxmox" ? 2 : 1);
  });

  test("a rename that keeps the names changes nothing", async () => {
    const rename = { op: "rename", path: ["nodes", "web"], to: "www" };
    expect(
      await changesOf(design, rename, set("nodes.www.formerly", ["web"]), set("nodes.www.name", "lab-web-{index:02}")),
    ).toEqual([]);
  });

  test("a rename without formerly is a loss", async () => {
    const changes = await changesOf(design, { op: "rename", path: ["nodes", "db"], to: "sql" });
    expect(effects(changes)).toEqual({ "machine sql.1": "create", "machine db.1": "data-loss" });
  });

  const rke2 = clusterDesign(platform, { type: "rke2", version: "v1.33.4+rke2r1" });
  rke2.openstack.flavors.huge = { cpus: 4, memory: "16 GiB" };

  test("restarting the whole control plane is warned of; restarting one of three is not", async () => {
    const all = await changesOf(rke2, set("nodes.control.memory", "16 GiB"));
    expect(all.map((change) => change.warnings)).toEqual(
      Array(3).fill(expect.arrayContaining([expect.stringContaining("whole control plane of cluster main")])),
    );
    const one = await changesOf(rke2, set("nodes.control.machines", { 2: { memory: "16 GiB" } }));
    expect(one).toMatchObject([{ key: "control.2", warnings: [] }]);
  });

  test("a new version upgrades no running cluster", async () => {
    const talos = clusterDesign(platform, { type: "talos", version: "1.11.5", kubernetes: "v1.33.0" });
    const changes = [
      ...(await changesOf(rke2, set("clusters.main.version", "v1.34.1+rke2r1"))),
      ...(await changesOf(talos, set("clusters.main.version", "1.12.4"), set("clusters.main.kubernetes", "v1.34.0"))),
    ];
    expect(changes.filter(({ effect }) => effect !== "new-only")).toMatchObject([
      { key: "main", effect: "manual", reasons: [expect.stringContaining("from RKE2 v1.33.4+rke2r1 to v1.34.1")] },
      { key: "main", effect: "manual", reasons: [expect.stringContaining("1.12.4 and from Kubernetes v1.33.0")] },
    ]);
  });
});

test("moving to another platform loses every disk", async () => {
  const changes = await changesOf(plain("libvirt"), set("platform", "proxmox"));
  expect(changes.filter(({ kind }) => kind === "machine").map(({ effect }) => effect)).toEqual(
    Array(3).fill("data-loss"),
  );
});
