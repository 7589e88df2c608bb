import { type ArgumentEdit, type Cost, type ResourceCosts, remade, remadeBecause } from "../../changes/change.ts";
import { blocksOf } from "../planned.ts";
import { atNextStart, driveOf, leftBehind, networkSettings, vmId, whileStopped } from "./restarts.ts";

/** Proxmox makes the instance id from a hash of what it gives cloud-init. */
const RUNS_AGAIN = "cloud-init runs again, with new SSH host keys";

function networkSetting(label: string): (edit: ArgumentEdit) => Cost[] {
  return (edit) => {
    const kept = networkSettings(edit.resource.after);
    const gone = [...networkSettings(edit.resource.before).keys()].filter((setting) => !kept.has(setting));
    return [
      ...atNextStart(edit, { label }),
      ...atNextStart(edit, { reason: RUNS_AGAIN }),
      ...(gone.length > 0 ? [leftBehind(edit, "an address or a DNS setting", gone)] : []),
    ];
  };
}

/** The machine's link to a snippet is never updated, since that would replace the machine. */
function snippetLink(kind: "user" | "network"): (edit: ArgumentEdit) => Cost | null {
  return (edit) => {
    if (edit.before === null)
      return { effect: "new-only", reason: kind === "user" ? "cloud-init settings added" : "routes added" };
    const remedy = `keep a setting that needs one, or first run qm set ${vmId(edit)} --delete cicustom`;
    const reason = `it could not start again without its ${kind} snippet: ${remedy}`;
    return edit.after === null ? { effect: "refused", reason } : null;
  };
}

/** A snippet's link is ignored only within a block that exists: one that arrives with its drive replaces the machine. */
function cloudInitDrive(edit: ArgumentEdit): Cost {
  const [[old], [drive]] = [blocksOf(edit.before), blocksOf(edit.after)];
  if (!drive) {
    const settings = [`${old?.interface ?? "ide2"}`, "cicustom", "ciuser", "sshkeys"];
    return leftBehind(edit, "its cloud-init drive", [...settings, ...networkSettings(edit.resource.before).keys()]);
  }
  if (old) return whileStopped(edit, "cloud-init drive changed");
  const snippet = Object.entries(drive).some(([name, value]) => name.endsWith("_file_id") && value !== null);
  if (snippet) return remadeBecause("it gains a cloud-init drive with a snippet");
  return whileStopped(edit, "cloud-init drive added");
}

/** Proxmox's own user data holds the VM's name. A snippet stays as it was written. */
export function renaming(edit: ArgumentEdit): Cost[] {
  const drive = driveOf(edit.resource.after);
  if (!drive || drive.user_data_file_id) return [{ effect: "live", label: "name" }];
  return [...atNextStart(edit, { label: "name" }), ...atNextStart(edit, { reason: RUNS_AGAIN })];
}

export const CLOUD_INIT_EDITS: ResourceCosts["edits"] = {
  initialization: cloudInitDrive,
  "initialization.*.type": remade("cloud-init type"),
  "initialization.*.meta_data_file_id": remade("meta-data snippet"),
  "initialization.*.vendor_data_file_id": remade("vendor-data snippet"),
  "initialization.*.user_account": ({ before, after }) =>
    blocksOf(before).length === blocksOf(after).length
      ? { effect: "new-only", reason: "user or SSH keys changed" }
      : null,
  "initialization.*.user_data_file_id": snippetLink("user"),
  "initialization.*.network_data_file_id": snippetLink("network"),
  "initialization.*.dns": networkSetting("DNS"),
  "initialization.*.ip_config": networkSetting("addresses"),
  "initialization.*.ip_config.*.ipv4.*.address": networkSetting("IPv4 address"),
  "initialization.*.ip_config.*.ipv6.*.address": networkSetting("IPv6 address"),
  "initialization.*.ip_config.*.ipv4.*.gateway": networkSetting("IPv4 gateway"),
  "initialization.*.ip_config.*.ipv6.*.gateway": networkSetting("IPv6 gateway"),
};
