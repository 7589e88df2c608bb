import {
  at,
  defineModule,
  type Expr,
  fn,
  get,
  greater,
  ifSet,
  loop,
  type Module,
  type ModuleBuilder,
  not,
  t,
  text,
  type Values,
  when,
} from "../../program/index.ts";
import type { ContainerContext } from "./container-arguments.ts";
import {
  awaitedNics,
  declareAll,
  declareOutputs,
  type Input,
  isFiltered,
  NIC_FIELDS,
  resolverBlock,
  STARTUP,
  startupBlock,
} from "./guest.ts";
import { volumeOf } from "./images.ts";
import { declareFirewall } from "./machine-firewall.ts";
import { CONTAINER } from "./names.ts";
import { proxmox } from "./provider.ts";

/** The provider would answer an edit to any of these by making the container anew, without its data. */
const WRITTEN_ONCE = [
  "operating_system.template_file_id",
  "initialization.user_account",
  "disk.datastore_id",
  "mount_point",
  "pool_id",
];

const NOTES = `The provider would make the container anew, without its data, for an edit to anything that is ignored here.
Edit mount points and datastores in Proxmox too. Raising generation in the design applies a new template and keys.`;

function declareInputs(m: ModuleBuilder, { extras, mountExtras }: ContainerContext): Input {
  const [words, number, flag] = [t.list(t.string), t.optional(t.number), t.optional(t.bool)];
  const root = {
    datastore: t.string,
    size_gib: t.number,
    replicate: t.optional(t.bool, true),
    ...extras.disk.fields(),
  };
  const mount = { path: t.string, source: t.string, size_gib: number, backup: flag, replicate: flag, read_only: flag };
  const device = { path: t.string, uid: number, gid: number, mode: t.optional(t.string), read_only: flag };
  const nic = t.object({ ...NIC_FIELDS, ...extras.nic.fields() }, "Interface");
  return declareAll(m, [
    ["name", t.string, "The container's host name."],
    ["vm_id", t.number, "Its id in the cluster. Changing it makes the container anew, without its data."],
    ["host", t.string, "The Proxmox node that runs it. Changing it makes the container anew, without its data."],
    ["description", t.string, "Its notes.", null],
    ["tags", words, "Its tags, sorted and in lower case.", []],
    ["resource_pool", t.string, "An existing resource pool to put it in.", null],
    ["cpus", t.number, "How many of the host's threads it may use."],
    ["memory_mib", t.number, "Its memory, in MiB."],
    ["swap_mib", t.number, "Its swap, in MiB.", 512],
    ["images", t.map(t.string), "The volume ids of image files, as the images module gives them."],
    ["template", t.string, "The image file that its root file system is unpacked from."],
    ["os_type", t.string, "Its distribution, by which Proxmox knows how to set it up."],
    ["root_disk", t.object(root, "RootDisk"), "Its root file system. It cannot shrink."],
    [
      "mounts",
      t.list(t.object({ ...mount, ...mountExtras.fields() }, "Mount")),
      "Its mount points. A source is a datastore for a new volume, or a folder of the host.",
      [],
    ],
    ["devices", t.list(t.object(device, "Device")), "Device files of the host to share with it.", []],
    ["interfaces", t.list(nic), "Its NICs, from eth0. An address is in CIDR form, or dhcp.", []],
    ["dns_servers", words, "Its resolvers. If empty, the host's.", []],
    ["dns_domain", t.string, "Its search domain.", null],
    ["ssh_keys", words, "The public keys that may log in as root."],
    ["password", t.string, "The password of root.", null],
    ["privileged", t.bool, "Whether its root is the host's. Changing it makes the container anew.", false],
    ["nesting", t.bool, "Whether it may nest namespaces, as systemd does.", true],
    ["keyctl", t.bool, "Whether it may use the kernel's keyring.", null],
    ["fuse", t.bool, "Whether it may mount FUSE file systems.", null],
    ["mknod", t.bool, "Whether it may make device files.", null],
    ["mount_types", words, "The network file systems that it may mount.", null],
    ["console", t.string, "What its console attaches to, if not a tty.", null],
    ["autostart", t.bool, "Whether it starts with its host.", true],
    ["startup", STARTUP, "Its turn when the host starts, with delays in seconds.", null],
    ["running", t.bool, "Whether it runs.", true],
    ["generation", t.number, "Raising it makes the container anew, and every volume with it.", 0],
    ["protect", t.bool, "Whether an apply must refuse to destroy it.", false],
  ]);
}

