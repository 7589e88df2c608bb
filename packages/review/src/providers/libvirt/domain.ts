import {
  blocksOf,
  LIBVIRT_COSTS as COSTS,
  type Cost,
  costing,
  live,
  memberOf,
  type PlannedResource,
} from "@topoform/exporters/costs";
import type { Resource } from "../../plan.ts";
import type { Rules } from "../../rules.ts";
import { at, isUnsettled, type Json, listOf } from "../../values.ts";

/** The volumes of a domain's disks, or else of its CD-ROMs and read-only drives: by path, or as `pool/name`. */
export function drivesOf(values: Json, writable: boolean): Json[] {
  const early = listOf(at(values, "disk")).flatMap((disk) => [at(disk, "volume_id"), at(disk, "file")]);
  const late = listOf(at(values, "devices", "disks"))
    .filter((disk) => (at(disk, "device") !== "cdrom" && !at(disk, "read_only")) === writable)
    .flatMap((disk) => {
      const source = at(disk, "source");
      // Until 0.9.1, a source named its pool and volume, or its file, directly.
      const volume = typeof at(source, "volume") === "string" ? source : at(source, "volume");
      const file = at(source, "file", "file") ?? at(source, "block", "dev") ?? at(source, "file");
      return [volume && `${at(volume, "pool")}/${at(volume, "volume")}`, typeof file === "string" && file];
    });
  return [...(writable ? early : [at(values, "cloudinit"), at(values, "coreos_ignition")]), ...late].filter(Boolean);
}

/** The names and ids of the networks that a domain is plugged into. */
export function networksOf(values: Json): Json[] {
  return [
    ...listOf(at(values, "network_interface")).flatMap((nic) => [at(nic, "network_id"), at(nic, "network_name")]),
    ...listOf(at(values, "devices", "interfaces")).map((nic) => at(nic, "source", "network", "network")),
  ].filter(Boolean);
}

/** Whether the apply leaves a domain's process alone. Release 0.9 restarts it for any update, and 0.8 for none. */
export function keepsRunning({ action, before }: Resource): boolean {
  return action === "none" || (action === "update" && at(before, "network_interface") !== undefined);
}

/** Undefining a domain leaves its volumes, and deletes the state of an emulated TPM. */
function undefining({ values }: PlannedResource): Cost[] {
  const tpms = [...blocksOf(values.tpm), ...blocksOf(memberOf(values.devices ?? null, "tpms"))];
  return tpms.length > 0
    ? [{ effect: "unknown", reason: "its TPM may be wiped, with any key that unlocks its disks" }]
    : [];
}

const REDEFINED = { effect: "restart", reason: "its domain is defined anew, which in itself costs no disk" } as const;

const COMMON = {
  noun: "machine",
  kind: "machine",
  replaced: "restart",
  links: (values) => [...drivesOf(values, true), ...drivesOf(values, false)],
  alsoOnRemoval: undefining,
} satisfies Rules;

/** In 0.8, which replaces a domain for most edits and sends few of the others. */
export const EARLY_DOMAIN: Rules = {
  ...COMMON,
  alsoOnReplace: ({ values }) => [
    REDEFINED,
    ...(values.running === false ? [] : [{ ...REDEFINED, reason: "the provider cuts its power, without a shutdown" }]),
  ],
  addresses: (values) => listOf(at(values, "network_interface")).flatMap((nic) => listOf(at(nic, "addresses"))),
  alsoOnUpdate: ({ resource }) =>
    resource.before.values.running === false ? [{ effect: "live", reason: "any update starts it" }] : [],
  edits: {
    ...costing(null, "qemu_agent timeouts network_interface.*.wait_for_lease"),
    ...costing(
      ({ path, after }) => ({
        effect: "new-only",
        reason: `${path} ${isUnsettled(after) ? "may change, but" : "changes"} only in the state: the provider never sends it`,
      }),
      "arch boot_device console disk emulator filesystem graphics initrd kernel machine metadata network_interface tpm video",
    ),
    ...costing(live("DHCP entry"), "network_interface.*.addresses network_interface.*.hostname"),
    running: ({ after }) =>
      after ? null : { effect: "manual", reason: "the provider never stops it: use virsh shutdown" },
    autostart: live("autostart"),
    memory: { effect: "restart", label: "memory", unit: "MiB" },
    vcpu: { effect: "restart", label: "vCPUs" },
    cloudinit: { effect: "new-only", reason: "its cloud-init drive is swapped, and read only under a new instance-id" },
  },
};

const UNITS = { b: "B", bytes: "B", k: "KiB", kib: "KiB", m: "MiB", mib: "MiB", g: "GiB", gib: "GiB" } as const;

/** In 0.9, which stops a domain and defines it again for any edit. */
export const DOMAIN: Rules = {
  ...COSTS.libvirt_domain,
  ...COMMON,
  computed: "uuid",
  alsoOnReplace: (resource, subject) => [REDEFINED, ...(COSTS.libvirt_domain.alsoOnReplace?.(resource, subject) ?? [])],
  unlisted: "restart",
  alsoOnUpdate: () => [
    { effect: "restart", reason: "the provider stops it for any update, and defines it again over the same disks" },
  ],
  edits: {
    ...COSTS.libvirt_domain.edits,
    memory: ({ resource: { before, after }, differs }) => {
      const name = `${after.values.memory_unit ?? "kib"}`.toLowerCase() as keyof typeof UNITS;
      const unit = differs(before.values.memory_unit, after.values.memory_unit) ? undefined : UNITS[name];
      return { effect: "restart", replaces: true, label: "memory", unit };
    },
  },
};
