import { type Expr, type ModuleBuilder, t } from "../../program/index.ts";
import type { MachineExtras } from "./machine-arguments.ts";

/** Declares the machine module's variables, in the order that calls state them, and gives them by name. */
export function declareInputs(m: ModuleBuilder, extras: MachineExtras): (name: string) => Expr {
  const [words, text, number] = [t.list(t.string), t.optional(t.string), t.optional(t.number)];
  const disk = t.object(
    {
      id: t.string,
      interface: t.string,
      datastore: t.string,
      size_gib: t.number,
      image: text,
      iso_folder_image: text,
      ...extras.disk.fields(),
    },
    "Disk",
  );
  const nic = t.object(
    {
      ...{ id: t.string, bridge: t.string, vlan: number, mtu: number, mac: text },
      ...{ ipv4: text, gateway4: text, ipv6: text, gateway6: text },
      firewalls: t.optional(words, []),
      restrict_outbound: t.optional(t.bool, false),
      ...extras.nic.fields(),
    },
    "Interface",
  );
  const inputs: Parameters<ModuleBuilder["variable"]>[] = [
    ["name", t.string, "The machine's name, and its host name."],
    ["vm_id", t.number, "Its id in the cluster. Changing it makes the machine anew, without its disks."],
    ["host", t.string, "The Proxmox node that runs it. Changing it migrates the machine."],
    ["description", t.string, "Its notes.", null],
    ["tags", words, "Its tags, sorted and in lower case.", []],
    ["resource_pool", t.string, "An existing resource pool to put it in.", null],
    ["cpus", t.number, "Its vCPUs."],
    ["cpu_type", t.string, "Its CPU model.", "x86-64-v2-AES"],
    ["memory_mib", t.number, "Its memory, in MiB."],
    ["pinned_threads", t.string, "The host threads that it may run on, such as 0-3,16-19.", null],
    ["numa_nodes", t.string, "The host's NUMA nodes that its memory is bound to, such as 0;1.", null],
    ["hugepages_mib", t.number, "The size of the huge pages behind its memory: 2 or 1024.", null],
    ["machine_type", t.string, "Its chipset: pc or q35.", null],
    ["uefi", t.bool, "Whether it boots by UEFI.", false],
    ["datastore", t.string, "Where its cloud-init and EFI volumes go, if not beside its boot disk.", null],
    ["images", t.map(t.string), "The volume ids of image files, as the images module gives them.", {}],
    ["template_id", t.number, "A template to clone.", null],
    ["template_host", t.string, "The Proxmox node that holds the template.", null],
    ["disks", t.list(disk), "Its disks, the boot disk first. An interface is a disk's identity: never change one.", []],
    ["iso", t.string, "The image file in its CD drive.", null],
    ["empty_cd_drive", t.bool, "Whether it keeps a CD drive without an ISO. The provider cannot take one away.", false],
    ["interfaces", t.list(nic), "Its NICs, from net0. An address is in CIDR form, or dhcp.", []],
    ["boot_order", words, "The devices to boot from, in order.", ["scsi0"]],
    ["devices", t.list(t.object({ address: text, mapping: text }, "Device")), "PCI devices to pass through.", []],
    ["pcie", t.bool, "Whether those appear as PCI Express, which needs q35.", false],
    ["cloud_init", t.bool, "Whether it has a cloud-init drive.", true],
    ["cloud_init_on_ide", t.bool, "Whether that drive is on IDE, which cloud kernels miss under q35 or UEFI.", false],
    ["addressed_interfaces", t.number, "How many NICs cloud-init is told of, if the last ones have no address.", null],
    ["dns_servers", words, "Its resolvers; without any, the host's.", []],
    ["dns_domain", t.string, "Its search domain.", null],
    ["user", t.string, "The user to create, if not the image's own.", null],
    ["ssh_keys", words, "The public keys that may log in.", null],
    [
      "user_snippet",
      t.bool,
      "Whether cloud_config is given. A secret in it would make any test of it sensitive.",
      false,
    ],
    ["cloud_config", t.data, "Its cloud-config, where a user and keys are not enough.", null],
    ["network_config", t.data, "Its network-config, where addresses and a gateway are not enough.", null],
    ["snippet_datastore", t.string, "The datastore for cloud-init snippets.", "local"],
    [
      "agent",
      t.bool,
      "Whether Proxmox tries the QEMU agent. If not, the provider stops it by cutting its power.",
      true,
    ],
    ["autostart", t.bool, "Whether it starts with its host.", true],
    ["running", t.bool, "Whether it runs.", true],
    [
      "restart_on_change",
      t.bool,
      "Whether an apply may restart it. If not, the apply says when a restart is due.",
      true,
    ],
    ["generation", t.number, "Raising it makes the machine anew, and every disk with it.", 0],
    ["protect", t.bool, "Whether an apply must refuse to destroy it.", false],
  ];
  const declared = new Map(inputs.map((input) => [input[0], m.variable(...input)]));
  return (name) => {
    const variable = declared.get(name);
    if (!variable) throw new Error(`The machine module has no variable ${name}`);
    return variable;
  };
}
