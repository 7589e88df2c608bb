import { familyOf, groupBy } from "@topoform/model";
import { commonest } from "../../design/columns.ts";
import { keyMaker } from "../../design/names.ts";
import type { Machine, Nic, Reference, Settings, Site } from "../../design/site.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { extraOf } from "../extra.ts";
import { Matcher } from "../matcher.ts";
import { addressOf, descriptionOf, labelOf, nameOf, subnetOf, unless } from "../values.ts";
import type { Networks } from "./networks.ts";

const PROTOCOLS = ["TCP", "UDP", "HTTP", "HTTPS"];

/** What the rest of the file has become. */
interface Estate {
  networks: Networks;
  instances: Matcher;
  ports: Matcher;
  machines: Map<Resource | undefined, Machine>;
  nics: Map<Resource | undefined, Nic | undefined>;
}

/** One balancer as it is being described. */
interface Draft {
  network: Reference;
  vip: string | undefined;
  /** What it adopts, by the names that the export gives. */
  parts: Settings;
}

const nodeOf = ({ id }: Machine): string => id.slice(0, id.lastIndexOf("."));

/** The file's load balancers. Machines have their nodes only once the site is folded, so the describing waits for that. */
class Balancers {
  private readonly site: Site;
  private readonly catalogue: Catalogue;
  private readonly estate: Estate;
  readonly all: Matcher;
  private readonly listeners: Map<Resource, Resource[]>;
  private readonly pools = new Map<Resource | undefined, Resource>();
  private readonly members: Map<Resource, Resource[]>;
  private readonly monitors: Map<Resource, Resource[]>;

  constructor(site: Site, catalogue: Catalogue, estate: Estate) {
    this.site = site;
    this.catalogue = catalogue;
    this.estate = estate;
    const of = (kind: string): Resource[] => catalogue.managed(new RegExp(`^openstack_lb_${kind}_v2$`));
    this.all = new Matcher(of("loadbalancer"));
    const [listeners, pools] = [new Matcher(of("listener")), new Matcher(of("pool"))];
    this.listeners = this.all.share(listeners.candidates, (each) => this.all.linked(each, "loadbalancer_id"));
    for (const pool of pools.candidates) this.pools.set(listeners.linked(pool, "listener_id"), pool);
    for (const listener of listeners.candidates) {
      const pool = pools.byId(listener.attributes.text("default_pool_id"));
      if (pool) this.pools.set(listener, pool);
    }
    this.members = pools.share(of("member"), (each) => pools.linked(each, "pool_id"));
    this.monitors = pools.share(of("monitor"), (each) => pools.linked(each, "pool_id"));
  }

  describe(balancer: Resource, network: Reference): Settings {
    const { attributes } = this.catalogue.carry(balancer);
    const draft: Draft = { network, vip: addressOf(attributes.text("vip_address")), parts: {} };
    const listeners = (this.listeners.get(balancer) ?? []).flatMap((each) => this.listener(draft, each) ?? []);
    const id = this.catalogue.adopts ? attributes.text("id") : undefined;
    return {
      name: nameOf(balancer),
      description: descriptionOf(this.site, balancer),
      network,
      vip: draft.vip ?? "dhcp",
      floating_ip: this.floatingIp(draft, balancer),
      listeners,
      openstack: {
        provider: attributes.text("loadbalancer_provider"),
        flavor: attributes.text("flavor_id"),
        zone: attributes.text("availability_zone"),
        extra: id ? undefined : extraOf(attributes, { tags: null, vip_qos_policy_id: null }),
      },
      adopted: id && { ...this.catalogue.origin(balancer, id), parts: draft.parts },
    };
  }

  /** Carries a part over. Its import id is its own unless given. */
  private take({ parts }: Draft, name: string, resource: Resource, id = resource.attributes.text("id")): void {
    this.catalogue.carry(resource);
    if (id) parts[name] = this.catalogue.origin(resource, id);
  }

  private floatingIp(draft: Draft, balancer: Resource): string | true | undefined {
    const port = balancer.attributes.text("vip_port_id");
    const addresses = this.catalogue.managed(/^openstack_networking_floatingip_v2$/);
    const link = [...this.catalogue.managed(/^openstack_networking_floatingip_associate_v2$/), ...addresses].find(
      (each) => (port ? each.attributes.text("port_id") === port : this.all.referenced(each) === balancer),
    );
    if (!link) return undefined;
    const address = link.attributes.text("floating_ip") ?? link.attributes.text("address");
    const made = addresses.find((each) => each.attributes.text("address") === address);
    for (const each of [link, made ?? link]) this.catalogue.carry(each);
    const id = link.attributes.text("id");
    if (id)
      draft.parts["floating-ip"] = this.catalogue.origin(link, id, "openstack_networking_floatingip_associate_v2");
    return this.catalogue.adopts || (address && !made) ? address : true;
  }

