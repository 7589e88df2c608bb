// When the provider restarts a VM, and what it leaves to the operator.
import type { ArgumentEdit, Cost } from "../../changes/change.ts";
import type { PlannedResource, PlanObject, PlanValue } from "../../plan/plan.ts";
import { blocksOf } from "../planned.ts";

/** The arguments whose change makes the provider restart a VM, besides those of cloud-init. */
export const RESTARTING = `acpi agent audio_device bios boot_order cpu efi_disk hostpci keyboard_layout kvm_arguments
  machine memory numa operating_system rng scsi_hardware serial_device tablet_device tpm_state usb vga virtiofs
  watchdog`.split(/\s+/);

type Edit = Pick<ArgumentEdit, "resource" | "differs">;

export function vmId({ resource }: Edit): string {
  return `${resource.after.values.vm_id}`;
}

export function changes({ resource: { before, after }, differs }: Edit, name: string): boolean {
  return differs(before.values[name], after.values[name]);
}

export function wasRunning({ resource }: Edit): boolean {
  return resource.before.values.started !== false;
}

function mayRestart({ resource }: Edit): boolean {
  return resource.after.values.reboot_after_update !== false;
}

export function driveOf({ values }: PlannedResource): PlanObject | undefined {
  return blocksOf(values.initialization)[0];
}

/** The network settings that a VM's `initialization` block stands for, by Proxmox's names. */
export function networkSettings(vm: PlannedResource): Map<string, PlanValue> {
  const drive = driveOf(vm);
  const [dns] = blocksOf(drive?.dns);
  const settings = new Map<string, PlanValue>();
  for (const [position, nic] of blocksOf(drive?.ip_config).entries())
    if (blocksOf(nic.ipv4).length + blocksOf(nic.ipv6).length > 0) settings.set(`ipconfig${position}`, nic);
  if (Array.isArray(dns?.servers) && dns.servers.length > 0) settings.set("nameserver", dns.servers);
  if (dns?.domain) settings.set("searchdomain", dns.domain);
  return settings;
}

/** Whether this apply changes anything that takes a restart. A setting that is deleted by hand beforehand does not. */
export function needsRestart(edit: Edit): boolean {
  const { before, after } = edit.resource;
  const old = networkSettings(before);
  return (
    [...networkSettings(after)].some(([name, value]) => edit.differs(old.get(name), value)) ||
    edit.differs(driveOf(before)?.datastore_id, driveOf(after)?.datastore_id) ||
    RESTARTING.some((name) => changes(edit, name))
  );
}

/** Whether a disk grows or moves, for which a VM that needs a restart is stopped first, by the apply or by hand. */
function altersDisk({ resource: { before, after } }: Edit): boolean {
  return blocksOf(after.values.disk).some((disk) =>
    blocksOf(before.values.disk).some(
      (old) => old.interface === disk.interface && (old.size !== disk.size || old.datastore_id !== disk.datastore_id),
    ),
  );
}

/** The provider stops a VM without an agent by cutting its power. The export lets it stop only an adopted one so. */
export function powerCut(edit: Edit, reason = "it is stopped"): Cost | null {
  const { before, after } = edit.resource;
  if (!after.adopted || blocksOf(before.values.agent)[0]?.enabled) return null;
  return {
    effect: "manual",
    reason: `${reason}, and without a guest agent the apply would cut its power: first run qm shutdown ${vmId(edit)}`,
  };
}

/** The cost of a change that reaches the guest when it next starts, whether or not this apply sees to that. */
export function atNextStart(edit: Edit, words: Omit<Cost, "effect">): Cost[] {
  if (!wasRunning(edit)) return [{ ...words, effect: "live" }];
  const cost: Cost = { ...words, effect: "restart" };
  const restarts = needsRestart(edit) && (mayRestart(edit) || altersDisk(edit));
  if (restarts) return [cost, powerCut(edit, "it restarts") ?? []].flat();
  if (edit.resource.after.values.started === false) return [cost];
  return [cost, { effect: "restart", reason: `the apply leaves the restart to you: qm reboot ${vmId(edit)}` }];
}

/** The cost of a change that the provider makes only to a stopped VM. It fails if it may not stop this one. */
export function whileStopped(edit: Edit, reason: string): Cost {
  if (!wasRunning(edit)) return { effect: "live", reason };
  if (mayRestart(edit)) return powerCut(edit, reason) ?? { effect: "restart", reason };
  return { effect: "manual", reason: `${reason}, and the apply may not stop it: first run qm shutdown ${vmId(edit)}` };
}

/** The provider never deletes some settings. It finds them again at every apply, and takes that for an edit. */
export function leftBehind(edit: Edit, what: string, settings: string[]): Cost {
  const command = `qm set ${vmId(edit)} --delete ${settings.join(",")}`;
  return { effect: "manual", reason: `the provider cannot remove ${what}: first run ${command}` };
}
