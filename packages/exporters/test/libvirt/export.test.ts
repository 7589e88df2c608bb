import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse } from "@topoform/model";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { lacksFile, lacksTofu, proveExport, SHARED, type TofuPlan } from "../../../../testing/tofu/index.ts";
import { exportProblems } from "../../src/internal.ts";
import { readPrintedPlan } from "./reference-plan.ts";
import { EVERYTHING, example, exported, named } from "./support.ts";

const ORIGINAL = join(SHARED, "corpus/virtual-dc-plan.txt");

describe.skipIf(lacksTofu())("virtual-dc", () => {
  let plan: TofuPlan;
  beforeAll(async () => {
    plan = await proveExport((await exported(example("virtual-dc"))).files);
  });

  it("plans 28 libvirt resources", () => {
    expect(plan.resources).toHaveLength(28);
  });

  it.skipIf(lacksFile("the corpus of plans", ORIGINAL))("holds every value of the hand-written original", () => {
    const original = readPrintedPlan(readFileSync(ORIGINAL, "utf8"));
    expect(original).toHaveLength(28);
    for (const { type, values } of original) {
      // Disks go by file, which only the apply knows, and the agent's channel has no mode.
      for (const disk of values.devices?.disks ?? []) disk.source = { file: {} };
      for (const channel of values.devices?.channels ?? []) delete channel.source.unix.mode;
      expect(named(plan, type.replace("libvirt_", ""), values.name)).toMatchObject(values);
    }
  });
});

