import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  type Cluster,
  drivesOf,
  isCloudInit,
  isFiltered,
  lacksProxmoxLab,
} from "../../../../testing/proxmox-simulator/index.ts";
import { lacksReal, type Workspace } from "../../../../testing/tofu/index.ts";
import { example, exported } from "../libvirt/support.ts";
import { expectApplied } from "../state-support.ts";
import { addTemplate, drift, guestNamed, inLab, labDesign, site } from "./lab-support.ts";
import { EVERYTHING } from "./support.ts";

function holdings({ guests, volumes, groups, sdn, appliedSdn }: Cluster): unknown {
  return structuredClone([[...guests.keys()], volumes, [...groups.keys()], sdn, appliedSdn]);
}

/** The apply succeeds, the second plan is empty, and a destroy leaves what was there before. */
async function lifeCycle(
  cluster: Cluster,
  workspace: Workspace,
  applied: () => void,
  ...args: string[]
): Promise<void> {
  const before = holdings(cluster);
  await workspace.apply(...args);
  applied();
  await expectApplied(workspace);
  expect(await drift(workspace, ...args)).toEqual([]);
  await workspace.destroy();
  expect(holdings(cluster)).toEqual(before);
}

const running = ({ guests }: Cluster) => [...guests.values()].filter((guest) => guest.running);

describe.skipIf(lacksProxmoxLab())("the real provider, before the Proxmox simulator", () => {
  test("proxmox-lab, with a token", async () => {
    const cluster = site("pve");
    await inLab(cluster, (await exported(example("proxmox-lab"))).files, (workspace) =>
      lifeCycle(cluster, workspace, () => {
        expect(running(cluster)).toHaveLength(3);
        const { scsi0, scsi1 } = guestNamed(cluster, "homelab-files-01").config;
        expect([scsi0, scsi1]).toEqual([expect.stringContaining("size=20G"), expect.stringContaining("size=200G")]);
      }),
    );
  });

  test.skipIf(lacksReal("talos"))("talos-proxmox, as far as its machines", async () => {
    const cluster = site("hvm-1", "hvm-2");
    cluster.groups.set("kubernetes", { rules: [] });
    const { files, analysis } = await exported(example("talos-proxmox"));
    const targets = analysis.topology.nodes.map(({ key }) => `-target=module.node_${key}`);
    const applied = () =>
      expect(running(cluster).filter((guest) => isFiltered(cluster, guest, "net0"))).toHaveLength(9);
    await inLab(cluster, files, (workspace) => lifeCycle(cluster, workspace, applied, ...targets), "root");
  });

  test("every feature at once, which takes root's password as its README says", async () => {
    const { files } = await exported(EVERYTHING);
    const [cluster, other] = [site("pve1", "pve2"), site("pve1", "pve2")];
    for (const each of [cluster, other]) addTemplate(each, "pve1", 9000, "local-zfs");
    const applied = (): void => {
      expect(running(cluster)).toHaveLength(4);
      expect(isFiltered(cluster, guestNamed(cluster, "works-web-02"), "net0")).toBe(true);
      expect(cluster.firewall).toMatchObject({ policy_in: "ACCEPT", ebtables: 1 });
    };
    await inLab(cluster, files, (workspace) => lifeCycle(cluster, workspace, applied), "root");
    await inLab(other, files, (workspace) => expect(workspace.apply()).rejects.toThrow("only root can set"));
  });

  test("the datacenter's firewall keeps a policy that its administrator sets later", async () => {
    const cluster = site("pve1", "pve2");
    await inLab(cluster, (await exported(labDesign({ a: { firewalls: ["ssh"] } }))).files, async (workspace) => {
      await workspace.apply();
      Object.assign(cluster.firewall, { enable: 0, policy_in: "DROP", policy_out: "DROP" });
      await workspace.apply();
      expect(cluster.firewall).toMatchObject({ enable: 1, policy_in: "DROP", policy_out: "DROP" });
    });
  });

  test("images from the ISO folder, a local file, and templates of another host", async () => {
    const cluster = site("pve1", "pve2");
    cluster.store("pve1", "local:iso/noble.img", { size: 2 ** 31 });
    addTemplate(cluster, "pve1", 9000, "local-zfs");
    addTemplate(cluster, "pve1", 9001, "ceph");
    const images = {
      whole: { existing: true, name: "local:iso/noble.img" },
      short: { existing: true, name: "noble.img" },
      os: { url: "./os.qcow2", sha256: createHash("sha256").update("disk").digest("hex") },
      local: { proxmox: { template: 9000, host: "pve1" } },
      shared: { proxmox: { template: 9001, host: "pve1" } },
    };
    const nodes = Object.entries(images).map(([image, stated]) => [
      image,
      { hosts: "proxmox" in stated ? ["pve2"] : ["pve1"], disks: [{ size: "8 GiB", image }] },
    ]);
    const { files } = await exported(labDesign(Object.fromEntries(nodes), { images }));
    await inLab(cluster, files, async (workspace) => {
      await writeFile(join(workspace.dir, "os.qcow2"), "disk");
      await lifeCycle(cluster, workspace, () => {
        const booted = running(cluster).map((guest) => {
          const drives = new Map(drivesOf(guest));
          expect(isCloudInit(drives.get("scsi30")!)).toBe(true);
          const { id, size, origin } = cluster.volume(guest.host, drives.get("scsi0")!.file)!;
          expect([id, size]).toEqual([expect.stringMatching(/^local-zfs:/), 8 * 2 ** 30]);
          return `${guest.host} ${origin?.replace(/-\w{8}\./, ".")}`;
        });
        expect(booted.sort()).toEqual([
          "pve1 local:import/lab-os.qcow2",
          "pve1 local:iso/noble.img",
          "pve1 local:iso/noble.img",
          "pve2 ceph:vm-9001-disk-0",
          "pve2 local-zfs:vm-9000-disk-0",
        ]);
      });
    });
  });

  test("no machine is made from a download that fails its sha256", async () => {
    const cluster = site("pve1", "pve2");
    const os = { url: "https://images.example.org/os.qcow2", sha256: "a".repeat(64) };
    await inLab(cluster, (await exported(labDesign({ a: {} }, { images: { os } }))).files, async (workspace) => {
      cluster.checksums[os.url] = "b".repeat(64);
      await expect(workspace.apply()).rejects.toThrow(/checksum\s+mismatch/);
      expect(cluster.guests.size).toBe(0);
      cluster.checksums[os.url] = os.sha256;
      await workspace.apply();
      expect(running(cluster)).toHaveLength(1);
    });
  });
});
