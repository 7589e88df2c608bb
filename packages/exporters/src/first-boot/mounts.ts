import { type Expr, lift, type Scope, text, type Value } from "../program/index.ts";

/** It formats only where blkid finds nothing at all (status 2), so running it again never costs data. */
const MOUNT_SCRIPT = `set -eu
device=$1 directory=$2 waited=0
until [ -b "$device" ]; do
  [ "$waited" -lt 300 ] || { echo "$device did not appear" >&2; exit 1; }
  sleep 1
  waited=$((waited + 1))
done
found=0
blkid -p "$device" >/dev/null || found=$?
if [ "$found" = 2 ]; then mkfs.ext4 -q "$device"; fi
uuid=$(blkid -p -s UUID -o value "$device")
[ -n "$uuid" ] || { echo "$device holds something other than a file system" >&2; exit 1; }
mkdir -p "$directory"
target=$(printf %s "$directory" | sed 's/ /\\\\040/g')
grep -q "^UUID=$uuid " /etc/fstab || printf 'UUID=%s %s auto defaults,nofail 0 2\\n' "$uuid" "$target" >>/etc/fstab
mountpoint -q "$directory" || mount "$directory"
`;

/**
 * One item of cloud-init's `bootcmd` that formats a blank disk and mounts it, before any file or package is written
 * there. Cloud-init's own `fs_setup` does not wait for a disk that is attached after boot.
 */
export function mountCommand(scope: Scope, id: Value, device: Value, directory: Value): Expr {
  const script = scope.local("mount_script", MOUNT_SCRIPT, {
    comment: "Waits for a disk, formats it only if it is blank, and mounts it.",
  });
  return lift(["cloud-init-per", "instance", text`mount-${id}`, "sh", "-c", script, "mount-disk", device, directory]);
}
