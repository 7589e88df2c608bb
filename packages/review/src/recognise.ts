import { isRecord, type Json } from "./values.ts";

/** The input is not a plan that can be reviewed. The message quotes nothing of it, since that may be a secret. */
export class ReviewError extends Error {}

/** The largest plan that can be reviewed. */
export const MAX_PLAN_BYTES = 500 * 2 ** 20;

const MAKE_ONE = "Run `tofu plan -out=tfplan`, and review the output of `tofu show -json tfplan`.";
const SHOW_IT = "Review the output of `tofu show -json FILE`, run in the configuration's folder.";

/** How other files start, or what they hold near their start. */
const OTHER_TEXTS: [RegExp, string][] = [
  [/^\s*$/, `It is empty: the command that should have written it may have failed. ${MAKE_ONE}`],
  [/^PK\p{Cc}{2}/u, `This is a saved plan, which only OpenTofu or Terraform can read. ${SHOW_IT}`],
  [/^\s*\{\s*"@level"/, `This is the log of \`plan -json\`, which holds no values. ${MAKE_ONE}`],
  [
    /^\s*\[command\]/,
    "The JSON is mixed with the output of a wrapper around the tool. In GitHub Actions, set `tofu_wrapper: false` or `terraform_wrapper: false`.",
  ],
  [
    /^\s*\{?\s*["']?topoform["']?\s*:/m,
    "This is a design, not a plan. Compare two designs with `topoform diff OLD NEW`, or export it, run `tofu plan -out=tfplan`, and review the output of `tofu show -json tfplan`.",
  ],
  [
    /^\s*\{\s*("|$)/,
    "The JSON is cut short or damaged. Run `tofu show -json tfplan` again, and pass all that it prints.",
  ],
  [/"format_version" ?:/, "There is other text around the JSON. Pass only what `tofu show -json tfplan` prints."],
  [
    /will perform the following|Plan:.{0,9} \d+ to |No changes\.|Refreshing state|(will|must) be .{0,9}(created|updated|destroyed|replaced)/,
    `This is a plan's text, which hides most values. ${MAKE_ONE}`,
  ],
  [/^(resource|module|provider|terraform) ["{]/m, `This is configuration, not a plan. ${MAKE_ONE}`],
];

function whatTextIs(text: string): string {
  const start = text.slice(0, 65_536).replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "));
  return OTHER_TEXTS.find(([pattern]) => pattern.test(start))?.[1] ?? `This is not a plan's JSON. ${MAKE_ONE}`;
}

function whatJsonIs(json: Record<string, Json>, text: string): string {
  if ("encrypted_data" in json) return `This is an encrypted plan or state. ${SHOW_IT}`;
  const isShown = "format_version" in json && ("values" in json || Object.keys(json).length === 1);
  if (isShown || "lineage" in json) {
    return `This is a state, not a plan: \`tofu show -json\` prints one when it is given no file. ${MAKE_ONE}`;
  }
  if ("resource_changes" in json && "format_version" in json) {
    return `This plan does not come from OpenTofu or Terraform: \`topoform plan --json\` knows nothing of what runs. ${MAKE_ONE}`;
  }
  if ("steps" in json || "deployment" in json)
    return "This comes from Pulumi. Only OpenTofu's and Terraform's plans can be reviewed.";
  return "topoform" in json || "@level" in json ? whatTextIs(text) : `This JSON is not a plan. ${MAKE_ONE}`;
}

/** The JSON of a plan. For anything else, the error says what it is. */
export function parsePlan(text: string): Record<string, Json> {
  if (text.length > MAX_PLAN_BYTES) {
    throw new ReviewError(`It is larger than the limit of ${MAX_PLAN_BYTES / 2 ** 20} MiB. Plan a part with -target.`);
  }
  const unmarked = text.startsWith("\uFEFF") ? text.slice(1) : text;
  let json: Json;
  try {
    json = JSON.parse(unmarked);
  } catch {
    throw new ReviewError(whatTextIs(unmarked));
  }
  if (!isRecord(json)) throw new ReviewError(`This JSON is not a plan. ${MAKE_ONE}`);
  const isPlan = "terraform_version" in json && ("planned_values" in json || "resource_changes" in json);
  if (!isPlan) throw new ReviewError(whatJsonIs(json, unmarked));
  if (!/^[01]\.\d+$/.test(`${json.format_version}`)) {
    throw new ReviewError("This plan's format_version is not 0.x or 1.x, so it cannot be read. Update Topoform.");
  }
  return json;
}
