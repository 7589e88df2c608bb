import { describe, expect, test } from "vitest";
import { analyse, editDesign, lock } from "../../src/internal.ts";
import { at, edited, lab } from "../support/lab.ts";
import { expectFixesToWork, verdictOf } from "../support/verdicts.ts";
import { CONTROL_PLANE } from "./cases/parts.ts";

const design = (cluster: string) =>
  lock(lab("libvirt", `clusters: { k: { ${cluster}, network: lan } }`, `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`));
const TALOS = design("type: talos, version: 1.11.5, kubernetes: v1.32.3");
const RKE2 = design("type: rke2, version: v1.33.4+rke2r1");

const running = (text: string) => analyse(text).topology.clusters[0]?.running;

function fixed(text: string, title: string): string {
  const fix = analyse(text)
    .problems.flatMap(({ fixes }) => fixes)
    .find((each) => each.title.includes(title));
  return editDesign(text, fix!.edits).text;
}

describe("a new release", () => {
  test.each([
    ["version", "1.11.6", "?cluster-upgrade", "upgrades nothing", TALOS],
    ["version", "1.12.4", "?cluster-upgrade", "upgrades nothing", TALOS],
    ["version", "1.13.0", "cluster-upgrade", "go to 1.12 first", TALOS],
    ["version", "1.10.6", "cluster-upgrade", "downgrade", TALOS],
    ["kubernetes", "v1.33.0", "?cluster-upgrade", "upgrades nothing", TALOS],
    ["kubernetes", "v1.34.0", "cluster-upgrade", "go to 1.33 first", TALOS],
    ["kubernetes", "v1.32.1", "cluster-upgrade", "downgrade", TALOS],
    ["version", "v1.33.4+rke2r2", "?cluster-upgrade", "upgrades nothing", RKE2],
    ["version", "v1.35.1+rke2r1", "cluster-upgrade", "go to 1.34 first", RKE2],
    ["version", "v1.32.9+rke2r1", "cluster-upgrade", "downgrade", RKE2],
  ])("%s %s is %s", (key, version, verdict, words, before) => {
    const text = edited(before, at(`clusters.k.${key}`, version));
    expect(verdictOf(analyse(text))).toEqual([verdict]);
    expect(analyse(text).problems.map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
    expect(running(text)).toEqual(running(before));
    expectFixesToWork(text);
  });

  test("that cannot run the cluster's Kubernetes waits for it", () => {
    const before = design("type: talos, version: 1.11.5, kubernetes: v1.29.0");
    const text = edited(before, at("clusters.k.version", "1.12.4"), at("clusters.k.kubernetes", "v1.30.0"));
    expect(verdictOf(analyse(text))).toEqual(["?cluster-upgrade", "cluster-upgrade"]);
  });

  test("once recorded leaves the disks' images alone; a cluster that is not applied takes it whole", () => {
    const text = edited(TALOS, at("clusters.k.version", "1.12.4"));
    const builds = (each: string) =>
      analyse(each).topology.machines.map(({ disks }) => disks[0]?.image?.release?.version);
    expect(builds(fixed(text, "It runs"))).toEqual(Array(3).fill("1.11.5"));
    expect(builds(fixed(text, "not applied"))).toEqual(Array(3).fill("1.12.4"));
    for (const title of ["It runs", "not applied"]) expect(verdictOf(analyse(fixed(text, title)))).toEqual([]);
  });

  test("is no upgrade when every control plane is rebuilt", () => {
    const text = edited(RKE2, at("clusters.k.version", "v1.30.9+rke2r1"), at("nodes.a.generation", 1));
    expect(verdictOf(analyse(text))).toEqual([]);
    expect(running(text)?.version).toBe("v1.30.9+rke2r1");
  });

  test("of Talos leaves an unnamed Kubernetes alone", () => {
    const text = edited(design("type: talos, version: 1.11.5"), at("clusters.k.version", "1.12.4"));
    expect(running(fixed(text, "It runs"))).toEqual({ version: "1.12.4", kubernetes: "v1.34.0" });
  });

  test("is told from the last export's design where an earlier release recorded none", () => {
    const unrecorded = RKE2.replace(/ version=\S+|defaults=2 /g, "");
    expect(lock(unrecorded)).toBe(unrecorded);
    const text = unrecorded.replace("v1.33.4", "v1.35.1");
    expect(verdictOf(analyse(text, { inherit: analyse(unrecorded).topology }))).toEqual(["cluster-upgrade"]);
  });
});
