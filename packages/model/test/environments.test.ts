import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  addEnvironment,
  analyse,
  type Edit,
  EditSession,
  editDesign,
  environmentText,
  isLocked,
  lock,
  removeItem,
  renameItem,
} from "../src/internal.ts";

const EXAMPLES = new URL("../../../examples/", import.meta.url);
const staging = { environment: "staging" };

const LAN = `topoform: 1
name: shop
platform: proxmox
hosts:
  pve: { memory: 16 GiB, reserve: 0 }
images:
  os: { proxmox: { template: 9000 } }
networks:
  lan: { mode: bridge, bridge: vmbr0, dns: 9.9.9.9, ipv4: { cidr: 192.168.1.0/24, gateway: 192.168.1.1, static: 192.168.1.50-192.168.1.99 } }
nodes:
  web:
    count: 2 # for failover
    memory: 4 GiB
    disks: [{ size: 20 GiB, image: os }]
    interfaces: [lan]
`;

const withStaging = (overrides: string): string => `${LAN}environments:\n  staging: ${overrides}\n`;
const addressesOf = (text: string, options = {}) =>
  analyse(text, options).topology.machines.map(({ interfaces }) => interfaces[0]!.ipv4.address);
const between = (text: string, options = {}) =>
  analyse(text, options)
    .problems.filter(({ rule }) => rule.startsWith("environment-"))
    .map(({ rule, severity }) => `${severity} ${rule}`);
const overridesIn = (text: string) => {
  const { assigned: _, ...overrides } = parse(text).environments.staging;
  return overrides;
};
const editStaging = (text: string, ...edits: Edit[]): string => new EditSession("staging").edit(text, edits).text;

test("an environment has its overrides, its own name, and addresses that the design does not have", () => {
  const text = withStaging("{ nodes: { web: { count: 1 } } }");
  expect(analyse(text, staging).topology.machines.map(({ name }) => name)).toEqual(["shop-staging-web-01"]);
  expect(addressesOf(text)).toEqual(["192.168.1.50", "192.168.1.51"]);
  expect(addressesOf(text, staging)).toEqual(["192.168.1.52"]);
  expect([...between(text), ...between(text, staging)]).toEqual([]);
  expect(analyse(text).topology).toEqual(analyse(LAN).topology);
});

test("the design grows around what an environment has been assigned", () => {
  const locked = lock(lock(withStaging("{ nodes: { web: { count: 1 } } }")), staging);
  expect(isLocked(analyse(locked, staging))).toBe(true);
  const grown = editDesign(locked, [{ op: "set", path: ["nodes", "web", "count"], value: 3 }]).text;
  expect(addressesOf(grown)).toEqual(["192.168.1.50", "192.168.1.51", "192.168.1.53"]);
  expect(analyse(environmentText(grown, "staging")).topology).toEqual(analyse(grown, staging).topology);
});

test.each([
  [
    "an address",
    "{ nodes: { web: { count: 1, interfaces: [{ network: lan, ipv4: 192.168.1.50 }] } } }",
    "error environment-clash",
  ],
  ["a name", "{ nodes: { web: { count: 1, name: shop-web-01 } } }", "error environment-clash"],
  ["a host's memory", "{ nodes: { web: { memory: 5 GiB } } }", "error environment-capacity"],
])("both are told that they share %s", (_, overrides, verdict) => {
  const text = `${lock(LAN)}environments:\n  staging: ${overrides}\n`;
  expect([between(text), between(text, staging)]).toEqual([[verdict], [verdict]]);
});

test("stated VM ids clash at one site, and not at two", () => {
  const base = LAN.replace("    memory: 4", "    proxmox: { vmid: 200 }\n    memory: 4").replace(
    "hosts:",
    "proxmox: { endpoint: 'https://a:8006/' }\nhosts:",
  );
  const at = (endpoint: string) => `${base}environments:\n  staging: { proxmox: { endpoint: '${endpoint}' } }\n`;
  expect(analyse(at("https://a:8006"), staging).problems[0]!.message).toMatch(
    /^VM ids that the design itself .* 200 and 201/,
  );
  expect(between(at("https://b:8006/"), staging)).toEqual([]);
});

test("a fault in an override is reported at its line, and only warns the design itself", () => {
  const text = withStaging("\n    nodes:\n      web: { memory: lots }");
  expect(analyse(text, staging).problems[0]).toMatchObject({
    rule: "value-invalid",
    line: text.split("\n").length - 1,
  });
  expect(between(text)).toEqual(["warning environment-unread"]);
  expect(analyse(text, { environment: "qa" }).problems[0]!.message).toBe(
    "The design has no environment qa. It has staging",
  );
});

