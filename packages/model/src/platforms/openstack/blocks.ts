import { group, map } from "../../core/design/schema/collections.ts";
import { choice, flag, integer, size, text } from "../../core/design/schema/scalars.ts";
import type { Blocks } from "../../core/design/schema/schema.ts";

const flavor = group("The size of a flavor.", {
  cpus: integer("Its vCPUs.", { min: 1 }),
  memory: size("Its memory.", { example: "8 GiB" }),
  disk: size("Its root disk.", { min: 0, example: "20 GiB" }),
});

/** The keys of a design's `openstack` blocks. */
export const blocks = {
  site: {
    cloud: text("The entry of clouds.yaml to use.", { default: "from the environment" }),
    region: text("The region.", { default: "from the environment" }),
    external_network: text("The network that routers and floating IPs reach.", { example: "public" }),
    keypair: text("An existing key pair for all machines."),
    flavors: map("The cloud's flavors by name. SCS names need no entry.", flavor, { keys: "text" }),
    quota: group("The project's limits, to check the design against.", {
      instances: integer("Machines.", { min: 0 }),
      cpus: integer("vCPUs.", { min: 0 }),
      memory: size("Memory.", { min: 0, example: "50 GiB" }),
      volumes: integer("Volumes.", { min: 0 }),
      storage: size("The size of all volumes.", { min: 0, example: "1000 GiB" }),
      ports: integer("Ports.", { min: 0 }),
      floating_ips: integer("Floating IPs.", { min: 0 }),
      security_groups: integer("Security groups.", { min: 0 }),
      balancers: integer("Load balancers.", { min: 0 }),
    }),
  },
  network: {
    router: text("An existing router to join instead of the design's own."),
    port_security: flag("Whether its ports filter traffic.", { default: "the cloud's" }),
  },
  node: {
    flavor: text("Its flavor.", { default: "the smallest known one that fits" }),
    keypair: text("An existing key pair.", { default: "the design's" }),
    zone: text("Its availability zone."),
    zone_hints: text("An availability zone to ask for, without holding the machine to it."),
    server_group: text("An existing server group to join."),
    config_drive: flag("Deliver first-boot data on a drive, not by the metadata service."),
  },
  balancer: {
    provider: text("Its provider, such as ovn, which takes only tcp and udp, by source-ip-port.", {
      default: "the cloud's",
    }),
    flavor: text("The id of its load balancer flavor.", { default: "the cloud's" }),
    zone: text("Its availability zone."),
  },
  disk: {
    volume: flag(
      "With false, the machine boots from its image on the flavor's own disk, which goes with the instance.",
      { default: true },
    ),
    attach: choice(["boot", "live"], "Attach it when the machine is made, or to the running machine.", {
      default: "boot; live on a machine that is adopted or boots without a volume",
    }),
    device: text("The device to ask for. KVM ignores the request.", { example: "/dev/vdb" }),
    zone: text("The volume's availability zone."),
    keep: flag("The boot volume outlives the machine: no apply or destroy removes it.", { default: false }),
  },
} satisfies Blocks;

declare module "../../core/values.ts" {
  interface PlatformBlocks {
    openstack: typeof blocks;
  }
}
