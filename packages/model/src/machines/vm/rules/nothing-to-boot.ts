import { eachMachine, type Rule } from "../../../core/rules/support/index.ts";
import { lackOfBoot } from "./boot.ts";

export const nothingToBoot: Rule = {
  id: "nothing-to-boot",
  severity: "warning",
  whenBuilding: true,
  explanation:
    "A machine has no image on its first disk, no `iso`, and no interface with `boot: true`. A cloud cannot create such a machine, so there it is `platform-unsupported` too.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      const lack = !machine.sharesKernel && lackOfBoot(context, machine, settings);
      if (lack) flag(lack.path, "has nothing to boot: no image on its first disk, no ISO and no network boot.", lack);
    }),
};
