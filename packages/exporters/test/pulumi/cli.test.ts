import { rm } from "node:fs/promises";
import { editDesign, PLATFORMS, renameItem } from "@topoform/model";
import { describe, expect, onTestFinished, test } from "vitest";
import { writeTinyImages } from "../../../../testing/libvirt-lab/images.ts";
import { lacksLab, startLab } from "../../../../testing/libvirt-lab/lab.ts";
import { survey, untilBooted } from "../../../../testing/libvirt-lab/survey.ts";
import { lacksReal } from "../../../../testing/tofu/index.ts";
import { PROVIDER_NAMES } from "../../../../testing/tofu/providers.ts";
import { NOTHING, SLOW } from "../libvirt/lab-support.ts";
import { example, exported, set } from "../libvirt/support.ts";
import { lacksPulumi, Stack } from "./cli.ts";
import { DESIGNS } from "./designs.ts";

// The edits on OpenStack are in ../openstack/effects.test.ts, which makes them with both tools.

const project = async (text: string) => (await exported(text, { to: "pulumi" })).files;

describe.skipIf(lacksPulumi() || PROVIDER_NAMES.some(lacksReal))("the SDKs that pulumi install generates", SLOW, () => {
  const EXAMPLES = {
    libvirt: ["rke2-lab", "virtual-dc", "libvirt-lab"],
    proxmox: ["talos-proxmox", "proxmox-lab"],
    openstack: ["openstack-lab", "openstack-kube", "openstack-services"],
  };

  test.each(PLATFORMS)("fit the projects for %s", async (platform) => {
    // The first names every provider that the others do, and the rare features need every package.
    const texts = [...EXAMPLES[platform].map(example), DESIGNS[platform]];
    const projects = await Promise.all(texts.map(project));
    const stack = await Stack.open(projects[0]!);
    onTestFinished(() => stack.close());
    for (const files of projects) {
      await stack.write(files);
      expect(await stack.typeErrors()).toBe("");
    }
  });
});

describe.skipIf(lacksPulumi() || lacksLab())("the Pulumi CLI, on a real libvirtd", SLOW, () => {
  test("deploys a design, edits it as the preview says, and destroys it without trace", async () => {
    const [images, lab] = [await writeTinyImages(), await startLab()];
    onTestFinished(async () => {
      await lab.close();
      await rm(images, { recursive: true });
    });
    let version = await exported(`topoform: 1
name: p
platform: libvirt
pools: { disks: {} }
images: { os: { url: ${images}/a.qcow2 } }
networks: { lan: { mode: nat, ipv4: 10.9.0.0/24 } }
nodes:
  web:
    cpus: 1
    memory: 128 MiB
    disks: [{ size: 1 GiB, image: os }, { id: data, size: 1 GiB, protect: true }]
    interfaces: [lan]
    libvirt: { type: qemu }
`);
    const stack = await Stack.open(await project(version.text), { enter: lab.enter });
    onTestFinished(() => stack.close());
    const deploy = async (...edits: Parameters<typeof editDesign>[1]) => {
      version = await exported(editDesign(version.text, edits).text);
      await stack.write(await project(version.text));
      await stack.up();
      expect(await stack.preview()).toEqual([]);
      await untilBooted(lab, "p-web-01");
      return survey(lab);
    };
    const disks = ({ files }: typeof NOTHING) => [files["p-web-01-root.qcow2"], files["p-web-01-data.qcow2"]];

    const built = await deploy();
    expect(disks(built)).toEqual([expect.any(String), expect.any(String)]);

    const larger = await deploy(set("nodes.web.memory", "192 MiB"));
    expect(await lab.virsh("dominfo", "p-web-01")).toMatch(/Max memory: +196608 KiB/);
    expect(larger.files).toEqual(built.files);

    await deploy(...renameItem(version.analysis, "nodes", "web", "front", { keepNames: true }));
    expect(await deploy(...renameItem(version.analysis, "networks", "lan", "wire", { keepNames: true }))).toEqual(
      larger,
    );

    // The provider takes the volumes of a stopped pool for deleted.
    const [pool] = Object.keys(built.pools);
    await lab.virsh("pool-destroy", pool!);
    expect(await stack.preview()).toEqual([]);
    await lab.virsh("pool-start", pool!);

    const rebuilt = disks(await deploy(set("nodes.front.generation", 1)));
    expect(rebuilt[0]).not.toBe(disks(built)[0]);
    expect(rebuilt[1]).toBe(disks(built)[1]);

    const guarded = await survey(lab);
    await expect(stack.destroy()).rejects.toThrow("protected");
    expect(await survey(lab)).toEqual(guarded);
    await deploy(set("nodes.front.disks.1.protect", false));
    await stack.destroy();
    expect(await survey(lab)).toEqual(NOTHING);
  });
});
