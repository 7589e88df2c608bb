import {
  type ArgumentEdit,
  atNextStart,
  blocksOf,
  PROXMOX_COSTS as COSTS,
  type Cost,
  costing,
  diskCosts,
  type PlanObject,
  type PlanValue,
  whileStopped,
} from "@topoform/exporters/costs";
import type { Rules } from "../../rules.ts";
import { at, type Json, listOf, NOT_YET_KNOWN } from "../../values.ts";

const SHARED = COSTS.proxmox_virtual_environment_vm;
const SNIPPETS = ["user", "vendor", "meta", "network"].map((kind) => `${kind}_data_file_id`);

/** A VM id is unique in its cluster. */
export function guestLinks(values: Json): Json[] {
  const id = at(values, "vm_id") || at(values, "container_id");
  return id ? [`guest ${id}`] : [];
}

export function snippetsOf(values: Json): Json[] {
  return SNIPPETS.map((name) => at(values, "initialization", 0, name)).filter(Boolean);
}

/** An export gives each disk its id as a serial number. */
const nameOf = (disk: PlanObject): string => `${disk.serial || disk.interface}`;

/** Proxmox deletes only the volumes that a VM owns: not a host's device, nor a volume of another VM. */
function isOwned({ path_in_datastore: path }: PlanObject, vm: PlanValue | undefined): boolean {
  if (typeof path !== "string") return true;
  const owner = /(?:vm|base)-(\d+)-[^/]*$/.exec(path)?.[1];
  return !path.startsWith("/") && (owner === undefined || typeof vm !== "string" || owner === vm);
}

/** A new block inherits `path_in_datastore` from the one that stood at its place in the list, and so gets its volume. */
function inherits(disk: PlanObject, old: PlanObject, { differs }: ArgumentEdit): boolean {
  const isFresh = !old.path_in_datastore || disk.file_id || disk.import_from;
  return (
    !isFresh && !differs(old.path_in_datastore, disk.path_in_datastore) && !differs(old.datastore_id, disk.datastore_id)
  );
}

function leaving(disk: PlanObject, heir: PlanObject | undefined, { resource }: ArgumentEdit): Cost {
  const name = nameOf(disk);
  if (heir) {
    return {
      effect: "manual",
      reason: `disk ${name} is unplugged, and comes back as ${heir.interface} with its data: first unmount it`,
    };
  }
  if (!isOwned(disk, resource.before.values.id))
    return { effect: "live", reason: `disk ${name} is detached, and stays with its owner` };
  const reason = `disk ${name} removed: it is detached, and Proxmox deletes it with the VM`;
  return { effect: "data-loss", reason, lostDisks: [`@${name}`] };
}

function doubled(disk: PlanObject, heir: PlanObject): Cost {
  const reason = `the new disk ${heir.interface} gets the volume of ${disk.interface}, whose place in the list it takes, and writing to both ruins it: put the new block last`;
  return { effect: "data-loss", reason, lostDisks: [`@${nameOf(disk)}`] };
}

function disks(edit: ArgumentEdit): Cost[] {
  const [old, next] = [blocksOf(edit.before), blocksOf(edit.after)];
  const isAt = (disk: PlanObject) => (other: PlanObject) => !edit.differs(disk.interface, other.interface);
  const vital = next.flatMap((disk) => [disk.interface, disk.size, disk.datastore_id]);
  if ([edit.after, vital].flat().includes(NOT_YET_KNOWN)) {
    return [{ effect: "unknown", reason: "its disks are not known until the apply, which may remove one" }];
  }
  const added = next.filter((disk) => !old.some(isAt(disk)));
  const harms = old.flatMap((disk) => {
    const heir = added.find((each) => inherits(each, disk, edit));
    if (!next.some(isAt(disk))) return leaving(disk, heir, edit);
    return heir ? doubled(disk, heir) : [];
  });
  // The shared table takes a new serial number for another disk, which holds only if there was one before.
  const named = (disk: PlanObject): PlanObject => {
    const earlier = old.find(isAt(disk));
    return {
      ...disk,
      file_format: null,
      serial: earlier && !(earlier.serial && disk.serial) ? nameOf(earlier) : nameOf(disk),
    };
  };
  const staying = old.filter((disk) => next.some(isAt(disk)));
  const renumbered = next.filter((disk) =>
    staying.some((each) => isAt(disk)(each) && Boolean(each.serial) !== Boolean(disk.serial)),
  );
  return [
    ...harms,
    ...renumbered.flatMap((disk) => atNextStart(edit, { reason: `disk ${disk.interface}: serial changed` })),
    ...diskCosts({ ...edit, before: staying.map(named), after: next.map(named) }).filter(({ replaces }) => !replaces),
  ];
}

