import { join } from "node:path";
import { checkBaselineDesign, type Plan, readBaselinePlan } from "@topoform/exporters";
import { analyse, decodeText, type Topology } from "@topoform/model";
import { Failure, INVALID } from "../failure.ts";
import { readIfPresent } from "../files.ts";

export type Target = "opentofu" | "pulumi";

export const BASELINE_FOLDER = ".topoform";

/** What the last export into a folder left there for the next. */
export interface Baseline {
  design: string;
  topology: Topology;
  plan: Plan;
  to: Target;
  /** The hash of each file as it was written. */
  hashes: Map<string, string>;
}

/** The list comes from the disk, and names what may be deleted: so only what an export could have written. */
function isOurs(path: string): boolean {
  const steps = path.split("/");
  const isPlain = steps.every((step) => /^[\w.@-]+$/.test(step) && !/^\.(?:\.?|git|terraform.*|pulumi)$/.test(step));
  return isPlain && !/\.tfstate|\.tfvars(?:\.json)?$/.test(path);
}

function readFileList(text: string): Pick<Baseline, "to" | "hashes"> {
  const { version, to, files } = JSON.parse(text) ?? {};
  if (version > 1) throw new Error("It was written by a newer Topoform");
  if (version !== 1 || typeof files !== "object" || files === null)
    throw new Error("files.json lacks its list of files");
  const hashes = Object.entries(files).flatMap(([path, hash]) => (isOurs(path) ? [[path, String(hash)] as const] : []));
  return { to: to === "pulumi" ? to : "opentofu", hashes: new Map(hashes) };
}

const NAMES = ["design.yaml", "plan.json", "files.json"];

/** The files of a folder's baseline as they are now, with null for each that is missing. */
export function baselineFiles(out: string): (Buffer | null)[] {
  return NAMES.map((name) => readIfPresent(join(out, BASELINE_FOLDER, name)));
}

/** The baseline in an export's folder, or null if nothing was exported there. */
export function readBaseline(out: string, found: (Buffer | null)[]): Baseline | null {
  const folder = join(out, BASELINE_FOLDER);
  if (found.every((bytes) => bytes === null)) return null;
  try {
    const [design = "", plan = "", files = ""] = found.map((bytes, i) => {
      if (bytes === null) throw new Error(`${NAMES[i]} is missing`);
      return decodeText(bytes);
    });
    const analysis = analyse(design);
    checkBaselineDesign(analysis);
    return { design, topology: analysis.topology, plan: readBaselinePlan(plan), ...readFileList(files) };
  } catch (error) {
    const advice =
      "Without it Topoform cannot tell what this export would destroy. Restore it, or delete the folder to start afresh";
    throw new Failure(INVALID, `Cannot read the baseline in ${folder}: ${(error as Error).message}. ${advice}`);
  }
}
