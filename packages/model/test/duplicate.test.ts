import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { analyse, duplicateDesign, editDesign, isLocked, lock, renameItem, type Topology } from "../src/internal.ts";

const EXAMPLES = new URL("../../../examples/", import.meta.url);
const example = (name: string) => lock(readFileSync(new URL(`${name}.topoform.yaml`, EXAMPLES), "utf8"));
const NAMES = readdirSync(EXAMPLES).flatMap((file) => /^(.*)\.topoform\.yaml$/.exec(file)?.[1] ?? []);

const rules = (text: string) => analyse(text).problems.map(({ rule }) => rule);
const identities = ({ machines }: Topology) =>
  machines
    .flatMap(({ name, proxmox, interfaces }) => [name, proxmox.vmid, ...interfaces.map(({ mac }) => mac)])
    .filter(Boolean);
const addresses = ({ machines }: Topology) =>
  machines
    .flatMap(({ interfaces }) => interfaces.flatMap(({ ipv4, ipv6 }) => [ipv4.address, ipv6.address]))
    .filter(Boolean);

it.each(NAMES)("a copy of %s is sound and locked, and shares nothing unsaid", (name) => {
  const original = analyse(example(name)).topology;
  const { text, shared } = duplicateDesign(example(name), "twin");
  const copy = analyse(text);
  expect(copy.problems.filter(({ severity, rule }) => severity === "error" || rule === "design-copied")).toEqual([]);
  expect(isLocked(copy)).toBe(true);
  expect(copy.topology.machines.map(({ id }) => id)).toEqual(original.machines.map(({ id }) => id));
  expect(identities(copy.topology).filter((each) => identities(original).includes(each))).toEqual([]);
  const both = addresses(copy.topology).filter((each) => addresses(original).includes(each));
  expect(shared.some((line) => line.startsWith("Addresses"))).toBe(both.length > 0);
});

it("takes free addresses on a network that both join, even for a stated one", () => {
  const stated = example("proxmox-lab").replace(
    "interfaces: [lan]",
    "interfaces: [{ network: lan, ipv4: 192.168.1.50 }]",
  );
  const { text, shared } = duplicateDesign(stated, "twin");
  expect(shared).toEqual([expect.stringContaining("The static range of lan")]);
  expect(
    addresses(analyse(text).topology).filter((each) => addresses(analyse(stated).topology).includes(each)),
  ).toEqual([]);
});

it("moves stated addresses with their subnet, and names the text that it leaves alone", () => {
  const stated = example("libvirt-lab")
    .replace("interfaces: [backend]", "interfaces: [{ network: backend, ipv4: 10.20.1.9 }]")
    .replace("packages: [nginx]", "commands: [ping -c1 10.20.1.9]");
  const { text, shared } = duplicateDesign(stated, "twin");
  expect(text).toContain("ipv4: 10.16.1.9");
  expect(shared).toEqual(["Text that names addresses of lab: nodes.web.cloud_init.commands.0."]);
});

it("keeps clear of VM ids even when the name leads to the same block", () => {
  const first = duplicateDesign(example("proxmox-lab"), "twin").text;
  const second = duplicateDesign(example("proxmox-lab"), "twin", [first]).text;
  const vmids = [first, second].flatMap((text) => analyse(text).topology.machines.map(({ proxmox }) => proxmox.vmid));
  expect(new Set(vmids).size).toBe(6);
});

it("notes a locked design under a new name, but not a renamed node", () => {
  const text = example("proxmox-lab");
  expect(rules(text.replace("name: homelab", "name: other"))).toContain("design-copied");
  expect(rules(editDesign(text, renameItem(analyse(text), "nodes", "apps", "web")).text)).not.toContain(
    "design-copied",
  );
});
