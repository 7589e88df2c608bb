import { blocksOf, CONTAINER_EDITS } from "@topoform/exporters/costs";
import type { Rules } from "../../rules.ts";
import { guestLinks } from "./vm.ts";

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
    ...CONTAINER_EDITS,
    mount_point: ({ resource }) => ({ effect: resource.before.values.started === false ? "live" : "restart" }),
  },
};
