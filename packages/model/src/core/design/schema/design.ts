import type { Path } from "../../values.ts";
import { PLATFORMS } from "../../values.ts";
import { childField, type Field, type GroupField } from "../field.ts";
import { cluster } from "./clusters.ts";
import { group, list, map } from "./collections.ts";
import { OPENSTACK, OWN_HOSTS } from "./describe.ts";
import { firewall } from "./firewalls.ts";
import { network, networkKeys } from "./networks.ts";
import { node, nodeKeys } from "./nodes.ts";
import { choice, data, integer, text, token } from "./scalars.ts";
import { access, host, image, libvirtSite, openstackSite, pool, proxmoxSite } from "./site.ts";

const naming = group(
  "Patterns for names. Fields: {design}, {node}, {index}, {machine}, {host}, {network}, {pool}, {firewall}, {disk}, {nic} and {slot}. :02 pads, and :02x pads in hex.",
  {
    machine: text("Names of machines.", { kind: "pattern", default: "{design}-{node}-{index:02}" }),
    disk: text("Names of disks. libvirt adds .qcow2.", { kind: "pattern", default: "{machine}-{disk}" }),
    network: text("Names of networks.", { kind: "pattern", default: "{design}-{network}" }),
    pool: text("Names of pools.", { kind: "pattern", default: "{design}-{pool}" }),
    firewall: text("Names of firewalls.", { kind: "pattern", default: "{design}-{firewall}" }),
    port: text("Names of ports.", { kind: "pattern", default: "{machine}-{network}", ...OPENSTACK }),
    mac: text("MAC addresses.", {
      kind: "pattern",
      default: "a hashed prefix for each machine; the cloud's choice on OpenStack",
      example: "52:54:00:00:{slot:02x}:{nic:02x}",
    }),
  },
);

const defaults = group("Merged beneath each node and network: maps merge, and lists replace.", {
  node: group("What every node starts from.", nodeKeys),
  network: group("What every network starts from.", networkKeys),
});

const acceptance = group("A warning that is accepted at one place.", {
  rule: token("text", "The warning's rule.", { required: true, example: "pool-capacity" }),
  at: token("text", "The place, as keys joined by dots.", { example: "pools.inner" }),
  why: text("The reason, for whoever reads the design next."),
});

const layout = group("Positions on the canvas, written by the designer. Without them the canvas arranges itself.", {
  nodes: map("Each card's [x, y].", list(integer("A coordinate.")), { keys: "text" }),
  networks: map("Each rail's [x, y, width].", list(integer("A coordinate.")), { keys: "text" }),
});

const previous = group("The platform that the design was on, written by the designer. Delete it once you stay.", {
  platform: choice(PLATFORMS, "That platform."),
  values: list(data("What a fix has changed since: its place (at), and the value that it was and is now."), {
    help: "What fixes have changed since. Switching back restores each that is still as the fix left it.",
  }),
});

/** The design format: the one place that lists its keys. */
export const designSchema = group("A Topoform design.", {
  topoform: integer("The version of the format.", { required: true, min: 1, max: 1, example: "1" }),
  name: token("text", "The design's name, which starts the names of what it creates.", {
    required: true,
    example: "lab",
  }),
  description: text("What the design is for."),
  platform: choice(PLATFORMS, "What it runs on.", { required: true }),
  libvirt: libvirtSite,
  proxmox: proxmoxSite,
  openstack: openstackSite,
  naming,
  access,
  defaults,
  hosts: map("The hypervisors. With none, there is one of unknown size.", host, OWN_HOSTS),
  pools: map("Where disks live. With none, they go to the platform's usual place.", pool),
  images: map("What disks start from.", image),
  networks: map("The networks.", network),
  firewalls: map("The security groups.", firewall, { platforms: ["proxmox", "openstack"] }),
  clusters: map("The Kubernetes clusters.", cluster),
  nodes: map("The kinds of machine.", node),
  accept: list(acceptance, { help: "Warnings to silence, each at one place." }),
  layout,
  previous,
  assigned: data("Every choice that Topoform made, so that none changes later. Written by Topoform; commit it."),
});

/** The format as a tree of fields, with help, kinds, choices, defaults and platforms. Do not change it. */
export function describeFields(): GroupField {
  return designSchema.field as GroupField;
}

/** The field at a place in a design, if the format has one. */
export function fieldAt(path: Path): Field | undefined {
  return path.reduce<Field | undefined>(childField, describeFields());
}
