import { analyse } from "@topoform/model";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { inventory, inventoryAnsible, inventoryCsv, inventoryHosts, inventoryTable } from "../src/internal.ts";

const { topology } = analyse(`
topoform: 1
name: lab
platform: libvirt
access: { user: "{{ lookup('env', 'HOME') }}" }
networks:
  back: { ipv4: 10.1.0.0/24 }
  lan: { mode: nat, domain: lab.test, ipv4: 10.0.0.0/24, ipv6: "fd00::/64" }
nodes:
  web-1:
    name: web
    tags: [all, front end]
    disks: [{ size: 20 GiB }]
    interfaces:
      - { network: back, ipv4: 10.1.0.5, mac: "52:54:00:00:00:01" }
      - { network: lan, ipv4: 10.0.0.5, ipv6: "fd00::5", mac: "52:54:00:00:00:02" }
  odd: { name: '=HYPERLINK("a", "b")' }
`);

test("the inventory has each machine's values, and totals", () => {
  const { machines, totals } = inventory(topology);
  expect(machines[0]).toMatchObject({
    name: "web",
    node: "web-1",
    index: 1,
    vmid: null,
    memory_mib: 2048,
    disks: [{ size_gib: 20, device: "vda" }],
  });
  expect(totals).toEqual({ machines: 2, cpus: 4, memory_mib: 4096, disk_gib: 20 });
  expect(inventoryTable(topology)).toMatch(/^ +lan +52:54:00:00:00:02 +10\.0\.0\.5 fd00::5$/m);
});

test("the CSV has a row for each machine, and no formula", () => {
  expect(inventoryCsv(topology).split("\n").slice(1)).toEqual([
    "web,web-1,1,local,,2,2048,20,back,52:54:00:00:00:01,10.1.0.5,,lan,52:54:00:00:00:02,10.0.0.5,fd00::5",
    `"'=HYPERLINK(""a"", ""b"")",odd,1,local,,2,2048,0,,,,,,,,`,
    "",
  ]);
});

test("the hosts file gives a machine's name to the interface with its default route", () => {
  expect(inventoryHosts(topology)).toBe(
    "# lab\n10.1.0.5  web-back\n10.0.0.5  web.lab.test web\nfd00::5   web.lab.test web\n",
  );
});

test("the Ansible inventory has valid groups, and no template", () => {
  const text = inventoryAnsible(topology);
  const { all } = parse(text, { logLevel: "error" });
  expect(all.hosts.web).toEqual({ ansible_host: "10.0.0.5" });
  expect(Object.keys(all.children)).toEqual(["web_1", "_all", "front_end", "odd"]);
  expect(text).toContain("ansible_user: !unsafe ");
});
