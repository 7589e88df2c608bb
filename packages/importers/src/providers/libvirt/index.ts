import { contains, FAMILIES, familyOf, parseAddress, parseCidr } from "@topoform/model";
import { isUuid } from "../../design/names.ts";
import { type Machine, type Nic, NOT_KNOWN, type Reference, Site, Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { GuestSubnets, offers } from "../guest-subnets.ts";
import type { Mapping } from "../mapping.ts";
import { Matcher } from "../matcher.ts";
import { addMachine, addressOf, descriptionOf, macOf, subnetOf } from "../values.ts";
import { hardwareOf, isWindows, modelOf } from "./hardware.ts";
import { listing } from "./listing.ts";
import { applyNetworkConfig } from "./network-config.ts";
import { addNetwork, asExisting, reservations } from "./networks.ts";
import { Storage } from "./storage.ts";

/** dmacvicar/libvirt. Version 0.9 changed nearly every shape; no attribute means different things in the two. */
export const libvirt: Mapping = {
  title: "libvirt",
  patternKeys: ["serial_log"],
  ownKeys: ["cpu_features"],
  types: /^libvirt_/,
  machines: /^libvirt_domain$/,
  quiet:
    /^(?:allocation|available|capacity|physical|key|path|type|format|arch|emulator|fw_cfg_name|features(?:\.acpi)?|autostart|destroy|update|cloudinit|meta_data|size|pool|name|base_volume_pool|os\.type(?:_arch)?|target(?:\.format|\.path)?|backing_store\.format|create|network_interface\.(?:hostname|network_id)|ips\.family|dns\.enabled?|devices\.(?:disks\.(?:boot|driver|target|read_only)|interfaces\.(?:model|type|mtu)|serials\.target|controllers|channels\.source))$/,
  listing,
  map,
};

function map(catalogue: Catalogue): Site {
  const site = new Site("libvirt");
  const domains = new Matcher(catalogue.take(libvirt.machines));
  const networks = new Networks(site, catalogue.take(/^libvirt_network$/));
  const storage = new Storage(site, catalogue, domains);
  const seeds = new Matcher(catalogue.managed(/^libvirt_cloudinit(?:_disk)?$/));
  const ownSeeds = domains.share(seeds.candidates);
  const subnets = new GuestSubnets();
  const seededImages = new Set<Reference | undefined>();

  for (const domain of domains.candidates) {
    const { attributes } = domain;
    const machine = addMachine(site, domain);
    const { disks, isos, seeded } = storage.drives(domain);
    machine.disks = disks;
    const [iso, drivers, ...more] = isos;
    if (more.length > 0) site.note(domain.address, "A design has two CD drives. The others are left out.");
    machine.settings = { description: descriptionOf(site, domain), ...hardwareOf(attributes), iso, drivers };
    // Before 0.9 the id is the UUID.
    const uuid = [attributes.text("uuid"), attributes.text("id")].find((each) => isUuid(each ?? ""));
    if (catalogue.adopts && uuid) machine.adopted = catalogue.origin(domain, uuid);
    const interfaces = [...attributes.blocks("network_interface"), ...attributes.blocks("devices.interfaces")];
    machine.nics = interfaces.map((each, place) => networks.nicOf(domain, each, place));
    const [nic] = machine.nics;
    if (nic && bootsFromNetwork(attributes)) nic.settings = { ...nic.settings, boot: true };

    const seed = seeds.byId(attributes.text("cloudinit")) ?? ownSeeds.get(domain)?.[0];
    if (seeded || seed || attributes.partial) seededImages.add(disks[0]?.image);
    if (seed) {
      const config = catalogue.carry(seed).attributes.get("network_config");
      if (config !== null && !applyNetworkConfig(config, machine, subnets)) {
        site.note(seed.address, "Its network_config cannot be read here, so any addresses in it are left out.");
      }
    }
  }
  subnets.settle();
  for (const machine of site.machines) finishMachine(machine, seededImages);
  if (catalogue.adopts) takeAsExisting(site);
  // The provider since 0.9 cannot read what earlier ones stored, not even to forget it.
  if (catalogue.managed(libvirt.types).some(isOld)) catalogue.keepsState = false;
  return site;
}

/** Whether a resource is of the provider before 0.9. */
function isOld({ attributes }: Resource): boolean {
  return ["xml", "network_interface", "base_volume_id", "addresses"].some((name) => attributes.values.has(name));
}

/** The export would make a pool or network of its own anew at its first edit, under machines that it cannot redefine. */
function takeAsExisting({ things }: Site): void {
  for (const pool of things.pools.values()) pool.settings.existing = true;
  for (const network of things.networks.values()) {
    if (network.name !== undefined) network.settings = asExisting(network.settings);
  }
}

/** Keeps the design from giving a machine an address, or cloud-init, that it never had. */
function finishMachine({ nics, disks }: Machine, seededImages: Set<Reference | undefined>): void {
  const image = disks[0]?.image;
  if (image instanceof Thing && !seededImages.has(image)) image.settings.cloud_init = false;
  for (const nic of nics) {
    if (!(nic.network instanceof Thing) || /bridge|existing/.test(String(nic.network.settings.mode))) continue;
    for (const family of FAMILIES) {
      const offer = offers(nic.network, family);
      if (offer) nic[family] ??= offer === "dhcp" ? "dhcp" : "none";
    }
  }
}

function bootsFromNetwork(domain: Attributes): boolean {
  const devices = [...domain.blocks("boot_device"), ...domain.blocks("os.boot_devices")].flatMap((each) =>
    each.texts("dev"),
  );
  return devices.includes("network");
}

const NETWORK_LINKS = ["network_id", "source.network.network"];

/** The file's networks, and the interfaces that join them. */
class Networks {
  private readonly site: Site;
  private readonly matcher: Matcher;
  private readonly things: Map<Resource | undefined, Thing>;
  private readonly reserved: ReturnType<typeof reservations>;

  constructor(site: Site, resources: Resource[]) {
    this.site = site;
    this.matcher = new Matcher(resources, ["id", "uuid"]);
    this.things = new Map(resources.map((resource) => [resource, addNetwork(site, resource)]));
    this.reserved = reservations(resources);
  }

  nicOf(domain: Resource, source: Attributes, place: number): Nic {
    const mac = macOf(source.text("mac") ?? source.text("mac.address"));
    const addresses = [this.reserved.get(mac), ...source.texts("addresses").map(addressOf)].filter(
      (each) => each !== undefined,
    );
    const network = this.networkOf(domain, source, addresses[0], place);
    const nic: Nic = {
      network,
      mac,
      settings: {
        boot: source.has("boot.order") || undefined,
        model: modelOf(source, isWindows(domain.attributes)),
        wait_for_address: source.has("wait_for_ip") || source.flag("wait_for_lease") || undefined,
      },
    };
    for (const address of addresses.filter((each) => !each.startsWith("fe80:"))) {
      const family = familyOf(address);
      if (offers(network, family)) nic[family] ??= address;
      else this.site.note(domain.address, `The address ${address} is left to DHCP: the file does not give its subnet.`);
    }
    return nic;
  }

  private networkOf(domain: Resource, source: Attributes, address: string | undefined, place: number): Reference {
    const name = source.text("network_name") ?? source.text("source.network.network") ?? source.text("source.network");
    const mtu = source.positive("mtu.size");
    if (name !== undefined) {
      const network = this.site.named("networks", name);
      network.settings.mtu ??= mtu;
      return network;
    }
    const bridge = source.text("bridge") ?? source.text("source.bridge.bridge") ?? source.text("source.bridge");
    if (bridge !== undefined)
      return this.site.thing("networks", `bridge ${bridge}`, undefined, bridge, { mode: "bridge", bridge, mtu });
    if (!NETWORK_LINKS.some((path) => source.get(path) !== null)) return NOT_KNOWN;
    const { candidates } = this.matcher;
    const inOrder =
      domain.attributes.list("network_interface").length === candidates.length ? candidates[place] : undefined;
    const found = source.text("network_id")
      ? this.matcher.byId(source.text("network_id"))
      : (NETWORK_LINKS.flatMap((path) => this.matcher.pointedAt(source, path))[0] ??
        this.holding(address) ??
        inOrder ??
        (place === 0 ? this.matcher.guess(domain) : undefined));
    return this.things.get(found) ?? NOT_KNOWN;
  }

  private holding(text: string | undefined): Resource | undefined {
    const address = parseAddress(text ?? "");
    const holds = (cidr: string): boolean => {
      const range = parseCidr(subnetOf(cidr)?.cidr ?? "");
      return range !== null && address !== null && contains(range, address);
    };
    return address
      ? this.matcher.candidates
          .slice(0, 64)
          .find(({ attributes }) => attributes.texts("addresses").slice(0, 4).some(holds))
      : undefined;
  }
}
