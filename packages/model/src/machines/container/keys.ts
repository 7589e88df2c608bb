import { group, list, shorthand } from "../../core/design/schema/collections.ts";
import { choice, flag, integer, matching, size } from "../../core/design/schema/scalars.ts";
import { type Extensions, onlyOn } from "../../core/design/schema/schema.ts";

/** A comma or an equals sign would start another option in the host's settings. */
export const PLAIN_PATH = /^\/[^,=\r\n]+$/;

function path(help: string, example: string) {
  return matching(PLAIN_PATH, "an absolute path without commas or equals signs", help, { required: true, example });
}

const bindMount = group("A folder of the host, seen inside the container.", {
  source: path("The folder on the host.", "/tank/media"),
  mount: path("Where the container sees it.", "/srv/media"),
  read_only: flag("The container cannot write to it.", { default: false }),
});

const device = shorthand(
  "path",
  group("A device file of the host: its path alone, or these keys.", {
    path: matching(/^\/dev\/[^,=\r\n]+$/, "a path under /dev", "Its path.", {
      required: true,
      example: "/dev/net/tun",
    }),
    uid: integer("Its owner in the container.", { min: 0, default: 0 }),
    gid: integer("Its group in the container.", { min: 0, default: 0 }),
    mode: matching(/^0?[0-7]{3}$/, "an octal mode, such as 0660", "Its permissions, in octal.", {
      default: "0660",
      example: "0666",
    }),
    read_only: flag("The container cannot write to it.", { default: false }),
  }),
);

const settings = {
  swap: size("Swap that it may use on the host.", { min: 0, default: "512 MiB" }),
  privileged: flag("Its root is the host's root. Leave it off unless it mounts NFS or CIFS.", { default: false }),
  nesting: flag("Let it nest namespaces, as systemd and Docker do.", { default: "unless privileged" }),
  keyctl: flag("Let it use the kernel's keyring, as Docker does.", { default: false }),
  fuse: flag("Let it mount FUSE file systems.", { default: false }),
  mknod: flag("Let it make device files.", { default: false }),
  mount_types: list(choice(["nfs", "cifs"], "Network file systems that it may mount.", { example: "nfs" })),
  console: choice(["tty", "console", "shell"], "What its console attaches to.", { default: "tty" }),
  bind_mounts: list(bindMount, { help: "Folders of the host to share with it." }),
  devices: list(device, { help: "Device files of the host to share with it." }),
};

export function keys(extensions: Extensions) {
  const only = onlyOn(extensions, (each) => each.hasContainers);
  return { node: { container: group("Settings for a node of kind container.", settings, only) } };
}

type NodeKeys = ReturnType<typeof keys>["node"];

declare module "../../core/values.ts" {
  interface MachineKindKeys extends NodeKeys {}
}
