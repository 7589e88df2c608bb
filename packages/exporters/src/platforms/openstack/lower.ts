import { FAMILIES, type Family, type Interface, type Machine } from "@topoform/model";
import { at, type Expr, get, lift, map, NULL, t, type Values } from "../../program/index.ts";
import { builtMachines } from "../adopted.ts";
import { callNode, everyCall, extrasOf, machineOutput, machinesByNode, nodeComment, nodeTable } from "../common.ts";
import { headed } from "../headed.ts";
import { refuseExtras } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { clusterInterface, primaryInterface } from "../primary-interface.ts";
import { adoptMachine } from "./adopted.ts";
import { adoptBalancer } from "./adopted-balancers.ts";
import { familyOfBalancer, lowerBalancers } from "./balancers.ts";
import { lowerKeyPair, lowerServerGroups } from "./compute.ts";
import { lowerFirewalls } from "./firewalls.ts";
import { describe } from "./guide.ts";
import { lowerImages } from "./images.ts";
import { type ListenerContext, lowerListeners } from "./listeners.ts";
import { type MachineContext, machineArguments } from "./machine-arguments.ts";
import { INSTANCE, type MachineExtras, machineModule, VOLUME } from "./machine-module.ts";
import { lowerNetworks } from "./networks.ts";
import { PORT, type PortContext, portArguments, portsModule } from "./ports.ts";
import { openstack } from "./provider.ts";

function machineExtras(lowering: Lowering): MachineExtras {
  return {
    machine: extrasOf(lowering, "machines", openstack, INSTANCE),
    disk: extrasOf(lowering, "disks", openstack, VOLUME),
    nic: extrasOf(lowering, "interfaces", openstack, PORT),
  };
}

function configure({ topology, root }: Lowering): void {
  const setting = (name: "cloud" | "region", description: string): Expr =>
    root.input(name, t.string, description, { default: topology.openstack[name] });
  const args = {
    cloud: setting("cloud", "The entry of clouds.yaml to use. If null, OS_CLOUD or the other OS_* variables apply."),
    region: setting("region", "The region. If null, OS_REGION_NAME or the entry's own applies."),
  };
  root.configure(openstack, args, { comment: "Credentials come from clouds.yaml or the environment." });
}

/** The place of a family's address among a port's. */
function addressPosition(nic: Interface, family: Family): number {
  return family === "ipv6" && nic.ipv4.mode !== "none" ? 1 : 0;
}

/**
 * Makes the ports of those cluster members whose addresses the cloud chooses. A member is told its own address and its
 * first server's at boot, so these cannot be in the machines' own modules. Gives the outputs by machine id.
 */
function lowerEarlyPorts({ topology, root }: Lowering, context: PortContext, dynamic: boolean): Map<string, Expr> {
  const isEarly = (machine: Machine): boolean =>
    FAMILIES.some((family) => clusterInterface(topology, machine)?.[family].mode === "dhcp");
  const nodes = machinesByNode(topology).map(([node, all]) =>
    nodeTable(node, all.filter(isEarly), (machine) => portArguments(context, machine)),
  );
  if (everyCall(nodes).length === 0) return new Map();
  const module = portsModule(everyCall(nodes), context.extras, dynamic);
  return new Map(
    nodes.flatMap((table) => {
      const comment = `The ports of ${table.node.key}, made first so that the cluster can be told their addresses`;
      const call = callNode(root, "ports", module, table, { comment });
      return table.machines.map((machine): [string, Expr] => [machine.id, at(call, String(machine.index))]);
    }),
  );
}

