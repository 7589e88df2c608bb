import { expect, test } from "vitest";
import { sampleDesigns } from "../../../testing/random-design.ts";
import { Findings } from "../src/core/design/read/findings.ts";
import { readField } from "../src/core/design/read/walk.ts";
import { parseText } from "../src/core/design/syntax/parse.ts";
import { mentionsIn } from "../src/core/edits/operations/source.ts";
import * as model from "../src/internal.ts";
import { EXAMPLES, example, HEAD } from "./support/examples.ts";

const { analyse, editDesign, lock, SECTIONS } = model;

const errors = ({ problems }: model.Analysis) =>
  problems.filter(({ severity }) => severity === "error").map(({ rule, message }) => `${rule}: ${message}`);
const itemsOf = ({ design }: model.Analysis) =>
  SECTIONS.flatMap((section) => Object.keys(design[section] ?? {}).map((key) => [section, key] as const));
const identities = ({ topology }: model.Analysis) =>
  topology.machines.map(({ name, slot, disks, interfaces, proxmox, libvirt }) => [
    [name, slot, proxmox.vmid, libvirt.serialLog],
    disks.map((disk) => [disk.name, disk.device]),
    interfaces.map((nic) => [
      nic.mac,
      nic.ipv4.address,
      nic.ipv6.address,
      topology.platform === "openstack" && nic.portName,
    ]),
  ]);

function apply(text: string, build: (analysis: model.Analysis) => model.Edit[]) {
  return editDesign(text, build(analyse(text)));
}

test("the builders know every place where the schema has a reference", () => {
  for (const text of [...EXAMPLES.map(example), ...sampleDesigns(30).map(model.writeDesign)]) {
    const tree = parseText(text);
    const findings = new Findings(tree, tree.root!, true);
    readField(findings, model.describeFields(), tree.root!.json, []);
    const listed = (all: { section: string; key: string; path: model.Path }[]) =>
      all.map(({ section, key, path }) => `${section} ${key} ${path}`).sort();
    expect(listed(mentionsIn(tree.root!.json as model.JsonObject))).toEqual(listed(findings.references));
  }
});

test.each(EXAMPLES)("in %s, renaming any item and keeping names changes no machine", (name) => {
  const text = lock(example(name));
  const before = analyse(text);
  for (const [section, key] of itemsOf(before)) {
    const { analysis } = apply(text, (now) => model.renameItem(now, section, key, "renamed", { keepNames: true }));
    expect(errors(analysis), `${section}.${key}`).toEqual([]);
    expect(identities(analysis), `${section}.${key}`).toEqual(identities(before));
    expect(analysis.topology[section].find((item) => item.key === "renamed")?.formerly).toEqual([key]);
  }
});

test.each(["h1: {}", "h1: {}, h2: {}"])("renaming a host keeps the names made from it, with hosts %s", (hosts) => {
  const text = lock(`${HEAD}naming: { machine: "{host}-{node}-{index}", disk: "{host}-{slot}-{disk}" }
hosts: { ${hosts} }
defaults: { node: { disks: [{ size: 1 GiB }], libvirt: { serial_log: "/var/log/{host}-{slot}" } } }
nodes: { a: { count: 3, spread: soft, machines: { 3: { name: "{host}-x" } } }, b: { hosts: h1 } }
`);
  const names = ({ topology }: model.Analysis) =>
    topology.machines.map(({ name, disks, libvirt }) => [name, disks[0]?.name, libvirt.serialLog]);
  const before = analyse(text);
  const { analysis } = apply(text, (now) => model.renameItem(now, "hosts", "h1", "kvm", { keepNames: true }));
  expect(errors(analysis)).toEqual([]);
  expect(names(before)).toContainEqual(["h1-b-1", "h1-4-root", "/var/log/h1-4"]);
  expect(names(analysis)).toEqual(names(before));
});

test("a rename follows placeholders, accepted warnings and the layout, and keeps aliases", () => {
  const text = `${HEAD}networks: { lan: { ipv4: 10.0.0.0/24 } }\nnodes:\n  a:\n    interfaces: &i [lan]\n    cloud_init: { commands: ping <<address:a.1.lan>> }\n  b: { interfaces: *i }\naccept: [{ rule: nothing-to-boot, at: nodes.a }]\nlayout: { nodes: { a: [1, 2] } }\n`;
  const once = apply(text, (now) => model.renameItem(now, "nodes", "a", "c")).text;
  const twice = apply(once, (now) => model.renameItem(now, "networks", "lan", "net")).text;
  for (const part of ["&i [net]", "interfaces: *i", "<<address:c.1.net>>", "at: nodes.c", "{ c: [1, 2] }"])
    expect(twice).toContain(part);
  expect(() => model.renameItem(analyse(text), "nodes", "a", "b")).toThrow(/already/);
});

test.each(EXAMPLES)("in %s, removing any item leaves no mention of it", (name) => {
  const text = example(name);
  for (const [section, key] of itemsOf(analyse(text))) {
    const { analysis } = apply(text, (now) => model.removeItem(now, section, key));
    expect(Object.keys(analysis.design[section] ?? {})).not.toContain(key);
    expect(errors(analysis).filter((error) => error.startsWith("reference-missing"))).toEqual([]);
  }
});

test("a firewall rule that loses its only peer goes, instead of letting anyone in", () => {
  const text = `${HEAD}nodes: { a: {} }\nfirewalls: { f: { rules: [{ from: "node:a" }, { from: ["node:a", self] }] } }`;
  expect(apply(text, (now) => model.removeItem(now, "nodes", "a")).analysis.design.firewalls?.f?.rules).toEqual([
    { from: ["self"] },
  ]);
});

test("removing the middle machine of three removes that one", () => {
  const text = example("rke2-lab");
  const { analysis } = apply(text, (now) => model.removeMachine(now, "master", 1));
  expect(identities(analysis)).toEqual(identities(analyse(text)).toSpliced(1, 1));
});

test.each(EXAMPLES)("in %s, a pasted node shares no value with the original, here or in a new design", (name) => {
  const text = example(name);
  const before = analyse(text);
  for (const key of Object.keys(before.design.nodes!)) {
    const clip = model.parseClip(JSON.stringify(model.copyItems(before, [["nodes", key]])))!;
    const { analysis } = apply(text, (now) => model.pasteItems(now, clip));
    expect(Object.keys(analysis.design.nodes!)).toContain(`${key}-2`);
    expect(errors(analysis).filter((error) => /^[\w-]+-(duplicate|overlap|missing)/.test(error))).toEqual([]);
    expect(identities(analysis).slice(0, before.topology.machines.length)).toEqual(identities(before));

    const elsewhere = apply(HEAD.replace("libvirt", before.topology.platform), (now) =>
      model.pasteItems(now, clip),
    ).analysis;
    expect(errors(elsewhere).filter((error) => error.startsWith("reference-missing"))).toEqual([]);
    expect(elsewhere.topology.machines[0]!.interfaces).toHaveLength(
      before.topology.machines.find(({ node }) => node === key)!.interfaces.length,
    );
  }
});

test("a node pasted with its network is wired to the copy, which has a free subnet", () => {
  const text = example("libvirt-lab");
  const clip = model.copyItems(analyse(text), [
    ["nodes", "db"],
    ["networks", "backend"],
  ]);
  const { analysis } = apply(text, (now) => model.pasteItems(now, clip));
  expect(analysis.design.nodes?.["db-2"]?.interfaces).toEqual([{ network: "backend-2" }]);
  expect(new Set(analysis.topology.networks.map((network) => network.ipv4?.cidr)).size).toBe(3);
});
