import { FAMILIES, type Family, type Interface, type Machine } from "@topoform/model";
import { at, type Expr, Extras, get, lift, map, NULL, t, type Values } from "../../program/index.ts";
import type { ResourceType } from "../../program/schema.ts";
import { aboutMachines, extraSource, machineOutput, machinesByNode, nodeComment } from "../common.ts";
import { headed } from "../headed.ts";
import { refuseExtras } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { clusterInterface, primaryInterface } from "../primary-interface.ts";
import { lowerKeyPair, lowerServerGroups } from "./compute.ts";
import { lowerFirewalls } from "./firewalls.ts";
import { describe } from "./guide.ts";
import { lowerImages } from "./images.ts";
import { type MachineContext, machineArguments } from "./machine-arguments.ts";
import { INSTANCE, type MachineExtras, machineModule, VOLUME } from "./machine-module.ts";
import { lowerNetworks } from "./networks.ts";
import { PORT, type PortContext, portArguments, portsModule } from "./ports.ts";
import { openstack } from "./provider.ts";

function machineExtras({ topology, root }: Lowering): MachineExtras {
  const { machines } = topology;
  const extras = (type: ResourceType<typeof openstack>, items: Pick<Interface, "extra" | "path">[]): Extras =>
    new Extras(
      type,
      openstack.schema(type),
      items.map((item) => extraSource(topology, item, item.path)),
      root,
    );
  return {
    machine: extras(
      INSTANCE,
      machines.map(({ extra, node }) => ({ extra, path: ["nodes", node] })),
    ),
    disk: extras(
      VOLUME,
      machines.flatMap((machine) => machine.disks),
    ),
    nic: extras(
      PORT,
      machines.flatMap((machine) => machine.interfaces),
    ),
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
  const nodes = machinesByNode(topology).map(([node, all]) => {
    const machines = all.filter(isEarly);
    return {
      node,
      machines,
      rows: machines.map((machine) => ({ key: String(machine.index), args: portArguments(context, machine) })),
    };
  });
  const everyCall = nodes.flatMap(({ rows }) => rows.map((row) => row.args));
  if (everyCall.length === 0) return new Map();
  const module = portsModule(everyCall, context.extras, dynamic);
  return new Map(
    nodes.flatMap(({ node, machines, rows }) => {
      const formerly = node.formerly.map((key) => `ports_${key}`);
      const comment = `The ports of ${node.key}, made first so that the cluster can be told their addresses`;
      const call = root.callEach(`ports_${node.key}`, module, rows, {
        comment,
        formerly,
        about: aboutMachines(machines),
      });
      return machines.map((machine): [string, Expr] => [machine.id, at(call, String(machine.index))]);
    }),
  );
}

export function lower(lowering: Lowering): void {
  const { topology, root } = lowering;
  const networks = new Map(topology.networks.map((network) => [network.key, network]));
  refuseExtras(lowering, "hosts", topology.hosts);
  refuseExtras(lowering, "pools", topology.pools);

  configure(lowering);
  const extras = machineExtras(lowering);
  const networkOutputs = lowerNetworks(lowering);
  const groupIds = lowerFirewalls(lowering);
  const dynamic = topology.machines.some(({ interfaces }) =>
    interfaces.some(
      (nic) => networks.get(nic.network)?.mode !== "existing" && FAMILIES.some((family) => nic[family].mode === "dhcp"),
    ),
  );
  const ports: PortContext = { topology, networks, networkOutputs, groupIds, extras: extras.nic };
  const early = lowerEarlyPorts(lowering, ports, dynamic);
  const firstBoot = lowering.guests({
    imageFlavour: "openstack",
    installDisk: "/dev/vda",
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
    clusterFloatingIp: ({ key, vip, floatingIp }) =>
      vip && floatingIp ? at(get(networkOutputs, "floating_ips"), key) : null,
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
  const nodes = machinesByNode(topology).map(([node, machines]) => {
    return {
      node,
      machines,
      rows: machines.map((machine) => ({ key: String(machine.index), args: argumentsOf(machine) })),
    };
  });
  // Without a boot disk or a port there is no instance to write.
  if (root.problems.some(({ rule, severity }) => rule === "platform-unsupported" && severity === "error")) return;
  const everyCall = nodes.flatMap(({ rows }) => rows.map((row) => row.args));
  const calls = new Map<string, Expr>();
  if (everyCall.length > 0) {
    const module = machineModule(everyCall, extras, dynamic);
    for (const { node, machines, rows } of nodes) {
      const pools = topology.pools.filter(({ key }) =>
        machines.some(({ disks }) => disks.some(({ pool }) => pool === key)),
      );
      const options = {
        comment: headed(nodeComment(node, machines), pools),
        about: aboutMachines(machines),
        formerly: node.formerly.map((key) => `node_${key}`),
      };
      calls.set(node.key, root.callEach(`node_${node.key}`, module, rows, options));
    }
  }
  const floats = topology.machines.some((machine) => machine.interfaces.some((nic) => nic.floatingIp));
  machineOutput(
    root,
    [...calls.values()],
    ["id", "addresses", ...(floats ? ["floating_ips"] : [])],
    "Each machine's id and addresses, by name.",
  );
  describe(root.guide, topology);

  firstBoot.follow((machine) => {
    const outputs = at(calls.get(machine.node) ?? map([]), String(machine.index));
    const nic = primaryInterface(topology, machine);
    const fixed = (own: Interface): Expr =>
      own.ipv4.address ? lift(own.ipv4.address) : at(at(get(outputs, "addresses"), own.id), 0);
    const address = !nic ? NULL : nic.floatingIp ? at(get(outputs, "floating_ips"), nic.id) : fixed(nic);
    return { address, instance: get(outputs, "instance") };
  });
}

export const { costs } = openstack;
