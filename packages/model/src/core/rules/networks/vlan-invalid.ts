import { isManaged } from "../../resolve/networks.ts";
import { eachNetwork, type Rule, remove, suggest } from "../support/index.ts";

export const vlanInvalid: Rule = {
  id: "vlan-invalid",
  severity: "error",
  explanation:
    "A VLAN tag is outside 1 to 4094, or on a network that has none. Only `bridge` and `existing` networks carry tags; on a cloud only an administrator can choose one.",
  check: (context) =>
    eachNetwork(context, (network, flag) => {
      const { vlan, mode } = network;
      if (vlan === null || (vlan >= 1 && vlan <= 4094 && !isManaged(network))) return;
      const path = context.networkPath(network, "vlan");
      const details = {
        fixes: [suggest("Remove the VLAN", remove(path))],
        unless: context.networkPlaces(network, "mode"),
      };
      if (vlan < 1 || vlan > 4094) flag(path, `has the VLAN ${vlan}; tags run from 1 to 4094.`, details);
      else flag(path, `has the VLAN ${vlan}, but in mode ${mode} a network carries no tag.`, details);
    }),
};
