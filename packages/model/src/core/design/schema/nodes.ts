import type { DiskKindKeys, Family, InterfaceKindKeys, MachineKindKeys } from "../../values.ts";
import { blocksOf, group, list, map, shorthand } from "./collections.ts";
import { cloudInitKeys } from "./first-boot.ts";
import {
  choice,
  data,
  flag,
  integer,
  key,
  matching,
  perMachine,
  reference,
  size,
  text,
  token,
  tokenOrFlag,
} from "./scalars.ts";
import { type Extensions, hasHosts, isCloud, onlyFor, onlyOn } from "./schema.ts";

/** The keys that the kinds of machine add. */
function kindKeys<Keys>(extensions: Extensions, holder: "node" | "disk" | "interface"): Pick<Keys, keyof Keys> {
  return Object.assign({}, ...extensions.machineKinds.map(({ keys }) => keys(extensions)[holder]));
}

function diskKeys(extensions: Extensions) {
  return {
    size: size("Its size.", { default: "the image's, copied as it is", example: "20 GiB" }),
    image: reference("images", "What it starts from.", { default: "blank" }),
    pool: reference("pools", "Where it lives.", { default: "the first pool" }),
    mount: matching(/^\/./, "an absolute path, such as /srv/data", "Formats it and mounts it here at first boot.", {
      example: "/srv/data",
    }),
    protect: flag("The apply refuses to destroy it.", { default: false }),
    name: text("What the platform calls it.", { kind: "pattern", default: "naming.disk" }),
    description: text("A note for people, and the volume's description.", { kind: "pattern" }),
    ...kindKeys<DiskKindKeys>(extensions, "disk"),
    ...blocksOf(extensions, "disk"),
  };
}

function address(family: Family, example: string) {
  const help = "A first address that counts up, a list of one for each machine, or auto, dhcp or none.";
  const choices = ["auto", "dhcp", "none"];
  return perMachine(
    token("address", help, {
      family,
      choices,
      example,
      default: "auto; dhcp on a bridge or existing network without a static range",
    }),
  );
}

function interfaceKeys(extensions: Extensions) {
  return {
    ipv4: address("ipv4", "10.0.0.10"),
    ipv6: address("ipv6", "fd00:1::10"),
    mac: perMachine(
      token("mac", "A first MAC that counts up, or a list of one for each machine.", {
        default: "naming.mac",
        example: "52:54:00:00:00:10",
      }),
    ),
    boot: flag("Boot from this network.", { default: false }),
    wait_for_address: flag("Wait for the IPv4 address that DHCP gives it, and make that an output.", {
      default: false,
    }),
    default_route: flag("Carry the default route.", { default: "the first interface with DHCP or a gateway" }),
    firewalls: list(reference("firewalls", "Firewalls for this interface, besides the node's.")),
    floating_ip: tokenOrFlag("address", "A floating IP: true, or one that the project holds.", {
      family: "ipv4",
      default: false,
      ...onlyOn(extensions, isCloud),
    }),
    name: text("What the platform calls its port.", {
      kind: "pattern",
      default: "naming.port",
      ...onlyOn(extensions, isCloud),
    }),
    ...kindKeys<InterfaceKindKeys>(extensions, "interface"),
    ...blocksOf(extensions, "interface"),
  };
}

