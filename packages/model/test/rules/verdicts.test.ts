import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { TEST_SSH_KEY } from "../../../../testing/tofu/inputs.ts";
import { lacksFile, SHARED } from "../../../../testing/tofu/tools.ts";
import { analyse, CLUSTER_DESCRIPTORS, MACHINE_DESCRIPTORS, PLATFORM_DESCRIPTORS, RULES } from "../../src/internal.ts";
import { fired, lab } from "../support/lab.ts";
import { expectFixesToWork, testCases } from "../support/verdicts.ts";
import { addresses } from "./cases/addresses.ts";
import { balancers } from "./cases/balancers.ts";
import { clusters } from "./cases/clusters.ts";
import { hardware } from "./cases/hardware.ts";
import { k3s } from "./cases/k3s.ts";
import { machines } from "./cases/machines.ts";
import { networks } from "./cases/networks.ts";
import { CONTROL_PLANE, talos } from "./cases/parts.ts";
import { platforms } from "./cases/platforms.ts";
import { proxmox } from "./cases/proxmox.ts";
import { sizing } from "./cases/sizing.ts";

const CASES = { addresses, networks, machines, hardware, sizing, clusters, balancers, k3s, platforms, proxmox };

for (const [subject, cases] of Object.entries(CASES)) describe(subject, () => testCases(cases));

it("has a case for every rule that judges a resolved design", () => {
  const covered = new Set(
    Object.values(CASES).flatMap((cases) => cases.flatMap(([, , verdict]) => verdict.match(/[\w-]+/g) ?? [])),
  );
  expect(RULES.filter(({ id, check }) => check && !covered.has(id)).map(({ id }) => id)).toEqual([
    "ssh-key-missing",
    "unchecked",
    "environment-clash",
    "environment-capacity",
    "environment-unread",
  ]);
});

it("has one rule of each id, and one for every extension that a descriptor brings", () => {
  const ids = RULES.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  const added = [...PLATFORM_DESCRIPTORS, ...CLUSTER_DESCRIPTORS, ...MACHINE_DESCRIPTORS].flatMap(({ rules }) => rules);
  expect(ids).toEqual(expect.arrayContaining(added.flatMap((each) => ("extends" in each ? each.extends : []))));
});

it("does not call a setting missing when its key is only misspelt", () => {
  expect(fired(analyse(lab("libvirt", "networks: { lan: { mode: bridge, brdige: br0 } }")))).toEqual(["unknown-key"]);
});

it("offers to spread a cluster's control planes only where there are hosts for that", () => {
  const fixesWith = (hosts: string) => {
    const text = lab(
      "proxmox",
      `hosts: { ${hosts} }`,
      talos(),
      `nodes: { a: { count: 3, ${CONTROL_PLANE} } }`,
      "assigned: { machines: { a.1: slot=1 host=h1, a.2: slot=2 host=h1, a.3: slot=3 host=h1 } }",
    );
    expectFixesToWork(text);
    return analyse(text)
      .problems.find(({ rule }) => rule === "cluster-one-host")
      ?.fixes.map(({ title }) => title);
  };
  expect(fixesWith("h1: {}, h2: {}, h3: {}")).toEqual(["Move lab-a-03 and lab-a-02 to h2 and h3"]);
  expect(fixesWith("h1: {}, h2: {}")).toEqual([]);
});

it("says what it could not check", () => {
  const unknown = lab(
    "openstack",
    "images: { os: { existing: true } }",
    "nodes: { a: { openstack: { flavor: m1.huge } } }",
  );
  expect(analyse(unknown).problems.map(({ rule, path }) => `${rule} ${path.join(".")}`)).toEqual([
    "ssh-key-missing access.ssh_keys",
    "unchecked images.os",
    "unchecked openstack.flavors",
  ]);
  expect(fired(analyse(lab("libvirt")), "note")).toEqual(["ssh-key-missing", "unchecked"]);
  const key = `access: { ssh_keys: ["${TEST_SSH_KEY}"] }`;
  expect(analyse(lab("libvirt", "hosts: { h1: { cpus: 4, memory: 8 GiB } }", key)).problems).toEqual([]);
});

it("gives names, figures, the place and the machines", () => {
  const text = lab(
    "libvirt",
    "hosts: { kvm-1: { cpus: 64, memory: 384 GiB } }",
    "nodes: { a: { count: 8, memory: 48 GiB }, b: {} }",
  );
  const [problem] = analyse(text).problems;
  expect(problem).toMatchObject({
    message: "Host kvm-1 has 384 GiB of memory; its 9 machines need 386 GiB.",
    path: ["hosts", "kvm-1", "memory"],
  });
  expect(problem?.machines).toHaveLength(9);
});

const EXAMPLES = new URL("../../../../examples/", import.meta.url);

describe.each(readdirSync(EXAMPLES).filter((name) => name.endsWith(".yaml")))("the example %s", (name) => {
  const text = readFileSync(new URL(name, EXAMPLES), "utf8");
  it("has no error, and fixes that work", () => {
    expect(fired(analyse(text))).toEqual([]);
    expectFixesToWork(text);
  });
});

const REPORTED = `${SHARED}/cases/checks.yaml`;

it.skipIf(lacksFile("the cases from public bug reports", REPORTED))("gives those cases their verdicts", () => {
  const cases = readFileSync(REPORTED, "utf8").split(/^--- /m).slice(1);
  expect(cases).not.toHaveLength(0);
  for (const text of cases) {
    const listed = (label: string) => new RegExp(`^# ${label}: (?!none)(.*)`, "m").exec(text)?.[1]?.split(", ") ?? [];
    const analysis = analyse(text);
    expect([...new Set(fired(analysis))], text).toEqual(listed("errors").sort());
    expect(fired(analysis, "warning"), text).toEqual(expect.arrayContaining(listed("warnings")));
    expect(
      analysis.problems.filter(({ rule }) => listed("quiet").includes(rule)),
      text,
    ).toEqual([]);
    if (!listed("errors").includes("unit-missing")) expectFixesToWork(text);
  }
});
