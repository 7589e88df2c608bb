import type { CloudInit, Machine } from "@topoform/model";
import { type Expr, fn, type RootBuilder, text, type Value, type Values } from "../program/index.ts";
import { type Credentials, login } from "./accounts.ts";
import type { Site } from "./contract.ts";
import { mergeDocuments, unlessEmpty } from "./documents.ts";
import { mountCommand } from "./mounts.ts";
import type { Placeholders } from "./placeholders.ts";
import { routerSteps, uplinkSteps } from "./router.ts";

/** The user-data for a cloud-config document. */
export function userDataText(document: Value): Expr {
  return text`#cloud-config\n${fn.yamlencode(document)}`;
}

/** The host name, and the user who may log in. */
export function identity(machine: Machine, user: string | null, credentials: Credentials): Values {
  const full = machine.name.replace(/[^A-Za-z0-9.-]+/g, "-").replace(/^[-.]+|[-.]+$/g, "") || "machine";
  const dot = full.indexOf(".");
  const hostname = full.slice(0, dot < 0 ? 63 : Math.min(dot, 63));
  const fqdn = dot < 0 ? undefined : full;
  return { hostname, fqdn, ...login(machine, user, credentials) };
}

const GUEST_AGENT: Values = {
  packages: ["qemu-guest-agent"],
  runcmd: [["systemctl", "start", "qemu-guest-agent"]],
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
  // A Windows image brings its own agent.
  const isLinux = machine.os === "linux" || machine.defaults < 2;
  const installsAgent = machine.agent && isLinux && !settings.packages.includes("qemu-guest-agent");
  return mergeDocuments(
    mounts(machine, context.root, context.site),
    installsAgent ? GUEST_AGENT : {},
    routerSteps(machine),
    context.site.configuresNetwork ? uplinkSteps(machine) : {},
    own,
    context.placeholders.document(settings.userData ?? {}, machine),
  );
}
