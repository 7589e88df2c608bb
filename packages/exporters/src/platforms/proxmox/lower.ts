import type { Machine } from "@topoform/model";
import { at, type Expr, Extras, get, lift, t } from "../../program/index.ts";
import type { SchemaNode } from "../../program/schema.ts";
import { aboutMachines, extraSource, machineOutput, machinesByNode, nodeComment } from "../common.ts";
import { refuseExtras } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { primaryInterface } from "../primary-interface.ts";
import { privileges } from "./access.ts";
import { lowerFirewalls, switchFirewallOn } from "./firewalls.ts";
import { describe } from "./guide.ts";
import { lowerImages } from "./images.ts";
import { type MachineContext, type MachineExtras, machineArguments } from "./machine-arguments.ts";
import { machineModule, VM } from "./machine-module.ts";
import { isVnet, pathInGuest } from "./names.ts";
import { proxmox } from "./provider.ts";
import { lowerNetworks } from "./sdn.ts";

function machineExtras({ topology, root }: Lowering): MachineExtras {
  const { machines } = topology;
  const schema = proxmox.schema(VM);
  const block = (name: string, items: Machine["disks" | "interfaces"][number][]): Extras => {
    const sources = items.map((item) => extraSource(topology, item, item.path));
    return new Extras(`${VM}.${name}`, schema.fields.get(name) as SchemaNode, sources, root);
  };
  const sources = machines.map((machine) => extraSource(topology, machine, ["nodes", machine.node]));
  return {
    machine: new Extras(VM, schema, sources, root),
    disk: block(
      "disk",
      machines.flatMap((machine) => machine.disks),
    ),
    nic: block(
      "network_device",
      machines.flatMap((machine) => machine.interfaces),
    ),
  };
}

function configure({ topology, root }: Lowering, ssh: boolean): void {
  const { endpoint, insecure } = topology.proxmox;
  const fromEnvironment = endpoint === null ? " By default, PROXMOX_VE_ENDPOINT." : "";
  const sshUser = (): Expr =>
    root.input("ssh_user", t.string, "The user that uploads files to the hosts by SSH.", { default: "root" });
  root.configure(
    proxmox,
    {
      endpoint: root.input("endpoint", t.string, `The URL of the Proxmox API.${fromEnvironment}`, {
        default: endpoint,
      }),
      insecure: root.input("insecure", t.bool, "Whether to accept a certificate that cannot be verified.", {
        default: insecure,
      }),
      ssh: ssh ? { agent: true, username: sshUser() } : null,
    },
    { comment: "Credentials come from the environment: see README.md." },
  );
}

export function lower(lowering: Lowering): void {
  const { topology, root } = lowering;
  refuseExtras(lowering, "hosts", topology.hosts);
  refuseExtras(lowering, "pools", topology.pools);
  const firstBoot = lowering.guests({
    imageFlavour: "nocloud",
    installDisk: "/dev/sda",
    nicName: (machine, nic) => `eth${machine.interfaces.indexOf(nic)}`,
    diskPath: (_, disk) => pathInGuest(disk),
    lacksDhcpv6: true,
  });
  const images = lowerImages(lowering, firstBoot);
  const [vnets, groups] = [lowerNetworks(lowering), lowerFirewalls(lowering)];
  const firewallSwitch = switchFirewallOn(lowering);
  const networks = new Map(topology.networks.map((network) => [network.key, network]));
  const context: MachineContext = { ...lowering, firstBoot, images, networks, extras: machineExtras(lowering) };

  const nodes = machinesByNode(topology).map(([node, machines]) => {
    const rows = machines.map((machine) => ({ key: String(machine.index), args: machineArguments(context, machine) }));
    return { node, machines, rows };
  });
  const everyCall = nodes.flatMap(({ rows }) => rows.map((row) => row.args));
  const calls = new Map<string, Expr>();
  if (everyCall.length > 0) {
    const module = machineModule(everyCall, context.extras, images.shared);
    const [ownNetworks, ownFirewalls] = [
      topology.networks.filter(isVnet),
      topology.firewalls.filter((each) => !each.existing),
    ];
    for (const { node, machines, rows } of nodes) {
      // Bridges and security groups go by name, so no reference says that they must come first.
      const nics = machines.flatMap((machine) => machine.interfaces);
      const dependsOn = [
        ...(ownNetworks.some(({ key }) => nics.some((nic) => nic.network === key)) ? [vnets] : []),
        ...(ownFirewalls.some(({ key }) => nics.some((nic) => nic.firewalls.includes(key))) ? [groups] : []),
        ...(nics.some((nic) => nic.firewalls.length > 0) ? [firewallSwitch] : []),
      ];
      const formerly = node.formerly.map((key) => `node_${key}`);
      const options = { comment: nodeComment(node, machines), about: aboutMachines(machines), formerly, dependsOn };
      calls.set(node.key, root.callEach(`node_${node.key}`, module, rows, options));
    }
  }
  machineOutput(
    root,
    [...calls.values()],
    ["vm_id", "host", "interfaces"],
    "Each machine's id, host and addresses, by name.",
  );

  const needed = privileges(context);
  const snippets = everyCall.some((args) => args.snippet_datastore);
  configure(lowering, snippets || needed.some(({ needs }) => needs === "ssh"));
  describe(root.guide, topology, needed, snippets);
  firstBoot.follow((machine) => {
    const nic = primaryInterface(topology, machine);
    const outputs = at(calls.get(machine.node) ?? lift(null), String(machine.index));
    return { address: lift(nic?.ipv4.address ?? nic?.ipv6.address ?? null), instance: get(outputs, "instance") };
  });
}

export const { costs } = proxmox;
