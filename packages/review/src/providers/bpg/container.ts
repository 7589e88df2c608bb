import { type ArgumentEdit, blocksOf, type Cost, costing, live } from "@topoform/exporters/costs";
import type { Rules } from "../../rules.ts";
import { guestLinks } from "./vm.ts";

function restart(words: Omit<Cost, "effect"> = {}): (edit: ArgumentEdit) => Cost {
  return ({ resource }) => ({ ...words, effect: resource.before.values.started === false ? "live" : "restart" });
}

export const CONTAINER: Rules = {
  noun: "container",
  kind: "machine",
  namedBy: ["initialization", "0", "hostname"],
  links: guestLinks,
  computed: "ipv4 ipv6",
  vital: ["mount_point", "disk.0.size", "started"],
  // A mount point that names a path is the host's own folder.
  disks: ({ values }) => [
    "@rootfs",
    ...blocksOf(values.mount_point).flatMap(({ volume }, position) =>
      `${volume}`.startsWith("/") ? [] : `@mp${position}`,
    ),
  ],
  alsoOnRemoval: ({ values }) =>
    values.protection ? [{ effect: "refused", reason: "it is protected, so the apply stops it and then fails" }] : [],
  edits: {
    ...costing(null, "timeout_clone timeout_create timeout_delete timeout_start timeout_update wait_for_ip"),
    ...costing(
      { effect: "live" },
      "cpu description disk features hook_script_file_id protection start_on_boot startup tags",
    ),
    ...costing(
      restart(),
      "console device_passthrough environment_variables idmap initialization memory mount_point network_interface operating_system",
    ),
    "cpu.*.cores": live("cores"),
    "disk.*.size": { effect: "live", label: "root disk", unit: "GiB" },
    "disk.*.mount_options": restart({ label: "mount options" }),
    "memory.*.dedicated": restart({ label: "memory", unit: "MiB" }),
    "initialization.*.hostname": restart({ label: "hostname" }),
    started: ({ after }) =>
      after ? { effect: "live", reason: "it starts" } : { effect: "restart", reason: "it shuts down" },
  },
};
