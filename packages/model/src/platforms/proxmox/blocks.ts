import { list } from "../../core/design/schema/collections.ts";
import { choice, flag, integer, matching, perMachine, reference, text } from "../../core/design/schema/scalars.ts";
import type { Blocks } from "../../core/design/schema/schema.ts";

export const VM_SYSTEMS = "l26 l24 win11 win10 win8 win7 wvista w2k8 w2k3 w2k wxp solaris other".split(" ");
export const CONTAINER_SYSTEMS =
  "debian ubuntu alpine archlinux centos devuan fedora gentoo nixos opensuse unmanaged".split(" ");

function drive(help: string, usual: string) {
  return matching(/^(ide[0-3]|sata[0-5]|scsi([12]?\d|30))$/, "a slot, such as ide2, sata1 or scsi3", help, {
    default: usual,
    example: "sata1",
  });
}

/** The keys of a design's `proxmox` blocks. */
export const blocks = {
  site: {
    endpoint: text("The address of the API.", { example: "https://pve.example.org:8006/" }),
    insecure: flag("Accept a certificate that cannot be verified.", { default: false }),
    first_vmid: integer("The first VM id to give out.", {
      default: "a block chosen from the design's name",
      unique: true,
    }),
    taken_vmids: list(integer("VM ids that other guests use.", { example: "100" })),
    import_store: text("The datastore that images are downloaded to.", { default: "local" }),
    snippet_store: text("The datastore that holds cloud-init snippets.", { default: "local" }),
  },
  image: {
    template: integer("The id of a VM to clone instead.", { example: "9000" }),
    template_name: text("The name of a template to clone, where its id is not given.", { example: "debian-13" }),
    host: reference("hosts", "The host that holds that VM.", { default: "each machine's own" }),
  },
  network: {
    zone: choice(["simple", "vxlan"], "The kind of SDN zone. Only vxlan spans hosts.", { default: "simple" }),
  },
  node: {
    vmid: perMachine(
      integer("A first VM id that counts up, or a list of one for each machine.", {
        default: "the next free one",
        unique: true,
      }),
    ),
    machine: text("The machine type.", { example: "q35" }),
    cpu: text("The CPU type.", { example: "host" }),
    resource_pool: text("An existing resource pool to join."),
    os_type: choice([...VM_SYSTEMS, ...CONTAINER_SYSTEMS], "The guest's system. For a container, its distribution.", {
      default: "l26 or win11; for a container, what its template's name says",
    }),
    scsi_controller: choice(
      ["virtio-scsi-pci", "virtio-scsi-single", "lsi", "lsi53c810", "megasas", "pvscsi"],
      "The controller of its SCSI disks.",
      { default: "virtio-scsi-pci; virtio-scsi-single for iothread" },
    ),
    cd_drive: drive("The slot of its CD drive.", "the first free one of ide0, ide1 and ide3"),
    cloud_init_drive: drive("The slot of its cloud-init drive.", "scsi30; ide2 where the guest may lack virtio"),
    hotplug: list(choice(["disk", "network", "usb", "memory", "cpu"], "What may change while it runs."), {
      default: "disk and usb",
    }),
    numa: flag("Show the guest a NUMA node for each socket.", {
      default: "where memory is pinned, huge or hot-plugged",
    }),
    online_cpus: integer("How many of its vCPUs are plugged in.", { min: 1, default: "all" }),
  },
  disk: {
    scratch: flag("Raising the machine's generation may empty this data disk.", { default: false }),
    backup: flag("Backups include it.", { default: true }),
    replicate: flag("Storage replication includes it.", { default: true }),
  },
  interface: {
    firewall: flag("Send its traffic through Proxmox's firewall, for rules kept elsewhere.", {
      default: "if it has firewalls",
    }),
  },
} satisfies Blocks;

declare module "../../core/values.ts" {
  interface PlatformBlocks {
    proxmox: typeof blocks;
  }
}
