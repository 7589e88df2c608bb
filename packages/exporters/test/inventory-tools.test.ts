import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyse, type Topology } from "@topoform/model";
import { afterAll, describe, expect, test } from "vitest";
import { lacks, onPath, runOk } from "../../../testing/tofu/index.ts";
import {
  inventoryAnsible,
  inventoryNetbox,
  inventorySsh,
  type MachineDrift,
  withLearntAddresses,
} from "../src/internal.ts";

const folder = mkdtempSync(join(tmpdir(), "inventory-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function designed(platform: string, rest: string, learnt: Record<string, MachineDrift["addresses"]> = {}): Topology {
  const { topology } = analyse(`
topoform: 1
name: lab
platform: ${platform}
access: { user: ops }
images: { debian: { url: "https://example.org/debian.qcow2" } }
${rest.replaceAll("interfaces:", "disks: [{ size: 10 GiB, image: debian }], interfaces:")}`);
  const drift = Object.entries(learnt).map(([key, addresses]) => ({ key, addresses }) as MachineDrift);
  return withLearntAddresses(topology, drift);
}

const LIBVIRT = designed(
  "libvirt",
  `
hosts: { one: { libvirt: { uri: "qemu+ssh://admin@kvm.example.org:2222/system" } } }
networks:
  lan: { mode: bridge, bridge: br0, ipv4: 192.0.2.0/24 }
  nat: { mode: nat, ipv4: { cidr: 10.0.0.0/24, dhcp: true } }
  back: { ipv4: 10.1.0.0/24 }
nodes:
  open: { name: "no", interfaces: [{ network: lan, ipv4: 192.0.2.5 }] }
  web: { name: web, tags: [front], interfaces: [{ network: nat, ipv4: dhcp }, { network: back, ipv4: 10.1.0.5 }] }
  db: { name: db, interfaces: [{ network: back, ipv4: 10.1.0.6, mac: "52:54:00:00:00:06" }] }
`,
  {
    "web.1": [
      { address: "172.17.0.1", interface: null, source: "agent" },
      { address: "1.1.1.1\n  ProxyCommand false", interface: "nat", source: "agent" },
      { address: "10.0.0.142", interface: "nat", source: "dhcp" },
    ],
  },
);
const HOST = "admin@kvm.example.org:2222";

const OPENSTACK = designed(
  "openstack",
  `
networks: { lan: { mode: nat, ipv4: 10.0.0.0/24 } }
nodes:
  db: { name: db, interfaces: [{ network: lan, ipv4: 10.0.0.6 }] }
  web: { name: web, interfaces: [{ network: lan, ipv4: 10.0.0.5, floating_ip: true }] }
`,
  { "web.1": [{ address: "203.0.113.9", interface: "lan", source: "floating" }] },
);

const behindNat = (platform: string, settings: string) =>
  designed(
    platform,
    `${settings}
networks: { lan: { mode: nat, ipv4: 10.0.0.0/24 } }
nodes: { web: { name: web, interfaces: [{ network: lan, ipv4: 10.0.0.5 }] } }`,
  );

describe.skipIf(lacks("ssh", onPath("ssh")))("ssh -G reads", () => {
  test.each<[string, Topology, string, string, string | undefined]>([
    ["a machine on a bridge", LIBVIRT, "no", "192.0.2.5", undefined],
    ["a lease behind a host's NAT", LIBVIRT, "web", "10.0.0.142", HOST],
    ["a machine that only another reaches", LIBVIRT, "db", "10.1.0.6", `${HOST},ops@10.0.0.142`],
    ["a floating IP", OPENSTACK, "web", "203.0.113.9", undefined],
    ["a machine behind a floating IP", OPENSTACK, "db", "10.0.0.6", "ops@203.0.113.9"],
    ["NAT on this computer", behindNat("libvirt", ""), "web", "10.0.0.5", undefined],
    [
      "NAT on Proxmox",
      behindNat("proxmox", 'proxmox: { endpoint: "https://pve.example.org:8006/" }'),
      "web",
      "10.0.0.5",
      "root@pve.example.org",
    ],
    [
      "no jump host that a shell would run",
      behindNat("libvirt", 'hosts: { one: { libvirt: { uri: "qemu+ssh://$(id)@kvm/system" } } }'),
      "web",
      "10.0.0.5",
      undefined,
    ],
  ])("%s", async (_, topology, name, address, jumps) => {
    const text = await runOk(["ssh", "-G", "-F", saved("ssh.conf", inventorySsh(topology)), name]);
    const setting = (key: string) => new RegExp(`^${key} (.*)`, "m").exec(text)?.[1]?.replace(/[[\]]/g, "");
    expect(["hostname", "user", "proxyjump", "proxycommand"].map(setting)).toEqual([address, "ops", jumps, undefined]);
  });
});

test.skipIf(lacks("ansible-core", onPath("ansible-inventory")))(
  "Ansible reads the addresses, jump hosts and groups, and runs no template",
  async () => {
    const path = saved(
      "hosts.yaml",
      inventoryAnsible({ ...LIBVIRT, access: { ...LIBVIRT.access, user: "{{ 6 * 7 }}" } }),
    );
    const env = { PATH: process.env.PATH, HOME: folder, LC_ALL: "C.UTF-8", ANSIBLE_INVENTORY_UNPARSED_FAILED: "true" };
    const { _meta, front } = JSON.parse(await runOk(["ansible-inventory", "-i", path, "--list"], { env }));
    expect(front.hosts).toEqual(["web"]);
    expect(_meta.hostvars).toMatchObject({
      no: { ansible_host: "192.0.2.5", ansible_user: { __ansible_unsafe: "{{ 6 * 7 }}" } },
      web: { ansible_host: "10.0.0.142", ansible_ssh_common_args: `-o ProxyJump=${HOST}` },
      db: { ansible_host: "10.1.0.6", ansible_ssh_common_args: `-o ProxyJump=${HOST},10.0.0.142` },
    });
  },
  60_000,
);

test("NetBox's tables have the columns that its import forms require, and refer only to earlier ones", () => {
  const files = inventoryNetbox({ ...LIBVIRT, machines: LIBVIRT.machines.slice(1) });
  expect(files.map(({ path, content }) => [path, ...content.trimEnd().split("\n")])).toEqual([
    ["1-cluster-types.csv", "name,slug", "libvirt,libvirt"],
    ["2-clusters.csv", "name,type,status", "lab,libvirt,active"],
    ["3-virtual-machines.csv", "name,status,cluster,vcpus,memory", "web,active,lab,2,2048", "db,active,lab,2,2048"],
    ["4-virtual-disks.csv", "virtual_machine,name,size", "web,root,10240", "db,root,10240"],
    ["5-interfaces.csv", "virtual_machine,name", "web,nat", "web,back", "db,back"],
    [
      "6-mac-addresses.csv",
      "mac_address,virtual_machine,interface,is_primary",
      expect.stringMatching(/^[\da-f:]{17},web,nat,true$/),
      expect.stringMatching(/^[\da-f:]{17},web,back,true$/),
      "52:54:00:00:00:06,db,back,true",
    ],
    [
      "7-ip-addresses.csv",
      "address,status,virtual_machine,interface,is_primary",
      "10.0.0.142/24,dhcp,web,nat,true",
      "10.1.0.5/24,active,web,back,false",
      "10.1.0.6/24,active,db,back,true",
    ],
  ]);
});
