import { isFileTree } from "../../../core/resolve/archives.ts";
import { isAwaited } from "../../../core/resolve/interfaces.ts";
import type { Machine } from "../../../core/resolve/topology.ts";
import { configuresItself } from "../../../core/rules/support/guests.ts";
import type { Flag, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachMachine, refuse, remove, set, suggest } from "../../../core/rules/support/index.ts";
import type { Bus } from "../../../core/values.ts";
import { CONTAINER_SYSTEMS, VM_SYSTEMS } from "../blocks.ts";

const SLOTS: Record<Bus, number> = { ide: 4, sata: 6, virtio: 16, scsi: 31 };

function checkSlots(context: RuleContext, machine: Machine, flag: Flag): void {
  const { disks, proxmox } = machine;
  const drives = [
    ...(proxmox.cdDrive ? [["cd_drive", proxmox.cdSlot, "CD drive"] as const] : []),
    ...(configuresItself(machine) ? [["cloud_init_drive", proxmox.cloudInitSlot, "cloud-init drive"] as const] : []),
  ];
  const taken = new Map(disks.map(({ id, device }) => [device, `disk ${id}`]));
  const freeSlot = (bus: Bus): number | undefined =>
    Array.from({ length: SLOTS[bus] }, (_, slot) => slot).find(
      (slot) => !taken.has(`${bus}${slot}`) && !drives.some(([, at]) => at === `${bus}${slot}`),
    );
  for (const [key, slot, noun] of drives) {
    const [other, free] = [taken.get(slot), freeSlot("sata")];
    const fixes =
      free === undefined
        ? []
        : [suggest(`Use sata${free}`, set(context.ownPath(machine, "proxmox", key), `sata${free}`))];
    if (other)
      flag(context.pathOf(machine, "proxmox", key), `has both its ${noun} and ${other} at ${slot}.`, { fixes });
    else if (key === "cd_drive" && Number(slot.slice("scsi".length)) > 13)
      flag(context.pathOf(machine, "proxmox", key), `has its CD drive at ${slot}; the provider stops at scsi13.`, {
        fixes,
      });
    taken.set(slot, `its ${noun}`);
  }
  for (const { id, bus, slot, path, extra } of disks.length > context.platform.limits.disks ? [] : disks) {
    if (slot < SLOTS[bus] || extra?.interface) continue;
    const free = freeSlot(bus);
    flag([...path, "slot"], `has disk ${id} at ${bus}${slot}, and that bus ends at ${bus}${SLOTS[bus] - 1}.`, {
      fixes: free === undefined ? [] : [suggest(`Put it in slot ${free}`, set([...path, "slot"], free))],
    });
  }
}

function checkVm(context: RuleContext, machine: Machine, flag: Flag): void {
  const { disks, proxmox, cpus } = machine;
  const at = (key: string) => context.pathOf(machine, "proxmox", key);
  checkSlots(context, machine, flag);
  if (
    proxmox.scsiController !== "virtio-scsi-single" &&
    disks.some(({ bus, iothread }) => bus === "scsi" && iothread)
  ) {
    flag(at("scsi_controller"), `has iothread on a SCSI disk, which Proxmox ignores on ${proxmox.scsiController}.`, {
      severity: "warning",
      fixes: [
        suggest(
          "Use virtio-scsi-single",
          set(context.ownPath(machine, "proxmox", "scsi_controller"), "virtio-scsi-single"),
        ),
      ],
    });
  }
  if (proxmox.onlineCpus && cpus && proxmox.onlineCpus > cpus)
    refuse(flag, at("online_cpus"), `plugs in ${proxmox.onlineCpus} vCPUs, but has ${cpus}.`);
  if (proxmox.hotplug.includes("memory") && !proxmox.numa)
    refuse(flag, at("numa"), "hot-plugs memory, which needs numa.");
  if (!machine.agent && machine.interfaces.some(isAwaited)) {
    flag(context.pathOf(machine, "agent"), "waits for an address, which Proxmox learns only from the guest agent.", {
      fixes: [suggest("Turn the agent on", set(context.ownPath(machine, "agent"), true))],
    });
  }
  if (machine.iso && machine.drivers) {
    const says = `has both an ISO and drivers, and the provider manages one CD drive. ${machine.drivers.key} is fetched, and goes in once you remove iso. To have both at once, add a drive in Proxmox.`;
    flag(context.pathOf(machine, "drivers"), says, { severity: "note" });
  }
}

