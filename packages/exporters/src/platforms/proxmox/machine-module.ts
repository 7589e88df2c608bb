import {
  at,
  defineModule,
  type Expr,
  equals,
  fn,
  get,
  greater,
  ifSet,
  isNull,
  isSet,
  loop,
  type Module,
  minus,
  not,
  or,
  type Scope,
  text,
  type Value,
  type Values,
  when,
} from "../../program/index.ts";
import { isNullLiteral } from "../../program/values.ts";
import { awaitedNics, declareOutputs, type Input, isFiltered, type MachineExtras, startupBlock } from "./guest.ts";
import { volumeOf } from "./images.ts";
import { declareInitialization } from "./initialization.ts";
import { declareFirewall } from "./machine-firewall.ts";
import { declareInputs } from "./machine-inputs.ts";
import { VM } from "./names.ts";
import { proxmox } from "./provider.ts";

/**
 * Edits to these would replace the machine, disks and all, or never reach it anyway. The list is the same in every
 * design: it must also hold when a design stops using one of them. `import_from` is not among them: the provider reads
 * it only for a new disk, and a new first disk would get the old one's image.
 */
const FIRST_BOOT_ONLY = [
  "clone",
  "disk.0.file_id",
  "initialization.user_account",
  "initialization.user_data_file_id",
  "initialization.network_data_file_id",
];

function notes(input: Input): string {
  const hotplug = input("hotplug");
  return [
    "The image, user and keys are read once, at first boot. Raising generation in the design applies new ones.",
    "A size as path_in_datastore asks for a new volume: unset, a new disk inherits another's by its list position.",
    hotplug.kind === "literal" &&
      "NICs are not hot-plugged: a new MAC or MTU waits for a restart, instead of cutting the guest off.",
    "The agent need not run: Proxmox then shuts down by ACPI, where the provider alone would cut the power.",
  ]
    .filter(Boolean)
    .join("\n");
}

function processorAndMemory(input: Input): Values {
  const [nodes, hugepages] = [input("numa_nodes"), input("hugepages_mib")];
  const numa = or(isSet(nodes), isSet(hugepages), input("numa"));
  // Affinity counts the host's threads; a numa block counts the guest's.
  const guestNode = (hostnodes: Expr): Value => [
    {
      device: "numa0",
      cpus: text`0-${minus(input("cpus"), 1)}`,
      memory: input("memory_mib"),
      hostnodes,
      policy: "bind",
    },
  ];
  return {
    cpu: {
      cores: ifSet(input("cores_per_socket"), (cores) => cores, input("cpus")),
      sockets: input("sockets"),
      hotplugged: input("online_cpus"),
      type: input("cpu_type"),
      affinity: input("pinned_threads"),
      numa: when(numa, true),
    },
    memory: {
      dedicated: input("memory_mib"),
      floating: input("min_memory_mib"),
      hugepages: ifSet(hugepages, fn.tostring),
    },
    numa: ifSet(nodes, guestNode, []),
  };
}

const TUNING = ["discard", "cache", "ssd", "iothread", "backup", "replicate"];

/** No VM has this id: it is the last that Proxmox allows. */
const NO_TEMPLATE = 999_999_999;

/** The id of the template to clone, for a machine that has one. */
function templateId(m: Scope, input: Input): Expr {
  const [id, name] = [input("template_id"), input("template_name")];
  const found = m.data(proxmox, "proxmox_virtual_environment_vms", "template", {
    comment: `Without a match, cloning fails on the id ${NO_TEMPLATE}. A machine that exists needs its template no more.`,
    onlyIf: isSet(name),
    args: () => ({
      node_name: ifSet(input("template_host"), (host) => host, input("host")),
      filter: [
        { name: "template", values: ["true"] },
        { name: "name", values: [ifSet(name, (own) => own, "")] },
      ],
    }),
  });
  if (isNullLiteral(name)) return id;
  return ifSet(id, (own) => own, fn.try(get(at(get(at(found, "this"), "vms"), 0), "vm_id"), NO_TEMPLATE));
}

