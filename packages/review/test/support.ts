import type { Change } from "@topoform/exporters/costs";
import { expect } from "vitest";
import type { SourceFile, TofuPlan, Values } from "../../../testing/tofu/index.ts";
import { PROVIDERS, type ProviderName } from "../../../testing/tofu/providers.ts";
import { type Review, reviewPlan } from "../src/index.ts";

export const reviewOf = ({ json }: Pick<TofuPlan, "json">): Promise<Review> => reviewPlan(JSON.stringify(json));

/** By name: the effect, then the disks that go. */
export function verdicts({ changes }: Pick<Review, "changes"> | { changes: Change[] }): Record<string, string> {
  return Object.fromEntries(
    changes.map(({ name, effect, lostDisks }) => [name, [effect, ...lostDisks.toSorted()].join(" ")]),
  );
}

export function reasonsOf({ changes }: Review, name: string): string {
  return changes.flatMap((change) => (change.name === name ? [...change.reasons, ...change.warnings] : [])).join("\n");
}

/**
 * Holds the review of an export's real plan to the design's preview. The plan lacks an edit that the export ignores,
 * and it settles what the preview calls `unknown`.
 */
export async function expectAgreement(plan: TofuPlan, preview: Change[], kinds = ["machine"]): Promise<void> {
  const reviewed = verdicts({ changes: (await reviewOf(plan)).changes.filter(({ kind }) => kinds.includes(kind)) });
  const isIgnored = ({ name, effect }: Change): boolean =>
    ["new-only", "manual", "refused"].includes(effect) && !Object.hasOwn(reviewed, name);
  const told = preview.filter((change) => kinds.includes(change.kind) && !isIgnored(change));
  const settled = told.filter(({ effect }) => effect === "unknown").map(({ name }) => [name, expect.any(String)]);
  expect(reviewed).toEqual({ ...verdicts({ changes: told }), ...Object.fromEntries(settled) });
}

/** A configuration as somebody would write it by hand. */
export function written(provider: ProviderName | null, hcl: string): SourceFile[] {
  const { source, version } = provider ? PROVIDERS[provider] : { source: "", version: "" };
  const requirement = `terraform {\n  required_providers {\n    ${provider} = {\n      source = "${source}"\n      version = "${version}"\n    }\n  }\n}\n`;
  return [{ path: "main.tf", content: `${provider ? requirement : ""}${hcl}\n` }];
}

/** An entry of `resource_changes`. Its action follows from its values, unless `change` names one. */
export function entry(address: string, before: Values | null, after: Values | null, change: Values = {}): Values {
  const [, module_address, type, name] = /^(?:(module\..*)\.)?(\w+)\.(\w+)$/.exec(address)!;
  const same = JSON.stringify(before) === JSON.stringify(after);
  const actions = [!before ? "create" : !after ? "delete" : same ? "no-op" : "update"];
  return { address, module_address, mode: "managed", type, name, change: { actions, before, after, ...change } };
}

export const edit = (address: string, before: Values, edits: Values, change?: Values): Values =>
  entry(address, before, { ...before, ...edits }, change);

export const replacing = (...replace_paths: unknown[][]): Values => ({ actions: ["delete", "create"], replace_paths });

export function planText(resource_changes: Values[], rest: Values = {}): string {
  return JSON.stringify({ format_version: "1.2", terraform_version: "1.10.0", resource_changes, ...rest });
}

export const reviewed = (entries: Values[], rest?: Values): Promise<Review> => reviewPlan(planText(entries, rest));
