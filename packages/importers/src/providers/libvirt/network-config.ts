import { familyOf } from "@topoform/model";
import { parse } from "yaml";
import { type Machine, Thing } from "../../design/site.ts";
import { Attributes, type Value } from "../../read/attributes.ts";
import { toValue } from "../../read/json.ts";
import type { GuestSubnets } from "../guest-subnets.ts";
import { addressOf, macOf } from "../values.ts";

const MAX_LENGTH = 16_384;

/**
 * Takes addresses, gateways and resolvers from cloud-init's network configuration, version 1 or 2, and nothing else:
 * it may hold Wi-Fi passwords. False if it cannot be read, as when its indentation was lost.
 */
export function applyNetworkConfig(config: Value, machine: Machine, subnets: GuestSubnets): boolean {
  const document = documentOf(config);
  const network = document?.has("network") ? document.block("network") : document;
  const entries = [
    ...[...(network?.block("ethernets").values.values() ?? [])].filter((entry) => entry instanceof Attributes),
    ...(network?.blocks("config") ?? []).filter((entry) => entry.text("type") === "physical"),
  ];
  const byMac = new Map(machine.nics.map((nic) => [nic.mac ?? "", nic]));
  for (const [place, entry] of entries.entries()) {
    const mac = macOf(entry.text("match.macaddress") ?? entry.text("mac_address"));
    const nic = (mac && byMac.get(mac)) || machine.nics[place];
    if (!nic) continue;
    const gateways = [
      entry.text("gateway4"),
      entry.text("gateway6"),
      ...entry
        .blocks("routes")
        .map((route) => (/^default$|\/0$/.test(route.text("to") ?? "") ? route.text("via") : "")),
      ...entry.blocks("subnets").map((subnet) => subnet.text("gateway")),
    ].flatMap((text) => addressOf(text) ?? []);
    for (const address of [
      ...entry.texts("addresses"),
      ...entry.blocks("subnets").flatMap((each) => each.text("address") ?? []),
    ]) {
      const gateway = gateways.slice(0, 8).find((each) => familyOf(each) === familyOf(address));
      subnets.give(nic, undefined, address, gateway);
    }
    const dns = [...entry.texts("nameservers.addresses"), ...entry.texts("subnets.dns_nameservers")].flatMap(
      (text) => addressOf(text) ?? [],
    );
    if (!(nic.network instanceof Thing) || dns.length === 0) continue;
    // Where libvirt is the gateway it is also the resolver, which needs no mention.
    const usual = /^(?:nat|routed)$/.test(String(nic.network.settings.mode)) && dns.join() === gateways.join();
    if (!usual) nic.network.settings.dns = dns;
  }
  return entries.length > 0;
}

function documentOf(config: Value): Attributes | undefined {
  // A plan's text shows JSON as `jsonencode({ … })`.
  if (typeof config !== "string") return [config].flat().find((value) => value instanceof Attributes);
  if (config.length > MAX_LENGTH) return undefined;
  try {
    const document = toValue(parse(config, { logLevel: "error" }));
    return document instanceof Attributes ? document : undefined;
  } catch {
    return undefined;
  }
}
