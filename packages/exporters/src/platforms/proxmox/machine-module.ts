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
  or,
  text,
  type Value,
  type Values,
  when,
} from "../../program/index.ts";
import { declareInitialization } from "./initialization.ts";
import type { MachineExtras } from "./machine-arguments.ts";
import { declareFirewall } from "./machine-firewall.ts";
import { declareInputs } from "./machine-inputs.ts";
import { CD_DRIVE } from "./names.ts";
import { proxmox } from "./provider.ts";

export const VM = "proxmox_virtual_environment_vm";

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

const NOTES = `The image, user and keys are read once, at first boot. Raising var.generation applies new ones.
A size as path_in_datastore asks for a new volume: unset, a new disk inherits another's by its list position.
NICs are not hot-plugged: a new MAC or MTU waits for a restart, instead of cutting the guest off.
The agent need not run: Proxmox then shuts down by ACPI, where the provider alone would cut the power.`;

type Input = (name: string) => Expr;

function processorAndMemory(input: Input): Values {
  const [nodes, hugepages] = [input("numa_nodes"), input("hugepages_mib")];
  const numa = or(isSet(nodes), isSet(hugepages));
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
    cpu: { cores: input("cpus"), type: input("cpu_type"), affinity: input("pinned_threads"), numa: when(numa, true) },
    memory: { dedicated: input("memory_mib"), hugepages: ifSet(hugepages, fn.tostring) },
    numa: ifSet(nodes, guestNode, []),
  };
}

function storage(input: Input, extras: MachineExtras, sharedImages: boolean): Values {
  const volume = (name: Expr): Expr => at(input("images"), sharedImages ? name : text`${input("host")}/${name}`);
  const file = (name: Expr): Expr => ifSet(name, volume);
  const disk = (each: Expr): Values => ({
    interface: get(each, "interface"),
    serial: get(each, "id"),
    datastore_id: get(each, "datastore"),
    size: get(each, "size_gib"),
    path_in_datastore: fn.tostring(get(each, "size_gib")),
    import_from: file(get(each, "image")),
    file_id: file(get(each, "iso_folder_image")),
    discard: "on",
  });
  const besideTemplate = or(isNull(input("template_host")), equals(input("template_host"), input("host")));
  return {
    clone: ifSet(input("template_id"), (id) => ({
      vm_id: id,
      node_name: input("template_host"),
      // Proxmox clones to another host only onto shared storage. The provider moves the disk afterwards.
      datastore_id: when(besideTemplate, get(at(input("disks"), 0), "datastore")),
      full: true,
    })),
    disk: loop(input("disks"), {
      as: "disk",
      value: (each) => extras.disk.merge(disk(each), (name) => get(each, name)),
    }),
    cdrom: when(or(isSet(input("iso")), input("empty_cd_drive")), {
      interface: CD_DRIVE,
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
    firewall: greater(fn.length(get(each, "firewalls")), 0),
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

    const vm = m.resource(proxmox, VM, "this", {
      comment: NOTES,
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
          hotplug: "disk,usb",
          migrate: true,
          reboot_after_update: input("restart_on_change"),
          stop_on_destroy: true,
          operating_system: { type: "l26" },
          // Otherwise every apply and refresh waits 15 minutes for an agent that is not there yet.
          agent: { enabled: input("agent"), wait_for_ip: when(input("agent"), { disabled: true }) },
          ...processorAndMemory(input),
          efi_disk: when(input("uefi"), { datastore_id: store, type: "4m" }),
          ...storage(input, extras, sharedImages),
          ...attachments(input, extras),
          // Debian's cloud images panic after their disk has grown if they have no serial port.
          serial_device: [{ device: "socket" }],
          initialization,
        },
        extra,
      ),
    });
    declareFirewall(m, input, vm);

    const addresses = loop(input("interfaces"), {
      as: "nic",
      key: (nic) => get(nic, "id"),
      value: (nic) => ({ mac: get(nic, "mac"), ipv4: get(nic, "ipv4"), ipv6: get(nic, "ipv6") }),
    });
    m.output("name", input("name"), "The machine's name.");
    m.output("vm_id", input("vm_id"), "Its id in the cluster.");
    m.output("host", input("host"), "The Proxmox node that runs it.");
    m.output("interfaces", addresses, "Its MACs and addresses, by interface.");
    m.output("instance", text`${get(vm, "id")}-${input("generation")}`, "Changes when the machine is made anew.");
  });
}