function storage(m: Scope, input: Input, extras: MachineExtras, sharedImages: boolean): Values {
  const volume = (name: Expr): Expr => volumeOf(input, sharedImages, name);
  const file = (name: Expr): Expr => ifSet(name, volume);
  const disk = (each: Expr): Values => ({
    interface: get(each, "interface"),
    serial: get(each, "id"),
    datastore_id: get(each, "datastore"),
    size: get(each, "size_gib"),
    path_in_datastore: fn.tostring(get(each, "size_gib")),
    import_from: file(get(each, "image")),
    file_id: file(get(each, "iso_folder_image")),
    ...Object.fromEntries(TUNING.map((setting) => [setting, get(each, setting)])),
  });
  const id = templateId(m, input);
  const besideTemplate = or(isNull(input("template_host")), equals(input("template_host"), input("host")));
  return {
    clone: when(or(isSet(input("template_id")), isSet(input("template_name"))), {
      vm_id: { ...id, type: { ...id.type, nullable: false } },
      node_name: input("template_host"),
      // Proxmox clones to another host only onto shared storage. The provider moves the disk afterwards.
      datastore_id: when(besideTemplate, get(at(input("disks"), 0), "datastore")),
      full: true,
    }),
    disk: loop(input("disks"), {
      as: "disk",
      value: (each) => extras.disk.merge(disk(each), (name) => get(each, name)),
    }),
    cdrom: when(or(isSet(input("iso")), input("empty_cd_drive")), {
      interface: input("cd_drive"),
      file_id: ifSet(input("iso"), volume, "none"),
    }),
  };
}

function attachments(input: Input, extras: MachineExtras): Values {
  const nic = (each: Expr): Values => ({
    bridge: get(each, "bridge"),
    vlan_id: get(each, "vlan"),
    mtu: get(each, "mtu"),
    mac_address: get(each, "mac"),
    model: get(each, "model"),
    firewall: isFiltered(each),
  });
  return {
    network_device: loop(input("interfaces"), {
      as: "nic",
      value: (each) => extras.nic.merge(nic(each), (name) => get(each, name)),
    }),
    hostpci: loop(input("devices"), {
      as: ["position", "device"],
      value: (device, position) => ({
        device: text`hostpci${position}`,
        id: get(device, "address"),
        mapping: get(device, "mapping"),
        pcie: input("pcie"),
        rombar: true,
      }),
    }),
    usb: loop(input("usb"), {
      as: "device",
      value: (device) => ({ host: get(device, "host"), mapping: get(device, "mapping"), usb3: get(device, "usb3") }),
    }),
    vga: ifSet(input("video"), (type) => ({ type })),
    rng: when(input("rng"), [{ source: "/dev/urandom" }], []),
  };
}

/** The module behind every machine. */
export function machineModule(calls: Values[], extras: MachineExtras, sharedImages: boolean): Module {
  return defineModule({ name: "machine", description: "One virtual machine, with its disks.", calls }, (m) => {
    const input = declareInputs(m, extras);
    const extra = extras.machine.declare(m);
    const beside = get(at(input("disks"), 0), "datastore");
    const store = m.local(
      "datastore",
      ifSet(input("datastore"), (stated) => stated, beside),
    );
    const initialization = declareInitialization(m, input, store);
    const drives = storage(m, input, extras, sharedImages);
    const awaited = greater(fn.length(awaitedNics(input)), 0);
    const waits = awaited.kind === "literal" ? awaited : m.local("waits_for_address", awaited);

    const vm = m.resource(proxmox, VM, "this", {
      comment: notes(input),
      ignore: FIRST_BOOT_ONLY,
      replaceWhen: { generation: input("generation") },
      protect: () => input("protect"),
      args: extras.machine.merge(
        {
          name: input("name"),
          vm_id: input("vm_id"),
          node_name: input("host"),
          description: input("description"),
          tags: input("tags"),
          pool_id: input("resource_pool"),
          machine: input("machine_type"),
          bios: when(input("uefi"), "ovmf"),
          boot_order: input("boot_order"),
          on_boot: input("autostart"),
          started: input("running"),
          hotplug: input("hotplug"),
          scsi_hardware: input("scsi_controller"),
          migrate: true,
          reboot_after_update: input("restart_on_change"),
          stop_on_destroy: true,
          operating_system: { type: input("os_type") },
          // Otherwise every apply and refresh waits 15 minutes for an agent that is not there yet.
          agent: {
            enabled: input("agent"),
            wait_for_ip: when(input("agent"), { disabled: not(waits), ipv4: when(waits, true) }),
          },
          startup: startupBlock(input),
          ...processorAndMemory(input),
          efi_disk: when(input("uefi"), {
            datastore_id: store,
            type: "4m",
            pre_enrolled_keys: when(input("secure_boot"), true),
          }),
          tpm_state: when(input("tpm"), { datastore_id: store, version: "v2.0" }),
          ...drives,
          ...attachments(input, extras),
          // Debian's cloud images panic after their disk has grown if they have no serial port.
          serial_device: [{ device: "socket" }],
          initialization,
        },
        extra,
      ),
    });
    declareFirewall(m, input, vm, "vm_id");
    const reported = fn.zipmap(get(vm, "mac_addresses"), get(vm, "ipv4_addresses"));
    declareOutputs(m, input, vm, (nic) => at(at(reported, get(nic, "mac")), 0));
  });
}
