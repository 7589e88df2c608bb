import { list } from "../../core/design/schema/collections.ts";
import { choice, flag, integer, perMachine, reference, text } from "../../core/design/schema/scalars.ts";
import type { Blocks } from "../../core/design/schema/schema.ts";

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
    host: reference("hosts", "The host that holds that VM."),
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
  },
  disk: {
    scratch: flag("Raising the machine's generation may empty this data disk.", { default: false }),
  },
} satisfies Blocks;

declare module "../../core/values.ts" {
  interface PlatformBlocks {
    proxmox: typeof blocks;
  }
}
