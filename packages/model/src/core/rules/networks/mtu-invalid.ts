import { FAMILY_NAMES } from "../../net/address.ts";
import { subnetViews } from "../../resolve/networks.ts";
import type { Family } from "../../values.ts";
import { eachNetwork, type Rule, set, suggest } from "../support/index.ts";

const LEAST: Record<Family, number> = { ipv4: 68, ipv6: 1280 };

export const mtuInvalid: Rule = {
  id: "mtu-invalid",
  severity: "error",
  explanation: "An MTU is below 68, below 1280 on a network with IPv6, or above 65,535.",
  check: (context) =>
    eachNetwork(context, (network, flag) => {
      const { mtu } = network;
      if (mtu === null) return;
      const family = subnetViews(network).some(([, { ipv6 }]) => ipv6) ? "ipv6" : "ipv4";
      if (mtu >= LEAST[family] && mtu <= context.platform.limits.mtu) return;
      const path = context.networkPath(network, "mtu");
      const limit =
        mtu < LEAST[family]
          ? `${FAMILY_NAMES[family]} needs at least ${LEAST[family]}`
          : `the most is ${context.platform.limits.mtu}`;
      flag(path, `has an MTU of ${mtu}; ${limit}.`, { fixes: [suggest("Use 1500", set(path, 1500))] });
    }),
};
