import {
  type ArgumentEdit,
  blocksOf,
  OPENSTACK_COSTS as COSTS,
  type Cost,
  costing,
  type Finding,
  type PlanObject,
} from "@topoform/exporters/costs";
import type { Plan, Resource } from "../../plan.ts";
import type { Rules } from "../../rules.ts";
import { at, listOf } from "../../values.ts";

const isBoot = (device: PlanObject): boolean => !device.boot_index && device.source_type !== "blank";

/** What Nova deletes with an instance, and a boot volume that it made, which no later instance boots from. */
function lostWith({ block_device }: PlanObject): string[] {
  const devices = blocksOf(block_device);
  const lost = devices.flatMap((device, position) => {
    if (device.source_type === "volume" || device.guest_format === "swap") return [];
    return isBoot(device) ? "@root" : `@block_device.${position}`;
  });
  return devices.some(isBoot) ? lost : ["@root", ...lost];
}

function rebuild(label: string): (edit: ArgumentEdit) => Cost[] {
  return () => [
    { effect: "data-loss", label, lostDisks: ["@root"] },
    { effect: "data-loss", reason: "Nova rebuilds it, which erases its root disk" },
  ];
}

export const INSTANCE: Rules = {
  ...COSTS.openstack_compute_instance_v2,
  kind: "machine",
  links: (values) => [
    at(values, "id"),
    ...listOf(at(values, "network")).map((nic) => at(nic, "port")),
    ...listOf(at(values, "block_device")).map((device) => at(device, "source_type") === "volume" && at(device, "uuid")),
  ],
  computed: "access_ip_v4 access_ip_v6 all_metadata all_tags created updated",
  vital: ["image_id", "image_name", "power_state"],
  addresses: (values) => listOf(at(values, "network")).map((nic) => at(nic, "fixed_ip_v4")),
  disks: ({ values }) => lostWith(values),
  alsoOnRemoval: ({ values }) =>
    blocksOf(values.block_device).some(
      (device) =>
        device.source_type !== "volume" && device.destination_type === "volume" && !device.delete_on_termination,
    )
      ? [
          {
            effect: "data-loss",
            reason: "a volume that Nova made for it stays in the project, outside the state, and is not attached again",
          },
        ]
      : [],
  edits: {
    ...COSTS.openstack_compute_instance_v2.edits,
    ...costing({ effect: "restart", label: "flavor" }, "flavor_name flavor_id"),
    ...costing(rebuild("image"), "image_id image_name"),
    personality: rebuild("personality"),
    ...costing({ effect: "live" }, "admin_pass security_groups"),
    ...costing(null, "timeouts"),
  },
};

const SHARED_VOLUME = COSTS.openstack_blockstorage_volume_v3;

export const VOLUME: Rules = {
  ...SHARED_VOLUME,
  kind: "disk",
  partOf: ["machine"],
  links: (values) => [at(values, "id"), ...listOf(at(values, "attachment")).map((each) => at(each, "instance_id"))],
  computed: "attachment",
  vital: ["size"],
  disks: () => ["@"],
  edits: {
    ...SHARED_VOLUME.edits,
    timeouts: null,
    size: (edit) => {
      const { before, after } = edit.resource;
      const reason = `disk ${after.values.name} ${edit.before} GiB → ${edit.after} GiB`;
      if (Number(edit.after) < Number(edit.before))
        return { effect: "refused", reason: `${reason}: a volume cannot shrink` };
      const isStuck = blocksOf(before.values.attachment).length > 0 && !after.values.enable_online_resize;
      return isStuck
        ? { effect: "refused", reason: `${reason}: it is attached, so set enable_online_resize` }
        : { effect: "live", reason };
    },
  },
};

/** A volume that exists apart from its instance still goes with it, if `delete_on_termination` says so. */
export function* terminated(
  { resources }: Plan,
  nameOf: (resource: Resource) => string,
): Generator<[Resource, Finding]> {
  const volumes = new Map(
    resources
      .filter(({ type }) => type.startsWith("openstack_blockstorage_volume_v"))
      .map((each) => [at(each.before, "id"), each]),
  );
  for (const instance of resources) {
    if (instance.type !== "openstack_compute_instance_v2" || !["delete", "replace"].includes(instance.action)) continue;
    for (const [position, device] of listOf(at(instance.before, "block_device")).entries()) {
      if (at(device, "source_type") !== "volume" || !at(device, "delete_on_termination")) continue;
      const volume = volumes.get(at(device, "uuid"));
      const name = volume ? nameOf(volume) : `${nameOf(instance)}-block_device.${position}`;
      yield [
        instance,
        {
          effect: "data-loss",
          reason: `Nova deletes disk ${name} with it, as delete_on_termination says`,
          lostDisks: [name],
        },
      ];
    }
  }
}
