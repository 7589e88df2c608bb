import { analyse, type Platform } from "@topoform/model";
import { expect, test } from "vitest";
import { lacksTofu, proveExport } from "../../../testing/tofu/index.ts";
import { lab } from "../../model/test/support/lab.ts";
import { compareDesigns, exportProblems, planDesign } from "../src/internal.ts";
import { exported } from "./libvirt/support.ts";

const node = (platform: Platform, settings: string) => lab(platform, `nodes: { a: { ${settings} } }`);
const DISK = "size: 20 GiB, image: os";

test.skipIf(lacksTofu()).each<[Platform, string]>([
  ["proxmox", "proxmox: { extra: { initialization: { user_account: { password: <<secret:pw>> } } } }"],
  ["proxmox", `disks: [{ ${DISK}, proxmox: { extra: { cache: <<secret:pw>> } } }]`],
  ["libvirt", "libvirt: { extra: { title: a <<secret:pw>> b } }"],
  ["libvirt", `disks: [{ ${DISK}, libvirt: { extra: { target: { permissions: { label: <<secret:pw>> } } } } }]`],
  ["openstack", "openstack: { extra: { admin_pass: <<secret:pw>> } }"],
  ["openstack", `disks: [{ ${DISK}, openstack: { extra: { metadata: { key: <<secret:pw>> } } } }]`],
])("on %s a secret under extra is an input: %s", async (platform, settings) => {
  const { files } = await exported(node(platform, settings));
  expect(files.filter(({ path, content }) => path.endsWith(".tf") && content.includes("<<secret"))).toEqual([]);
  const plan = await proveExport(files, { providers: "stand-in", vars: { secret_pw: "hunter2" } });
  expect(JSON.stringify(plan.resources)).toContain("hunter2");
  expect(plan.text).not.toContain("hunter2");
});

test("an address placeholder under extra is refused", async () => {
  const problems = await exportProblems(analyse(node("libvirt", "libvirt: { extra: { title: <<address:a.1.lan>> } }")));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining("not in extra")]);
});

test("a disk's interface under extra is the one that boots, and sockets multiply the cores", async () => {
  const settings = `cpus: 4, proxmox: { extra: { cpu: { sockets: 2 } } }, disks: [{ ${DISK}, proxmox: { extra: { interface: virtio0 } } }]`;
  const analysis = analyse(node("proxmox", settings));
  const vm = (await planDesign(analysis)).resources.find(({ type }) => type === "proxmox_virtual_environment_vm");
  expect(vm?.values).toMatchObject({ boot_order: ["virtio0"], cpu: [{ cores: 4, sockets: 2 }] });
  expect(analysis.topology.machines[0]!.cpus).toBe(8);
});

test.each<[Platform, string]>([
  ["proxmox", "size"],
  ["openstack", "size"],
  ["libvirt", "capacity"],
])("on %s a smaller %s under extra is refused like a smaller disk", async (platform, key) => {
  const sized = (gib: number) =>
    analyse(
      node(
        platform,
        `disks: [{ ${DISK}, ${platform}: { extra: { ${key}: ${key === "size" ? gib : gib * 2 ** 30} } } }]`,
      ),
    );
  expect((await compareDesigns(sized(30), sized(25))).map(({ effect }) => effect)).toEqual(["refused"]);
});
