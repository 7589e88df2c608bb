import { analyse, lock } from "@topoform/model";
import { expect, test } from "vitest";
import { exportDesign, exportProblems } from "../src/index.ts";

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

test.each([
  [NAT, "lan", []],
  ["{ mode: existing }", "lan", []],
  ["{ mode: isolated, ipv4: 10.0.0.0/24 }", REFUSER, []],
  ["{ mode: existing, mtu: 9000 }", "lan", ["networks.lan.mtu"]],
  ["{ mode: existing, dns: 9.9.9.9 }", "lan", ["networks.lan.dns"]],
  [NAT, REFUSER, ["nodes.web.interfaces.0.default_route"]],
  ["{ mode: existing }", REFUSER, ["nodes.web.interfaces.0.default_route"]],
])("OpenStack, given the network %s and the interface %s, warns of %j", async (network, nic, places) => {
  const analysis = analyse(cloud(network, nic));
  expect(analysis.problems.filter(({ severity }) => severity === "error")).toEqual([]);
  const problems = await exportProblems(analysis);
  expect(problems.map(({ severity, path }) => `${severity} ${path.join(".")}`)).toEqual(
    places.map((place) => `warning ${place}`),
  );
});

test.each(["libvirt", "proxmox", "openstack"])("on %s an image's description becomes a comment", async (platform) => {
  const image = "{ url: https://images.example.org/os.qcow2, description: Rebuilt each week }";
  const text = lock(
    cloud(NAT, "lan").replace("platform: openstack", `platform: ${platform}`).replace("{ existing: true }", image),
  );
  const { files } = await exportDesign(analyse(text), text);
  expect(files.find(({ path }) => path === "main.tf")?.content).toContain("# os: Rebuilt each week\n");
});
