import { lackOfNetwork } from "../support/essentials.ts";
import { eachMachine, type Rule } from "../support/index.ts";

export const machineUnconnected: Rule = {
  id: "machine-unconnected",
  severity: "warning",
  explanation:
    "A machine has no interface, so only its console can reach it. A cloud cannot create such a machine, so there it is `platform-unsupported` too.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      const lack = lackOfNetwork(context, machine, settings);
      if (lack) flag(lack.path, "is on no network.", lack);
    }),
};
