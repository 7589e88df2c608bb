import { GiB, MiB } from "@topoform/model";
import { isUuid } from "../../design/names.ts";
import {
  type Machine,
  type Nic,
  NOT_KNOWN,
  type Reference,
  type Setting,
  type Settings,
  Site,
  Thing,
} from "../../design/site.ts";
import { UNKNOWN } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { type Arguments, extraOf } from "../extra.ts";
import type { Mapping } from "../mapping.ts";
import { addTo, Matcher } from "../matcher.ts";
import { addMachine, descriptionOf, mayHoldSecret, nameOf, PUBLIC_KEY, sizeText } from "../values.ts";
import { adopt, dropUnused } from "./adoption.ts";
import { addBalancers } from "./balancers.ts";
import { addFirewalls } from "./firewalls.ts";
import { listing } from "./listing.ts";
import type { Lookup } from "./lookup.ts";
import { Networks } from "./networks.ts";
import { Volumes } from "./volumes.ts";

/** terraform-provider-openstack, from 1.x on. */
export const openstack: Mapping = {
  title: "OpenStack",
  types: /^openstack_/,
  machines: /^openstack_compute_instance_v2$/,
  quiet:
    /^(?:name|access_ip_v[46]|admin_state_up|stop_before_destroy|ip_version|vip_network_id|vip_subnet_id|stateful|force_delete|power_state|hypervisor_hostname|vip_port_id|default_pool_id|fingerprint|user_id|ethertype|enable_snat|enable_online_resize|volume_retype_policy|delete_default_rules|external_gateway|external_fixed_ip|allocation_pools|attachment|device|device_id|device_owner|binding|dns_assignment|port_id|fixed_ip|floating_ip|instance_id|address|subnet_id|container_format|disk_format|port_security_enabled|fixed_ip\.subnet_id|network\.(?:port|mac|access_network)|block_device\.(?:delete_on_termination|destination_type))$/,
  listing,
  map,
};

function map(catalogue: Catalogue): Site {
  const site = new Site("openstack");
  const instances = new Matcher(catalogue.take(openstack.machines));
  const region = instances.candidates[0]?.attributes.text("region");
  const networks = new Networks(site, catalogue);
  const firewalls = addFirewalls(site, catalogue);
  const volumes = new Volumes(site, catalogue, instances);
  const keys = new KeyPairs(catalogue);
  const flavors = new Flavors(catalogue);
  const groups = new Matcher(catalogue.managed(/^openstack_compute_servergroup_v2$/));
  const ports = new Matcher(catalogue.managed(/^openstack_networking_port_v2$/));
  const newPorts = instances.share(commonestFirst(ports.candidates.filter(({ attributes }) => !attributes.text("id"))));
  const machines = new Map<Resource | undefined, Machine>();
  const nics = new Map<Resource | undefined, Nic | undefined>();

  for (const instance of instances.candidates) {
    const { attributes } = instance;
    const machine = addMachine(site, instance);
    machine.disks = volumes.disksOf(instance);
    const spare = newPorts.get(instance) ?? [];
    if (spare.length > 1) site.note(instance.address, "The plan does not give the order of its ports. Check it.");
    machine.nics = attributes.blocks("network").map((block) => {
      const named = block.text("name") ?? block.text("uuid");
      const port =
        ports.byId(block.text("port")) ?? (named === undefined && block.isUnknown("port") ? spare.shift() : undefined);
      const nic = networks.nicOf(instance, block, port && catalogue.carry(port));
      if (port) nic.settings = portSettings(site, catalogue, firewalls, port);
      if (port) nics.set(port, nic);
      return nic;
    });
    nics.set(instance, machine.nics[0]);
    const stated = attributes.texts("security_groups").map((name) => firewalls.known(name));
    const [only] = machine.nics.length === 1 ? machine.nics : [];
    // A port knows its groups by id alone, and the instance by name.
    if (only?.settings && catalogue.adopts && !hasNames(only.settings.firewalls)) only.settings.firewalls = stated;
    const onPorts = new Set(machine.nics.flatMap((nic) => [nic.settings?.firewalls].flat()));
    const flavor = flavors.of(instance);
    machines.set(instance, machine);
    machine.settings = {
      // Without this, the design would choose a flavor from its default size.
      cpus: flavor === undefined ? NOT_KNOWN : undefined,
      firewalls:
        catalogue.adopts && machine.nics.every((nic) => nic.settings?.firewalls)
          ? undefined
          : stated.filter((firewall) => !onPorts.has(firewall)),
      running: attributes.text("power_state") === "shutoff" ? false : undefined,
      tags: attributes.texts("tags"),
      openstack: {
        flavor,
        keypair: keys.nameFor(instance),
        zone: attributes.text("availability_zone"),
        zone_hints: attributes.text("availability_zone_hints"),
        config_drive: attributes.flag("config_drive") || undefined,
        extra: catalogue.adopts ? undefined : { metadata: metadataOf(site, instance) },
      },
    };
    joinGroup(catalogue, groups, instance, machine);
    if (catalogue.adopts)
      adopt(site, catalogue, instance, machine, { region, parts: () => volumes.partsOf(machine.disks) });
  }
  networks.settle(site.machines);
  const disks = site.machines.flatMap((machine) => machine.disks);
  const [usual] = site.things.pools.values();
  if (usual && !catalogue.adopts && disks.some(({ pool, size }) => size !== undefined && pool === undefined)) {
    site.note("Volumes", `Those of the cloud's default type take the design's first type, ${usual.name}.`);
  }
  const pool = addFloatingIps(catalogue, instances, ports, nics);
  const fronted = addBalancers(site, catalogue, { networks, instances, ports, machines, nics });
  if (catalogue.adopts) dropUnused(site, fronted);
  site.settings.access = { ssh_keys: keys.publicKeys };
  site.settings.openstack = {
    region,
    external_network: pool ?? networks.external,
    flavors: Object.fromEntries(flavors.used),
  };
  return site;
}

