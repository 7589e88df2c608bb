import { FAMILY_NAMES } from "../../net/address.ts";
import { isManaged, subnetsOn } from "../../resolve/networks.ts";
import { FAMILIES } from "../../values.ts";
import { configuresItself } from "../support/guests.ts";
import { eachMachine, type Rule, set, suggest } from "../support/index.ts";
import { interfacePath } from "../support/readdress.ts";

export const addressUndeliverable: Rule = {
  id: "address-undeliverable",
  severity: "warning",
  whenBuilding: true,
  explanation:
    "Nothing will give the guest its address: it is static, and the machine boots without cloud-init; or it is `dhcp`, on an `isolated`, `nat` or `routed` network that serves none. Accept the warning if you configure the guest yourself, or if one of the machines is the DHCP server.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const listens = configuresItself(machine);
      for (const nic of machine.interfaces) {
        if (listens && nic.ipv4.mode !== "dhcp" && nic.ipv6.mode !== "dhcp") continue;
        const network = context.networks.get(nic.network);
        if (!network) continue;
        for (const family of FAMILIES) {
          const { mode } = nic[family];
          if (mode === "none" || (mode === "static" && listens)) continue;
          const subnet = subnetsOn(network, machine.host)[family];
          const served = !isManaged(network) || Boolean(subnet?.dhcpOrigin);
          const path = [...nic.path, family];
          const unless = [
            ...context.networkPlaces(network, family, "mode"),
            ...context.places(machine, "disks", "cluster"),
          ];
          if (mode === "dhcp") {
            // The cloud picks an address for the port in any case, and the config drive delivers it.
            if (served || (context.platform.isCloud && subnet && listens && family === "ipv6")) continue;
            const fixes = subnet
              ? [suggest(`Turn on DHCP for ${network.key}`, set(["networks", network.key, family, "dhcp"], true))]
              : [];
            flag(path, `asks for ${FAMILY_NAMES[family]} by DHCP, but network ${network.key} serves none.`, {
              fixes,
              unless,
            });
          } else if (!context.platform.isCloud || !served) {
            const why = machine.disks[0]?.image
              ? `image ${machine.disks[0].image.key} has no cloud-init`
              : "it boots no image with cloud-init";
            const instead = served ? "dhcp" : "none";
            const fixes = machine.cluster
              ? []
              : [
                  suggest(
                    served ? "Use DHCP" : "Give it no address",
                    set(interfacePath(context, machine, nic, family), instead),
                  ),
                ];
            flag(
              path,
              `has a static ${FAMILY_NAMES[family]} address on ${network.key} that nothing will configure: ${why}.`,
              { fixes, unless },
            );
          }
        }
      }
    }),
};
