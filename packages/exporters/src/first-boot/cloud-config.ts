import type { CloudInit, Machine } from "@topoform/model";
import { type Expr, fn, type RootBuilder, text, type Value, type Values } from "../program/index.ts";
import type { Site } from "./contract.ts";
import { mergeDocuments, unlessEmpty } from "./documents.ts";
import { mountCommand } from "./mounts.ts";
import type { Placeholders } from "./placeholders.ts";

/** The user-data for a cloud-config document. */
export function userDataText(document: Value): Expr {
  return text`#cloud-config\n${fn.yamlencode(document)}`;
}

/** The host name, and the user who may log in. `keys` is null where the platform brings the key. */
export function identity(machine: Machine, user: string | null, keys: Expr | null): Values {
  const full = machine.name.replace(/[^A-Za-z0-9.-]+/g, "-").replace(/^[-.]+|[-.]+$/g, "") || "machine";
  const dot = full.indexOf(".");
  const hostname = full.slice(0, dot < 0 ? 63 : Math.min(dot, 63));
  const fqdn = dot < 0 ? undefined : full;
  // `user` renames the image's own user, who gets the platform's key.
  if (keys === null) return { hostname, fqdn, user: user ?? undefined };
  if (user === null) return { hostname, fqdn, ssh_authorized_keys: keys };
  const account = { name: user, shell: "/bin/bash", sudo: "ALL=(ALL) NOPASSWD:ALL", ssh_authorized_keys: keys };
  return { hostname, fqdn, users: [account] };
}

const GUEST_AGENT: Values = {
  packages: ["qemu-guest-agent"],
  runcmd: [["systemctl", "start", "qemu-guest-agent"]],
};

const FORWARDING_FILE = "/etc/sysctl.d/90-forwarding.conf";
const FORWARDING: Values = {
  write_files: [{ path: FORWARDING_FILE, content: "net.ipv4.ip_forward = 1\nnet.ipv6.conf.all.forwarding = 1\n" }],
  runcmd: [["sysctl", "-p", FORWARDING_FILE]],
};

function mounts(machine: Machine, root: RootBuilder, { diskPath }: Site): Values {
  const disks = machine.disks.slice(1).filter((disk) => disk.mount !== null);
  if (disks.length === 0) return {};
  // A parent directory first, or it would hide its children.
  disks.sort((a, b) => (a.mount?.length ?? 0) - (b.mount?.length ?? 0));
  return {
    bootcmd: diskPath ? disks.map((disk) => mountCommand(root, disk.id, diskPath(machine, disk), disk.mount)) : [],
  };
}

/** What a machine does at first boot, apart from its identity and its cluster: Topoform's steps, then the user's. */
export function firstBootSteps(
  machine: Machine,
  settings: CloudInit,
  context: { root: RootBuilder; site: Site; placeholders: Placeholders },
): Values {
  const fill = (value: string): Value => context.placeholders.text(value, machine);
  const files = settings.files.map(({ path, content, mode }) => ({
    path: fill(path),
    permissions: mode ?? undefined,
    content: fill(content),
  }));
  const own = {
    packages: unlessEmpty(settings.packages.map(fill)),
    write_files: unlessEmpty(files),
    runcmd: unlessEmpty(settings.commands.map(fill)),
  };
  return mergeDocuments(
    mounts(machine, context.root, context.site),
    machine.agent && !settings.packages.includes("qemu-guest-agent") ? GUEST_AGENT : {},
    machine.forwarding ? FORWARDING : {},
    own,
    context.placeholders.document(settings.userData ?? {}, machine),
  );
}
