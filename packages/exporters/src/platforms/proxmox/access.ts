import { isInIsoFolder, type Machine, needsOwnAccount, ROOT_ONLY } from "@topoform/model";
import { builtMachines } from "../adopted.ts";
import type { MachineContext } from "./guest.ts";
import { needsNetworkSnippet } from "./machine-arguments.ts";

/** A setting that an API token is not enough for, and the nodes that have it. */
export interface Privilege {
  needs: "ssh" | "root";
  setting: string;
  nodes: string[];
}

/** Which of the design's settings need SSH to the hosts, and which the root password. */
export function privileges(context: Omit<MachineContext, "extras">): Privilege[] {
  const snippet = (machine: Machine): boolean => machine.cloudInit !== null && context.firstBoot.needsUserData(machine);
  const mounts = (machine: Machine): boolean => machine.disks.some((disk) => disk.mount);
  const own = ({ cloudInit: init }: Machine): boolean =>
    Boolean(init && (init.userData || init.packages.length + init.commands.length + init.files.length > 0));
  const causes: [Privilege["needs"], string, (machine: Machine) => unknown][] = [
    ["ssh", "cloud_init", own],
    ["ssh", "mount", (machine) => snippet(machine) && mounts(machine)],
    ["ssh", "cluster", (machine) => snippet(machine) && machine.cluster],
    ["ssh", "forwarding", (machine) => snippet(machine) && machine.forwarding],
    ["ssh", "agent", (machine) => snippet(machine) && machine.agent],
    ["ssh", "user", (machine) => snippet(machine) && needsOwnAccount(machine, context.firstBoot.user)],
    ["ssh", "routes", (machine) => needsNetworkSnippet(context, machine)],
    ["ssh", "an image in the ISO folder", ({ disks: [boot] }) => boot?.image && isInIsoFolder(boot.image)],
    ["root", "pin", (machine) => machine.pin],
    ["root", "hugepages", (machine) => machine.hugepages],
    ["root", "devices by PCI address", (machine) => machine.devices.some((device) => device.pci)],
  ];
  for (const [, words, applies] of ROOT_ONLY) causes.push(["root", words, applies]);
  return causes
    .map(([needs, setting, applies]) => ({
      needs,
      setting,
      nodes: [
        ...new Set(
          builtMachines(context.topology)
            .filter(applies)
            .map((machine) => machine.node),
        ),
      ],
    }))
    .filter(({ nodes }) => nodes.length > 0);
}
