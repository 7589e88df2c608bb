import { formatSize } from "../../../core/design/size.ts";
import { amount, counted, eachMachine, listed, type Rule, set, suggest } from "../../../core/rules/support/index.ts";
import { nameFlavor } from "../flavor-fixes.ts";

export const flavorMismatch: Rule = {
  id: "flavor-mismatch",
  severity: "error",
  explanation:
    "A machine's flavor is smaller than the `cpus` or `memory` that it states. The flavor decides the size, so the machine would get less than the design says. A node's own flavor displaces the sizes in `defaults`.",
  check: (context) =>
    eachMachine(context, (machine, flag, { cpus = 0, memory = 0 }) => {
      const isDefault = (...setting: string[]): boolean => context.pathOf(machine, ...setting)[0] === "defaults";
      const short = [cpus > (machine.cpus ?? cpus) ? "cpus" : [], memory > (machine.memory ?? memory) ? "memory" : []]
        .flat()
        .filter((key) => !isDefault(key) || isDefault("openstack", "flavor"));
      if (short.length === 0) return;
      const size = (vcpus: number, bytes: number): string =>
        listed(short.map((key) => (key === "cpus" ? counted(vcpus, "vCPU") : amount(bytes))));
      const shrink = short.map((key) =>
        set(context.ownPath(machine, key), key === "cpus" ? machine.cpus : formatSize(machine.memory ?? 0)),
      );
      flag(
        context.pathOf(machine, "openstack", "flavor"),
        `asks for ${size(cpus, memory)}, but its flavor ${machine.openstack.flavor} has ${size(machine.cpus ?? 0, machine.memory ?? 0)}.`,
        {
          fixes: [
            ...nameFlavor(context.design, context.specOf(machine), { cpus, memory }),
            ...(machine.cluster ? [] : [suggest("Take the flavor's size", ...shrink)]),
          ],
        },
      );
    }),
};
