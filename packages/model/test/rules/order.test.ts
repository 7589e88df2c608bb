import fc from "fast-check";
import { expect, it } from "vitest";
import { randomDesign } from "../../../../testing/random-design.ts";
import { analyse, applyEdits, type Edit, type JsonObject, lock, writeDesign } from "../../src/internal.ts";
import { at, lab } from "../support/lab.ts";
import { addresses } from "./cases/addresses.ts";
import { clusters } from "./cases/clusters.ts";
import { machines } from "./cases/machines.ts";
import { networks } from "./cases/networks.ts";
import { platforms } from "./cases/platforms.ts";
import { proxmox } from "./cases/proxmox.ts";
import { sizing } from "./cases/sizing.ts";

/** Each problem's rule and level, and the machines that it concerns. Which of two rivals is named first may differ. */
function problemsOf(text: string): string[] {
  const { problems } = analyse(text);
  const found = problems.flatMap(({ rule, severity, machines = [""] }) =>
    machines.map((id) => `${rule} ${severity} ${id}`),
  );
  return [...new Set(found)].sort();
}

/** Until a design is locked, its order decides who gets which host or address, so only the rules can be compared. */
function rulesOf(text: string): Set<string> {
  return new Set(analyse(text).problems.map(({ rule, severity }) => `${rule} ${severity}`));
}

function reordered(text: string, order: (keys: string[]) => string[]): string {
  const { source } = analyse(text);
  const edits = ["hosts", "nodes"].flatMap((section) => {
    const items = source[section] as JsonObject | undefined;
    return items ? at(section, Object.fromEntries(order(Object.keys(items)).map((key) => [key, items[key]!]))) : [];
  });
  return applyEdits(text, edits);
}

it("finds the same problems in each rule's cases when their hosts and nodes are reversed", () => {
  for (const [title, platform, , ...sections] of [
    addresses,
    clusters,
    machines,
    networks,
    platforms,
    proxmox,
    sizing,
  ].flat()) {
    const text = lab(platform, ...sections);
    const reversed = (each: string) => reordered(each, (keys) => keys.toReversed());
    expect.soft(rulesOf(reversed(text)), title).toEqual(rulesOf(text));
    expect.soft(problemsOf(reversed(lock(text))), title).toEqual(problemsOf(lock(text)));
  }
});

/** Ways to spoil a node or a host. */
const FAULTS: ((node: string, host: string) => Edit)[] = [
  (node) => at(`nodes.${node}.cpus`, 64),
  (node) => at(`nodes.${node}.memory`, "300 GiB"),
  (node) => at(`nodes.${node}.count`, 9),
  (node) => at(`nodes.${node}.name`, "same"),
  (node) => at(`nodes.${node}.pin`, "0-3"),
  (node) => at(`nodes.${node}.spread`, "hard"),
  (node) => at(`nodes.${node}.devices`, [{ pci: "0000:3b:00.0" }]),
  (node) => at(`nodes.${node}.proxmox.vmid`, 500),
  (node) => at(`nodes.${node}.interfaces.0.mac`, "52:54:00:00:00:10"),
  (node) => at(`nodes.${node}.disks.0.size`, "1 MiB"),
  (_, host) => at(`hosts.${host}.cpus`, 1),
  (_, host) => at(`hosts.${host}.memory`, "3 GiB"),
];

it("finds the same problems in a spoilt random design, in whatever order its hosts and nodes stand", () => {
  const faults = fc.array(fc.tuple(fc.nat(FAULTS.length - 1), fc.nat(99)), { minLength: 4, maxLength: 4 });
  const ranks = fc.array(fc.nat(), { minLength: 16, maxLength: 16 });
  const seen = new Set<string>();
  const property = fc.property(
    randomDesign({ clusters: true }),
    fc.noBias(faults),
    fc.noBias(ranks),
    (design, picks, rank) => {
      const one = (section: string, pick: number): string => {
        const keys = Object.keys(design[section] ?? { lone: {} });
        return keys[pick % keys.length]!;
      };
      const edits = picks.map(([fault, pick]) => FAULTS[fault]!(one("nodes", pick), one("hosts", pick)));
      const text = applyEdits(writeDesign(design), edits);
      const shuffled = (each: string) =>
        reordered(each, (keys) => keys.toSorted((a, b) => rank[keys.indexOf(a) % 16]! - rank[keys.indexOf(b) % 16]!));
      expect(rulesOf(shuffled(text))).toEqual(rulesOf(text));
      const locked = lock(text);
      const expected = problemsOf(locked);
      expect(problemsOf(shuffled(locked))).toEqual(expected);
      for (const problem of expected) seen.add(problem.split(" ")[0]!);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
  expect(seen.size).toBeGreaterThan(15);
});
