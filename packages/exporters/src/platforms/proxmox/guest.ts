// What the modules of virtual machines and of containers have in common.
import { type Interface, type InterfaceAddress, isAwaited, type Machine, type Network } from "@topoform/model";
import type { Guests } from "../../first-boot/index.ts";
import {
  column,
  type Expr,
  type Extras,
  fn,
  get,
  greater,
  ifSet,
  isSet,
  loop,
  type ModuleBuilder,
  mebibytes,
  or,
  t,
  text,
  type Value,
  type Values,
  when,
} from "../../program/index.ts";
import { isEmptyLiteral } from "../../program/values.ts";
import type { Lowering } from "../platform.ts";
import type { Images } from "./images.ts";
import { bridgeOf, hostName, isVnet } from "./names.ts";

export interface MachineExtras {
  machine: Extras;
  disk: Extras;
  nic: Extras;
}

/** What every machine's arguments are made from. */
export interface MachineContext extends Lowering {
  firstBoot: Guests;
  images: Images;
  extras: MachineExtras;
  networks: Map<string, Network>;
}

/** Gives a module's variables by name. */
export type Input = (name: string) => Expr;

export function declareAll(m: ModuleBuilder, inputs: Parameters<ModuleBuilder["variable"]>[]): Input {
  const declared = new Map(inputs.map((input) => [input[0], m.variable(...input)]));
  return (name) => {
    const variable = declared.get(name);
    if (!variable) throw new Error(`The module has no variable ${name}`);
    return variable;
  };
}

const [string, number, off] = [t.optional(t.string), t.optional(t.number), t.optional(t.bool, false)];

/** The type of `nicValues`. */
export const NIC_FIELDS = {
  ...{ id: t.string, bridge: t.string, vlan: number, mtu: number, mac: string },
  ...{ ipv4: string, gateway4: string, ipv6: string, gateway6: string, awaited: off },
  firewalls: t.optional(t.list(t.string), []),
  ...{ restrict_outbound: off, firewall: off },
};

export const STARTUP = t.object({ order: number, up_delay: number, down_delay: number }, "Startup");

export function startupBlock(input: Input): Expr {
  return ifSet(input("startup"), (startup) =>
    Object.fromEntries(Object.keys(STARTUP.fields).map((field) => [field, get(startup, field)])),
  );
}

function addressValue(label: string, { mode, address, prefix }: InterfaceAddress): Value {
  if (mode === "dhcp") return "dhcp";
  // Without its prefix an address plans, and then fails.
  return address && text`${column(label, address)}/${prefix ?? (address.includes(":") ? 128 : 32)}`;
}

/** In upper case, as Proxmox shows it. A machine whose MACs share a prefix needs only one column for them all. */
function macValue({ interfaces }: Machine, { id, mac }: Interface): Value {
  const [prefix, last] = [mac?.slice(0, -3), mac?.slice(-3).toUpperCase()];
  const shared = interfaces.length > 1 && interfaces.every((other) => other.mac?.slice(0, -3) === prefix);
  if (!prefix || !shared) return column(`${id}_mac`, mac?.toUpperCase() ?? null);
  return text`${column("mac", prefix.toUpperCase())}${last ?? ""}`;
}

export function nicValues(context: MachineContext, machine: Machine, nic: Interface, configured: boolean): Values {
  const network = context.networks.get(nic.network);
  const firewalls = context.topology.firewalls.filter((firewall) => nic.firewalls.includes(firewall.key));
  const gateway = (own: InterfaceAddress): Value => (own.mode === "static" && own.defaultRoute ? own.gateway : null);
  return {
    id: nic.id,
    bridge: network ? bridgeOf(network) : "",
    vlan: network && !isVnet(network) ? network.vlan : null,
    mtu: network?.mtu,
    mac: macValue(machine, nic),
    ...(configured && {
      ipv4: addressValue(`${nic.id}_ipv4`, nic.ipv4),
      gateway4: gateway(nic.ipv4),
      ipv6: addressValue(`${nic.id}_ipv6`, nic.ipv6),
      gateway6: gateway(nic.ipv6),
    }),
    firewalls: firewalls.map((firewall) => firewall.name).sort(),
    restrict_outbound: firewalls.some((firewall) => firewall.rules.some((rule) => rule.direction === "out")),
    firewall: nic.proxmox.firewall && firewalls.length === 0,
    awaited: isAwaited(nic),
    ...context.extras.nic.valuesOf(nic.extra),
  };
}

