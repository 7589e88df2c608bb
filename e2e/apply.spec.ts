import { rm } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { writeTinyImages } from "../testing/libvirt-lab/images.ts";
import { lacksLab, startLab } from "../testing/libvirt-lab/lab.ts";
import { EMPTY_IMAGE } from "../testing/openstack-lab/account.ts";
import { Cloud } from "../testing/openstack-lab/cloud.ts";
import { lacksOpenstack } from "../testing/openstack-lab/lab.ts";
import { Cluster, lacksProxmoxLab, startProxmoxLab } from "../testing/proxmox-simulator/index.ts";
import { type Workspace, withWorkspace } from "../testing/tofu/index.ts";
import { card, expect, openBlank, paletteEntry, settled, test } from "./support/designer.ts";
import { exported, retype, unzipped } from "./support/files.ts";
import { analysed, enter, inspector } from "./support/inspector.ts";

test.describe.configure({ timeout: 900_000 });

const NAMES = ["lab-machine-01", "lab-machine-02"];

/** Draws two machines on a NAT network, and downloads them. `adapt` stands in for what a lab lacks, such as the internet. */
async function draw(page: Page, platform: string, adapt = (text: string) => text) {
  await openBlank(page, platform);
  await paletteEntry(page, "NAT").click();
  await paletteEntry(page, "Machine").click();
  await card(page, "machine").click();
  await enter(inspector(page), { Count: "2" });
  await retype(page, adapt);
  await settled(page);
  return unzipped((await exported(page)).bytes);
}

const withImage = (text: string, path: string) => text.replace(/https:\S+qcow2/g, path);

async function applyOnce(workspace: Workspace) {
  await workspace.apply();
  expect((await workspace.plan()).changes).toEqual([]);
}

test("what is drawn for libvirt runs on a real libvirtd", async ({ page }) => {
  test.skip(lacksLab(), "needs the libvirt lab");
  const [images, lab] = [await writeTinyImages(), await startLab()];
  try {
    const emulated = (text: string) =>
      `${withImage(text, `${images}/a.qcow2`)}defaults: { node: { libvirt: { type: qemu } } }\n`;
    const files = await draw(page, "libvirt", emulated);
    await lab.virsh("pool-create-as", "default", "dir", "--target", "/var/lib/libvirt/images", "--build");
    await withWorkspace(files, { providers: "real", enter: lab.enter, libvirtUri: lab.uri }, applyOnce);
    expect((await lab.virsh("list", "--name")).split("\n").sort()).toEqual(NAMES);
  } finally {
    await lab.close();
    await rm(images, { recursive: true });
  }
});

test("what is drawn for Proxmox runs in the simulator", async ({ page }) => {
  test.skip(lacksProxmoxLab(), "needs the Proxmox lab");
  const files = await draw(page, "proxmox");
  const cluster = new Cluster(["pve"]);
  const lab = await startProxmoxLab(cluster);
  await withWorkspace(files, lab.options("token"), applyOnce).finally(lab.close);
  const running = [...cluster.guests.values()].filter((guest) => guest.running);
  expect(running.map(({ config }) => config.name).sort()).toEqual(NAMES);
});

test("what is drawn for OpenStack runs on its real services", async ({ page }) => {
  test.skip(lacksOpenstack(), "needs the OpenStack lab");
  const files = await draw(page, "openstack", (text) => withImage(text, EMPTY_IMAGE));
  const cloud = await Cloud.start();
  try {
    const { env, enter: inside, member } = await cloud.project((await analysed(page)).topology);
    await withWorkspace(files, { providers: "real", env, enter: inside }, applyOnce);
    const servers = await member.list("servers");
    expect(servers.map(({ name, status }) => `${name} ${status}`).sort()).toEqual(
      NAMES.map((name) => `${name} ACTIVE`),
    );
  } finally {
    await cloud.lab.close();
  }
});
