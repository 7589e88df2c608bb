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
  parseMount,
} from "../../../../testing/proxmox-simulator/index.ts";
import { lacksReal, type Workspace } from "../../../../testing/tofu/index.ts";
import { example, exported, fixture } from "../libvirt/support.ts";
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
  applied: () => unknown,
  ...args: string[]
): Promise<void> {
  const before = holdings(cluster);
  await workspace.apply(...args);
  await applied();
  await expectApplied(workspace);
  expect(await drift(workspace, ...args)).toEqual([]);
  await workspace.destroy();
  expect(holdings(cluster)).toEqual(before);
}

const running = ({ guests }: Cluster) => [...guests.values()].filter((guest) => guest.running);

describe.skipIf(lacksProxmoxLab())("the real provider, before the Proxmox simulator", () => {
  test("every setting of disks, devices and containers", async () => {
    const cluster = site("pve1", "pve2");
    addTemplate(cluster, "pve1", 9000, "local-zfs");
    const config = (node: string) => guestNamed(cluster, `gear-${node}-01`).config;
    const has = (...parts: string[]) => expect.stringMatching(parts.map((part) => `(?=.*${part})`).join(""));
    const applied = async (workspace: Workspace) => {
      expect(config("tuned")).toMatchObject({
        ...{ sockets: 2, cores: 4, vcpus: 4, balloon: 2048, numa: 1, bios: "ovmf", scsihw: "virtio-scsi-single" },
        ...{
          sata0: has("ssd=1", "cache=writeback"),
          scsi3: has("iothread=1", "discard=ignore"),
          ide0: has("serial=old"),
        },
        ...{ virtio0: has("backup=0", "replicate=0"), net0: has("vmxnet3=", "firewall=1"), startup: "order=2,up=30" },
        ...{ efidisk0: has("pre-enrolled-keys=1"), tpmstate0: has("v2.0"), vga: has("qxl"), rng0: has("urandom") },
        ...{ usb0: has("046d:c52b"), usb1: has("mapping=zigbee", "usb3=1") },
      });
      expect(config("plain")).toMatchObject({ cipassword: "test-secret_password", ostype: "l26" });
      expect(config("desktop")).toMatchObject({
        ostype: "win11",
        machine: "q35",
        sata0: has("64G"),
        net0: has("e1000e="),
      });
      expect(config("directory")).toMatchObject({ ostype: "win11", ide2: has("cloudinit"), ciuser: "ops" });
      expect(cluster.volume("pve1", parseMount(config("clone").scsi0).file)?.origin).toContain("9000");

      const resolver = guestNamed(cluster, "gear-resolver-01");
      expect(resolver.config).toMatchObject({
        unprivileged: 1,
        features: "nesting=1",
        ostype: "debian",
        net0: has("ip=10.0.0.", "gw=10.0.0.1"),
      });
      expect(isFiltered(cluster, resolver, "net0")).toBe(true);
      expect(cluster.volume("pve1", parseMount(resolver.config.rootfs).file)?.text).toMatch(
        /^ssh-.*\ntest-secret_password$/,
      );
      expect(config("media")).toMatchObject({
        ...{ mp0: has("^ceph:", "size=1T"), mp1: has("mp=/config", "backup=1"), mp2: has("^/tank/films", "ro=1") },
        ...{ dev1: has("renderD128", "gid=104"), net0: has("ip=manual"), net1: has("ip=dhcp", "tag=20"), swap: 0 },
      });
      const leased = { guest: expect.stringMatching(/^192\.0\.1\.\d+$/) };
      expect((await workspace.outputs()).dhcp_addresses).toEqual({ "gear-clone-01": leased, "gear-media-01": leased });
      // The design ignores the tags of this one.
      config("tuned").tags = "by-hand";
    };
    const { files } = await exported(fixture("proxmox-hardware").replace(", protect: true", ""));
    await inLab(cluster, files, (workspace) => lifeCycle(cluster, workspace, () => applied(workspace)), "root");
  });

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

  test("home-lab, with a token", async () => {
    const cluster = site("pve");
    cluster.store("pve", "local:iso/windows-11.iso", { size: 2 ** 32 });
    const { files } = await exported(example("home-lab").replace(" protect: true,", ""));
    await inLab(cluster, files, (workspace) =>
      lifeCycle(cluster, workspace, () => {
        expect(running(cluster).filter(({ type }) => type === "lxc")).toHaveLength(2);
        expect(running(cluster)).toHaveLength(7);
        expect(guestNamed(cluster, "home-desktop-01").config.ide0).toContain("local:iso/windows-11.iso");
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
