export { reviewMarkdown } from "./markdown.ts";
export { MAX_PLAN_BYTES, ReviewError } from "./recognise.ts";
export { type Review, type ReviewedChange, reviewPlan } from "./review.ts";
