import type { Machine } from "./topology.ts";

/** Groups that cloud images have with no user of the same name. `useradd` fails on these unless it makes no group. */
export const IMAGE_GROUPS = new Set(
  "adm admin audio cdrom dialout dip disk docker floppy input kvm lxd netdev operator plugdev render src ssh staff sudo tape users video voice wheel".split(
    " ",
  ),
);

/** Whether only a cloud-config can make the user, and not a platform's own setting for it. */
export function needsOwnAccount(machine: Machine, user: string | null): boolean {
  return machine.defaults >= 2 && machine.os === "linux" && IMAGE_GROUPS.has(user ?? "");
}

/** The keys in an item of `ssh_keys`. One that comes from a file may hold several, and comments. */
export function keyLines(text: string): string[] {
  return text.split(/[\r\n]+/).flatMap((line) => (line.trim().startsWith("#") ? [] : line.trim() || []));
}
