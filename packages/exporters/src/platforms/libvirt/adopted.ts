// The provider cannot update a domain, and one that it made anew would lose its UUID, its NVRAM and whatever else the
// design does not hold. So an adopted domain is only kept in the state, and its edits are left to virsh.
import type { Machine } from "@topoform/model";
import { mebibytes, type Values } from "../../program/index.ts";
import { adoption, knownMac } from "../adopted.ts";
import type { Lowering } from "../platform.ts";
import { addressOf } from "./machine-arguments.ts";
import { libvirt } from "./provider.ts";

const WHY =
  "The provider cannot change a domain without defining it anew, so edits are made with virsh. Never -replace it.";

/** Declares an adopted machine, and gives its row of the `machines` output. */
export function adoptMachine({ topology, root }: Lowering, machine: Machine): [string, Values] {
  const { name, cpus, memory, autostart, running, interfaces, host } = machine;
  const [label, options] = adoption(topology, machine, undefined, WHY);
  const size = memory === null ? {} : { memory: mebibytes(memory), memory_unit: "MiB" };
  root.resource(libvirt, "libvirt_domain", label, {
    ...options,
    alias: host === topology.libvirt.firstHost ? null : host,
    args: { name, type: machine.libvirt.type, vcpu: cpus, ...size, running, autostart },
    ignore: ["*"],
    protect: () => machine.protect,
  });
  return [name, { address: addressOf(machine, topology), macs: interfaces.map(knownMac) }];
}