  private listener(draft: Draft, listener: Resource): Settings | null {
    const { attributes } = listener;
    const [protocol = "", port] = [attributes.text("protocol"), attributes.positive("protocol_port")];
    const pool = this.pools.get(listener);
    // One that cannot be said is listed as left out, with its pool.
    if (!PROTOCOLS.includes(protocol) || !port || pool?.attributes.text("protocol") !== protocol) return null;
    const key = protocol === "UDP" ? `${port}-udp` : `${port}`;
    this.take(draft, `listener-${key}`, listener);
    this.take(draft, `pool-${key}`, pool);
    // The provider would make a pool anew to hang it on its listener. Imported, it is there already.
    if (!pool.attributes.has("listener_id")) draft.parts[`pool-${key}`] = { id: pool.attributes.text("id") };
    return {
      port,
      protocol: unless(protocol.toLowerCase(), "tcp"),
      ...this.targets(draft, pool, key, port),
      method: unless(pool.attributes.text("lb_method")?.toLowerCase().replaceAll("_", "-"), "round-robin"),
      from: attributes.texts("allowed_cidrs").map((cidr) => subnetOf(cidr)?.cidr),
      check: this.check(draft, pool, key, protocol),
      description: descriptionOf(this.site, listener),
    };
  }

  private check(draft: Draft, pool: Resource, key: string, protocol: string): Settings | false {
    const [monitor] = this.monitors.get(pool) ?? [];
    const type = monitor?.attributes.text("type");
    const asks = type === (protocol === "HTTPS" ? "HTTPS" : "HTTP");
    if (!monitor || (!asks && type !== (protocol === "UDP" ? "UDP-CONNECT" : "TCP"))) return false;
    this.take(draft, `check-${key}`, monitor);
    const { attributes } = monitor;
    const interval = attributes.positive("delay");
    return {
      path: asks ? (attributes.text("url_path") ?? "/") : undefined,
      interval: unless(interval, 5),
      timeout: unless(attributes.positive("timeout"), interval),
      retries: unless(attributes.positive("max_retries"), 3),
    };
  }

  /** The machine behind a member, if the design would reach it at the same address. */
  private machineOf({ network, vip }: Draft, member: Resource): Machine | undefined {
    const { instances, ports, machines, nics } = this.estate;
    const address = addressOf(member.attributes.text("address"));
    if (address === undefined) {
      const nic = nics.get(ports.referenced(member));
      const holder = nic && this.site.machines.find((each) => each.nics.includes(nic));
      return holder ?? machines.get(instances.linked(member, "address"));
    }
    return this.site.machines.find((machine) => {
      const nic = machine.nics.find((each) => each.network === network) ?? machine.nics[0];
      return [nic?.[vip ? familyOf(vip) : "ipv4"], nic?.ipv4, nic?.ipv6].find((each) => addressOf(each)) === address;
    });
  }

  /** A design's members are whole nodes, on one port. Any other member is listed as left out. */
  private targets(draft: Draft, pool: Resource, key: string, port: number): Settings {
    const members = this.members.get(pool) ?? [];
    const portOf = ({ attributes }: Resource): number => attributes.positive("protocol_port") ?? port;
    const memberPort = commonest(members.map(portOf));
    const found = members.flatMap((member) => {
      const machine = portOf(member) === memberPort && this.machineOf(draft, member);
      return machine ? { member, machine } : [];
    });
    const whole = [...groupBy(found, ({ machine }) => nodeOf(machine))].filter(
      ([node, own]) => own.length === this.site.machines.filter((machine) => nodeOf(machine) === node).length,
    );
    for (const { member } of whole.flatMap(([, own]) => own)) {
      const [address, id] = [addressOf(member.attributes.text("address")), member.attributes.text("id")];
      this.take(draft, `member-${key}-${address}`, member, id && `${pool.attributes.text("id")}/${id}`);
    }
    return { nodes: whole.map(([node]) => node), member_port: unless(memberPort, port) };
  }
}

/** Adds the file's load balancers, and gives their networks. */
export function addBalancers(site: Site, catalogue: Catalogue, estate: Estate): Reference[] {
  const balancers = new Balancers(site, catalogue, estate);
  const placed = balancers.all.candidates.map((each) => [each, estate.networks.of(each)] as const);
  site.settings.balancers = () => {
    const keyFor = keyMaker("balancer");
    return Object.fromEntries(
      placed.map(([each, network]) => [keyFor(labelOf(each)), balancers.describe(each, network)]),
    );
  };
  return placed.map(([, network]) => network);
}