/** What one machine may override. */
function machineKeys(extensions: Extensions) {
  const disk = group("A disk.", {
    id: key("Its identity within the machine. Every disk but the first needs one.", {
      default: "root",
      example: "data",
    }),
    ...diskKeys(extensions),
  });
  const nic = shorthand(
    "network",
    group("A network interface: a network's key alone, or these keys.", {
      network: reference("networks", "The network that it joins.", { required: true }),
      id: key("Its identity within the machine.", { default: "the network's key" }),
      ...interfaceKeys(extensions),
    }),
  );
  const device = group("A host device to pass through: by address or by mapping.", {
    pci: token("text", "Its PCI address on the host.", { example: "0000:3b:00.0" }),
    mapping: text(
      "A resource mapping of the hosts' cluster.",
      onlyOn(extensions, (each) => each.hasDeviceMappings),
    ),
  });
  return {
    cpus: integer("vCPUs of each machine.", { min: 1, max: 8192, default: 2 }),
    memory: size("Memory of each machine.", { default: "2 GiB" }),
    disks: list(disk, { help: "Its disks. The first boots." }),
    interfaces: list(nic, { help: "Its network interfaces, in NIC order." }),
    name: text("What the platform calls each machine.", { kind: "pattern", default: "naming.machine" }),
    hosts: list(reference("hosts", "The hosts that new machines are dealt to, in turn."), {
      default: "wherever there is room",
      ...onlyOn(extensions, hasHosts),
    }),
    spread: choice(["hard", "soft"], "Keep its machines on different hosts: always, or where possible."),
    pin: token("cpus", "Host threads to pin to; auto takes free threads of one NUMA node.", {
      choices: ["auto"],
      example: "0-3,16-19",
      ...onlyOn(extensions, hasHosts),
    }),
    devices: list(device, { help: "Host devices to pass through.", ...onlyOn(extensions, hasHosts) }),
    ...kindKeys<MachineKindKeys>(extensions, "node"),
    os: choice(["linux", "windows"], "What it runs. Windows brings its own defaults for firmware, TPM and devices.", {
      default: "what its image runs",
    }),
    autostart: flag("Start it when the host starts.", { default: true }),
    running: flag("Keep it powered on.", { default: true }),
    startup: group(
      "Its turn when the host starts. The host shuts down in the reverse order.",
      {
        order: integer("Lower starts earlier.", { min: 0, default: "after all that have one" }),
        up_delay: integer("Seconds to wait before starting the next.", { min: 0, default: "none" }),
        down_delay: integer("Seconds to wait for it to shut down.", { min: 0, default: "the host's" }),
      },
      onlyOn(extensions, (each) => each.hasStartOrder),
    ),
    cloud_init: group(
      "What to do at first boot. <<secret:NAME>> becomes a sensitive input, and <<address:NODE.INDEX.INTERFACE>> a machine's address.",
      cloudInitKeys,
    ),
    generation: integer("Raise it to rebuild the boot disk from the current image, keys and cloud_init.", { min: 0 }),
    protect: flag("The apply refuses to destroy it, and export refuses a design that has dropped it.", {
      default: false,
    }),
    forwarding: flag(
      "It is a router: it forwards packets, and is the gateway of its isolated networks that have none.",
      {
        default: false,
      },
    ),
    masquerade: flag("A router sends its networks' traffic on under its own address, so no route back is needed.", {
      default: true,
    }),
    firewalls: list(reference("firewalls", "Firewalls for all its interfaces.")),
    tags: list(text("Tags, which also become Ansible groups.", { example: "web" })),
    cluster: reference("clusters", "The cluster that it joins."),
    role: choice(["control-plane", "worker"], "Its role in the cluster.", { default: "worker" }),
    labels: map("Kubernetes labels.", text("The label's value."), { keys: "text" }),
    taints: list(text("Kubernetes taints.", { example: "dedicated=db:NoSchedule" })),
    config: data("Added to the cluster's config.", onlyFor(extensions, "config")),
    patches: list(data("Added to the cluster's patches."), onlyFor(extensions, "patches")),
    ...blocksOf(extensions, "node"),
  };
}

const MAX_INDEX = 999_999;

/** The keys of a node, which `defaults.node` shares. */
export function nodeKeys(extensions: Extensions) {
  const keys = machineKeys(extensions);
  const override = group(
    "What differs for this machine: any key of a node but count, kind, first, skip and machines.",
    {
      ...keys,
      disk: map(
        "Keys that differ on single disks, by id. The rest follows the node.",
        group("Any key of a disk but id.", diskKeys(extensions)),
      ),
      interface: map(
        "Keys that differ on single interfaces, by id. The rest follows the node.",
        group("Any key of an interface but id and network.", interfaceKeys(extensions)),
      ),
    },
  );
  return {
    count: integer("How many machines.", { min: 0, default: 1 }),
    kind: choice(
      extensions.machineKinds.map(({ name }) => name),
      "What kind of machine it is.",
      { default: extensions.machineKinds[0]?.name, ...onlyOn(extensions, (each) => each.hasContainers) },
    ),
    ...keys,
    first: integer("The index of the first machine.", { min: 0, max: MAX_INDEX, default: 1 }),
    skip: list(integer("Indexes to leave out: count 2 with skip [2] is machines 1 and 3.", { min: 0 })),
    machines: map("Overrides for single machines, by index.", override, { keys: "index" }),
  };
}