test("null removes, a shorthand is expanded, and a version keeps its spelling", () => {
  const text = `${LAN.replace("nodes:", "  own: { mode: isolated, ipv4: 10.0.0.0/24 }\nclusters: { k: { type: talos } }\nnodes:")}environments:
  staging: { nodes: { web: null }, networks: { own: { ipv4: { dhcp: true } } }, clusters: { k: { version: 1.10 } } }`;
  const { design } = analyse(text, staging);
  expect(design).toMatchObject({
    networks: { own: { ipv4: { cidr: "10.0.0.0/24", dhcp: true } } },
    clusters: { k: { version: "1.10" } },
  });
  expect(design.nodes).toEqual({});
});

test("an environment adopts nothing of the design's", () => {
  const text = `${LAN}    adopted: { 1: { id: pve/101 } }\nrelease: [a.b]\nenvironments: { staging: {} }\n`;
  expect(analyse(text).topology.machines[0]!.adopted).toBeTruthy();
  expect(environmentText(text, "staging")).not.toMatch(/adopted|release/);
});

describe("an edit in an environment", () => {
  const start = withStaging("\n    nodes:\n      web: { count: 1 } # one will do");
  const memory = (value: string): Edit => ({ op: "set", path: ["nodes", "web", "memory"], value });

  test("becomes an override, which goes when it repeats the design", () => {
    const smaller = editStaging(start, memory("2 GiB"));
    expect(overridesIn(smaller)).toEqual({ nodes: { web: { count: 1, memory: "2 GiB" } } });
    expect(smaller.startsWith(LAN) && smaller.includes("# one will do")).toBe(true);
    expect(overridesIn(editStaging(smaller, memory("4 GiB")))).toEqual({ nodes: { web: { count: 1 } } });
  });

  test("can remove a node, and moves cards for all", () => {
    expect(overridesIn(editStaging(start, ...removeItem(analyse(start, staging), "nodes", "web")))).toEqual({
      nodes: { web: null },
    });
    const moved = editStaging(start, { op: "set", path: ["layout", "nodes", "web"], value: [8, 16] });
    expect([parse(moved).layout, overridesIn(moved)]).toEqual([
      { nodes: { web: [8, 16] } },
      { nodes: { web: { count: 1 } } },
    ]);
  });
});

test("overrides and assignments follow a rename, and go with what is removed", () => {
  const text = lock(withStaging("{ nodes: { web: { count: 1, interfaces: lan } } }"), staging);
  const [before] = analyse(text, staging).topology.machines;
  const node = editDesign(text, renameItem(analyse(text), "nodes", "web", "app", { keepNames: true }));
  const both = editDesign(node.text, renameItem(node.analysis, "networks", "lan", "home"));
  expect(overridesIn(both.text)).toEqual({ nodes: { app: { count: 1, interfaces: "home" } } });
  const { name, proxmox, interfaces } = before!;
  expect(analyse(both.text, staging).topology.machines).toMatchObject([
    { name, proxmox: { vmid: proxmox.vmid }, interfaces: [{ mac: interfaces[0]!.mac }] },
  ]);
  expect(
    analyse(editDesign(both.text, removeItem(both.analysis, "nodes", "app")).text, staging).topology.machines,
  ).toEqual([]);
});

test.each(readdirSync(EXAMPLES).filter((name) => name.endsWith(".yaml")))(
  "an environment added to %s has no clash of addresses, ids or subnets",
  (name) => {
    const plain = lock(readFileSync(new URL(name, EXAMPLES), "utf8"));
    const text = lock(editDesign(plain, addEnvironment(plain, "staging")).text, staging);
    const errors = analyse(text, staging).problems.filter(
      ({ severity, rule }) => severity === "error" && rule !== "environment-capacity",
    );
    expect(errors.map(({ message }) => message)).toEqual([]);
    expect(analyse(text).topology).toEqual(analyse(plain).topology);
  },
);

test("seventeen environments are refused", () => {
  const many = Array.from({ length: 17 }, (_, at) => `e${at}: {}`).join(", ");
  expect(analyse(`${LAN}environments: { ${many} }`).problems.map(({ rule }) => rule)).toEqual(["limit-exceeded"]);
});