/** A plan lists ports by key. The network that most of them join is most likely a machine's first. */
function commonestFirst(ports: Resource[]): Resource[] {
  const byNetwork = new Map<string | null, Resource[]>();
  for (const port of ports) addTo(byNetwork, port.attributes.text("network_id") ?? port.key, port);
  return [...byNetwork.values()].sort((a, b) => b.length - a.length).flat();
}

const PORT_ARGUMENTS: Arguments = {
  ...{ tags: null, dns_name: null, qos_policy_id: null },
  allowed_address_pairs: [{ ip_address: null, mac_address: null }],
  extra_dhcp_option: [{ name: null, value: null, ip_version: 4 }],
};

function portSettings(site: Site, catalogue: Catalogue, firewalls: Lookup, port: Resource): Settings {
  const { attributes } = port;
  const all = attributes.texts("all_security_group_ids");
  const stated = attributes.texts("security_group_ids");
  const known: (Reference | undefined)[] = (catalogue.adopts && all.length > 0 ? all : stated).map((id) =>
    firewalls.known(id),
  );
  const pointed = firewalls.managed
    .pointedAt(attributes, "security_group_ids")
    .map((group) => firewalls.thingOf(group));
  const isOpen = pointed.length === 0 && [attributes.get("security_group_ids")].flat().includes(UNKNOWN);
  if (isOpen) site.note(port.address, "The plan does not say which security groups this port gets. Check them.");
  return {
    firewalls: [...known, ...pointed, ...(isOpen ? [firewalls.guess(port)] : [])],
    ...(!catalogue.adopts && {
      description: descriptionOf(site, port),
      openstack: { extra: extraOf(attributes, PORT_ARGUMENTS) },
    }),
  };
}

function hasNames(firewalls: Setting): boolean {
  return [firewalls].flat().every((each) => each instanceof Thing && !isUuid(each.name ?? ""));
}

/** People keep passwords in metadata, so all of it is left out if any entry speaks of one. */
function metadataOf(site: Site, { address, attributes }: Resource): Setting {
  const { metadata } = extraOf(attributes, { metadata: null });
  if (!mayHoldSecret(JSON.stringify(metadata ?? ""))) return metadata;
  site.note(address, "Its metadata is left out, since it may hold a secret.");
  return undefined;
}

