import { type Analysis, PLATFORMS } from "@topoform/model";
import type { Plan } from "./plan.ts";

/** A plan as JSON with one subject or resource to a line, so that its history in Git is readable. */
export function writeBaselinePlan({ subjects, resources, ...head }: Plan): string {
  const list = (items: object[]): string => `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  return `${JSON.stringify(head).slice(0, -1)},\n"subjects":${list(subjects)},\n"resources":${list(resources)}}\n`;
}

/** Reads what `writeBaselinePlan` wrote. Throws an error that says why if the text is no such plan. */
export function readBaselinePlan(text: string): Plan {
  let plan: Partial<Plan> | null;
  try {
    plan = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw new Error(`The baseline plan is not JSON: ${(error as Error).message}`);
  }
  return checkedPlan(plan);
}

/** A plan that was stored. Throws an error that says why if it is not whole. */
export function checkedPlan(plan: Partial<Plan> | null): Plan {
  if (typeof plan?.version === "number" && plan.version > 1) {
    throw new Error(`The baseline plan has version ${plan.version}, from a newer Topoform`);
  }
  const whole =
    plan?.version === 1 &&
    PLATFORMS.some((platform) => platform === plan.platform) &&
    Array.isArray(plan.subjects) &&
    plan.subjects.every((subject) => typeof subject?.key === "string") &&
    Array.isArray(plan.resources) &&
    plan.resources.every((resource) => typeof resource?.address === "string" && resource.values && resource.triggers);
  if (!whole) throw new Error("The baseline plan lacks parts that Topoform writes");
  return plan as Plan;
}

/** Throws if the design of a baseline is damaged, since the machines that it fails to give would be numbered afresh. */
export function checkBaselineDesign({ design, problems, topology }: Analysis, file = "design.yaml"): void {
  const fault = problems.find(({ rule }) => ["syntax", "limit-exceeded", "version-unsupported"].includes(rule));
  if (fault) throw new Error(`${file}, line ${fault.line}: ${fault.message}`);
  if (design.platform === undefined) throw new Error(`${file} holds no design`);
  const [unreadable] = topology.leftovers.unreadable;
  if (unreadable) throw new Error(`${file} is damaged at ${unreadable.join(".")}`);
}
