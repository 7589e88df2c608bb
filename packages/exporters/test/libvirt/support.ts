import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Analysis, analyse, type Edit, editDesign, lock } from "@topoform/model";
import { expect } from "vitest";
import { ROOT, type SourceFile, type TofuPlan, type Values } from "../../../../testing/tofu/index.ts";
import { type ExportOptions, exportDesign } from "../../src/internal.ts";

export const example = (name: string): string => readFileSync(join(ROOT, `examples/${name}.topoform.yaml`), "utf8");

export const fixture = (name: string): string =>
  readFileSync(new URL(`../fixtures/${name}.topoform.yaml`, import.meta.url), "utf8");

export const EVERYTHING = fixture("libvirt-everything");

/** A locked design, and its export. */
export interface Version {
  text: string;
  analysis: Analysis;
  files: SourceFile[];
}

export async function exported(design: string, options: ExportOptions = {}): Promise<Version> {
  const text = lock(design);
  const analysis = analyse(text);
  const { files, problems } = await exportDesign(analysis, text, options);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return { text, analysis, files };
}

/** The export after some edits, made as the designer makes them. */
export function edited({ text }: Version, ...edits: Edit[]): Promise<Version> {
  return exported(editDesign(text, edits).text);
}

const steps = (path: string): (string | number)[] =>
  path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));

export const set = (path: string, value: Values[string]): Edit => ({ op: "set", path: steps(path), value });
export const remove = (path: string): Edit => ({ op: "delete", path: steps(path) });

/** The planned values of the one resource of a type with a name. */
export function named(plan: TofuPlan, type: string, name: string): Values {
  const found = plan.resources.filter((each) => each.type === `libvirt_${type}` && each.values.name === name);
  expect(found, `${type} ${name}`).toHaveLength(1);
  return found[0]!.values;
}
