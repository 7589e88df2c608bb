import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import type { Workspace } from "../../../testing/tofu/index.ts";
import { type Change, compareWithState, driftOf, planDesign, readState, type State } from "../src/internal.ts";
import { exported, type Version } from "./libvirt/support.ts";

const FIXTURES = join(import.meta.dirname, "fixtures/states");

/** What a real provider left in the state after a design's first apply, or what `tofu show -json` made of that. */
export function recordedState(name: string, form: "state" | "show" = "state"): string {
  return gunzipSync(readFileSync(join(FIXTURES, `${name}.${form}.json.gz`))).toString();
}

export function recordedDesign(name: string): string {
  return readFileSync(join(FIXTURES, `${name}.topoform.yaml`), "utf8");
}

/** A workspace's state, as `tofu state pull` gives it. */
export async function stateOf(workspace: Workspace): Promise<State> {
  return readState((await workspace.run("state pull")).stdout);
}

/** What applying a version over a state does, with the version that was last exported if one is known. */
export async function changesSince(state: State, { analysis }: Version, last?: Version): Promise<Change[]> {
  return compareWithState(state, await planDesign(analysis), { exported: last && (await planDesign(last.analysis)) });
}

export async function driftSince(state: State, { analysis }: Version) {
  return driftOf(state, analysis, await planDesign(analysis));
}

/** Each difference in words. */
export async function differencesSince(state: State, version: Version): Promise<string[]> {
  return (await driftSince(state, version)).flatMap(({ name, differences }) =>
    differences.map(({ label, designed, running }) => `${name} ${label}: ${designed} → ${running}`),
  );
}

/** Requires the state alone to show no change and no drift, as it must after a first apply. */
export async function expectApplied(workspace: Workspace): Promise<void> {
  const version = await exported(readFileSync(join(workspace.dir, "topoform.yaml"), "utf8"));
  const state = await stateOf(workspace);
  expect([await changesSince(state, version), await differencesSince(state, version)]).toEqual([[], []]);
}

export const effectsOf = (changes: Change[]): string[] =>
  changes.map(({ name, effect, lostDisks }) => `${name} ${effect} ${lostDisks.toSorted()}`.trim()).sort();
