import { hasHosts } from "../../design/schema/schema.ts";
import type { Fix } from "../../problem.ts";
import type { Machine } from "../../resolve/topology.ts";
import { byPlace, named, type Rule, type RuleContext, repeats, set, suggest } from "../support/index.ts";

interface Use {
  machine: Machine;
  position: number;
}

/** A fix that drops these uses of devices, each from its own machine alone. */
function withdraw(context: RuleContext, title: string, uses: Use[]): Fix {
  const edits = byPlace(uses, ({ machine }) => [machine.id]).map(([, own]) => {
    const [{ machine }] = own;
    const kept = machine.devices.flatMap(({ pci, mapping }, position) =>
      own.some((use) => use.position === position) ? [] : [{ ...(pci && { pci }), ...(mapping && { mapping }) }],
    );
    const path =
      context.siblingsOf(machine).length === 1
        ? context.ownPath(machine, "devices")
        : ["nodes", machine.node, "machines", `${machine.index}`, "devices"];
    return set(path, kept);
  });
  return { ...suggest(title), edits };
}

export const deviceShared: Rule = {
  id: "device-shared",
  severity: "error",
  livedWith: true,
  on: hasHosts,
  explanation:
    "One PCI address on one host is passed to two machines, and only the first can start. Give each its own in `machines`, or, where the platform has them, use a `mapping`, from which each machine gets a free device.",
  *check(context) {
    const uses = context.topology.machines
      .filter(({ devices }) => devices.length > 0)
      .flatMap((machine) => machine.devices.map(({ pci }, position) => ({ machine, pci, position })));
    const clashes = repeats(uses, ({ machine, pci }) => pci && `${machine.host} ${pci}`);
    for (const [path, hits] of byPlace(clashes, ([, { machine }]) => context.pathOf(machine, "devices"))) {
      const [[first, { pci, machine }]] = hits;
      const machines = [first.machine, ...hits.map(([, again]) => again.machine)];
      const to = machines.every((other) => other === machine) ? `${machine.name} twice` : named(machines);
      yield {
        path,
        message: `The PCI device ${pci}${context.hosts.size > 1 ? ` of host ${machine.host}` : ""} is passed to ${to}.`,
        machines,
        fixes: [
          withdraw(
            context,
            `Pass it to ${first.machine.name} alone`,
            hits.map(([, again]) => again),
          ),
        ],
      };
    }
  },
};