/** The key pairs that the file makes become the design's SSH keys. Adopted machines keep theirs. */
class KeyPairs {
  readonly publicKeys: string[] = [];
  private readonly made = new Set<string | undefined>();

  constructor(catalogue: Catalogue) {
    for (const pair of catalogue.managed(/^openstack_compute_keypair_v2$/)) {
      const key = pair.attributes.text("public_key")?.trim();
      if (!key || !PUBLIC_KEY.test(key)) continue;
      this.publicKeys.push(key);
      const name = nameOf(catalogue.carry(pair));
      if (!catalogue.adopts) this.made.add(name);
    }
  }

  nameFor({ attributes }: Resource): string | undefined {
    const name = attributes.text("key_pair");
    return this.made.has(name) ? undefined : name;
  }
}

/** A server group that the file makes becomes `spread`; any other is joined by its id. */
function joinGroup(catalogue: Catalogue, groups: Matcher, instance: Resource, machine: Machine): void {
  if (!instance.attributes.has("scheduler_hints.group")) return;
  const group = groups.linked(instance, "scheduler_hints.group");
  const policy = group?.attributes.texts("policies")[0];
  if (group && !catalogue.adopts && policy?.endsWith("anti-affinity")) {
    catalogue.carry(group);
    machine.settings.spread = policy.startsWith("soft") ? "soft" : "hard";
    return;
  }
  const name = group ? nameOf(group) : instance.attributes.text("scheduler_hints.group");
  machine.settings.openstack = { ...(machine.settings.openstack as Settings), server_group: name };
}

/** Marks the interfaces that have a floating IP, and gives the network that those come from. */
function addFloatingIps(
  catalogue: Catalogue,
  instances: Matcher,
  ports: Matcher,
  nics: Map<Resource | undefined, Nic | undefined>,
): string | undefined {
  const addresses = catalogue.managed(/^openstack_(?:networking|compute)_floatingip_v2$/);
  const own = new Matcher(addresses, ["address"]);
  const links = catalogue.managed(/^openstack_(?:networking|compute)_floatingip_associate_v2$/);
  for (const link of [...links, ...addresses]) {
    const { attributes } = link;
    const pending = attributes.text("id") === undefined;
    const holder = instances.byId(attributes.text("instance_id")) ?? ports.byId(attributes.text("port_id"));
    const nic = nics.get(holder ?? (pending ? (ports.referenced(link) ?? instances.guess(link)) : undefined));
    if (!nic) continue;
    const address = catalogue.carry(link).attributes.text("floating_ip");
    const made = own.byId(address);
    if (made) catalogue.carry(made);
    nic.settings = {
      floating_ip: catalogue.adopts
        ? (address ?? attributes.text("address"))
        : made || address === undefined
          ? true
          : address,
      ...nic.settings,
    };
  }
  return addresses.map(({ attributes }) => attributes.text("pool")).find((pool) => pool !== undefined);
}

/** Flavors' names, and their sizes where the file looks them up. */
class Flavors {
  readonly used = new Map<string, { cpus: number; memory: string; disk: string | undefined }>();
  private readonly known: Matcher;

  constructor(catalogue: Catalogue) {
    const type = /^openstack_compute_flavor_v2$/;
    const all = [...catalogue.data(type), ...catalogue.managed(type)];
    // Each module may look the same flavor up again.
    const distinct = new Map(all.map((flavor) => [flavor.attributes.text("id") ?? nameOf(flavor), flavor]));
    this.known = new Matcher([...distinct.values()], ["id", "name"]);
  }

  of({ attributes }: Resource): string | undefined {
    const [name, id] = [attributes.text("flavor_name"), attributes.text("flavor_id")];
    const flavor = this.known.byId(id) ?? this.known.byId(name);
    const called = name ?? (flavor && nameOf(flavor)) ?? id;
    const cpus = flavor?.attributes.positive("vcpus");
    if (flavor && called !== undefined && cpus !== undefined) {
      const disk = flavor.attributes.positive("disk");
      const memory = sizeText(flavor.attributes.positive("ram"), MiB);
      this.used.set(called, { cpus, memory, disk: disk === undefined ? undefined : sizeText(disk, GiB) });
    }
    return called;
  }
}
