import type { Severity } from "../../../problem.ts";
import type { Path } from "../../../values.ts";
import type { Flag } from "../../support/causes.ts";
import { remove, suggest } from "../../support/fixes.ts";

/** Flags a setting that the platform cannot honour, with the fix of removing it. */
export function refuse(flag: Flag, path: Path, says: string, severity: Severity = "error"): void {
  const key = path.findLast((step) => typeof step === "string");
  flag(path, says, { severity, fixes: [suggest(`Remove ${key}`, remove(path))] });
}
