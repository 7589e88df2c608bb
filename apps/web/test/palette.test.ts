import { readdirSync, readFileSync } from "node:fs";
import { type Analysis, analyse, CLUSTER_DESCRIPTORS, editDesign, PLATFORMS } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { intersects, railBox } from "../src/features/canvas/scene/geometry.ts";
import { buildScene } from "../src/features/canvas/scene/scene.ts";
import { ENTRIES, isOffered } from "../src/features/palette/entries.ts";
import { addEdits, type Drop } from "../src/features/palette/recipes/add-edits.ts";
import { blankDesign } from "../src/store/blank.ts";

const EXAMPLES = new URL("../../../examples/", import.meta.url);

function add(text: string, kind: string, drop?: Drop) {
  return editDesign(text, addEdits(analyse(text), ENTRIES.find((entry) => entry.kind === kind)!, [], drop).edits);
}

/** Less the one thing that only the user knows: the addresses that may reach a cluster on a cloud. */
function found({ problems }: Analysis, ...severities: string[]) {
  return problems
    .filter(({ rule, severity }) => severities.includes(severity) && rule !== "cluster-api-closed")
    .map(({ rule, message }) => `${rule}: ${message}`);
}

describe.each(PLATFORMS)("on %s", (platform) => {
  const entries = ENTRIES.filter((entry) => isOffered(entry, platform));

  test.each(entries)("$label arrives without an error on an empty canvas", ({ kind }) => {
    expect(found(add(blankDesign(platform), kind).analysis, "error")).toEqual([]);
  });

  test.each(entries.filter(({ section }) => section !== "networks"))(
    "$label arrives wired and sound beside a NAT network",
    ({ kind }) => {
      const { analysis } = add(add(blankDesign(platform), "nat").text, kind);
      expect(found(analysis, "error", "warning")).toEqual([]);
      const { machines, balancers } = analysis.topology;
      expect(machines.length + balancers.filter(({ vip }) => vip).length).toBeGreaterThan(0);
      for (const machine of analysis.topology.machines) expect(machine.interfaces).toMatchObject([{ network: "lan" }]);
    },
  );

  test("everything, dropped twice on one spot, neither clashes nor overlaps", () => {
    let text = blankDesign(platform);
    for (const { kind } of [...entries, ...entries]) text = add(text, kind, { at: { x: 300, y: 300 } }).text;
    const analysis = analyse(text);
    expect(found(analysis, "error")).toEqual([]);
    const { cards, rails } = buildScene(analysis);
    const boxes = [...cards, ...rails.map(railBox)];
    expect(cards.filter((card) => boxes.some((other) => other !== card && intersects(card, other)))).toEqual([]);
  });
});

test.each(readdirSync(EXAMPLES).filter((file) => file.endsWith(".yaml")))(
  "additions to %s bring no error but want of room",
  (file) => {
    const text = readFileSync(new URL(file, EXAMPLES), "utf8");
    const { design, topology } = analyse(text);
    for (const { kind } of ENTRIES.filter((entry) => isOffered(entry, topology.platform))) {
      const errors = found(add(text, kind).analysis, "error").filter((error) => !error.startsWith("host-memory"));
      // No node can leave the cluster that `defaults` names.
      const isMisfit = kind === "windows" && design.defaults?.node?.cluster !== undefined;
      expect(errors, kind).toEqual(isMisfit ? [expect.stringContaining("cluster works on Linux only")] : []);
    }
  },
);

test("a router arrives between the design's two networks, where a machine waits to be wired", () => {
  const { text } = add(add(blankDesign("libvirt"), "nat").text, "isolated");
  const networksOf = (kind: string) =>
    add(text, kind).analysis.topology.machines[0]?.interfaces.map((nic) => nic.network);
  expect(networksOf("router")).toEqual(["lan", "private"]);
  expect(networksOf("machine")).toEqual([]);
});

test("containers and machines each start from an image of their own kind, and share it", () => {
  let text = blankDesign("proxmox");
  for (const kind of ["container", "machine", "container", "windows", "windows"]) text = add(text, kind).text;
  const { images, machines } = analyse(text).topology;
  expect(images).toHaveLength(3);
  expect(new Set(machines.map(({ kind, disks, iso }) => `${kind} ${(disks[0]?.image ?? iso)?.key}`))).toEqual(
    new Set(["container ubuntu-2404-lxc", "vm debian-13", "vm windows"]),
  );
});

test.each(CLUSTER_DESCRIPTORS.map(({ name }) => name))(
  "%s on OpenStack is closed to the world, and asks who may reach it",
  (kind) => {
    const { topology, problems } = add(blankDesign("openstack"), kind).analysis;
    const peers = topology.firewalls.flatMap(({ rules }) =>
      rules.flatMap((rule) => rule.peers.map((peer) => peer.kind)),
    );
    expect(peers).toEqual(["self", "network"]);
    expect(problems).toContainEqual(expect.objectContaining({ rule: "cluster-api-closed", fixes: [] }));
  },
);