function checkSystem(context: RuleContext, machine: Machine, flag: Flag): void {
  const { container, proxmox, disks } = machine;
  const path = context.pathOf(machine, "proxmox", "os_type");
  const own = context.ownPath(machine, "proxmox", "os_type");
  const [systems, noun] = container ? [CONTAINER_SYSTEMS, "container"] : [VM_SYSTEMS, "virtual machine"];
  const fixes = systems.slice(0, container ? 3 : 1).map((system) => suggest(`It runs ${system}`, set(own, system)));
  if (proxmox.osType === null) {
    const template = disks[0]?.image;
    if (template && isFileTree(template))
      flag(path, `needs proxmox.os_type: the name of ${template.key} does not tell its distribution.`, {
        fixes,
        unless: [path],
      });
  } else if (!systems.includes(proxmox.osType)) {
    flag(path, `is a ${noun}, whose os_type is one of ${systems.join(", ")}.`, { fixes });
  } else if (proxmox.osType === "unmanaged") {
    flag(path, "is unmanaged, so Proxmox sets no host name, resolver or SSH key in it.", { severity: "note" });
  }
}

function checkLimits(context: RuleContext, machine: Machine, flag: Flag): void {
  const { container, interfaces, cpus, usb } = machine;
  if (usb.length > 4) flag(context.pathOf(machine, "usb"), `has ${usb.length} USB devices; the provider takes 4.`);
  if (!container) return;
  if (interfaces.length > 10)
    flag(context.pathOf(machine, "interfaces"), `has ${interfaces.length} interfaces; a container takes 10.`);
  if ((cpus ?? 0) > 128) flag(context.pathOf(machine, "cpus"), `has ${cpus} vCPUs; a container takes 128.`);
}

function checkLost(context: RuleContext, machine: Machine, flag: Flag): void {
  for (const { network, firewalls, proxmox, path } of machine.interfaces) {
    const place = [...path, "proxmox", "firewall"];
    if (firewalls.length > 0 && !proxmox.firewall) {
      flag(place, `has firewalls on ${network}, which filter nothing while its firewall is off.`, {
        fixes: [suggest("Turn it on", remove(place))],
      });
    }
    if ((machine.container || machine.suitsWindows) && context.networks.get(network)?.routes.length)
      flag(path, `gets none of the routes of ${network}: Proxmox gives them only to Linux virtual machines.`, {
        severity: "warning",
      });
  }
  const [root] = machine.disks;
  if (machine.container && root && !root.proxmox.backup)
    refuse(
      flag,
      [...root.path, "proxmox", "backup"],
      "is a container, whose first disk is in every backup.",
      "warning",
    );
}

function extending(rule: string, test: typeof checkVm, explanation?: string): RuleExtension {
  return {
    extends: rule,
    explanation,
    check: (context) => eachMachine(context, (machine, flag) => test(context, machine, flag)),
  };
}

export const hardware: RuleExtension[] = [
  extending(
    "hardware-conflict",
    (context, machine, flag) => machine.container || checkVm(context, machine, flag),
    "Proxmox has 4 IDE, 6 SATA, 16 virtio and 31 SCSI slots, which the CD and cloud-init drives share.",
  ),
  extending("value-invalid", checkSystem),
  extending("platform-limit", checkLimits, "A container there takes 10 interfaces and 128 vCPUs."),
  extending("platform-unsupported", checkLost, "Containers and Windows get no static routes there."),
];
