import { isManaged, subnetViews } from "../../resolve/networks.ts";
import type { Machine } from "../../resolve/topology.ts";
import { FAMILIES } from "../../values.ts";
import { configuresItself } from "../support/guests.ts";
import { byPlace, type Rule, set, suggest } from "../support/index.ts";
import { claimant, claimants, claimPath, readdress } from "../support/readdress.ts";

/** An appliance is set up by hand, so its interfaces are all that tell. */
function isRouter(machine: Machine): boolean {
  return machine.forwarding || (machine.interfaces.length > 1 && !configuresItself(machine));
}

export const gatewayTaken: Rule = {
  id: "gateway-taken",
  severity: "error",
  livedWith: true,
  explanation:
    "A virtual IP, or a machine that is no router, has the gateway address of a bridged or existing network, which cuts off everything else there. A router has `forwarding: true`, or several interfaces and an image without cloud-init. It is a warning for any other machine with several interfaces, or built with revision 1 of the defaults.",
  *check(context) {
    const hasGateway = context.topology.networks.some(
      (network) =>
        !isManaged(network) &&
        subnetViews(network).some(([, view]) => FAMILIES.some((family) => view[family]?.gateway)),
    );
    const taken = (hasGateway ? context.addressing.claims : []).filter(
      ({ network, parsed, address, owner, obstacle }) =>
        !isManaged(network) &&
        address === parsed?.subnet.gateway &&
        !obstacle &&
        !(owner.machine && isRouter(owner.machine)),
    );
    for (const [path, claims] of byPlace(taken, claimPath)) {
      const [first] = claims;
      const { machine } = first.owner;
      const mayRoute = machine !== null && (machine.interfaces.length > 1 || machine.defaults < 2);
      const router = machine ? [suggest("Make it a router", set(context.ownPath(machine, "forwarding"), true))] : [];
      yield {
        path,
        severity: mayRoute ? "warning" : "error",
        message: `${first.address} is the gateway of network ${first.network.key}, but ${claimant(first)} has it and is no router.`,
        machines: claimants(claims),
        fixes: mayRoute ? [...router, ...readdress(context, claims)] : [...readdress(context, claims), ...router],
      };
    }
  },
};
