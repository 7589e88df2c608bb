import type { Severity } from "../../problem.ts";
import type { Network } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import type { Flag } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { remove, suggest } from "./fixes.ts";

/** Flags a setting that the platform cannot honour, with the fix of removing it. */
export function refuse(flag: Flag, path: Path, says: string, severity: Severity = "error"): void {
  const key = path.findLast((step) => typeof step === "string");
  flag(path, says, { severity, fixes: [suggest(`Remove ${key}`, remove(path))] });
}

/** Flags a network's setting that its mode has no use for. Defaults are for whichever networks they suit. */
export function ignoredInMode(context: RuleContext, network: Network, flag: Flag, ...setting: Path): void {
  const path = context.networkPath(network, ...setting);
  if (path[0] === "defaults") return;
  flag(path, `has ${setting.join(".")}, which does nothing in mode ${network.mode}.`, {
    fixes: [suggest(`Remove ${setting.at(-1)}`, remove(path))],
    unless: context.networkPlaces(network, "mode"),
  });
}
