import { LITTLE_MEMORY } from "../../../core/rules/platforms/platform-limit.ts";
import { amount, eachMachine, type RuleExtension, roundUp, set, suggest } from "../../../core/rules/support/index.ts";
import { GiB, MiB } from "../../../core/values.ts";

const PAGE_SIZES = [2 * MiB, GiB];

export const memoryPages: RuleExtension = {
  extends: "platform-limit",
  explanation: "Memory must be a whole number of MiB, or of huge pages.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const { memory, hugepages } = machine;
      if (memory === null || memory < LITTLE_MEMORY || context.platform.isCloud) return;
      const unit = hugepages ?? MiB;
      if (hugepages !== null && !PAGE_SIZES.includes(hugepages)) {
        const path = context.pathOf(machine, "hugepages");
        flag(path, `has huge pages of ${amount(hugepages)}; they come in 2 MiB and 1 GiB.`, {
          fixes: [suggest("Use 2 MiB", set(path, "2 MiB"))],
        });
      } else if (memory % unit !== 0) {
        const path = context.pathOf(machine, "memory");
        const units = hugepages ? `${amount(unit)} pages` : "MiB";
        flag(path, `has ${amount(memory)} of memory, which is not a whole number of ${units}.`, {
          fixes: [roundUp(path, memory, unit)],
        });
      }
    }),
};
