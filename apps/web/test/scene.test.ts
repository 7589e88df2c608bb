import { readdirSync, readFileSync } from "node:fs";
import { analyse, editDesign, writeDesign } from "@topoform/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { largeDesign } from "../../../testing/large-design.ts";
import { describe } from "../src/features/canvas/scene/facts.ts";
import { intersects, railBox } from "../src/features/canvas/scene/geometry.ts";
import { placeEdits } from "../src/features/canvas/scene/places.ts";
import { buildScene, type Scene } from "../src/features/canvas/scene/scene.ts";
import { applyPatch, diff } from "../src/worker/patch.ts";

const EXAMPLES = new URL("../../../examples/", import.meta.url);
const example = (file: string) => readFileSync(new URL(file, EXAMPLES), "utf8");

/** Everything that covers something else, in words. */
function overlaps({ cards, rails, frames }: Scene) {
  const found: string[] = [];
  const solid = [...cards, ...rails.map((rail) => ({ id: rail.id, ...railBox(rail) }))];
  const labels = rails.map((rail) => ({
    id: `the label of ${rail.id}`,
    x: rail.x,
    y: rail.y - 22,
    width: rail.facts.labelWidth,
    height: 16,
  }));
  const wires = cards.flatMap((card) =>
    card.wires.map(({ x, from, to, port }) => {
      const id = `wire ${port.number} of ${card.id}`;
      return {
        id,
        x: card.x + x - 1,
        y: card.y + Math.min(from, to ?? from),
        width: 2,
        height: Math.abs((to ?? from) - from),
      };
    }),
  );
  const foreign = (frame: (typeof frames)[number]) => solid.filter(({ id }) => !frame.members.includes(id));
  const pairs = [
    ...solid.map((box) => [box, solid] as const),
    ...wires.map((wire) => [wire, [...cards, ...labels, ...wires]] as const),
    ...frames.map((frame) => [frame, [...foreign(frame), ...frames]] as const),
  ];
  for (const [box, others] of pairs) {
    for (const other of others) if (other !== box && intersects(box, other)) found.push(`${box.id} meets ${other.id}`);
  }
  return found;
}

test("virtual-dc has its router first, the way out above and six planes below", () => {
  const { cards, rails } = buildScene(analyse(example("virtual-dc.topoform.yaml")));
  expect(
    cards.toSorted((a, b) => a.x - b.x).map(({ facts }) => [facts.key, facts.count, facts.size, facts.storage]),
  ).toEqual([
    ["opnsense", 1, "2 vCPU · 2 GiB", "opnsense image"],
    ["control", 3, "16 vCPU · 64 GiB", "150 GiB · network boot"],
    ["compute", 2, "12 vCPU · 48 GiB", "100 GiB · network boot"],
    ["storage", 4, "8 vCPU · 24 GiB", "550 GiB · network boot"],
  ]);
  expect(new Set(cards.map((card) => card.y)).size).toBe(1);
  expect(rails.filter((rail) => rail.y < cards[0]!.y).map((rail) => rail.facts.key)).toEqual(["wan"]);
  expect(rails.filter((rail) => rail.y > cards[0]!.y)).toHaveLength(6);
});

test.each(readdirSync(EXAMPLES).filter((file) => file.endsWith(".yaml")))("%s is arranged without overlaps", (file) => {
  expect(overlaps(buildScene(analyse(example(file))))).toEqual([]);
});

test("a hundred nodes are arranged without overlaps, in a shape that fits a screen", () => {
  const scene = buildScene(analyse(largeDesign({ nodes: 100 })));
  expect(overlaps(scene)).toEqual([]);
  expect(scene.bounds.width / scene.bounds.height).toBeLessThan(4);
});

test("any design is arranged without overlaps", () => {
  const node = fc.record({ networks: fc.array(fc.nat(15), { maxLength: 9, size: "xsmall" }), cluster: fc.nat(6) });
  const modes = fc.array(fc.constantFrom("isolated", "isolated", "bridge"), { maxLength: 15, size: "max" });
  fc.assert(
    fc.property(fc.array(node, { maxLength: 24, size: "max" }), modes, fc.nat(3), (nodes, networks, clusters) => {
      const text = writeDesign({
        topoform: 1,
        name: "lab",
        platform: "libvirt",
        networks: Object.fromEntries(networks.map((mode, index) => [`net${"x".repeat(index)}`, { mode }])),
        clusters: Object.fromEntries(Array.from({ length: clusters }, (_, index) => [`k${index}`, { type: "rke2" }])),
        nodes: Object.fromEntries(
          nodes.map((each, index) => [
            `node${index}`,
            {
              interfaces: each.networks.map((number, nic) => ({
                network: `net${"x".repeat(number)}`,
                id: `nic${nic}`,
              })),
              ...(each.cluster < clusters && { cluster: `k${each.cluster}` }),
            },
          ]),
        ),
      });
      expect(overlaps(buildScene(analyse(text)))).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("storing the places moves nothing, and what is added later goes beside the rest", () => {
  const text = example("virtual-dc.topoform.yaml");
  const before = analyse(text);
  const stored = editDesign(text, placeEdits(describe(before), undefined));
  expect(buildScene(stored.analysis)).toEqual(buildScene(before));

  const { analysis } = editDesign(stored.text, [
    { op: "set", path: ["networks", "constructor"], value: { mode: "isolated" } },
    { op: "set", path: ["nodes", "toString"], value: { interfaces: ["constructor", "wan"] } },
  ]);
  const grown = buildScene(analysis);
  expect(overlaps(grown)).toEqual([]);
  expect(grown.cards.slice(0, 4).map(({ x, y }) => [x, y])).toEqual(buildScene(before).cards.map(({ x, y }) => [x, y]));
});

test("after each edit the drawing is what a fresh one would be, and untouched cards are the same objects", () => {
  let text = largeDesign({ nodes: 8, count: 2 });
  let shown = analyse(text);
  const steps: [string, unknown][] = [
    ["nodes.node0.cpus", 4],
    ["nodes.node0.count", 3],
    ["nodes.node1.machines.2.protect", true],
    ["nodes.node2.cpus", 0],
    ["networks.net3.ipv4", "10.30.0.0/16"],
    ["layout.networks.net0", [0, 900, 600]],
    ["defaults.node.memory", "8 GiB"],
    ["nodes.node0.interfaces", ["net4"]],
  ];
  const kept = steps.map(([place, value]) => {
    const before = buildScene(shown);
    const next = editDesign(text, [{ op: "set", path: place.split("."), value: value as never }]);
    [text, shown] = [next.text, applyPatch(shown, diff(shown, next.analysis)) as typeof shown];
    const after = buildScene(shown);
    expect(after, place).toEqual(buildScene(structuredClone(shown)));
    return after.cards.filter((card) => before.cards.includes(card)).length;
  });
  expect(kept.slice(0, 4)).toEqual([7, 7, 7, 7]);
});
