import fc from "fast-check";
import { expect, it } from "vitest";
import { randomDesign } from "../../../../testing/random-design.ts";
import {
  type Analysis,
  analyse,
  applyEdits,
  capacity,
  copyItems,
  type Edit,
  editDesign,
  type Json,
  type JsonObject,
  lock,
  type Machine,
  type Path,
  pasteItems,
  removeMachine,
  writeDesign,
} from "../../src/internal.ts";
import { at, identities, sound } from "../support/lab.ts";

const designs = fc.boolean().chain((awkward) => randomDesign({ clusters: true, awkward }));

/** An edit of one machine or node, and the machines that it may change. */
type Gesture = (analysis: Analysis, machine: Machine, step: number) => { edits: Edit[]; touches?: "machine" | "node" };

const append = (node: string, list: string, value: Json): Edit => ({
  op: "insert",
  path: ["nodes", node, list],
  value,
  at: 1,
});
const siblings = ({ topology }: Analysis, node: string) => topology.machines.filter((machine) => machine.node === node);

const GESTURES: Gesture[] = [
  (analysis, { node }) => ({ edits: [at(`nodes.${node}.count`, siblings(analysis, node).length + 1)] }),
  (analysis, { node, index }) => ({ edits: removeMachine(analysis, node, index) }),
  (analysis, { node }) => ({ edits: pasteItems(analysis, copyItems(analysis, [["nodes", node]])) }),
  (_, { node }) => ({ edits: [at(`nodes.${node}`)] }),
  (_, { node, index }) => ({ edits: [at(`nodes.${node}.machines.${index}.cpus`, 6)], touches: "machine" }),
  (_, { node }, step) => ({ edits: [append(node, "disks", { id: `extra${step}`, size: "1 GiB" })], touches: "node" }),
  (_, { node, interfaces }, step) => ({
    edits: [append(node, "interfaces", { network: interfaces[0]!.network, id: `extra${step}` })],
    touches: "node",
  }),
  ({ topology }, { node }) => ({
    edits: [at(`nodes.${node}.interfaces.0.ipv4`, topology.machines.at(-1)!.interfaces[0]!.ipv4.address)],
    touches: "node",
  }),
  (_, { node }) => ({ edits: [at(`nodes.${node}.interfaces.0.ipv4`)], touches: "node" }),
  ({ topology }, { node, index }) => ({
    edits: topology.hosts[1] ? [at(`nodes.${node}.machines.${index}.hosts`, topology.hosts[1].key)] : [],
    touches: "machine",
  }),
  ({ source }) => ({
    edits: ["nodes", "networks", "hosts", "pools"].flatMap((section) =>
      source[section] ? at(section, Object.fromEntries(Object.entries(source[section] as JsonObject).reverse())) : [],
    ),
  }),
];

function expectNothingTwice({ topology }: Analysis): void {
  const given = topology.machines.flatMap(({ slot, proxmox, pin, host, interfaces }) => [
    `slot ${slot}`,
    `vmid ${proxmox.vmid}`,
    ...(pin?.threads ?? []).map((thread) => `thread ${host} ${thread}`),
    ...interfaces.flatMap(({ network, mac, ipv4, ipv6 }) => [
      `mac ${mac}`,
      ...[ipv4, ipv6].map(({ address, origin }) => `${network} ${origin === "stated" ? null : address}`),
    ]),
  ]);
  const values = [...given, ...topology.clusters.map(({ network, vip }) => `${network} ${vip}`)].filter(
    (value) => !value.endsWith("null"),
  );
  expect(values.filter((value, position) => values.indexOf(value) !== position)).toEqual([]);
}

it("finds no error in a random design, and locking changes nothing but the text", () => {
  const property = fc.property(designs, (design) => {
    const text = writeDesign(design);
    const before = sound(text);
    const locked = lock(text);
    expect(identities(sound(locked))).toEqual(identities(before));
    expect(lock(locked)).toBe(locked);
    expect(structuredClone(before.topology)).toEqual(before.topology);
    expectNothingTwice(before);
  });
  fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
});

it("renumbers no untouched machine, and gives no value twice, through random edits", () => {
  const steps = fc.array(fc.tuple(fc.nat(GESTURES.length - 1), fc.nat(99)), { minLength: 6, maxLength: 6 });
  const property = fc.property(designs, fc.noBias(steps), (design, gestures) => {
    let { text, analysis } = editDesign(writeDesign(design), []);
    gestures.forEach(([gesture, pick], step) => {
      const { machines } = analysis.topology;
      const target = machines[pick % machines.length];
      if (!target) return;
      const { edits, touches } = GESTURES[gesture]!(analysis, target, step);
      const before = identities(analysis);
      ({ text, analysis } = editDesign(text, edits));
      for (const [id, identity] of identities(analysis)) {
        const touched =
          touches === "node" ? id.startsWith(`${target.node}.`) : touches === "machine" && id === target.id;
        if (before.has(id) && !touched) expect(identity, `${id} after gesture ${gesture}`).toEqual(before.get(id));
      }
      expectNothingTwice(analysis);
    });
  });
  fc.assert(property, { seed: 2, numRuns: 100, endOnFailure: true });
});

function places(value: Json, path: Path = []): Path[] {
  if (typeof value !== "object" || value === null) return [path];
  return [
    path,
    ...Object.entries(value).flatMap(([key, inner]) =>
      places(inner, [...path, Array.isArray(value) ? Number(key) : key]),
    ),
  ];
}

const ODD_VALUES: Json[] = [
  0,
  -1,
  3,
  1e9,
  "",
  "auto",
  "dhcp",
  "none",
  true,
  [],
  {},
  null,
  "constructor",
  "{slot:99x}",
  "1 B",
  "255.255.255.255",
  "0.0.0.0/0",
  "10.20.0.0/32",
  "::/0",
  "10.20.0.9-10.20.0.1",
  "ff:ff:ff:ff:ff:ff",
  "0-8191",
  "slot=1 nic.lan=0,/ disk.=,",
  "nic.lan=1,10.0.0.1/999 pin=x",
  "proxmox",
  "openstack",
  "bridge",
];

it("resolves, checks, measures and locks any mutation of a design, and every fix applies", () => {
  const mutations = fc.array(fc.tuple(fc.nat(9999), fc.nat(9999), fc.constantFrom(...ODD_VALUES), fc.nat(2)), {
    minLength: 1,
    maxLength: 8,
  });
  const property = fc.property(designs, fc.noBias(mutations), (design, changes) => {
    const root = structuredClone(analyse(lock(JSON.stringify(design))).source);
    const valueAt = (path: Path) => path.reduce<Json>((value, step) => (value as JsonObject)[step]!, root);
    for (const [where, other, odd, how] of changes) {
      const all = places(root).slice(3);
      const path = all[where % all.length]!;
      const parent = valueAt(path.slice(0, -1)) as JsonObject;
      if (how === 0 && !Array.isArray(parent)) delete parent[path.at(-1)!];
      else parent[path.at(-1)!] = structuredClone(how === 1 ? valueAt(all[other % all.length]!) : odd);
    }
    const text = writeDesign(root);
    const { topology, problems } = analyse(text);
    capacity(topology);
    lock(text);
    for (const { message, fixes } of problems) {
      expect(message).not.toMatch(/undefined|NaN|Infinity|\[object/);
      for (const fix of fixes) applyEdits(text, fix.edits);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 200, endOnFailure: true });
});