describe.skipIf(lacksTofu())("a design with every feature", () => {
  let plan: TofuPlan;
  const domain = (name: string) => named(plan, "domain", `all-${name}`);
  const volume = (name: string) => named(plan, "volume", `all-${name}`);
  const network = (name: string) => named(plan, "network", `all-${name}`);
  beforeAll(async () => {
    plan = await proveExport((await exported(EVERYTHING)).files);
  });

  it("makes each kind of network", () => {
    expect(network("lan")).toEqual({
      name: "all-lan",
      autostart: true,
      forward: { mode: "nat", nat: { ipv6: "yes" } },
      bridge: { name: "br-lan" },
      mtu: { size: 1400 },
      domain: { name: "lan.example" },
      dns: { forwarders: [{ addr: "10.9.0.53" }] },
      ips: [
        { address: "10.1.0.1", prefix: 24, dhcp: { ranges: [{ start: "10.1.0.100", end: "10.1.0.199" }] } },
        {
          family: "ipv6",
          address: "fd00:1::1",
          prefix: 64,
          dhcp: { ranges: [{ start: "fd00:1::100", end: "fd00:1::1ff" }] },
        },
      ],
    });
    expect(network("dmz")).toMatchObject({ forward: { mode: "route" }, ips: [{ address: "10.2.0.1", prefix: 24 }] });
    expect(network("inner").forward).toBeUndefined();
    expect(network("inner").dnsmasq_options.option).toEqual([
      { value: "dhcp-option=option:router,10.3.0.254" },
      { value: "dhcp-option=option:classless-static-route,10.8.0.0/16,10.3.0.253,0.0.0.0/0,10.3.0.254" },
    ]);
  });

  it("repeats a bridged network on each host that uses it, with its MTU on the interfaces", () => {
    const trunks = plan.resources.filter(({ values }) => values.name === "all-trunk");
    expect(trunks.map(({ address }) => address)).toEqual([
      'module.host.libvirt_network.this["trunk"]',
      'module.host__kvm-2.libvirt_network.this["trunk"]',
    ]);
    expect(trunks[1]!.values).toEqual({
      name: "all-trunk",
      autostart: true,
      forward: { mode: "bridge" },
      bridge: { name: "br0" },
      vlan: { tags: [{ id: 30 }] },
      virtual_port: { params: { open_v_switch: {} } },
    });
    expect(domain("spread-02").devices.interfaces).toMatchObject([
      { mtu: { size: 9000 }, source: { network: { network: "all-trunk" } } },
      { vlan: { tags: [{ id: 40 }] }, source: { network: { network: "office-net" } } },
    ]);
  });

  it("gives each host's calls that host's provider", () => {
    const calls = plan.json.configuration.root_module.module_calls;
    const providerOf = (call: string): string =>
      calls[call].module.resources.find(({ type }: { type: string }) => type.startsWith("libvirt_"))
        .provider_config_key;
    expect(["host", "node_spread", "host__kvm-2", "node_spread__kvm-2"].map(providerOf)).toEqual([
      "libvirt",
      "libvirt",
      "libvirt.kvm-2",
      "libvirt.kvm-2",
    ]);
    expect(plan.json.configuration.root_module.variables.libvirt_uri_kvm_2.default).toBe(
      "qemu+ssh://root@kvm-2.example/system",
    );
  });

  it("makes overlays, blank disks and copies", () => {
    const qcow2 = { format: { type: "qcow2" } };
    expect(volume("web-01-root.qcow2")).toMatchObject({
      pool: "all-fast",
      capacity: 20 * 2 ** 30,
      backing_store: qcow2,
    });
    expect(volume("web-01-data.qcow2")).toEqual({
      name: "all-web-01-data.qcow2",
      pool: "default",
      capacity: 100 * 2 ** 20,
      target: qcow2,
    });
    expect(volume("router-01-root.img")).toEqual({
      name: "all-router-01-root.img",
      pool: "all-fast",
      create: { content: { url: "/srv/appliance.raw" } },
    });
    expect(domain("router-01").devices.disks[0].driver).toEqual({ type: "raw" });
    expect(volume("spread-01-root.qcow2")).toMatchObject({
      capacity: 8 * 2 ** 30,
      backing_store: { path: "/var/lib/libvirt/images/golden.qcow2" },
    });
  });

  it("gives cloud-init its address, key, mount and secret, on a SCSI drive", () => {
    const iso = named(plan, "cloudinit_disk", "all-web-02");
    const { interfaces, disks, controllers } = domain("web-02").devices;
    expect(parse(iso.network_config, { version: "1.1" }).ethernets.eth0).toMatchObject({
      match: { macaddress: interfaces[0].mac.address },
      addresses: ["10.1.0.11/24", expect.stringMatching(/^fd00:1::/)],
    });
    for (const part of ["#cloud-config\n", "ssh-ed25519 ", "/dev/disk/by-id/virtio-data", "echo test-"])
      expect(iso.user_data).toContain(part);
    expect(disks).toMatchObject([
      { target: { dev: "vda" } },
      { serial: "data" },
      { device: "cdrom", target: { bus: "scsi" } },
    ]);
    expect(controllers).toEqual([{ type: "scsi", model: "virtio-scsi" }]);
  });

  it("asks machines with a disk to shut down, with or without cloud-init", () => {
    expect(domain("web-01").destroy).toEqual({ shutdown: { timeout: 180 } });
    expect(domain("fresh-01").destroy).toEqual({ shutdown: { timeout: 180 } });
  });

  it("boots from the network, then the disk, then the ISO", () => {
    expect(domain("fresh-01").devices).toMatchObject({
      interfaces: [{ boot: { order: 1 } }],
      disks: [{ boot: { order: 2 } }, { device: "cdrom", target: { bus: "sata" }, boot: { order: 3 } }],
      graphics: [{ vnc: { listen: "127.0.0.1" } }],
    });
  });

  it("tunes machines", () => {
    expect(domain("router-01")).toMatchObject({
      os: { type_machine: "pc" },
      cpu: { mode: "custom", model: "EPYC" },
      numa_tune: { memory: { mode: "strict" } },
      memory_backing: { memory_huge_pages: { hugepages: [{ size: 2048, unit: "KiB" }] } },
      devices: {
        hostdevs: [
          { managed: true, subsys_pci: { source: { address: { domain: 0, bus: 59, slot: 0, function: 1 } } } },
        ],
        interfaces: [{ mac: { address: "52:54:00:aa:bb:cc" } }, { driver: { queues: 2 } }],
        serials: [{ log: { file: "/var/log/vm/all-router-01.log" } }],
      },
      on_crash: "restart",
    });
    expect(domain("fresh-01").cpu_tune.vcpu_pin).toEqual([0, 1].map((vcpu) => ({ vcpu, cpu_set: "2-5" })));
    expect(domain("spread-02")).toMatchObject({
      os: { loader: "/fw/code.fd", nv_ram: { template: "/fw/vars.fd" } },
      cpu: { features: [{ name: "vmx", policy: "require" }] },
    });
    expect(domain("web-02")).toMatchObject({ memory: 4096, running: false });
  });

  it("gives a machine with nothing no empty list, which the provider would read back as null", () => {
    expect(domain("bare-01").devices).toEqual({ serials: [{ target: { port: 0 } }] });
    expect(domain("bare-01").cpu).toEqual({ mode: "maximum" });
  });
});

