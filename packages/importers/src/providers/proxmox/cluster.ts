import { FAMILIES, type Family } from "@topoform/model";
import { type Machine, type Nic, NOT_KNOWN, type Reference, Site, Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Catalogue } from "../catalogue.ts";
import { GuestSubnets, subnetSetting } from "../guest-subnets.ts";
import { addressOf, labelOf, subnetOf } from "../values.ts";

/** What cloud-init is told about one family of one interface: a CIDR, `dhcp` or `auto`, and a gateway. */
export type IpConfig = Record<Family, { address: string | undefined; gateway: string | undefined }>;

/** What the two Proxmox providers have in common: hosts, datastores, bridges and cloud-init's addresses. */
export class Cluster {
  readonly site = new Site("proxmox");
  private readonly subnets = new GuestSubnets();

  constructor(catalogue: Catalogue) {
    const sdn = (kind: string): RegExp => new RegExp(`^proxmox_(?:virtual_environment_)?sdn_${kind}$`);
    catalogue.take(sdn("(?:applier|zone_simple)"));
    const vxlan = new Set(catalogue.take(sdn("zone_vxlan")).map(({ attributes }) => attributes.text("id")));
    for (const vnet of catalogue.take(sdn("vnet"))) {
      const id = vnet.attributes.text("id");
      const zone = vxlan.has(vnet.attributes.text("zone") ?? "") ? "vxlan" : undefined;
      this.site.thing("networks", id ?? vnet.address, id, labelOf(vnet), { mode: "isolated", proxmox: { zone } });
    }
    for (const resource of catalogue.managed(sdn("subnet"))) {
      const { attributes } = resource;
      const network = this.site.things.networks.get(attributes.text("vnet") ?? "");
      const subnet = subnetOf(attributes.text("cidr"));
      if (!network || !subnet) continue;
      catalogue.carry(resource);
      const gateway = addressOf(attributes.text("gateway"));
      if (gateway && network.settings.mode !== "nat")
        network.settings.mode = attributes.flag("snat") ? "nat" : "routed";
      network.settings[subnet.family] = subnetSetting({ cidr: subnet.cidr, gateway });
    }
  }

  /** The host or datastore that an attribute names. */
  named(section: "hosts" | "pools", owner: Attributes, path: string): Reference {
    const name = owner.texts(path)[0];
    return name === undefined ? NOT_KNOWN : this.site.named(section, name);
  }

  /** The network for a bridge or vnet, and a VLAN on it. */
  network(bridge: string | undefined, vlan: number | undefined, mtu: number | undefined): Reference {
    if (bridge === undefined) return NOT_KNOWN;
    const label = vlan === undefined ? bridge : `${bridge}-vlan${vlan}`;
    const network = this.site.thing("networks", label, undefined, label, { mode: "bridge", bridge, vlan });
    // An MTU of 1 means the bridge's own.
    if (mtu !== 1) network.settings.mtu ??= mtu;
    return network;
  }

  /** Gives an interface what cloud-init sets on it. */
  configure(machine: Machine, nic: Nic, config: IpConfig, dns: string[]): void {
    for (const family of FAMILIES) {
      const { address, gateway } = config[family];
      this.subnets.give(nic, machine.host, address, gateway);
      if (family === "ipv6" && (address === "dhcp" || address === "auto")) nic.ipv6 = "dhcp";
    }
    // IPv4 by DHCP is what a bridge gets by default.
    const bridged = nic.network instanceof Thing && nic.network.settings.mode === "bridge";
    if (config.ipv4.address === "dhcp" && !bridged) nic.ipv4 = "dhcp";
    if (config.ipv4.address === undefined && config.ipv6.address !== undefined) nic.ipv4 = "none";
    const resolvers = dns.flatMap((text) => addressOf(text) ?? []);
    if (nic.network instanceof Thing && resolvers.length > 0) nic.network.settings.dns ??= resolvers;
  }

  /** The image that is a template to clone. Telmate's provider may know it by name alone. */
  template(id: number | undefined, name: string | undefined, host: Reference | undefined): Thing {
    const label = name ?? `template-${id ?? ""}`;
    return this.site.thing("images", `template ${label}`, undefined, label, {
      description: id === undefined && name !== undefined ? `Give the VM id of the template ${name}.` : undefined,
      proxmox: { template: id ?? NOT_KNOWN, host },
    });
  }

  /** Takes the first user that cloud-init is told to make as the design's. */
  user(name: string | undefined): void {
    if (name !== undefined) this.site.settings.access ??= { user: name };
  }

  finish(): Site {
    this.subnets.settle();
    return this.site;
  }
}

/** Sorts disks as Proxmox numbers them, with the one that boots first. */
export function inBootOrder<Drive extends { slot: string }>(drives: Drive[], boot: string[]): Drive[] {
  const slots = new Set(drives.map(({ slot }) => slot));
  const first = boot.find((slot) => slots.has(slot));
  return drives.toSorted((a, b) => Number(b.slot === first) - Number(a.slot === first));
}
