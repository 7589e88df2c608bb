import { analyse, PLATFORMS, type Platform } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lacksTofu, planExport } from "../../../testing/tofu/index.ts";
import { exportDesign } from "../src/index.ts";
import { example, exported } from "./libvirt/support.ts";

const PORTABLE = `topoform: 1
name: lab
platform: libvirt
access: { user: ops }
images:
  debian: { url: "https://images.example.org/debian.qcow2" }
networks:
  lan: { mode: nat, dns: [9.9.9.9], ipv4: 10.0.0.0/24, ipv6: "fd00:1::/64" }
  storage: { ipv4: 10.1.0.0/24 }
nodes:
  web:
    count: 2
    disks: [{ size: 10 GiB, image: debian }]
    interfaces: [lan]
  db:
    memory: 8 GiB
    disks: [{ size: 10 GiB, image: debian }, { id: data, size: 50 GiB, mount: /srv }]
    interfaces: [lan, storage]
    cloud_init: { packages: [postgresql] }
`;

const on = (platform: Platform, text: string) => text.replace(/^platform: .*$/m, `platform: ${platform}`);

async function errorsOf(text: string): Promise<string[]> {
  const analysis = analyse(text);
  const { files, problems } = await exportDesign(analysis, text);
  const errors = [...analysis.problems, ...problems].filter(({ severity }) => severity === "error");
  expect(files.length === 0).toBe(errors.length > 0);
  return [...new Set(errors.map(({ message }) => message))];
}

const MACHINE = {
  libvirt: "libvirt_domain",
  proxmox: "proxmox_virtual_environment_vm",
  openstack: "openstack_compute_instance_v2",
};

describe("one design, three platforms", () => {
  test.skipIf(lacksTofu()).each(PLATFORMS)("plans the same machines on %s", async (platform) => {
    // A cloud has no sizes but its flavors', so that one fact cannot be left out.
    const flavors =
      platform === "openstack"
        ? "openstack: { external_network: public, flavors: { m: { cpus: 2, memory: 8 GiB } } }\n"
        : "";
    const { files } = await exported(on(platform, PORTABLE) + flavors);
    const machines = (await planExport(files)).resources.filter(({ type }) => type === MACHINE[platform]);
    expect(Object.fromEntries(machines.map(({ address, values }) => [address.split("].")[0], values.name]))).toEqual({
      'module.node_web["1"': "lab-web-01",
      'module.node_web["2"': "lab-web-02",
      'module.node_db["1"': "lab-db-01",
    });
  });

  test("says what OpenStack needs to be told", async () => {
    expect((await errorsOf(on("openstack", PORTABLE))).join("\n")).toMatch(/flavor/);
  });

  const EXAMPLES = [
    "virtual-dc",
    "rke2-lab",
    "talos-proxmox",
    "openstack-kube",
    "openstack-services",
    "libvirt-lab",
    "proxmox-lab",
    "openstack-lab",
  ];
  test.each(EXAMPLES)("%s exports everywhere, or says why not", async (name) => {
    for (const platform of PLATFORMS) {
      for (const message of await errorsOf(on(platform, example(name))))
        expect(message).not.toMatch(/undefined|null|\[object/);
    }
  });

  test.each([
    ["proxmox", "{ size: 10 GiB, image: debian }]", "{ image: debian }]", /root of web needs a size|size/],
    ["openstack", "storage: { ipv4: 10.1.0.0/24 }", "storage: {}", /storage/],
    [
      "openstack",
      "packages: [postgresql]",
      `commands: [${"x".repeat(50_000)}]`,
      /user data of lab-db-01 .* Nova takes 49,149/,
    ],
  ] as const)("refuses on %s to go without %s", async (platform, from, to, message) => {
    const flavors = "openstack: { external_network: public, flavors: { m: { cpus: 2, memory: 8 GiB } } }\n";
    expect(await errorsOf(on(platform, PORTABLE).replace(from, to) + flavors)).toEqual([
      expect.stringMatching(message),
    ]);
  });
});
