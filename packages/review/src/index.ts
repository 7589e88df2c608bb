export { reviewMarkdown } from "./markdown.ts";
export { MAX_PLAN_BYTES, ReviewError } from "./recognise.ts";
export { type Review, reviewPlan } from "./review.ts";
export type { ReviewedChange } from "./things.ts";
