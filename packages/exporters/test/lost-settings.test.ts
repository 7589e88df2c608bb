import { analyse, lock } from "@topoform/model";
import { expect, test } from "vitest";
import { exportDesign, exportProblems } from "../src/internal.ts";

const cloud = (network: string, nic: string) => `topoform: 1
name: lab
platform: openstack
openstack: { external_network: public }
images: { os: { existing: true } }
networks: { lan: ${network} }
nodes:
  web: { openstack: { flavor: SCS-2V-4 }, disks: [{ size: 20 GiB, image: os }], interfaces: [${nic}] }
`;
const NAT = "{ mode: nat, ipv4: 10.0.0.0/24 }";
const REFUSER = "{ network: lan, default_route: false }";

async function problemsOf(text: string) {
  const analysis = analyse(text);
  expect(analysis.problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return (await exportProblems(analysis)).map(({ severity, path }) => `${severity} ${path.join(".")}`);
}

test.each([
  [NAT, "lan", []],
  ["{ mode: existing }", "lan", []],
  ["{ mode: isolated, ipv4: 10.0.0.0/24 }", REFUSER, []],
  ["{ mode: existing, mtu: 9000 }", "lan", ["warning networks.lan.mtu"]],
  ["{ mode: existing, dns: 9.9.9.9 }", "lan", ["warning networks.lan.dns"]],
])("OpenStack, given the network %s and the interface %s, reports %j", async (network, nic, problems) => {
  expect(await problemsOf(cloud(network, nic))).toEqual(problems);
});

const DOWNLOAD = `{ url: https://images.example.org/os.qcow2, sha256: ${"a".repeat(64)} }`;
const FIREWALLS = "firewalls: { strict: { rules: [{ to: 10.0.0.0/8 }] }, open: { rules: [{ from: self }] } }\n";

test.each([
  ["nodes.web.interfaces.0.default_route", cloud(NAT, REFUSER)],
  ["nodes.web.interfaces.0.default_route", cloud("{ mode: existing }", REFUSER)],
  ["nodes.web.interfaces", cloud(`${NAT}, wan: { mode: nat, ipv4: 10.1.0.0/24 }`, "lan, wan")],
  ["images.os.sha256", cloud(NAT, "lan").replace("{ existing: true }", DOWNLOAD)],
  ["firewalls.open", cloud(NAT, "{ network: lan, firewalls: [strict, open] }") + FIREWALLS],
])("OpenStack refuses %s for a new machine, and still exports one that was built with it", async (place, text) => {
  const earlier = lock(text).replaceAll(" defaults=2", "");
  expect(await problemsOf(text)).toEqual([`error ${place}`]);
  expect(await problemsOf(earlier)).toEqual([`warning ${place}`]);
  expect(await problemsOf(earlier.replace("web: { ", "web: { count: 2, "))).toEqual([`error ${place}`]);
});

test("on OpenStack routers drop the default routes that the network behind them offers", async () => {
  const design = cloud(`${NAT}, inner: { ipv4: 10.1.0.0/24 }`, "lan, inner");
  const text = lock(design.replace("web: { ", "web: { count: 2, forwarding: true, "));
  expect(await problemsOf(text)).toEqual([]);
  const analysis = analyse(text);
  const code = (await exportDesign(analysis, text)).files.find(({ path }) => path === "main.tf")?.content;
  expect(code).toContain(`ip route del default via ${analysis.topology.machines[0]!.interfaces[1]!.ipv4.address} `);
  expect(code).toContain("ip route replace default via 10.0.0.1 metric 1");
});

test("on OpenStack a pool's description becomes a comment", async () => {
  const design = `${cloud(NAT, "lan")}pools: { fast: { existing: true, description: NVMe } }\n`;
  const text = lock(design);
  const { files } = await exportDesign(analyse(text), text);
  expect(files.find(({ path }) => path === "main.tf")?.content).toContain("# fast: NVMe\n");
});

test.each(["libvirt", "proxmox", "openstack"])("on %s an image's description becomes a comment", async (platform) => {
  const image = "{ url: https://images.example.org/os.qcow2, description: Rebuilt each week }";
  const text = lock(
    cloud(NAT, "lan").replace("platform: openstack", `platform: ${platform}`).replace("{ existing: true }", image),
  );
  const { files } = await exportDesign(analyse(text), text);
  expect(files.find(({ path }) => path === "main.tf")?.content).toContain("# os: Rebuilt each week\n");
});
