import { mountCommand, userDataText } from "../../first-boot/index.ts";
import {
  at,
  data,
  defineModule,
  type Expr,
  type Extras,
  fn,
  get,
  greater,
  ifSet,
  isSet,
  loop,
  type Module,
  type ModuleBuilder,
  not,
  or,
  t,
  text,
  type Value,
  type Values,
  when,
} from "../../program/index.ts";
import { isEmptyLiteral, isNullLiteral } from "../../program/values.ts";
import { declarePorts, PORT_LIST } from "./ports.ts";
import { openstack } from "./provider.ts";

export const INSTANCE = "openstack_compute_instance_v2";
export const VOLUME = "openstack_blockstorage_volume_v3";

export interface MachineExtras {
  machine: Extras;
  disk: Extras;
  nic: Extras;
}

/** Edits to these would replace the instance. The boot volume's identity is in the trigger instead. */
const FIRST_BOOT_ONLY = [
  "user_data",
  "key_pair",
  "config_drive",
  "block_device.0.uuid",
  "block_device.0.volume_size",
  "block_device.0.volume_type",
];

/** A virtio disk's serial number is the start of its volume's id. Device names depend on the order of arrival. */
const SERIAL_LENGTH = 20;

interface Storage {
  disks: Expr;
  volumes: Expr;
  blockDevices: Expr;
  /** The ids of the volumes among them. */
  attachedAtBoot: Expr;
  /** The image of a machine that boots without a volume, or null. */
  localImage: Expr;
  /** Something of the boot disk that Nova makes, where it makes one: a kept volume, or the flavor's own disk. */
  ofMadeRoot(take: (root: Expr, kind: string) => Value, otherwise?: Value): Expr;
  /** Otherwise, the boot volume's id. */
  bootVolume: Expr;
}

function declareStorage(m: ModuleBuilder, extras: Extras): Storage {
  const [words, flag] = [t.optional(t.string), t.optional(t.bool, false)];
  const disk = t.object(
    {
      ...{
        id: t.string,
        name: t.string,
        description: words,
        size_gib: t.number,
        image: words,
        type: words,
        zone: words,
      },
      ...{ mount: words, attach_live: flag, generation: t.optional(t.number, 0), protect: flag },
      ...extras.fields(),
    },
    "Disk",
  );
  const kept = t.object(
    {
      id: t.string,
      size_gib: t.number,
      image: t.string,
      type: words,
      generation: t.optional(t.number, 0),
      protect: flag,
    },
    "KeptRoot",
  );
  const images = m.variable("images", t.map(t.string), "The ids of images, by key.", {});
  const keptRoot = m.variable(
    "kept_root",
    kept,
    "A boot volume that Nova makes, and leaves behind when the machine goes.",
    null,
  );
  const localRoot = m.variable(
    "local_root",
    t.object({ id: t.string, image: t.string, generation: t.optional(t.number, 0), protect: flag }, "LocalRoot"),
    "An image to boot from on the flavor's own disk, which goes with the instance. No volume boots then.",
    null,
  );
  const disks = m.variable(
    "disks",
    t.list(disk),
    `A volume each. The first boots${isNullLiteral(keptRoot) && isNullLiteral(localRoot) ? "" : ", unless the machine is given another root disk"}.`,
    [],
  );

  const volumes = m.resource(openstack, VOLUME, "this", {
    comment: "A republished image has a new id, which would otherwise destroy every volume built from the old.",
    forEach: loop(disks, { as: "disk", key: (each) => get(each, "id"), value: (each) => each }),
    ignore: ["image_id"],
    replaceWhen: ({ value }) => ({ generation: get(value, "generation") }),
    protect: ({ value }) => get(value, "protect"),
    args: ({ value }) =>
      extras.merge(
        {
          name: get(value, "name"),
          description: get(value, "description"),
          size: get(value, "size_gib"),
          image_id: ifSet(get(value, "image"), (key) => at(images, key)),
          volume_type: get(value, "type"),
          volume_retype_policy: ifSet(get(value, "type"), () => "on-demand"),
          availability_zone: get(value, "zone"),
          enable_online_resize: true,
        },
        (name) => get(value, name),
      ),
  });
  const idOf = (each: Expr): Expr => get(at(volumes, get(each, "id")), "id");
  const fromImage = (root: Expr): Value => [
    {
      source_type: "image",
      destination_type: "volume",
      uuid: at(images, get(root, "image")),
      volume_size: get(root, "size_gib"),
      volume_type: get(root, "type"),
      boot_index: 0,
    },
  ];
  const fromVolumes = loop(disks, {
    as: ["position", "disk"],
    where: (each) => not(get(each, "attach_live")),
    value: (each, position) => ({
      source_type: "volume",
      destination_type: "volume",
      uuid: idOf(each),
      boot_index: when(or(isSet(keptRoot), isSet(localRoot), greater(position, 0)), -1, 0),
    }),
  });
  const localImage = ifSet(localRoot, (root) => at(images, get(root, "image")));
  const onFlavorDisk = (root: Expr): Value => [
    {
      source_type: "image",
      destination_type: "local",
      uuid: at(images, get(root, "image")),
      boot_index: 0,
      delete_on_termination: true,
    },
  ];
  return {
    disks,
    volumes,
    blockDevices: fn.concat(ifSet(keptRoot, fromImage, []), ifSet(localRoot, onFlavorDisk, []), fromVolumes),
    attachedAtBoot: loop(disks, { as: "disk", where: (each) => not(get(each, "attach_live")), value: idOf }),
    localImage,
    ofMadeRoot: (take, otherwise = null) =>
      ifSet(
        keptRoot,
        (root) => take(root, ""),
        ifSet(localRoot, (root) => take(root, "local "), otherwise),
      ),
    bootVolume: idOf(at(disks, 0)),
  };
}

