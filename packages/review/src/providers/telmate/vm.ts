import { type ArgumentEdit, type Cost, costing, live } from "@topoform/exporters/costs";
import type { Rules } from "../../rules.ts";
import { at } from "../../values.ts";
import { diskCosts, disksOf } from "./disks.ts";

const isStopped = (state: unknown): boolean => state === "stopped";

/** The provider restarts a VM that has pending changes, unless `automatic_reboot` forbids it. */
function restart({ resource: { before, after } }: ArgumentEdit, words: Omit<Cost, "effect">): Cost {
  if (isStopped(before.values.power_state) || isStopped(before.values.vm_state)) return { ...words, effect: "live" };
  return { ...words, effect: after.values.automatic_reboot === false ? "manual" : "restart" };
}

const LEFT_TO_YOU: Cost = {
  effect: "manual",
  reason: "automatic_reboot is off, so the change waits until you restart it",
};

function told(costs: Cost[]): Cost[] {
  return costs.some(({ effect }) => effect === "manual") ? [...costs, LEFT_TO_YOU] : costs;
}

const restarting =
  (words: Omit<Cost, "effect"> = {}) =>
  (edit: ArgumentEdit): Cost[] =>
    told([restart(edit, words)]);

function unlessPlugged(feature: string, words: Omit<Cost, "effect">): (edit: ArgumentEdit) => Cost[] {
  return (edit) =>
    `${edit.resource.before.values.hotplug}`.includes(feature)
      ? [{ ...words, effect: "live" }]
      : restarting(words)(edit);
}

export const power = ({ after }: ArgumentEdit): Cost =>
  isStopped(after) || after === false
    ? { effect: "restart", reason: "it shuts down" }
    : { effect: "live", reason: "it starts" };

const IP_CONFIGS = Array.from({ length: 16 }, (_, number) => `ipconfig${number}`).join(" ");

export const VM: Rules = {
  noun: "machine",
  kind: "machine",
  computed:
    "default_ipv4_address default_ipv6_address ssh_host ssh_port reboot_required current_node linked_vmid unused_disk",
  addresses: (values) => [at(values, "default_ipv4_address"), /\bip=([^,]+)/.exec(`${at(values, "ipconfig0")}`)?.[1]],
  vital: ["vm_state", "power_state"],
  disks: ({ values }) => disksOf(values),
  edits: {
    ...costing(
      null,
      `additional_wait agent_timeout automatic_reboot automatic_reboot_severity ci_wait clone_wait define_connection_info
      force_create guest_agent_ready_timeout oncreate os_type skip_ipv4 skip_ipv6 ssh_forward_ip ssh_private_key timeouts`,
    ),
    ...costing(
      { effect: "live" },
      "desc description hagroup hastate name onboot pool protection start_at_node_boot startup startup_shutdown tablet tags",
    ),
    ...costing(
      restarting(),
      `agent args balloon bios boot bootdisk cores cpu cpu_type efidisk hostpci hotplug kvm machine numa pci pcis qemu_os
      rng scsihw serial smbios sockets usb usbs vga`,
    ),
    ...costing(
      restarting({ reason: "its cloud-init settings change, so cloud-init runs again, with new SSH host keys" }),
      `cicustom cipassword ciupgrade ciuser nameserver searchdomain ${IP_CONFIGS}`,
    ),
    sshkeys: restarting({ reason: "its SSH keys change, which cloud-init reads when it next starts" }),
    ...costing((edit) => told(diskCosts(edit, (reason) => restart(edit, { reason }))), "disk disks"),
    ...costing(power, "vm_state power_state"),
    "cpu.*.cores": restarting({ label: "cores" }),
    memory: unlessPlugged("memory", { label: "memory", unit: "MiB" }),
    vcpus: unlessPlugged("cpu", { label: "vCPUs" }),
    network: unlessPlugged("network", { reason: "interfaces changed" }),
    target_node: ({ before, after }) => ({ effect: "live", reason: `it migrates from ${before} to ${after}` }),
    target_nodes: live("hosts, between which it may migrate,"),
  },
};
