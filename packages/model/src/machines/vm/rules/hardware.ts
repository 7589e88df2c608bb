import { formatSize } from "../../../core/design/size.ts";
import { statedInterface } from "../../../core/resolve/interfaces.ts";
import type { Machine } from "../../../core/resolve/topology.ts";
import type { Flag, Rule, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { amount, eachMachine, refuse, remove, set, suggest } from "../../../core/rules/support/index.ts";
import { MiB } from "../../../core/values.ts";

function checkBoard(context: RuleContext, machine: Machine, flag: Flag): void {
  const { cpus, sockets, memory, minMemory } = machine;
  const at = (key: string) => context.pathOf(machine, key);
  if (cpus && sockets && cpus % sockets !== 0)
    refuse(flag, at("sockets"), `has ${cpus} vCPUs in all, which do not split evenly over ${sockets} sockets.`);
  if (memory && minMemory && minMemory > memory) {
    flag(at("min_memory"), `keeps at least ${amount(minMemory)} of memory, but has only ${amount(memory)}.`, {
      fixes: [suggest(`Make it ${amount(memory)}`, set(context.ownPath(machine, "min_memory"), formatSize(memory)))],
    });
  } else if (minMemory && minMemory % MiB !== 0)
    refuse(flag, at("min_memory"), `has a min_memory of ${amount(minMemory)}, which is not a whole number of MiB.`);
  if (machine.secureBoot && machine.firmware === "bios") {
    flag(at("secure_boot"), "has secure boot, which BIOS lacks.", {
      fixes: [suggest("Use UEFI", set(context.ownPath(machine, "firmware"), "uefi"))],
    });
  }
  machine.usb.forEach(({ device, mapping }, position) => {
    if ((device === null) !== (mapping === null)) return;
    const path = [...at("usb"), position];
    flag(path, "has a USB device that needs either a device or a mapping.", {
      fixes: [suggest("Remove it", remove(path))],
      unless: [path],
    });
  });
}

function checkDisks({ disks }: Machine, flag: Flag): void {
  for (const disk of disks) {
    const { id, bus, device, path } = disk;
    const first = disks.find((other) => other.device === device);
    if (first !== disk && !disk.extra?.interface && !first?.extra?.interface) {
      const free = Math.max(...disks.map(({ slot }) => slot)) + 1;
      flag([...path, "slot"], `has both ${first?.id} and ${id} at ${device}.`, {
        fixes: [suggest(`Put ${id} in slot ${free}`, set([...path, "slot"], free))],
      });
    }
    if (disk.ssd && bus === "virtio")
      refuse(flag, [...path, "ssd"], `has ssd on disk ${id}, which virtio cannot show.`);
    if (disk.iothread && (bus === "sata" || bus === "ide"))
      refuse(flag, [...path, "iothread"], `has iothread on disk ${id}, which ${bus} lacks.`);
  }
}

export const hardwareConflict: Rule = {
  id: "hardware-conflict",
  severity: "error",
  on: ({ isCloud }) => !isCloud,
  explanation:
    "A machine's hardware cannot be put together: vCPUs that do not split over the `sockets`, a `min_memory` above its memory, secure boot without UEFI, two drives in one slot, a slot that the bus lacks, `ssd` on virtio, or `iothread` on SATA or IDE.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      checkBoard(context, machine, flag);
      if (!machine.sharesKernel) checkDisks(machine, flag);
    }),
};

/** Without these a machine would lack something that it needs, or be less safe than the design says. */
const VITAL = ["drivers", "secure_boot", "tpm", "usb"] as const;
const TUNING = ["sockets", "min_memory", "video", "rng"] as const;
const DISK_TUNING = ["bus", "slot", "cache", "discard", "ssd", "iothread"] as const;

export const hardwareOnCloud: RuleExtension = {
  extends: "platform-unsupported",
  explanation: "On a cloud, the flavor and the image decide a machine's buses and devices.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      if (!context.platform.isCloud) return;
      const lost = (key: string): string =>
        `has ${key}, which on ${context.platform.title} the flavor or the image decides.`;
      for (const key of VITAL) if (settings[key]) refuse(flag, context.pathOf(machine, key), lost(key));
      for (const key of TUNING) if (settings[key]) refuse(flag, context.pathOf(machine, key), lost(key), "warning");
      machine.disks.forEach(({ path }, position) => {
        for (const key of DISK_TUNING)
          if (settings.disks?.[position]?.[key] !== undefined) refuse(flag, [...path, key], lost(key), "warning");
      });
      for (const nic of machine.interfaces)
        if (statedInterface(context.specOf(machine), nic).model)
          refuse(flag, [...nic.path, "model"], lost("model"), "warning");
    }),
};