export function lower(lowering: Lowering): void {
  const { topology, root } = lowering;
  const networks = new Map(topology.networks.map((network) => [network.key, network]));
  refuseExtras(lowering, "hosts");
  refuseExtras(lowering, "pools");

  configure(lowering);
  const extras = machineExtras(lowering);
  const networkOutputs = lowerNetworks(lowering);
  const firewallOutputs = lowerFirewalls(lowering);
  const groupIds = get(firewallOutputs, "ids");
  const balancerOutputs = lowerBalancers(lowering, networkOutputs);
  const balancers = new Map(topology.balancers.map((balancer) => [balancer.key, balancer]));
  const dynamic = builtMachines(topology).some(({ interfaces }) =>
    interfaces.some(
      (nic) => networks.get(nic.network)?.mode !== "existing" && FAMILIES.some((family) => nic[family].mode === "dhcp"),
    ),
  );
  const ports: PortContext = { topology, networks, networkOutputs, groupIds, extras: extras.nic };
  const early = lowerEarlyPorts(lowering, ports, dynamic);
  const firstBoot = lowering.guests({
    imageFlavour: "openstack",
    nicName: (machine, nic) => `eth${machine.interfaces.indexOf(nic)}`,
    diskPath: null,
    configuresNetwork: true,
    bringsKey: (machine) => machine.openstack.keypair !== null,
    chosenAddress: (machine, nic, family) => {
      const made = early.get(machine.id);
      if (!made) return null;
      return at(
        get(at(get(made, "ports"), machine.interfaces.indexOf(nic)), "addresses"),
        addressPosition(nic, family),
      );
    },
    clusterFloatingIp: ({ key, vip, floatingIp, balancer }) => {
      const front = balancers.get(balancer ?? "");
      if (front?.floatingIp)
        return front.adopted ? front.floatingIp : at(get(balancerOutputs, "floating_ips"), front.key);
      return vip && floatingIp ? at(get(networkOutputs, "floating_ips"), key) : null;
    },
    balancerAddress: (key) => {
      const balancer = balancers.get(key);
      const address = balancer?.vip ?? at(get(balancerOutputs, "addresses"), key);
      return balancer && { family: familyOfBalancer(topology, balancer), address };
    },
  });
  const context: MachineContext = {
    ...{ ...lowering, firstBoot, extras, networks },
    images: lowerImages(lowering, firstBoot),
    keyPair: lowerKeyPair(lowering, firstBoot),
    serverGroup: lowerServerGroups(lowering),
  };

  const argumentsOf = (machine: Machine): Values => {
    const made = early.get(machine.id);
    const floats = machine.interfaces.some((nic) => nic.floatingIp);
    const wiring = made
      ? { ports: get(made, "ports"), floating_ips: floats ? get(made, "floating_ips") : null }
      : portArguments(ports, machine);
    return { ...machineArguments(context, machine), ...wiring };
  };
  const nodes = machinesByNode(topology).map(([node, machines]) => nodeTable(node, machines, argumentsOf));
  // Without a boot disk or a port there is no instance to write.
  if (root.problems.some(({ rule, severity }) => rule === "platform-unsupported" && severity === "error")) return;
  const calls = new Map<string, Expr>();
  if (nodes.length > 0) {
    const module = machineModule(everyCall(nodes), extras, dynamic);
    for (const table of nodes) {
      const { node, machines } = table;
      const pools = topology.pools.filter(({ key }) =>
        machines.some(({ disks }) => disks.some(({ pool, openstack }) => pool === key && openstack.volume)),
      );
      const comment = headed(nodeComment(node, machines), pools);
      calls.set(node.key, callNode(root, "node", module, table, { comment }));
    }
  }
  const outputsOf = (machine: Machine): Expr => at(calls.get(machine.node) ?? map([]), String(machine.index));
  const listening: ListenerContext = {
    balancerOutputs,
    networkOutputs,
    chosenAddress: (machine, nic, family) =>
      at(at(get(outputsOf(machine), "addresses"), nic.id), addressPosition(nic, family)),
  };
  lowerListeners(lowering, listening);
  const floats = topology.machines.some((machine) => machine.interfaces.some((nic) => nic.floatingIp));
  const adopted = topology.machines.flatMap((each) =>
    each.adopted ? [adoptMachine(lowering, each, firewallOutputs, floats)] : [],
  );
  for (const balancer of topology.balancers) if (balancer.adopted) adoptBalancer(lowering, balancer, listening);
  machineOutput(
    root,
    [...calls.values()],
    ["id", "addresses", ...(floats ? ["floating_ips"] : [])],
    "Each machine's id and addresses, by name.",
    adopted,
  );
  describe(root.guide, topology);

  firstBoot.follow((machine) => {
    const outputs = outputsOf(machine);
    const nic = primaryInterface(topology, machine);
    const fixed = (own: Interface): Expr =>
      own.ipv4.address ? lift(own.ipv4.address) : at(at(get(outputs, "addresses"), own.id), 0);
    const address = !nic ? NULL : nic.floatingIp ? at(get(outputs, "floating_ips"), nic.id) : fixed(nic);
    return { address, instance: get(outputs, "instance") };
  });
}

export const { costs } = openstack;
