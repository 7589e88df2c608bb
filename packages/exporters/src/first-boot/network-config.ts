import { FAMILIES, type Family, familyOf, type Interface, type Machine, type Network } from "@topoform/model";
import { column, data, type Expr, text, type Value, type Values } from "../program/index.ts";
import type { Site } from "./contract.ts";
import { unlessEmpty } from "./documents.ts";

const EVERYWHERE = { ipv4: "0.0.0.0/0", ipv6: "::/0" };

function macEnding({ number }: Interface): string {
  return `:${number.toString(16).padStart(2, "0")}`;
}

/** From the machine's MAC prefix where all its MACs follow one, so that its table needs a single column. */
function macOf(machine: Machine, nic: Interface): Value {
  if (nic.mac === null) return null;
  const prefix = nic.mac.slice(0, -3);
  const regular = machine.interfaces.every((each) => each.mac === prefix + macEnding(each));
  return regular ? text`${column("mac_prefix", prefix)}${macEnding(nic)}` : column(`${nic.id}_mac`, nic.mac);
}

/** A single address has no subnet to hold its gateway. */
function isAlone(nic: Interface, family: Family): boolean {
  return nic[family].prefix === (family === "ipv4" ? 32 : 128) && !nic[family].gateway?.startsWith("fe80:");
}

function ethernet(machine: Machine, nic: Interface, name: string, network: Network | undefined): Values {
  const configured = FAMILIES.filter((family) => nic[family].mode !== "none");
  const fixed = FAMILIES.filter((family) => nic[family].address !== null);
  const defaults = fixed
    .filter((family) => nic[family].defaultRoute && nic[family].gateway !== null)
    .map((family) => ({
      to: EVERYWHERE[family],
      via: nic[family].gateway,
      "on-link": isAlone(nic, family) || undefined,
    }));
  const routes = (network?.routes ?? []).filter(({ via }) =>
    configured.some((family) => family === familyOf(via) && nic[family].address !== via),
  );
  const nameservers = { addresses: unlessEmpty(nic.dns), search: network?.domain ? [network.domain] : undefined };
  const leased = nic.ipv4.mode === "dhcp";
  return {
    match: { macaddress: macOf(machine, nic) },
    "set-name": name,
    dhcp4: leased,
    "dhcp4-overrides": leased && !nic.ipv4.defaultRoute ? { "use-routes": false } : undefined,
    dhcp6: nic.ipv6.mode === "dhcp" || undefined,
    addresses: unlessEmpty(
      fixed.map((family) => text`${column(`${nic.id}_${family}`, nic[family].address)}/${nic[family].prefix ?? ""}`),
    ),
    mtu: network?.mtu ?? undefined,
    routes: unlessEmpty([...defaults, ...routes.map(({ to, via }) => ({ to, via }))]),
    nameservers: configured.length > 0 ? unlessEmpty(nameservers) : undefined,
    // Boot would otherwise wait for an interface that never gets an address.
    optional: configured.length === 0 || undefined,
  };
}

/** Cloud-init's network-config, version 2. Null for a machine without interfaces. */
export function networkConfig(machine: Machine, networks: ReadonlyMap<string, Network>, site: Site): Expr | null {
  if (machine.interfaces.length === 0) return null;
  const ethernets = machine.interfaces.map((nic) => {
    const name = site.nicName(machine, nic);
    return [name, ethernet(machine, nic, name, networks.get(nic.network))];
  });
  return data({ version: 2, ethernets: Object.fromEntries(ethernets) });
}