export function resolverValues({ networks }: Pick<MachineContext, "networks">, { interfaces }: Machine) {
  const domains = interfaces.flatMap((nic) => networks.get(nic.network)?.domain ?? []);
  return { dns_servers: [...new Set(interfaces.flatMap((nic) => nic.dns))], dns_domain: domains[0] };
}

export function resolverBlock(input: Input): Expr {
  const [servers, domain] = [input("dns_servers"), input("dns_domain")];
  return when(or(greater(fn.length(servers), 0), isSet(domain)), { servers, domain });
}

/** A guest's settings as Proxmox keeps them: any other spelling never converges. */
export function storedSettings(machine: Machine) {
  const { order = null, upDelay = null, downDelay = null } = machine.startup ?? {};
  return {
    description: machine.description?.replaceAll("\r\n", "\n").trim() || null,
    tags: [...new Set(machine.tags.map((tag) => tag.toLowerCase()))].sort(),
    startup: (order ?? upDelay ?? downDelay) === null ? null : { order, up_delay: upDelay, down_delay: downDelay },
  };
}

/** The arguments that both modules take. */
export function guestValues({ topology, extras }: MachineContext, machine: Machine): Values {
  const { description, tags, startup } = storedSettings(machine);
  return {
    name: column("name", machine.name),
    vm_id: column("vm_id", machine.proxmox.vmid),
    host: topology.hosts.length > 1 ? column("host", hostName(topology, machine)) : hostName(topology, machine),
    description,
    tags,
    resource_pool: machine.proxmox.resourcePool,
    cpus: machine.cpus,
    memory_mib: mebibytes(machine.memory ?? 0),
    autostart: machine.autostart,
    running: machine.running,
    startup,
    generation: machine.generation,
    protect: machine.protect || machine.disks.some((disk) => disk.protect),
    ...extras.machine.valuesOf(machine.extra),
  };
}

/** Whether a NIC goes through the firewall. */
export function isFiltered(nic: Expr): Expr {
  return or(greater(fn.length(get(nic, "firewalls")), 0), get(nic, "firewall"));
}

export function awaitedNics(input: Input): Expr {
  return loop(input("interfaces"), { as: "nic", where: (nic) => get(nic, "awaited"), value: (nic) => nic });
}

/** Declares the outputs. `reported` reads the address that a NIC has, which may not be there. */
export function declareOutputs(
  m: ModuleBuilder,
  input: Input,
  guest: Expr,
  reported: (nic: Expr, position: Expr) => Expr,
): void {
  const key = (nic: Expr): Expr => get(nic, "id");
  const addresses = loop(input("interfaces"), {
    as: "nic",
    key,
    value: (nic) => ({ mac: get(nic, "mac"), ipv4: get(nic, "ipv4"), ipv6: get(nic, "ipv6") }),
  });
  const leases = loop(input("interfaces"), {
    as: ["position", "nic"],
    where: (nic) => get(nic, "awaited"),
    key,
    value: (nic, position) => fn.try(reported(nic, position), ""),
  });
  m.output("name", input("name"), "The machine's name.");
  m.output("vm_id", input("vm_id"), "Its id in the cluster.");
  m.output("host", input("host"), "The Proxmox node that runs it.");
  m.output("interfaces", addresses, "Its MACs and addresses, by interface.");
  if (!isEmptyLiteral(leases)) m.output("dhcp_addresses", leases, "The addresses that DHCP gave it, by interface.");
  m.output("instance", text`${get(guest, "id")}-${input("generation")}`, "Changes when the machine is made anew.");
}