function storage(input: Input, { extras, mountExtras }: ContainerContext): Values {
  const root = input("root_disk");
  // Proxmox's own defaults, stated because the provider would switch both off when it grows the disk.
  const disk = {
    acl: true,
    datastore_id: get(root, "datastore"),
    size: get(root, "size_gib"),
    replicate: get(root, "replicate"),
  };
  const mount = (each: Expr): Values => ({
    path: get(each, "path"),
    volume: get(each, "source"),
    size: ifSet(get(each, "size_gib"), (size) => text`${size}G`),
    backup: get(each, "backup"),
    replicate: get(each, "replicate"),
    read_only: get(each, "read_only"),
  });
  return {
    disk: extras.disk.merge(disk, (name) => get(root, name)),
    mount_point: loop(input("mounts"), {
      as: "mount",
      value: (each) => mountExtras.merge(mount(each), (name) => get(each, name)),
    }),
    device_passthrough: loop(input("devices"), {
      as: "device",
      value: (each) => ({
        ...Object.fromEntries(["path", "uid", "gid", "mode"].map((field) => [field, get(each, field)])),
        deny_write: get(each, "read_only"),
      }),
    }),
  };
}

function nics(input: Input, { extras }: ContainerContext): Expr {
  const nic = (each: Expr, position: Expr): Values => ({
    name: text`eth${position}`,
    bridge: get(each, "bridge"),
    vlan_id: get(each, "vlan"),
    mtu: get(each, "mtu"),
    mac_address: get(each, "mac"),
    firewall: isFiltered(each),
  });
  return loop(input("interfaces"), {
    as: ["position", "nic"],
    value: (each, position) => extras.nic.merge(nic(each, position), (name) => get(each, name)),
  });
}

function initialization(input: Input): Values {
  return {
    hostname: input("name"),
    user_account: { keys: input("ssh_keys"), password: input("password") },
    dns: resolverBlock(input),
    ip_config: loop(input("interfaces"), {
      as: "nic",
      value: (nic) => ({
        // The provider skips an empty block, and would give the next NIC's address to this one.
        ipv4: { address: ifSet(get(nic, "ipv4"), (address) => address, "manual"), gateway: get(nic, "gateway4") },
        ipv6: ifSet(get(nic, "ipv6"), (address) => ({ address, gateway: get(nic, "gateway6") })),
      }),
    }),
  };
}

/** The module behind every container. */
export function containerModule(calls: Values[], context: ContainerContext): Module {
  const isFirewalled = context.topology.machines.some(
    ({ container, interfaces }) => container && interfaces.some(({ firewalls }) => firewalls.length > 0),
  );
  return defineModule({ name: "container", description: "One container, with its volumes.", calls }, (m) => {
    const input = declareInputs(m, context);
    const extra = context.extras.machine.declare(m);
    const features = Object.fromEntries(["nesting", "keyctl", "fuse", "mknod"].map((name) => [name, input(name)]));
    const container = m.resource(proxmox, CONTAINER, "this", {
      comment: NOTES,
      ignore: WRITTEN_ONCE,
      replaceWhen: { generation: input("generation") },
      protect: () => input("protect"),
      args: context.extras.machine.merge(
        {
          vm_id: input("vm_id"),
          node_name: input("host"),
          description: input("description"),
          tags: input("tags"),
          pool_id: input("resource_pool"),
          unprivileged: not(input("privileged")),
          start_on_boot: input("autostart"),
          started: input("running"),
          startup: startupBlock(input),
          operating_system: {
            template_file_id: volumeOf(input, context.images.shared, input("template")),
            type: input("os_type"),
          },
          cpu: { cores: input("cpus") },
          memory: { dedicated: input("memory_mib"), swap: input("swap_mib") },
          features: { ...features, mount: input("mount_types") },
          console: ifSet(input("console"), (type) => ({ type })),
          ...storage(input, context),
          network_interface: nics(input, context),
          initialization: initialization(input),
          wait_for_ip: when(greater(fn.length(awaitedNics(input)), 0), { ipv4: true }),
        },
        extra,
      ),
    });
    if (isFirewalled) declareFirewall(m, input, container, "container_id");
    declareOutputs(m, input, container, (_, position) => at(get(container, "ipv4"), text`eth${position}`));
  });
}
