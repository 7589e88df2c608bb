import type { Fix } from "../../problem.ts";
import type { Machine } from "../../resolve/topology.ts";
import { byPlace } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import { repeats } from "../support/repeats.ts";
import type { Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { named } from "../support/words.ts";

interface Use {
  machine: Machine;
  position: number;
}

/** A fix that drops these uses of devices, each from its own machine alone. */
function withdraw(scene: Scene, title: string, uses: Use[]): Fix {
  const edits = byPlace(uses, ({ machine }) => [machine.id]).map(([, own]) => {
    const [{ machine }] = own;
    const kept = machine.devices.flatMap(({ pci, mapping }, position) =>
      own.some((use) => use.position === position) ? [] : [{ ...(pci && { pci }), ...(mapping && { mapping }) }],
    );
    const path =
      scene.siblingsOf(machine).length === 1
        ? scene.ownPath(machine, "devices")
        : ["nodes", machine.node, "machines", `${machine.index}`, "devices"];
    return set(path, kept);
  });
  return { ...suggest(title), edits };
}

export const deviceShared: Rule = {
  id: "device-shared",
  severity: "error",
  platforms: ["libvirt", "proxmox"],
  explanation:
    "One PCI address on one host is passed to two machines, and only the first can start. Give each its own in `machines`, or on Proxmox use a `mapping`, from which each machine gets a free device.",
  *check(scene) {
    const uses = scene.topology.machines
      .filter(({ devices }) => devices.length > 0)
      .flatMap((machine) => machine.devices.map(({ pci }, position) => ({ machine, pci, position })));
    const clashes = repeats(uses, ({ machine, pci }) => pci && `${machine.host} ${pci}`);
    for (const [path, hits] of byPlace(clashes, ([, { machine }]) => scene.pathOf(machine, "devices"))) {
      const [[first, { pci, machine }]] = hits;
      const machines = [first.machine, ...hits.map(([, again]) => again.machine)];
      const to = machines.every((other) => other === machine) ? `${machine.name} twice` : named(machines);
      yield {
        path,
        message: `The PCI device ${pci}${scene.hosts.size > 1 ? ` of host ${machine.host}` : ""} is passed to ${to}.`,
        machines,
        fixes: [
          withdraw(
            scene,
            `Pass it to ${first.machine.name} alone`,
            hits.map(([, again]) => again),
          ),
        ],
      };
    }
  },
};
