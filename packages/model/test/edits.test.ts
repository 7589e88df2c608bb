import { expect, test } from "vitest";
import { analyse, applyEdits, type Edit, EditSession, editDesign, type Json, lock } from "../src/internal.ts";
import { EXAMPLES, example, HEAD } from "./support/examples.ts";

const steps = (path: string) => path.split(".").map((step) => (/^\d$/.test(step) ? Number(step) : step));
const set = (path: string, value: Json): Edit => ({ op: "set", path: steps(path), value });
const remove = (path: string): Edit => ({ op: "delete", path: steps(path) });
const DEFAULTS = "defaults: { node: { interfaces: [a, b] } }\n";

test.each<[string, string, Edit[], string]>([
  [
    "keeps spacing, quotes and the comment",
    'nodes:\n  n:\n    name:   "a"  # why\n',
    [set("nodes.n.name", "b")],
    'nodes:\n  n:\n    name:   "b"  # why\n',
  ],
  [
    "adds a key in the reference's order",
    "nodes:\n  n:\n    count: 2\n    memory: 1G\n",
    [set("nodes.n.cpus", 4)],
    "nodes:\n  n:\n    count: 2\n    cpus: 4\n    memory: 1G\n",
  ],
  [
    "makes the maps above a value",
    "",
    [set("nodes.a.libvirt.cpu", "host")],
    "\nnodes:\n  a:\n    libvirt: { cpu: host }\n",
  ],
  [
    "follows the file's indentation",
    "nodes:\n    a: {}\n",
    [set("nodes.b.cpus", 1)],
    "nodes:\n    a: {}\n    b:\n        cpus: 1\n",
  ],
  [
    "expands a shorthand",
    "networks:\n  a: { ipv4: 10.0.0.0/24 }\n",
    [set("networks.a.ipv4.dhcp", true)],
    "networks:\n  a: { ipv4: { cidr: 10.0.0.0/24, dhcp: true } }\n",
  ],
  [
    "keeps a shorthand that suffices",
    "nodes: { n: { interfaces: a } }\n",
    [set("nodes.n.interfaces.0.network", "b")],
    "nodes: { n: { interfaces: b } }\n",
  ],
  [
    "makes a lone value a list",
    "nodes: { n: { tags: a } }\n",
    [{ op: "insert", path: steps("nodes.n.tags"), value: "b" }],
    "nodes: { n: { tags: [a, b] } }\n",
  ],
  [
    "copies an inherited list down",
    `${DEFAULTS}nodes: { n: {} }\n`,
    [set("nodes.n.interfaces.1.boot", true)],
    `${DEFAULTS}nodes: { n: { interfaces: [a, { network: b, boot: true }] } }\n`,
  ],
  [
    "deletes from an inherited list",
    `${DEFAULTS}nodes: { n: {} }\n`,
    [remove("nodes.n.interfaces.1"), remove("nodes.n.interfaces.0")],
    `${DEFAULTS}nodes: { n: { interfaces: [] } }\n`,
  ],
  [
    "copies a node's list into an override",
    "nodes: { n: { tags: [a] } }\n",
    [{ op: "insert", path: steps("nodes.n.machines.2.tags"), value: "b" }],
    "nodes: { n: { tags: [a], machines: { 2: { tags: [a, b] } } } }\n",
  ],
  [
    "leaves all alone when there is nothing to delete",
    `${DEFAULTS}nodes: { n: {} }\n`,
    [remove("nodes.n.interfaces.0.mac"), remove("nodes.m.cpus"), remove("nodes.n.interfaces")],
    `${DEFAULTS}nodes: { n: {} }\n`,
  ],
  [
    "prunes what a deletion empties",
    "nodes: { n: { machines: { 2: { libvirt: { cpu: a } } } } }\n",
    [remove("nodes.n.machines.2.libvirt.cpu")],
    "nodes: { n: {} }\n",
  ],
  [
    "expands an edited alias",
    "hosts:\n  a: &h { cpus: 1 }\n  b: *h\n",
    [set("hosts.b.cpus", 2)],
    "hosts:\n  a: &h { cpus: 1 }\n  b: { cpus: 2 }\n",
  ],
  [
    "passes an edited anchor on",
    "hosts:\n  a: &h\n    cpus: 1\n  b: *h\n  c: *h\n",
    [set("hosts.a.cpus", 2)],
    "hosts:\n  a:\n    cpus: 2\n  b: &h\n    cpus: 1\n  c: *h\n",
  ],
  [
    "passes a deleted anchor on",
    "hosts:\n  a: &h { cpus: 1 }\n  b: { <<: *h }\n",
    [remove("hosts.a")],
    "hosts:\n  b: { <<: &h { cpus: 1 } }\n",
  ],
  [
    "keeps an alias that is edited alike",
    "hosts:\n  a: &h { cpus: 1 }\n  b: *h\n",
    [set("hosts.a.cpus", 2), set("hosts.b.cpus", 2)],
    "hosts:\n  a: &h { cpus: 2 }\n  b: *h\n",
  ],
  [
    "overrides a merged key",
    "x-h: &h { overcommit: { cpus: 1, memory: 1 } }\nhosts:\n  a:\n    <<: *h\n",
    [set("hosts.a.overcommit.cpus", 2)],
    "x-h: &h { overcommit: { cpus: 1, memory: 1 } }\nhosts:\n  a:\n    <<: *h\n    overcommit: { cpus: 2, memory: 1 }\n",
  ],
  [
    "writes a merge out to delete one of its keys",
    "x-h: &h { cpus: 1, memory: 1G }\nhosts:\n  a:\n    <<: *h\n",
    [remove("hosts.a.cpus")],
    "x-h: &h { cpus: 1, memory: 1G }\nhosts:\n  a:\n    memory: 1G\n",
  ],
  [
    "keeps a version's spelling in a copy",
    "x-k: &k { version: 1.10 }\nclusters: { a: *k }\n",
    [set("clusters.a.cni", "none")],
    "x-k: &k { version: 1.10 }\nclusters: { a: { version: 1.10, cni: none } }\n",
  ],
  [
    "keeps the comments around a deleted item",
    "hosts:\n  a: {}\n\n  # second\n  b: {}\n\n  c: {}\n",
    [remove("hosts.b")],
    "hosts:\n  a: {}\n\n  # second\n\n  c: {}\n",
  ],
  [
    "writes several lines as a block",
    "description: a # why\n",
    [set("description", "a\nb\n")],
    "description: | # why\n  a\n  b\n",
  ],
  [
    "quotes a block that owns its blank lines",
    "description: |+\n  a\n",
    [set("hosts.a", {})],
    'description: "a\\n"\n\nhosts:\n  a: {}\n',
  ],
])("an edit %s", (_, before, edits, after) => {
  expect(applyEdits(HEAD + before, edits)).toBe(HEAD + after);
});

