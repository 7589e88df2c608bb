import { amount, counted, eachMachine, type Rule } from "../../../core/rules/support/index.ts";
import { nameFlavor } from "../flavor-fixes.ts";

export const flavorMissing: Rule = {
  id: "flavor-missing",
  severity: "error",
  explanation:
    "A machine names no flavor, and none in `openstack.flavors` is large enough. Name one with `openstack.flavor`, or list the cloud's flavors and Topoform chooses the smallest that fits.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const { flavor, chosenFor } = machine.openstack;
      if (flavor !== null || chosenFor === null) return;
      const disk = machine.disks[0]?.openstack.volume === false ? ", with a root disk that is large enough" : "";
      const size = `${counted(chosenFor.cpus, "vCPU")} and ${amount(chosenFor.memory)}${disk}`;
      const lists = Object.keys(context.design.openstack?.flavors ?? {}).length > 0;
      flag(
        context.ownPath(machine, "openstack", "flavor"),
        `names no flavor, and ${lists ? "none in openstack.flavors has" : "openstack.flavors lists none with"} ${size}.`,
        {
          fixes: nameFlavor(context.design, context.specOf(machine), chosenFor),
          unless: [["openstack", "flavors"], ...context.places(machine, "openstack")],
        },
      );
    }),
};
