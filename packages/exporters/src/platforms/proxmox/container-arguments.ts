import { type Container, type Disk, type Machine, MiB } from "@topoform/model";
import type { Extras, Values } from "../../program/index.ts";
import { disksInOrder, wholeGib } from "../limits.ts";
import { guestValues, type MachineContext, nicValues, resolverValues } from "./guest.ts";
import { imageFile } from "./images.ts";
import { datastore } from "./names.ts";

export interface ContainerContext extends MachineContext {
  /** The `extra` of the disks but the first, which go into other blocks. */
  mountExtras: Extras;
}

function mountValues(context: ContainerContext, machine: Machine, { bindMounts }: Container): Values[] {
  const volume = (disk: Disk): Values => ({
    path: disk.mount,
    source: datastore(context.topology, disk.pool),
    size_gib: wholeGib(context, machine, disk),
    backup: disk.proxmox.backup,
    replicate: disk.proxmox.replicate && null,
    ...context.mountExtras.valuesOf(disk.extra),
  });
  return [
    ...disksInOrder(machine).slice(1).map(volume),
    ...bindMounts.map(({ source, mount, readOnly }) => ({ path: mount, source, read_only: readOnly || null })),
  ];
}

/** The arguments of the container module for one container. */
export function containerArguments(context: ContainerContext, machine: Machine, container: Container): Values {
  const { topology, firstBoot, images, extras } = context;
  const root = machine.disks[0] as Disk;
  const { nesting, keyctl, fuse, mknod } = container;
  return {
    ...guestValues(context, machine),
    ...resolverValues(context, machine),
    swap_mib: container.swap / MiB,
    images: images.files,
    template: imageFile(root.image),
    os_type: machine.proxmox.osType,
    root_disk: {
      datastore: datastore(topology, root.pool),
      size_gib: wholeGib(context, machine, root),
      replicate: root.proxmox.replicate,
      ...extras.disk.valuesOf(root.extra),
    },
    mounts: mountValues(context, machine, container),
    devices: container.devices.map(({ path, uid, gid, mode, readOnly }) => ({
      path,
      uid: uid || null,
      gid: gid || null,
      mode: mode === "0660" ? null : mode,
      read_only: readOnly || null,
    })),
    interfaces: machine.interfaces.map((nic) => nicValues(context, machine, nic, true)),
    ssh_keys: firstBoot.sshKeys(),
    password: firstBoot.password(),
    privileged: container.privileged,
    nesting,
    keyctl: keyctl || null,
    fuse: fuse || null,
    mknod: mknod || null,
    mount_types: container.mountTypes.length > 0 ? container.mountTypes : null,
    console: container.console === "tty" ? null : container.console,
  };
}
