import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MiB } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lacksFile, SHARED } from "../../../testing/tofu/index.ts";
import { looksImportable } from "../src/index.ts";
import { imported } from "./samples.ts";

const CORPUS = join(SHARED, "corpus");
const read = (file: string) => readFileSync(join(CORPUS, file), "utf8");
const missing = lacksFile("the corpus of public plans", CORPUS);
const expected: Record<string, { machines: number; vcpus: number | null; memory_mib: number | null; names: string[] }> =
  missing ? { none: {} } : JSON.parse(read("expected.json"));

describe.skipIf(missing)("public plans and states", () => {
  test.each(Object.entries(expected))("%s", (file, figures) => {
    expect(looksImportable(read(file))).toBe(true);
    const { topology, errors, text } = imported(read(file));
    const faulty = (key: string) =>
      errors.filter(({ path }) => path[0] === "nodes" && path.at(-1) === key).map(({ path }) => path[1]);
    const total = (key: "cpus" | "memory") =>
      faulty(key).length > 0 || topology.machines.some((machine) => machine[key] === null)
        ? null
        : topology.machines.reduce((sum, machine) => sum + machine[key]!, 0);
    const memory = total("memory");
    expect({
      machines: topology.machines.length,
      vcpus: total("cpus"),
      memory_mib: memory && memory / MiB,
      names: topology.machines
        .filter(({ node }) => !faulty("name").includes(node))
        .map(({ name }) => name)
        .sort(),
    }).toEqual(figures);
    expect(text).not.toMatch(/PRIVATE KEY|cloud-config/);
  });

  test("the virtual data centre folds into four nodes on seven networks", () => {
    const { topology, errors, notCarried } = imported(read("virtual-dc-plan.txt"));
    expect(errors).toEqual([]);
    expect(notCarried).toEqual([]);
    expect(topology.nodes.map(({ key, machines }) => `${key} ${machines.length}`)).toEqual([
      "control 3",
      "compute 2",
      "storage 4",
      "opnsense 1",
    ]);
    expect(topology.networks).toHaveLength(7);
    const macs = topology.machines.slice(0, 9).flatMap(({ interfaces }) => interfaces.map(({ mac }) => mac));
    expect(macs).toEqual(
      read("virtual-dc-plan.txt")
        .match(/52:54(:\w\w){4}/g)!
        .sort(),
    );
  });
});
