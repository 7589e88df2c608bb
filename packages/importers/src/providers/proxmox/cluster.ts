import { merged, NOT_KNOWN, type Reference, Site, type Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Catalogue } from "../catalogue.ts";
import { subnetSetting } from "../guest-subnets.ts";
import { addressOf, labelOf, subnetOf } from "../values.ts";

/** What guests share: hosts, datastores, bridges and templates. */
export class Cluster {
  readonly site = new Site("proxmox");
  readonly catalogue: Catalogue;
  /** The images that some VM boots with a cloud-init drive, and those that some VM boots without one. */
  readonly seeded = new Set<Thing>();
  readonly unseeded = new Set<Thing>();

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    // Applying an SDN network reloads the hosts' networking, so an adoption only joins one, as it would a bridge.
    if (!catalogue.adopts) this.addVnets();
  }

  private addVnets(): void {
    const { catalogue } = this;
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

  /** The host or datastore that an attribute names, or else the provider's default. */
  named(section: "hosts" | "pools", owner: Attributes, path: string, usual?: string): Reference {
    const name = owner.isUnknown(path) ? undefined : (owner.texts(path)[0] ?? usual);
    return name === undefined ? NOT_KNOWN : this.site.named(section, name);
  }

  /** The network of a NIC: a bridge or vnet, with a VLAN and an MTU on it. */
  network(nic: Attributes): Reference {
    if (nic.isUnknown("bridge")) return NOT_KNOWN;
    const [bridge = "vmbr0", vlan, mtu] = [nic.text("bridge"), nic.positive("vlan_id"), nic.positive("mtu")];
    const vnet = this.site.things.networks.get(bridge);
    if (vnet?.name !== undefined) {
      vnet.settings.mtu ??= mtu;
      return vnet;
    }
    const label = vlan === undefined ? bridge : `${bridge}-vlan${vlan}`;
    // An MTU of 1 means the bridge's own.
    const own = mtu === 1 ? undefined : mtu;
    return this.site.thing("networks", `${label} ${own}`, undefined, label, { mode: "bridge", bridge, vlan, mtu: own });
  }

  /** The image that is a template to clone, by its id or else its name. */
  template(id: number | undefined, name: string | undefined, host: string | undefined): Thing {
    const template = id === undefined && name !== undefined ? { template_name: name } : { template: id ?? NOT_KNOWN };
    const image = this.site.thing("images", `template ${id ?? name}`, undefined, `template-${id ?? ""}`, {});
    image.label = name ?? image.label;
    image.settings = merged(image.settings, { proxmox: { ...template, host: host && this.site.named("hosts", host) } });
    return image;
  }
}
