/** Planned values, which tests reach into freely. */
// biome-ignore lint/suspicious/noExplicitAny: their shape is each provider's, and a wrong path fails the assertion.
export type Values = Record<string, any>;

/** One resource instance in a plan. */
export interface PlannedResource {
  address: string;
  type: string;
  mode: "managed" | "data";
  action: "create" | "update" | "replace" | "delete" | "read" | "forget" | "no-op";
  /** Its address before a `moved` block. */
  movedFrom: string | null;
  /** What it will hold, without nulls and without what is known only after apply. */
  values: Values;
}

export interface TofuPlan {
  /** The providers' managed resources, changed or not: no data sources, probes or `terraform_data`. */
  resources: PlannedResource[];
  /** Everything that the apply would touch, `terraform_data` included. Empty for an empty plan. */
  changes: PlannedResource[];
  /** What `tofu plan` printed. */
  text: string;
  /** What `tofu show -json` printed. */
  json: Values;
}

/** Reads the output of `tofu show -json`. */
export function readPlan(text: string, json: Values): TofuPlan {
  const all = ((json.resource_changes ?? []) as Values[]).map(
    ({ address, type, mode, previous_address, change }): PlannedResource => ({
      address,
      type,
      mode,
      action: change.actions.length > 1 ? "replace" : change.actions[0],
      movedFrom: previous_address ?? null,
      values: withoutNulls(change.after ?? {}) as Values,
    }),
  );
  return {
    resources: all.filter(({ mode, address }) => mode === "managed" && !/terraform_data\.|\.probe\[/.test(address)),
    changes: all.filter(({ action }) => action !== "no-op"),
    text,
    json,
  };
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutNulls(item)]));
}