describe.skipIf(lacksTofu())("other shapes of export", () => {
  it("works as a child module, on two hosts", async () => {
    const { files } = await exported(EVERYTHING, { module: true });
    const content = `terraform {
  required_version = ">= 1.8"
  required_providers {
    libvirt = { source = "dmacvicar/libvirt", version = "0.9.7" }
  }
}

provider "libvirt" {}

module "design" {
  source    = "./design"
  providers = { libvirt = libvirt, libvirt.kvm-2 = libvirt }

  secret_token = "text"
}
`;
    const inside = files.map((file) => ({ ...file, path: `design/${file.path}` }));
    const plan = await proveExport([{ path: "main.tf", content }, ...inside]);
    expect(plan.resources.map(({ address }) => address)).toContain(
      'module.design.module.node_spread__kvm-2["2"].libvirt_domain.this',
    );
  });

  it.each([
    ["a lone node", "nodes: { a: {} }", 1],
    ["a lone network", "networks: { a: {} }", 1],
    [
      "only existing things, on two hosts",
      `hosts: { a: {}, b: { libvirt: { uri: "qemu+ssh://b.example/system" } } }
networks: { lan: { mode: existing } }
nodes: { n: { count: 2, hosts: [a, b], disks: [{ size: 1 GiB }], interfaces: [lan] } }`,
      4,
    ],
  ])("exports %s", async (_, body, resources) => {
    const { files } = await exported(`topoform: 1\nname: small\nplatform: libvirt\n${body}\n`);
    expect((await proveExport(files)).resources).toHaveLength(resources);
  });
});

it("lists in the README what each host must have", async () => {
  const readme = (await exported(EVERYTHING)).files.find(({ path }) => path === "README.md")!.content;
  expect(readme).toContain("On `kvm-1`, folders for the serial logs: `/var/log/vm`.");
  expect(readme).toContain("On `kvm-2`, UEFI firmware (OVMF): `/fw/code.fd`, `/fw/vars.fd`.");
});

it.each([
  ["images: { i: { existing: true } }\nnodes: { a: { count: 3, disks: [{ image: i }] } }", /Give the disk a size/],
  ["images: { i: { url: /i.qcow2.xz } }\nnodes: { a: { disks: [{ image: i }] } }", /compress|unpack/],
  ["nodes: { a: { libvirt: { extra: { os: { kernal: /k } } } } }", /no argument os\.kernal/],
  ["pools: { p: { existing: true, libvirt: { extra: { type: dir } } } }", /no resource for pools\.p/],
])("refuses what the provider cannot do: %s", async (body, message) => {
  const analysis = analyse(`topoform: 1\nname: small\nplatform: libvirt\n${body}\n`);
  const errors = [...analysis.problems, ...(await exportProblems(analysis))].filter(
    ({ severity }) => severity === "error",
  );
  expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
});