test("edits that cannot be made say why", () => {
  expect(() => applyEdits(`${HEAD}nodes: [a\n`, [set("name", "b")])).toThrow(/line 4/);
  expect(() => applyEdits(`${HEAD}hosts: { a: {}, b: {} }`, [{ op: "rename", path: ["hosts", "a"], to: "b" }])).toThrow(
    /exists/,
  );
  expect(() => applyEdits(HEAD, [set("nodes.n.disks.3.size", "1G")])).toThrow(/no item 3/);
  expect(() => editDesign(HEAD, [set("nodes.a.count", 5001)])).toThrow(/5,001 machines/);
});

test.each(EXAMPLES)("locking %s only appends, changes no machine, and is done once", (name) => {
  const text = example(name);
  const locked = lock(text);
  const values = (of: string) =>
    JSON.parse(
      JSON.stringify(analyse(of).topology.machines, (key, value) => (/origin$/i.test(key) ? undefined : value)),
    );
  expect(locked.slice(0, text.length + 11)).toBe(`${text}\nassigned:\n`);
  expect(values(locked)).toEqual(values(text));
  expect(lock(locked)).toBe(locked);
});

test("editing an unlocked design first records what it had", () => {
  const text = example("libvirt-lab");
  const addressOfDb = ({ topology }: ReturnType<typeof analyse>) =>
    topology.machines.at(-1)!.interfaces[0]!.ipv4.address;
  const edited = editDesign(text, [set("nodes.web.count", 5)]);
  expect(addressOfDb(edited.analysis)).toBe(addressOfDb(analyse(text)));
  expect(lock(edited.text)).toBe(edited.text);
});

test("moving a card resolves nothing again, and problems follow their lines", () => {
  const locked = lock(`layout: {}\n${example("rke2-lab")}`);
  const session = new EditSession();
  const before = session.analyse(locked).analysis;
  const { text, analysis } = session.edit(locked, [set("layout.nodes.agent", [1, 2])]);
  expect(analysis.topology).toBe(before.topology);
  expect(analysis.problems).toEqual(analyse(`${text}\n`).problems);
});
