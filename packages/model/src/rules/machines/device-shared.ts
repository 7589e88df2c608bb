import { byPlace } from "../support/causes.ts";
import { repeats } from "../support/repeats.ts";
import type { Rule } from "../support/rule.ts";
import { named } from "../support/words.ts";

export const deviceShared: Rule = {
  id: "device-shared",
  severity: "error",
  platforms: ["libvirt", "proxmox"],
  explanation:
    "One PCI address on one host is passed to two machines, and only the first can start. Give each its own in `machines`, or on Proxmox use a `mapping`, from which each machine gets a free device.",
  *check(scene) {
    const uses = scene.topology.machines
      .filter(({ devices }) => devices.length > 0)
      .flatMap((machine) => machine.devices.map(({ pci }) => ({ machine, pci })));
    const clashes = repeats(uses, ({ machine, pci }) => pci && `${machine.host} ${pci}`);
    for (const [path, hits] of byPlace(clashes, ([, { machine }]) => scene.pathOf(machine, "devices"))) {
      const [[first, { pci, machine }]] = hits;
      const machines = [first.machine, ...hits.map(([, again]) => again.machine)];
      const to = machines.every((other) => other === machine) ? `${machine.name} twice` : named(machines);
      yield {
        path,
        message: `The PCI device ${pci}${scene.hosts.size > 1 ? ` of host ${machine.host}` : ""} is passed to ${to}.`,
        machines,
      };
    }
  },
};
