import { IMAGE_GROUPS, type Machine, needsOwnAccount } from "@topoform/model";
import type { Expr, Value, Values } from "../program/index.ts";
import { isMapping, mergeDocuments } from "./documents.ts";

/** The users that the distributions' cloud images come with. */
const IMAGE_USERS = ["almalinux", "alpine", "arch", "centos", "debian", "fedora", "opensuse", "rocky", "ubuntu"];

/** How the account that may log in proves itself. `keys` is null where the platform brings the key. */
export interface Credentials {
  keys: Expr | null;
  password: Expr | null;
}

/** The user who may log in. */
export function login(machine: Machine, user: string | null, { keys, password }: Credentials): Values {
  const ssh_authorized_keys = keys ?? undefined;
  if (machine.os === "windows" && machine.defaults >= 2 && (user ?? password) !== null) {
    const passwd = password ?? undefined;
    return { users: [{ name: user ?? "Administrator", groups: "Administrators", passwd, ssh_authorized_keys }] };
  }
  const usualPassword = password && { password, chpasswd: { expire: false } };
  if (user === null) return { ssh_authorized_keys, ...usualPassword };
  const group = needsOwnAccount(machine, user) ? { no_user_group: true } : null;
  // `user` renames the image's own user, who gets the platform's key.
  if (keys === null) return { user: group ? { name: user, ...group } : user, ...usualPassword };
  const account = { name: user, shell: "/bin/bash", sudo: "ALL=(ALL) NOPASSWD:ALL", ssh_authorized_keys };
  return { users: [{ ...account, ...group, ...(password && { plain_text_passwd: password, lock_passwd: false }) }] };
}

function listIn(value: Value | undefined): readonly Value[] {
  return Array.isArray(value) ? value : [];
}

function nameOf(entry: Value): Value | undefined {
  return isMapping(entry) ? entry.name : entry;
}

/** One entry for each user: of two with one name, cloud-init would drop most of the second. */
function mergedUsers(users: readonly Value[]): Value[] {
  return [...new Set(users.map(nameOf))].map((name) => {
    const entries = users.filter((entry) => nameOf(entry) === name).filter(isMapping);
    return entries.length > 0 ? mergeDocuments(...entries) : (name ?? null);
  });
}

/** `USER:GROUP` for each user that first boot is sure to have. */
function owners(machine: Machine, user: string | null, entries: Value[]): Map<string, string> {
  const image = machine.disks[0]?.image;
  const hint = `${image?.key} ${image?.url?.split("/").at(-1) ?? image?.name}`.toLowerCase();
  const usual = user === null ? IMAGE_USERS.filter((name) => hint.includes(name)) : [user];
  const found = new Map(usual.map((name) => [name, `${name}:${IMAGE_GROUPS.has(name) ? "users" : name}`]));
  for (const entry of entries) {
    const {
      name,
      primary_group: group,
      no_user_group: hasNone,
    } = isMapping(entry) ? entry : ({ name: entry } as Values);
    if (typeof name === "string")
      found.set(name, `${name}:${typeof group === "string" ? group : hasNone ? "users" : name}`);
  }
  return found;
}

/** A file in a home waits for its user: written first, it would leave the home to root. */
function inItsHome(file: Value, known: Map<string, string>): Value {
  if (!isMapping(file) || typeof file.path !== "string") return file;
  const owner = known.get(/^\/home\/([^/]+)\//.exec(file.path)?.[1] ?? "");
  return owner ? mergeDocuments({ owner, defer: true }, file) : file;
}

/** A whole cloud-config, with each user in it once and owning the files in their home. */
export function withSettledAccounts(document: Values, machine: Machine, user: string | null): Values {
  if (machine.defaults < 2) return document;
  const users = mergedUsers(listIn(document.users));
  const files = listIn(document.write_files);
  const known = machine.os === "linux" ? owners(machine, user, users) : new Map<string, string>();
  return {
    ...document,
    ...(users.length > 0 && { users }),
    ...(files.length > 0 && { write_files: files.map((file) => inItsHome(file, known)) }),
  };
}
