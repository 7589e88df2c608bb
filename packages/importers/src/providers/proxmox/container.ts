import { MiB } from "@topoform/model";
import { type Disk, type Nic, NOT_KNOWN, type Settings } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import { extraOf } from "../extra.ts";
import { amount, sizeText, unless } from "../values.ts";
import { CONTAINER_ARGUMENTS, MOUNT_ARGUMENTS, ROOT_ARGUMENTS, VETH_ARGUMENTS } from "./arguments.ts";
import type { Cluster } from "./cluster.ts";
import type { Files } from "./files.ts";
import type { Guest } from "./guest.ts";
import { gibibytesOf } from "./options.ts";
import { diskSize } from "./vm.ts";

const isBind = (mount: Attributes): boolean => mount.text("volume")?.startsWith("/") === true;

function rootOf(cluster: Cluster, files: Files, guest: Guest): Disk {
  const { values, resource } = guest;
  const root = values.block("disk");
  if (values.has("clone"))
    cluster.site.note(resource.address, "A design makes a container from a template file, and cannot clone one.");
  const isTold = !guest.inherits("disk");
  if (!isTold || (values.has("clone") && root.number("size") === 4)) guest.leaveAlone("disk");
  return {
    size: diskSize(guest, isTold && root.get("size") === null ? 4 : root.positive("size")),
    pool: cluster.named("pools", root, "datastore_id", isTold ? "local" : undefined),
    image: files.in(resource, values.block("operating_system"), "template_file_id"),
    settings: { proxmox: { extra: extraOf(root, ROOT_ARGUMENTS) } },
  };
}

function volumeOf(cluster: Cluster, guest: Guest, mount: Attributes): Disk {
  const [path, store, size] = [
    mount.text("path"),
    mount.text("volume")?.split(":")[0],
    gibibytesOf(mount.text("size")),
  ];
  return {
    label: path?.split("/").findLast(Boolean),
    size: diskSize(guest, typeof size === "number" ? size : undefined),
    pool: store === undefined ? NOT_KNOWN : cluster.site.named("pools", store),
    settings: {
      mount: path,
      proxmox: {
        ...{ backup: mount.flag("backup") ? undefined : false, replicate: unless(mount.flag("replicate"), true) },
        extra: extraOf(mount, MOUNT_ARGUMENTS),
      },
    },
  };
}

function settingsOf(values: Attributes): Settings {
  const privileged = values.flag("unprivileged") !== true;
  const feature = (name: string): true | undefined => values.flag(`features.${name}`) || undefined;
  return {
    swap: values.isUnknown("memory.swap")
      ? undefined
      : unless(sizeText(values.number("memory.swap") ?? 0, MiB), "512 MiB"),
    privileged: privileged || undefined,
    nesting: unless(feature("nesting") ?? false, !privileged),
    ...{ keyctl: feature("keyctl"), fuse: feature("fuse"), mknod: feature("mknod") },
    mount_types: values.texts("features.mount"),
    console: unless(values.text("console.type"), "tty"),
    bind_mounts: values
      .blocks("mount_point")
      .filter(isBind)
      .map((mount) => ({
        source: mount.text("volume"),
        mount: mount.text("path"),
        read_only: mount.flag("read_only") || undefined,
      })),
    devices: values.blocks("device_passthrough").map((device) => ({
      ...{ path: device.text("path"), uid: device.positive("uid"), gid: device.positive("gid") },
      ...{ mode: unless(device.text("mode"), "0660"), read_only: device.flag("deny_write") || undefined },
    })),
  };
}

/** Carries a container. */
export function addContainer(cluster: Cluster, files: Files, guest: Guest): void {
  const { values, machine } = guest;
  const volumes = values.blocks("mount_point").filter((mount) => !isBind(mount));
  machine.disks = [rootOf(cluster, files, guest), ...volumes.map((mount) => volumeOf(cluster, guest, mount))];
  machine.nics = values.blocks("network_interface").map(
    (veth, place): Nic => ({
      network: cluster.network(veth),
      mac: guest.macOf(veth, `network_interface.${place}`),
      settings: {
        proxmox: {
          firewall: veth.flag("firewall") || undefined,
          extra: extraOf(veth, { name: `eth${place}`, ...VETH_ARGUMENTS }),
        },
      },
    }),
  );
  // The provider's list of addresses skips a NIC that has none.
  const addressed = values
    .blocks("initialization.ip_config")
    .filter((each) => each.has("ipv4.address") || each.has("ipv6.address"));
  if (addressed.length < machine.nics.length) guest.leaveAlone("initialization.ip_config");
  if (machine.name === undefined) guest.leaveAlone("initialization.hostname");
  guest.set({
    kind: "container",
    cpus: guest.inherits("cpu") ? NOT_KNOWN : amount(values, "cpu.cores", 1),
    memory: guest.inherits("memory") ? NOT_KNOWN : sizeText(amount(values, "memory.dedicated", 512), MiB),
    container: settingsOf(values),
    autostart: unless(values.flag("start_on_boot"), true),
    proxmox: {
      os_type: values.isUnknown("operating_system.type")
        ? undefined
        : (values.text("operating_system.type") ?? "unmanaged"),
      extra: extraOf(values, CONTAINER_ARGUMENTS),
    },
  });
}
