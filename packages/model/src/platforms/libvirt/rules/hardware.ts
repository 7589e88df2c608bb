import { isAwaited } from "../../../core/resolve/interfaces.ts";
import type { Machine } from "../../../core/resolve/topology.ts";
import type { Flag, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachMachine, refuse, remove, set, suggest } from "../../../core/rules/support/index.ts";

function checkDisks(context: RuleContext, machine: Machine, flag: Flag): void {
  for (const { id, bus, slot, iothread, path } of machine.disks) {
    if (bus === "ide" && machine.libvirt.machine.includes("q35")) {
      flag([...path, "bus"], `has disk ${id} on IDE, which the machine type q35 lacks.`, {
        fixes: [
          suggest("Use SATA", set([...path, "bus"], "sata")),
          suggest("Use the machine type pc", set(context.ownPath(machine, "libvirt", "machine"), "pc")),
        ],
      });
    } else if (bus === "ide" && slot > 3) flag([...path, "slot"], `has disk ${id} in IDE slot ${slot}; the last is 3.`);
    if (iothread && bus === "scsi")
      refuse(
        flag,
        [...path, "iothread"],
        `has iothread on disk ${id}, which libvirt gives only to virtio disks.`,
        "warning",
      );
  }
}

function checkDevices(context: RuleContext, machine: Machine, flag: Flag): void {
  if (machine.secureBoot && machine.firmware === "uefi" && !machine.libvirt.machine.includes("q35")) {
    flag(context.pathOf(machine, "libvirt", "machine"), "has secure boot, which needs the machine type q35.", {
      fixes: [suggest("Use q35", set(context.ownPath(machine, "libvirt", "machine"), "q35"))],
    });
  }
  machine.usb.forEach(({ device, mapping }, position) => {
    if (device?.includes(":") || (device ?? mapping) === null) return;
    const path = [...context.pathOf(machine, "usb"), position];
    flag(path, `has the USB device ${device ?? mapping}. libvirt needs its vendor and product, such as 046d:c52b.`, {
      fixes: [suggest("Remove the device", remove(path))],
    });
  });
  for (const { network, path } of machine.interfaces.filter(isAwaited)) {
    if (context.networks.get(network)?.mode !== "bridge") continue;
    refuse(
      flag,
      [...path, "wait_for_address"],
      `waits for an address on ${network}, but libvirt knows only the leases that it gives itself.`,
    );
  }
}

export const hardware: RuleExtension = {
  extends: "platform-unsupported",
  explanation: "On libvirt, q35 has no IDE, secure boot needs q35, and a USB device goes by its vendor and product.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      checkDisks(context, machine, flag);
      checkDevices(context, machine, flag);
    }),
};
