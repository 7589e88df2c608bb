import type { Fix } from "../../problem.ts";
import { states } from "../../resolve/specs.ts";
import type { RuleContext } from "./context.ts";
import { remove } from "./fixes.ts";

/** A fix that also removes whatever `extra` would put in place of the keys that it sets. */
export function pastOverrides({ design, platform }: RuleContext, fix: Fix): Fix {
  const removals = fix.edits
    .filter((edit) => edit.op === "set")
    .flatMap(({ path }) =>
      Object.entries(platform.extra.readAs).flatMap(([key, names]) => {
        const steps = key.split(".");
        if (path.slice(-steps.length).join(".") !== key) return [];
        const holder = path.slice(0, -steps.length);
        const holders = holder.at(-2) === "machines" ? [holder, holder.slice(0, -2)] : [holder];
        return holders.flatMap((each) => names.map((name) => [...each, platform.name, "extra", ...name.split(".")]));
      }),
    );
  const stated = removals.filter((path) => states(design, path));
  return stated.length === 0 ? fix : { ...fix, safe: false, edits: [...fix.edits, ...stated.map(remove)] };
}
