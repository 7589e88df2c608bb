import { eachKind } from "../support/causes.ts";
import { lackOfBoot } from "../support/essentials.ts";
import type { Rule } from "../support/rule.ts";

export const nothingToBoot: Rule = {
  id: "nothing-to-boot",
  severity: "warning",
  explanation:
    "A machine has no image on its first disk, no `iso`, and no interface with `boot: true`. OpenStack cannot create such a machine, so there it is `platform-unsupported` too.",
  check: (scene) =>
    eachKind(scene, (machine, flag, settings) => {
      const lack = lackOfBoot(scene, machine, settings);
      if (lack) flag(lack.path, "has nothing to boot: no image on its first disk, no ISO and no network boot.", lack);
    }),
};
