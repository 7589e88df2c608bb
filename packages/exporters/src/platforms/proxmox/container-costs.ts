import {
  type ArgumentEdit,
  type Cost,
  costing,
  live,
  type ResourceCosts,
  remade,
  remadeBecause,
} from "../../changes/change.ts";
import type { PlanObject } from "../../plan/plan.ts";
import { blocksOf } from "../planned.ts";
import { shellWord } from "../shell.ts";
import { changes, vmId, wasRunning } from "./restarts.ts";

/** The provider restarts a container for an edit to any of these. */
const RESTARTING = "console device_passthrough environment_variables idmap memory network_interface";

function restart(label?: string, unit?: Cost["unit"]): (edit: ArgumentEdit) => Cost {
  return (edit) => ({ effect: wasRunning(edit) ? "restart" : "live", label, unit });
}

function byHand(what: string, remedy: string): Cost {
  return { effect: "manual", reason: `${what}, which the apply leaves to you: ${remedy}` };
}

function isVolume({ volume }: PlanObject): boolean {
  return !`${volume}`.startsWith("/");
}

function editedMount(id: string, old: PlanObject, mount: PlanObject): Cost[] {
  const { path, size, volume } = mount;
  const slot = `with the mpN that pct config ${id} shows`;
  if (Number.parseFloat(`${size}`) < Number.parseFloat(`${old.size}`))
    return [{ effect: "refused", reason: `${path} cannot shrink from ${old.size} to ${size}` }];
  const moves = volume !== old.volume && isVolume(old) && isVolume(mount);
  const told = isVolume(old) && isVolume(mount) ? ["size", "volume"] : [];
  const others = Object.keys({ ...old, ...mount }).filter(
    (field) => !told.includes(field) && (old[field] || null) !== (mount[field] || null),
  );
  return [
    told.length > 0 &&
      size !== old.size &&
      byHand(`${path} grows from ${old.size} to ${size}`, `run pct resize ${id} mpN ${size}, ${slot}`),
    moves &&
      byHand(
        `${path} moves to ${volume}`,
        `shut it down, and run pct move-volume ${id} mpN ${volume} --delete, ${slot}`,
      ),
    others.length > 0 && byHand(`${path} changes in ${others.join(", ")}`, "edit it under Resources in Proxmox"),
  ].filter((cost) => cost !== false);
}

/** An export ignores mount points, since the provider makes a container anew for nearly any edit to them. */
function mountPoints(edit: ArgumentEdit): Cost[] {
  const [old, next, id] = [blocksOf(edit.before), blocksOf(edit.after), vmId(edit)];
  const gone = old.filter(({ path }) => !next.some((mount) => mount.path === path));
  return [
    ...gone.map(({ path }) => byHand(`${path} is removed`, "detach it under Resources in Proxmox")),
    ...next.flatMap((mount) => {
      const earlier = old.find(({ path }) => path === mount.path);
      if (earlier) return editedMount(id, earlier, mount);
      const source = isVolume(mount) ? `${mount.volume}:${Number.parseInt(`${mount.size}`, 10)}` : mount.volume;
      const flags = `${mount.backup ? ",backup=1" : ""}${mount.read_only ? ",ro=1" : ""}${mount.replicate === false ? ",replicate=0" : ""}`;
      const setting = shellWord(`${source},mp=${mount.path}${flags}`);
      return byHand(
        `${mount.path} is added`,
        `run pct set ${id} --mpN ${setting}, with an mpN that pct config ${id} lacks`,
      );
    }),
  ];
}

function rootSize({ before, after }: ArgumentEdit): Cost {
  return Number(after) < Number(before)
    ? { effect: "refused", reason: `its first disk cannot shrink from ${before} GiB to ${after} GiB` }
    : { effect: "live", label: "first disk", unit: "GiB" };
}

/** Proxmox keeps new features for the next start. The provider sends them all, which takes more than a token. */
function features(edit: ArgumentEdit): Cost[] {
  const restarts = [...RESTARTING.split(" "), "started"].some((name) => changes(edit, name));
  const reason = "its features change, for which the apply needs the password of root@pam";
  if (!wasRunning(edit)) return [{ effect: "live", reason }];
  const left: Cost = { effect: "restart", reason: `the apply leaves the restart to you: pct reboot ${vmId(edit)}` };
  return [{ effect: "restart", reason }, ...(restarts ? [] : [left])];
}

function devices(edit: ArgumentEdit): Cost[] {
  const gone = blocksOf(edit.before)
    .map((_, at) => `dev${at}`)
    .slice(blocksOf(edit.after).length);
  const command = `pct set ${vmId(edit)} --delete ${gone.join(",")}`;
  const left: Cost = { effect: "manual", reason: `the provider cannot remove a device: first run ${command}` };
  return [restart("devices")(edit), ...(gone.length > 0 ? [left] : [])];
}

function resourcePool(edit: ArgumentEdit): Cost {
  const [pool, how] = edit.after === null ? [edit.before, "--delete"] : [edit.after, "--allow-move"];
  return byHand("its resource pool changes", `run pveum pool modify ${pool} --vms ${vmId(edit)} ${how} 1`);
}

/** What the provider does for an edit, in any configuration. */
export const CONTAINER_EDITS: ResourceCosts["edits"] = {
  ...costing(null, "timeout_clone timeout_create timeout_delete timeout_start timeout_update wait_for_ip"),
  ...costing({ effect: "live" }, "cpu description disk hook_script_file_id protection tags"),
  ...costing(restart(), `${RESTARTING} initialization operating_system`),
  features,
  start_on_boot: live("autostart"),
  startup: live("start order"),
  "cpu.*.cores": live("cores"),
  "disk.*.size": rootSize,
  "disk.*.mount_options": restart("mount options"),
  "memory.*.dedicated": restart("memory", "MiB"),
  "memory.*.swap": restart("swap", "MiB"),
  "initialization.*.hostname": restart("hostname"),
  "initialization.*.dns": restart("DNS"),
  "initialization.*.ip_config": restart("addresses"),
  "operating_system.*.type": restart("OS type"),
  network_interface: restart("interfaces"),
  device_passthrough: devices,
  started: ({ after }) => ({ effect: after ? "live" : "restart", reason: after ? "it starts" : "it shuts down" }),
};

/** The same in an export, which ignores what would cost a container its data. */
export const CONTAINER_COSTS: ResourceCosts = {
  noun: "container",
  disks: ({ values }) => [
    "@/",
    ...blocksOf(values.mount_point)
      .filter(isVolume)
      .map(({ path }) => `@${path}`),
  ],
  edits: {
    ...CONTAINER_EDITS,
    vm_id: remade("VM id"),
    unprivileged: remade("unprivileged"),
    template: remade("template"),
    clone: remade("clone"),
    node_name: ({ before, after }) =>
      remadeBecause(`it goes from ${before} to ${after}, and the provider cannot migrate a container`),
    pool_id: resourcePool,
    mount_point: mountPoints,
    "disk.*.datastore_id": (edit) =>
      byHand(
        `its first disk moves to ${edit.after}`,
        `shut it down, and run pct move-volume ${vmId(edit)} rootfs ${edit.after} --delete`,
      ),
    "operating_system.*.template_file_id": { effect: "new-only", reason: "template changed" },
    "initialization.*.user_account": { effect: "new-only", reason: "SSH keys or password changed" },
  },
};
