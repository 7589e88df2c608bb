import { eachKind } from "../support/causes.ts";
import { nameFlavor } from "../support/flavor-fixes.ts";
import type { Rule } from "../support/rule.ts";
import { amount, counted } from "../support/words.ts";

export const flavorMissing: Rule = {
  id: "flavor-missing",
  severity: "error",
  platforms: ["openstack"],
  explanation:
    "A machine names no flavor, and none in `openstack.flavors` is large enough. Name one with `openstack.flavor`, or list the cloud's flavors and Topoform chooses the smallest that fits.",
  check: (scene) =>
    eachKind(scene, (machine, flag) => {
      const { flavor, chosenFor } = machine.openstack;
      if (flavor !== null || chosenFor === null) return;
      const size = `${counted(chosenFor.cpus, "vCPU")} and ${amount(chosenFor.memory)}`;
      const lists = Object.keys(scene.design.openstack?.flavors ?? {}).length > 0;
      flag(
        scene.ownPath(machine, "openstack", "flavor"),
        `names no flavor, and ${lists ? "none in openstack.flavors has" : "openstack.flavors lists none with"} ${size}.`,
        {
          fixes: nameFlavor(scene, machine, chosenFor),
          unless: [["openstack", "flavors"], ...scene.places(machine, "openstack")],
        },
      );
    }),
};