/** For edits that the provider answers with a restart, though the shared table, made for exports, does not see them. */
function restarting(reason: string): (edit: ArgumentEdit) => Cost[] {
  return ({ resource: { before, after } }) => {
    if (before.values.started === false) return [{ effect: "live", reason }];
    const left: Cost = {
      effect: "restart",
      reason: `the apply leaves the restart to you: qm reboot ${after.values.vm_id}`,
    };
    return [{ effect: "restart", reason }, ...(after.values.reboot_after_update === false ? [left] : [])];
  };
}

/** The provider spares the restart if the VM hot-plugs that, and `isPlugged` holds for each field that changes. */
function plugged(
  block: "cpu" | "memory",
  path: string,
  isPlugged: (field: string, from: number, to: number) => boolean,
) {
  return (edit: ArgumentEdit): Cost[] => {
    const { before, after } = edit.resource;
    const [[old = {}], [next = {}]] = [blocksOf(before.values[block]), blocksOf(after.values[block])];
    const words = block === "cpu" ? { label: "hot-plugged vCPUs" } : { label: path, unit: "MiB" as const };
    const isHot =
      new RegExp(`${block}|^1$`).test(`${after.values.hotplug}`) &&
      Object.keys(next).every(
        (field) => !edit.differs(old[field], next[field]) || isPlugged(field, Number(old[field]), Number(next[field])),
      );
    return isHot ? [{ effect: "live", ...words }] : atNextStart(edit, words);
  };
}

const grows = (field: string, from: number, to: number): boolean => !field.includes("hugepages") && to > from;

export const VM: Rules = {
  ...SHARED,
  kind: "machine",
  links: (values) => [...guestLinks(values), ...snippetsOf(values)],
  addresses: (values) => [
    ...listOf(at(values, "initialization", 0, "ip_config")).map((nic) => at(nic, "ipv4", 0, "address")),
    ...listOf(at(values, "ipv4_addresses")).flatMap(listOf),
  ],
  vital: ["started", "template"],
  computed: "ipv4_addresses ipv6_addresses mac_addresses network_interface_names",
  // A clone has its template's disks, which the state lists only if the configuration does.
  disks: ({ values }) => {
    const all = blocksOf(values.disk);
    const owned = all.filter((disk) => isOwned(disk, values.id)).map((disk) => `@${nameOf(disk)}`);
    return owned.length === 0 && blocksOf(values.clone).length > 0 ? ["@boot"] : owned;
  },
  alsoOnRemoval: ({ values }) =>
    values.protection ? [{ effect: "refused", reason: "it is protected, so the apply stops it and then fails" }] : [],
  alsoOnUpdate: ({ resource: { before, after } }, costs) =>
    costs.some(({ effect }) => effect === "restart") &&
    after.values.reboot_after_update !== false &&
    !blocksOf(before.values.agent)[0]?.enabled
      ? [{ effect: "restart", reason: "it has no guest agent enabled, so the provider cuts its power to stop it" }]
      : [],
  edits: {
    ...SHARED.edits,
    ...costing(null, "timeout_move_disk"),
    disk: disks,
    template: (edit) =>
      edit.after
        ? whileStopped(edit, "it becomes a template, for good")
        : { effect: "refused", reason: "a template cannot become a VM again" },
    "memory.*.dedicated": plugged("memory", "memory", grows),
    "memory.*.floating": plugged("memory", "least memory", grows),
    "cpu.*.hotplugged": plugged("cpu", "vCPUs", (field) => field === "hotplugged"),
    ...costing(restarting("its guest agent's settings change"), "agent agent.*.wait_for_ip"),
    ...costing(
      restarting("its user, password or keys change, so cloud-init runs again, with new SSH host keys"),
      "initialization.*.user_account",
    ),
    ...costing(
      restarting("its cloud-init settings change"),
      ["upgrade", ...SNIPPETS].map((name) => `initialization.*.${name}`).join(" "),
    ),
    ...costing((edit) => atNextStart(edit, { reason: "its NUMA nodes change" }), "numa.*.cpus numa.*.memory"),
  },
};
