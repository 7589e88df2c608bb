import { expect } from "vitest";
import { parse } from "yaml";
import {
  type Analysis,
  analyse,
  type Edit,
  editDesign,
  type Json,
  type Platform,
  writeDesign,
} from "../../src/internal.ts";

const LAN = {
  libvirt: "{ mode: nat, ipv4: 10.0.0.0/24 }",
  proxmox:
    "{ mode: bridge, bridge: vmbr0, dns: 9.9.9.9, ipv4: { cidr: 10.0.0.0/24, gateway: 10.0.0.1, static: 10.0.0.100-10.0.0.199 } }",
  openstack: "{ mode: nat, ipv4: 10.0.0.0/24 }",
};

/** A sound design of one machine, `a`, on the network `lan`, with whole top-level sections replaced by `sections`. */
export function lab(platform: Platform, ...sections: string[]): string {
  const base = `
    topoform: 1
    name: lab
    platform: ${platform}
    openstack: { external_network: public, flavors: { small: { cpus: 2, memory: 4 GiB }, large: { cpus: 8, memory: 16 GiB } } }
    images: { os: { url: "https://images.example.org/os.qcow2", size: 4 GiB } }
    defaults: { node: { disks: [{ size: 20 GiB, image: os }], interfaces: [lan] } }
    networks: { lan: ${LAN[platform]} }
    nodes: { a: {} }`;
  return writeDesign(Object.assign(parse(base), ...sections.map((section) => parse(section))));
}

/** The rules that fire at a level, sorted, once for each problem. */
export function fired({ problems }: Analysis, severity = "error"): string[] {
  return problems.flatMap((problem) => (problem.severity === severity ? problem.rule : [])).sort();
}

/** The analysis of a design that must have no error. */
export function sound(text: string): Analysis {
  const analysis = analyse(text);
  expect(analysis.problems.filter(({ severity }) => severity === "error").map(({ message }) => message)).toEqual([]);
  return analysis;
}

/** An edit that sets the value at a dotted path, or without a value deletes it. */
export function at(place: string, value?: Json): Edit {
  const path = place
    .split(".")
    .map((step, position, all) => (/^\d+$/.test(step) && all[position - 1] !== "machines" ? Number(step) : step));
  return value === undefined ? { op: "delete", path } : { op: "set", path, value };
}

/** The locked text after edits. */
export function edited(text: string, ...edits: Edit[]): string {
  return editDesign(text, edits).text;
}

/** Each machine's address on its first interface. */
export function addresses(text: string, family: "ipv4" | "ipv6" = "ipv4"): Record<string, string | null | undefined> {
  return Object.fromEntries(
    analyse(text).topology.machines.map(({ id, interfaces }) => [id, interfaces[0]?.[family].address]),
  );
}

/** All that must not change about each machine unless it is edited itself. */
export function identities({ topology }: Analysis) {
  return new Map(
    topology.machines.map((machine) => [
      machine.id,
      {
        name: machine.name,
        slot: machine.slot,
        host: machine.host,
        vmid: machine.proxmox.vmid,
        pin: machine.pin?.threads,
        flavor: machine.openstack.flavor,
        disks: machine.disks.map(({ id, device, pool, image }) => [id, device, pool, image?.revision]),
        interfaces: machine.interfaces.map(({ number, mac, ipv4, ipv6 }) => [number, mac, ipv4.address, ipv6.address]),
      },
    ]),
  );
}
