// What an export offers to its user's own code. The names and fields are documented, and the same on every platform.
import { type Interface, isAwaited, type Machine, type Topology } from "@topoform/model";
import type { ExportFile } from "./files.ts";
import { PLATFORM_EXPORTERS } from "./platforms/index.ts";
import { at, type Expr, fn, get, map, type Program, type Value, type Values } from "./program/index.ts";
import type { Local, Module } from "./program/program.ts";
import { callReference } from "./program/root.ts";
import { referenceTo } from "./program/scope.ts";
import { mainInterface } from "./reports/logins.ts";

/** The interface that the inventories name too, or else one whose address the apply learns. */
function addressedInterface(machine: Machine): Interface | undefined {
  const { interfaces } = machine;
  return (
    interfaces.find((nic) => nic.floatingIp) ?? mainInterface(machine) ?? interfaces.find(isAwaited) ?? interfaces[0]
  );
}

function machineFacts(machine: Machine) {
  const nic = addressedInterface(machine);
  const fixed = machine.interfaces
    .map(({ id, ipv4, ipv6 }) => [id, ipv4.address ?? ipv6.address] as const)
    .filter(([, address]) => address !== null);
  const reached = nic?.floatingIp || (nic?.ipv4.address ?? nic?.ipv6.address);
  return { node: machine.node, address: typeof reached === "string" ? reached : null, addresses: fixed };
}

function networkFacts({ networks }: Topology) {
  return networks.map(({ key, ipv4, ipv6, vlan, domain }) => {
    const gateway = (ipv4 ?? ipv6)?.gateway ?? null;
    return [key, { ipv4: ipv4?.cidr ?? null, ipv6: ipv6?.cidr ?? null, gateway, vlan, domain }] as const;
  });
}

/** What the design itself knows, for a program in any language to import. */
export function designFile(topology: Topology): ExportFile {
  const machines = topology.machines.map((machine) => {
    const facts = machineFacts(machine);
    return [machine.name, { ...facts, addresses: Object.fromEntries(facts.addresses) }];
  });
  const all = { machines: Object.fromEntries(machines), networks: Object.fromEntries(networkFacts(topology)) };
  return { path: "design.json", content: `${JSON.stringify(all, null, 2)}\n` };
}

function hasOutput({ outputs }: Module, name: string): boolean {
  return outputs.some((output) => output.name === name);
}

/** An address that only the apply learns, if the machine's module reports it. */
function learntAddress(machine: Machine, module: Module, outputs: Expr): Value {
  const nic = addressedInterface(machine);
  if (!nic) return null;
  const name = nic.floatingIp ? "floating_ips" : isAwaited(nic) ? "dhcp_addresses" : "addresses";
  if (!hasOutput(module, name)) return null;
  const found = at(get(outputs, name), nic.id);
  return fn.try(found.type.kind === "list" ? at(found, 0) : found, "");
}

/** The fields of each machine that come from its resources, by its id. */
function appliedFacts({ root }: Program, topology: Topology): Map<string | undefined, Values> {
  const { machineTypes } = PLATFORM_EXPORTERS[topology.platform];
  const machines = new Map(topology.machines.map((machine) => [machine.id, machine]));
  const facts = new Map<string | undefined, Values>();
  for (const each of root.body) {
    if (each.statement === "resource" && machineTypes.includes(each.type)) {
      // Where a machine has a UUID, its id is a number that each start changes.
      facts.set(each.about?.key, { instance: get(referenceTo(each), each.schema.fields.has("uuid") ? "uuid" : "id") });
    }
    if (each.statement !== "call" || !hasOutput(each.module, "instance")) continue;
    const call = callReference(each);
    for (const [key, id] of each.about?.keys ?? []) {
      const [machine, outputs] = [machines.get(id), at(call, key)];
      if (!machine) continue;
      const address = machineFacts(machine).address ?? learntAddress(machine, each.module, outputs);
      // An override file may take the machine out of its call.
      facts.set(id, { address, instance: fn.try(get(outputs, "instance"), "") });
    }
  }
  return facts;
}

/** The same as locals, with what the apply adds. */
export function designLocals(program: Program, topology: Topology): Local[] {
  const applied = appliedFacts(program, topology);
  const machines = topology.machines.map((machine): [string, Values] => {
    const facts = machineFacts(machine);
    return [machine.name, { ...facts, addresses: map(facts.addresses), ...applied.get(machine.id) }];
  });
  return [
    {
      statement: "local",
      name: "machines",
      comment: "For your own .tf files. What reads instance waits for the machine; it changes when that is built anew.",
      value: map(new Map(machines)),
    },
    { statement: "local", name: "networks", comment: "For your own .tf files.", value: map(networkFacts(topology)) },
  ];
}
