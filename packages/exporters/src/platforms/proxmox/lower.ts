import { at, type Expr, get, lift, t } from "../../program/index.ts";
import { addressOutput, awaitsAddress, callNode, everyCall, machineOutput, nodeComment } from "../common.ts";
import { refuseExtras } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { primaryInterface } from "../primary-interface.ts";
import { privileges } from "./access.ts";
import { adoptGuest } from "./adopted.ts";
import { ADOPTED_CONTAINER } from "./adopted-container.ts";
import { ADOPTED_VM } from "./adopted-vm.ts";
import { lowerFirewalls, switchFirewallOn } from "./firewalls.ts";
import { describe } from "./guide.ts";
import { lowerImages } from "./images.ts";
import { isVnet, pathInGuest } from "./names.ts";
import { nodeCalls } from "./nodes.ts";
import { proxmox } from "./provider.ts";
import { lowerNetworks } from "./sdn.ts";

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
  refuseExtras(lowering, "hosts");
  refuseExtras(lowering, "pools");
  const firstBoot = lowering.guests({
    imageFlavour: "nocloud",
    nicName: (machine, nic) => `eth${machine.interfaces.indexOf(nic)}`,
    diskPath: (_, disk) => pathInGuest(disk),
    lacksDhcpv6: true,
  });
  const images = lowerImages(lowering, firstBoot);
  const [vnets, groups] = [lowerNetworks(lowering), lowerFirewalls(lowering)];
  const firewallSwitch = switchFirewallOn(lowering);
  const networks = new Map(topology.networks.map((network) => [network.key, network]));
  const context = { ...lowering, firstBoot, images, networks };

  const nodes = nodeCalls(context);
  const ownNetworks = topology.networks.filter(isVnet);
  const ownFirewalls = topology.firewalls.filter((each) => !each.existing);
  const calls = new Map<string, Expr>();
  for (const { table, module } of nodes) {
    const { node, machines } = table;
    // Bridges and security groups go by name, so no reference says that they must come first.
    const nics = machines.flatMap((machine) => machine.interfaces);
    const dependsOn = [
      ...(ownNetworks.some(({ key }) => nics.some((nic) => nic.network === key)) ? [vnets] : []),
      ...(ownFirewalls.some(({ key }) => nics.some((nic) => nic.firewalls.includes(key))) ? [groups] : []),
      ...(nics.some((nic) => nic.firewalls.length > 0) ? [firewallSwitch] : []),
    ];
    calls.set(node.key, callNode(root, "node", module, table, { comment: nodeComment(node, machines), dependsOn }));
  }
  const tables = nodes.map(({ table }) => table);
  machineOutput(
    root,
    [...calls.values()],
    ["vm_id", "host", "interfaces"],
    "Each machine's id, host and addresses, by name.",
    topology.machines
      .filter(({ adopted }) => adopted)
      .map((each) => adoptGuest(context, each, each.container ? ADOPTED_CONTAINER : ADOPTED_VM)),
  );
  addressOutput(
    root,
    tables.flatMap(({ node, machines }) => (awaitsAddress(machines) && calls.get(node.key)) || []),
  );

  const needed = privileges(context);
  const snippets = everyCall(tables).some((args) => args.snippet_datastore);
  configure(lowering, snippets || needed.some(({ needs }) => needs === "ssh"));
  describe(root.guide, topology, needed, snippets);
  firstBoot.follow((machine) => {
    const nic = primaryInterface(topology, machine);
    const outputs = at(calls.get(machine.node) ?? lift(null), String(machine.index));
    return { address: lift(nic?.ipv4.address ?? nic?.ipv6.address ?? null), instance: get(outputs, "instance") };
  });
}

export const { costs } = proxmox;
