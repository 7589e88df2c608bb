// A guest that was taken over. Its resource states what the design sets, and ignores the rest: the provider would
// answer a difference in nearly any argument by restarting the guest, and in some by making it anew.
import {
  type Disk,
  type Interface,
  type InterfaceAddress,
  isObject,
  type JsonObject,
  type Machine,
} from "@topoform/model";
import { ignoredPaths } from "../../ignored-changes.ts";
import { type Expr, lift, map, type Value, type Values } from "../../program/index.ts";
import { isRepeated, type SchemaNode } from "../../program/schema.ts";
import { isEmptyLiteral, isNullLiteral } from "../../program/values.ts";
import { adoption, knownMac, withExtra } from "../adopted.ts";
import { extraSource } from "../common.ts";
import { unsupported } from "../limits.ts";
import { type MachineContext, resolverValues, storedSettings } from "./guest.ts";
import { bridgeOf, type CONTAINER, hostName, isVnet, type VM } from "./names.ts";
import { proxmox } from "./provider.ts";

export type AdoptedContext = Omit<MachineContext, "extras">;

/** What differs between virtual machines and containers. */
export interface AdoptedKind {
  type: typeof VM | typeof CONTAINER;
  args(context: AdoptedContext, machine: Machine): Values;
  /** What is never stated, even under `extra`: it is read once, or cannot be read back on import. */
  unstated: string[];
  /** What is stated for the record, though an edit would make the guest anew. */
  frozen(machine: Machine): string[];
  /** The single blocks whose unset arguments are ignored one by one. */
  partly: string[];
}

const WHY = `These guests ran before this code did. Each ignores what its design does not set, so that no apply undoes it.
A size as path_in_datastore keeps a disk from inheriting another's volume by its place in the list.`;

/** These tell the provider how to work, and an import carries each that is set. */
const PROVIDER_ONLY = /^(?:timeout_|reboot|migrate|\w+_on_destroy)/;

/** A design has a value for each of these even where the guest has none. Ignored, they are not written down either. */
const DEFAULTED = ["name", "operating_system", "initialization"];

/** A block, unless all of it is what the provider assumes: an import then gives no block either. */
export function unlessUsual(block: Values, usual: Values = {}): Values | null {
  return Object.entries(block).every(([name, value]) => !value || value === usual[name]) ? null : block;
}

/** A block of a disk or NIC with that part's `extra`. */
export function partBlock(
  { topology, root }: AdoptedContext,
  type: AdoptedKind["type"],
  block: string,
  part: Disk | Interface,
  args: Values,
): Values {
  const schema = proxmox.schema(type).fields.get(block) as SchemaNode;
  return withExtra(root, `${type}.${block}`, schema, extraSource(topology, part, part.path), args);
}

export function nicArguments({ networks }: AdoptedContext, nic: Interface): Values {
  const network = networks.get(nic.network);
  return {
    bridge: network && bridgeOf(network),
    vlan_id: network && !isVnet(network) ? network.vlan : null,
    mtu: network?.mtu,
    mac_address: knownMac(nic)?.toUpperCase(),
    firewall: nic.proxmox.firewall || null,
  };
}

function family({ mode, address, prefix, gateway, defaultRoute }: InterfaceAddress): Value {
  if (mode !== "static") return mode === "dhcp" ? { address: mode } : null;
  return { address: `${address}/${prefix}`, gateway: defaultRoute ? gateway : null };
}

/** The addresses and resolvers of an `initialization` block. */
export function networkSettings(context: AdoptedContext, machine: Machine): Values {
  const configs = machine.interfaces.map(({ ipv4, ipv6 }) => ({ ipv4: family(ipv4), ipv6: family(ipv6) }));
  const { dns_servers: servers, dns_domain: domain } = resolverValues(context, machine);
  return {
    dns: unlessUsual({ servers: servers.length > 0 ? servers : null, domain }),
    ip_config: configs.slice(0, configs.findLastIndex(({ ipv4, ipv6 }) => ipv4 ?? ipv6) + 1),
  };
}

function without(extra: JsonObject, [name = "", ...rest]: string[]): JsonObject {
  const { [name]: inner, ...others } = extra;
  const left = rest.length > 0 && isObject(inner) ? without(inner, rest) : {};
  return Object.keys(left).length > 0 ? { ...others, [name]: left } : others;
}

/** The arguments that are not set and that the provider would take for a wish, not for no opinion. */
function unset(args: Expr, schema: SchemaNode, partly: string[], prefix = ""): string[] {
  const values = new Map(args.kind === "record" ? args.entries : []);
  return [...schema.fields].flatMap(([name, node]) => {
    const value = values.get(name);
    if (value && !isNullLiteral(value) && !isEmptyLiteral(value))
      return partly.includes(name) && !isRepeated(node) ? unset(value, node, [], `${name}.`) : [];
    const isSettable = node.block || (node.optional && !node.computed);
    return isSettable && !PROVIDER_ONLY.test(name) ? prefix + name : [];
  });
}

/** Declares an adopted guest, and gives its row of the `machines` output. */
export function adoptGuest(context: AdoptedContext, machine: Machine, kind: AdoptedKind): [string, Values] {
  const { topology, root } = context;
  const { description, tags, startup } = storedSettings(machine);
  const [vmId, host] = [machine.proxmox.vmid, hostName(topology, machine)];
  const schema = proxmox.schema(kind.type);
  const extra = kind.unstated.reduce((rest, path) => without(rest, path.split(".")), machine.extra ?? {});
  const { name, ...own } = kind.args(context, machine);
  const stated = withExtra(root, kind.type, schema, extraSource(topology, { extra }, ["nodes", machine.node]), {
    ...{ name, vm_id: vmId, node_name: host },
    description,
    tags: tags.length > 0 ? tags : null,
    pool_id: machine.proxmox.resourcePool,
    started: machine.running,
    startup,
    ...own,
  });
  const inexact = machine.adopted?.ignore ?? [];
  const paths = (written: string[], ...place: string[]): string[] =>
    ignoredPaths(written, { type: kind.type, schema }, ["nodes", machine.node, ...place], root.problems);
  const leftAlone = [...paths(machine.ignoreChanges, "proxmox", "ignore_changes"), ...paths(inexact, "adopted")];
  const args = Object.fromEntries(
    Object.entries(stated).filter(([key]) => !(DEFAULTED.includes(key) && inexact.includes(key))),
  );
  const all = [...new Set([...unset(lift(args), schema, kind.partly), ...kind.frozen(machine), ...leftAlone])];
  const ignore = all.filter((path) => !all.some((other) => path.startsWith(`${other}.`))).sort();
  const [label, options] = adoption(topology, machine, undefined, WHY);
  const protect = machine.protect || machine.disks.some((disk) => disk.protect);
  root.resource(proxmox, kind.type, label, { ...options, args, ignore, protect: () => protect });

  for (const { path } of machine.interfaces.filter(({ firewalls }) => firewalls.length > 0)) {
    unsupported(
      context,
      path,
      `${machine.name} is adopted, and its firewall rules stay on the host as they are. It cannot take the design's firewalls.`,
    );
  }
  const addresses = machine.interfaces.map((nic): [string, Values] => {
    const address = (own: InterfaceAddress): Value => (family(own) as Values | null)?.address ?? null;
    return [nic.id, { mac: knownMac(nic)?.toUpperCase() ?? null, ipv4: address(nic.ipv4), ipv6: address(nic.ipv6) }];
  });
  return [machine.name, { vm_id: vmId, host, interfaces: map(addresses) }];
}
