import { isObject, valueAt } from "../../design/json.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import { eachMachine, type Rule, type RuleContext, refuse } from "../support/index.ts";

/** Where a machine may state a key, such as `firmware` or `disks.bus`. */
function placesOf(context: RuleContext, machine: Machine, key: string): Path[] {
  const [first = "", ...rest] = key.split(".");
  if (first !== "disks" && first !== "interfaces") return [context.pathOf(machine, first, ...rest)];
  return machine[first].flatMap(({ path, own }) => [path, ...(own ? [own.path] : [])].map((at) => [...at, ...rest]));
}

export const kindUnsupported: Rule = {
  id: "kind-unsupported",
  severity: "error",
  explanation:
    "A node has a setting that its `kind` lacks: firmware, cloud-init or a cluster on a container, or `container` on a virtual machine. In `defaults` such a setting is for whichever nodes it suits.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const { kind, stated, override } = context.specOf(machine);
      const mayState = (key: string): boolean =>
        override !== undefined || Object.hasOwn(stated, key.split(".")[0] ?? "");
      for (const key of kind.lacks.filter(mayState)) {
        for (const path of placesOf(context, machine, key)) {
          const value = path[0] === "defaults" ? undefined : valueAt(context.design, path);
          if (value === undefined || value === false || (isObject(value) && Object.keys(value).length === 0)) continue;
          refuse(flag, path, `is a ${kind.noun}, so it cannot have the setting ${path.at(-1)}.`);
        }
      }
    }),
};
