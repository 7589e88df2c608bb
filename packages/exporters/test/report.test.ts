import { analyse } from "@topoform/model";
import { expect, it } from "vitest";
import { designReport } from "../src/reports/report.ts";

it("reports the machines and the address plan, and users' text stays text", () => {
  const { topology } = analyse(`
topoform: 1
name: lab
description: "<img src=x> | [a](b)\\n# two"
platform: libvirt
networks:
  lan: { mode: nat, ipv4: { cidr: 10.0.0.0/24, dhcp: 10.0.0.100-10.0.0.199, reserved: 10.0.0.5 } }
nodes:
  web: { disks: [{ size: 20 GiB }], interfaces: [{ network: lan, ipv4: 10.0.0.10, mac: "52:54:00:00:00:01" }] }
`);
  const lines = designReport(topology, "diagram.svg").split("\n");
  expect(lines).toContain("\\<img src=x\\> \\| \\[a\\](b) # two");
  expect(lines).toContain("![Diagram of lab](diagram.svg)");
  expect(lines).toContain("| libvirt | 1 | 1 | 2 | 2 GiB | 20 GiB |");
  expect(lines).toContain("| `10.0.0.0/24` | `10.0.0.1` | `10.0.0.100-10.0.0.199` | `10.0.0.5` |");
  expect(lines).toContain("| lab-web-01 | `10.0.0.10` | `52:54:00:00:00:01` |");
});
