import type { Machine } from "@topoform/model";
import type { Guests, MachineOutputs, Site } from "../../first-boot/index.ts";
import { at, type Expr, get, type Module, type RootBuilder } from "../../program/index.ts";
import {
  aboutMachines,
  addressOutput,
  awaitsAddress,
  everyCall,
  machineOutput,
  machinesByNode,
  type NodeTable,
  nodeComment,
  nodeTable,
} from "../common.ts";
import type { Lowering } from "../platform.ts";
import { linkTo } from "../udev.ts";
import { adoptMachine } from "./adopted.ts";
import { serialOf } from "./disks.ts";
import { libvirtExtras } from "./extras.ts";
import { writeGuide } from "./guide.ts";
import { hostArguments, hostComment, hostModule } from "./host-module.ts";
import { callOptions, connectHosts, type HostSite } from "./hosts.ts";
import { reportLimits } from "./limits.ts";
import { addressOf, type MachineContext, machineArguments } from "./machine-arguments.ts";
import { machineModule } from "./machine-module.ts";
import { libvirt } from "./provider.ts";

const SITE: Site = {
  imageFlavour: "nocloud",
  nicName: (machine, nic) => `eth${machine.interfaces.indexOf(nic)}`,
  // A guest names its disks in the order that it finds them, whatever the domain calls them.
  diskPath: (_, disk) => linkTo(disk.bus, serialOf(disk)),
};

/** Calls the host module for each host in use, and gives the calls by host key. */
function callHosts(root: RootBuilder, sites: HostSite[], context: Omit<MachineContext, "hosts">): Map<string, Expr> {
  const calls = sites.map((site) => ({ site, args: hostArguments(site, context) }));
  const module = hostModule(
    sites,
    calls.map(({ args }) => args),
    context,
  );
  // OpenTofu warns of a provider handed to a module that has no resource.
  const manages = module.body.some(({ statement }) => statement === "resource");
  return new Map(
    calls.map(({ site, args }) => {
      const { name, formerly, providers } = callOptions(site, "host", []);
      const options = { comment: hostComment(site, context.topology), formerly, providers: manages ? providers : {} };
      return [site.host.key, root.call(name, module, args, options)];
    }),
  );
}

/** A node's machines on one host: one module call, since a call has one provider. */
interface Batch extends NodeTable {
  site: HostSite;
}

function batchesOf(sites: HostSite[], context: MachineContext): Batch[] {
  const on = ({ host }: HostSite, all: Machine[]) => all.filter((machine) => machine.host === host.key);
  return machinesByNode(context.topology)
    .flatMap(([node, all]) =>
      sites.map((site) => ({
        site,
        ...nodeTable(node, on(site, all), (machine) => machineArguments(machine, context)),
      })),
    )
    .filter(({ machines }) => machines.length > 0);
}

function callMachines(lowering: Lowering, sites: HostSite[], context: MachineContext, guests: Guests): void {
  const { root, topology } = lowering;
  if (topology.machines.length === 0) return;
  const tables = batchesOf(sites, context);
  let module: Module | undefined;
  const instances = new Map<Machine, Expr>();
  const calls = tables.map(({ node, site, machines, rows }) => {
    const { name, formerly, providers } = callOptions(
      site,
      `node_${node.key}`,
      node.formerly.map((key) => `node_${key}`),
    );
    module ??= machineModule(everyCall(tables), context);
    const comment = nodeComment(node, machines);
    const call = root.callEach(name, module, rows, { formerly, providers, comment, about: aboutMachines(machines) });
    for (const machine of machines) instances.set(machine, at(call, String(machine.index)));
    return call;
  });
  const adopted = topology.machines.filter((each) => each.adopted).map((each) => adoptMachine(lowering, each));
  machineOutput(
    root,
    calls,
    ["address", "macs"],
    "Each machine's static address, if it has one, and its MACs.",
    adopted,
  );
  addressOutput(
    root,
    calls.filter((_, at) => awaitsAddress(tables[at]?.machines ?? [])),
  );
  guests.follow((machine): MachineOutputs => {
    const outputs = instances.get(machine) as Expr;
    return { address: addressOf(machine, context.topology), instance: get(outputs, "instance") };
  });
}

export function lower(lowering: Lowering): void {
  const { topology, root } = lowering;
  const guests = lowering.guests(SITE);
  const sites = connectHosts(root, topology);
  const context = { topology, guests, extras: libvirtExtras(lowering) };
  const hosts = callHosts(root, sites, context);
  callMachines(lowering, sites, { ...context, hosts }, guests);
  reportLimits(lowering, guests);
  writeGuide(root.guide, topology, sites);
}

export const { costs } = libvirt;