/** The cloud-config with the mounts put first, which only this module can write: they name the volumes' ids. */
function withMounts(m: ModuleBuilder, config: Expr, { disks, volumes }: Storage): Expr {
  const mounts = loop(disks, {
    as: "disk",
    // In the order of their paths, so that a directory is mounted before those inside it.
    key: (disk) => get(disk, "mount"),
    where: (disk) => isSet(get(disk, "mount")),
    value: (disk) => {
      const serial = fn.substr(get(at(volumes, get(disk, "id")), "id"), 0, SERIAL_LENGTH);
      return mountCommand(m, get(disk, "id"), text`/dev/disk/by-id/virtio-${serial}`, get(disk, "mount"));
    },
  });
  if (isEmptyLiteral(mounts)) return userDataText(config);
  const commands = m.local("mount_commands", fn.values(mounts));
  const mounting = fn.merge(config, data({ bootcmd: fn.concat(commands, get(config, "bootcmd")) }));
  return when(greater(fn.length(commands), 0), userDataText(mounting), userDataText(config));
}

/** The module behind every machine. */
export function machineModule(calls: Values[], extras: MachineExtras, dynamic: boolean): Module {
  return defineModule({ name: "machine", description: "One instance, with its volumes and ports.", calls }, (m) => {
    const optional = (name: string, description: string): Expr => m.variable(name, t.string, description, null);
    const name = m.variable("name", t.string, "The machine's name.");
    const flavor = optional("flavor", "Its flavor's name. Changing it resizes the machine, with a restart.");
    const flavorId = optional("flavor_id", "Its flavor's id, in place of the name.");
    const keyPair = optional("key_pair", "The name of the key pair that may log in.");
    const zone = optional("zone", "The availability zone that it must be in.");
    const zoneHints = optional("zone_hints", "The availability zone to ask for, without holding it to that.");
    const group = optional("server_group", "The id of its server group.");
    const tags = m.variable("tags", t.list(t.string), "Its tags.", null);
    const storage = declareStorage(m, extras.disk);
    const own = declarePorts(m, extras.nic, dynamic);
    const ports = m.local(
      "ports",
      fn.concat(own.ports, m.variable("ports", PORT_LIST, "Ports made beforehand, in place of interfaces.", [])),
    );
    const floatingIps = fn.merge(
      own.floatingIps,
      m.variable("floating_ips", t.map(t.string), "The floating IPs of those ports.", {}),
    );
    const config = m.variable("cloud_config", t.data, "Its cloud-config.", null);
    const configDrive = m.variable(
      "config_drive",
      t.bool,
      "Whether it reads its settings from a drive, not the metadata service.",
      null,
    );
    const running = m.variable("running", t.bool, "Whether it runs.", true);
    const userData = ifSet(config, (document) => withMounts(m, document, storage));

    const portIds = loop(ports, { as: "port", value: (port) => get(port, "port_id") });
    const offered = m.data(openstack, "openstack_compute_flavor_v2", "this", {
      comment:
        "Stops the plan if the flavor is retired. The provider would destroy the instance, and fail to make another.",
      args: { name: flavor, flavor_id: flavorId },
    });
    const instance = m.resource(openstack, INSTANCE, "this", {
      comment:
        "The image, key pair and user data are read once, at first boot. Raising the boot disk's generation applies new ones.",
      ignore: isNullLiteral(storage.localImage) ? FIRST_BOOT_ONLY : [...FIRST_BOOT_ONLY, "image_id"],
      hashed: { argument: "user_data", until: fn.concat(portIds, storage.attachedAtBoot) },
      replaceWhen: {
        boot_disk: storage.ofMadeRoot(
          (root, kind) => text`${kind}generation ${get(root, "generation")}`,
          storage.bootVolume,
        ),
        // The provider cannot tell while planning that a group yet to be made replaces it, and then fails the apply.
        server_group: ifSet(group, (id) => id, "none"),
      },
      protect: () => storage.ofMadeRoot((root) => get(root, "protect"), false),
      protectAs: storage.ofMadeRoot((root) => get(root, "id")),
      args: extras.machine.merge(
        {
          name,
          flavor_name: ifSet(flavor, () => get(offered, "name")),
          flavor_id: ifSet(flavorId, () => get(offered, "flavor_id")),
          image_id: storage.localImage,
          key_pair: keyPair,
          availability_zone: zone,
          availability_zone_hints: zoneHints,
          tags,
          config_drive: configDrive,
          user_data: userData,
          power_state: when(running, "active", "shutoff"),
          stop_before_destroy: true,
          block_device: storage.blockDevices,
          network: loop(ports, { as: "port", value: (port) => ({ port: get(port, "port_id") }) }),
          scheduler_hints: ifSet(group, (id) => [{ group: id }], []),
        },
        extras.machine.declare(m),
      ),
    });
    m.resource(openstack, "openstack_compute_volume_attach_v2", "this", {
      comment: "Without a device name: KVM ignores it, and the provider cannot correct it.",
      forEach: loop(storage.disks, {
        as: "disk",
        key: (disk) => get(disk, "id"),
        value: (disk) => disk,
        where: (disk) => get(disk, "attach_live"),
      }),
      args: ({ key }) => ({ instance_id: get(instance, "id"), volume_id: get(at(storage.volumes, key), "id") }),
    });

    const addresses = loop(ports, {
      as: "port",
      key: (port) => get(port, "id"),
      value: (port) => get(port, "addresses"),
    });
    m.output("name", name, "The machine's name.");
    m.output("id", get(instance, "id"), "The instance's id.");
    m.output("addresses", addresses, "Its fixed addresses, by interface.");
    m.output("floating_ips", floatingIps, "Its floating IPs, by interface.");
    m.output(
      "instance",
      storage.ofMadeRoot(() => get(instance, "id"), storage.bootVolume),
      "Changes when its boot disk is built anew.",
    );
  });
}
