import { adopted, release } from "./adoption.ts";
import { balancer } from "./balancers.ts";
import { cluster } from "./clusters.ts";
import { blocksOf, formerly, group, list, map } from "./collections.ts";
import { firewall } from "./firewalls.ts";
import { networkKeys } from "./networks.ts";
import { nodeKeys } from "./nodes.ts";
import { choice, data, integer, text, token } from "./scalars.ts";
import { type Extensions, hasFirewalls, hasHosts, isCloud, onlyOn } from "./schema.ts";
import { access, host, image, pool } from "./site.ts";

function naming(extensions: Extensions) {
  return group(
    "Patterns for names. Fields: {design}, {node}, {index}, {machine}, {host}, {network}, {pool}, {firewall}, {disk}, {nic} and {slot}. :02 pads, and :02x pads in hex.",
    {
      machine: text("Names of machines.", { kind: "pattern", default: "{design}-{node}-{index:02}" }),
      disk: text("Names of disks. A disk that is a file gets .qcow2 added.", {
        kind: "pattern",
        default: "{machine}-{disk}",
      }),
      network: text("Names of networks.", { kind: "pattern", default: "{design}-{network}" }),
      pool: text("Names of pools.", { kind: "pattern", default: "{design}-{pool}" }),
      firewall: text("Names of firewalls.", { kind: "pattern", default: "{design}-{firewall}" }),
      port: text("Names of ports.", {
        kind: "pattern",
        default: "{machine}-{network}",
        ...onlyOn(extensions, isCloud),
      }),
      mac: text("MAC addresses.", {
        kind: "pattern",
        default: "a hashed prefix for each machine; on a cloud, its own choice",
        example: "52:54:00:00:{slot:02x}:{nic:02x}",
      }),
    },
  );
}

const acceptance = group("A warning that is accepted at one place.", {
  rule: token("text", "The warning's rule.", { required: true, example: "pool-capacity" }),
  at: token("text", "The place, as keys joined by dots.", { example: "pools.inner" }),
  why: text("The reason, for whoever reads the design next."),
});

const layout = group("Positions on the canvas, written by the designer. Without them the canvas arranges itself.", {
  nodes: map("Each card's [x, y].", list(integer("A coordinate.")), { keys: "text" }),
  balancers: map("The same for load balancers.", list(integer("A coordinate.")), { keys: "text" }),
  networks: map("Each rail's [x, y, width].", list(integer("A coordinate.")), { keys: "text" }),
});

/** The design format: the one place that lists its keys. */
export function designSchema(extensions: Extensions) {
  const [ofNode, ofNetwork] = [nodeKeys(extensions), networkKeys(extensions)];
  const platforms = extensions.platforms.map(({ name }) => name);
  const defaults = group("Merged beneath each node and network: maps merge, and lists replace.", {
    node: group("What every node starts from.", ofNode),
    network: group("What every network starts from.", ofNetwork),
  });
  const previous = group("The platform that the design was on, written by the designer. Delete it once you stay.", {
    platform: choice(platforms, "That platform."),
    values: list(data("What a fix has changed since: its place (at), and the value that it was and is now."), {
      help: "What fixes have changed since. Switching back restores each that is still as the fix left it.",
    }),
  });
  return group("A Topoform design.", {
    topoform: integer("The version of the format.", { required: true, min: 1, max: 1, example: "1" }),
    name: token("text", "The design's name, which starts the names of what it creates.", {
      required: true,
      example: "lab",
    }),
    description: text("What the design is for."),
    platform: choice(platforms, "What it runs on.", { required: true }),
    unanswered: map(
      "What an import of Terraform files could not tell, by resource. Each entry blocks export until you delete it.",
      text("The arguments that were not known."),
      { keys: "text" },
    ),
    ...blocksOf(extensions, "site"),
    naming: naming(extensions),
    access,
    defaults,
    hosts: map(
      "The hypervisors. With none, there is one of unknown size.",
      host(extensions),
      onlyOn(extensions, hasHosts),
    ),
    pools: map("Where disks live. With none, they go to the platform's usual place.", pool(extensions)),
    images: map("What disks start from.", image(extensions)),
    networks: map("The networks.", group("A network: a rail on the canvas.", { ...ofNetwork, formerly })),
    firewalls: map("The security groups.", firewall(extensions), onlyOn(extensions, hasFirewalls)),
    clusters: map("The Kubernetes clusters.", cluster(extensions)),
    nodes: map(
      "The kinds of machine.",
      group("A kind of machine, with a count: a card on the canvas.", { ...ofNode, adopted, formerly }),
    ),
    release,
    balancers: map("The load balancers.", balancer(extensions), onlyOn(extensions, isCloud)),
    environments: map(
      "Further copies of the design, such as staging, each with its own assignments and export.",
      data("What differs, in a design's own keys: maps merge, lists replace, and null removes. Its name is NAME-KEY."),
    ),
    accept: list(acceptance, { help: "Warnings to silence, each at one place." }),
    files: map(
      "The text of each file that a <<file:NAME>> names, so that links and exports carry it. Written by topoform files.",
      text("The file's text.", { kind: "multiline" }),
      { keys: "text" },
    ),
    layout,
    previous,
    assigned: data("Every choice that Topoform made, so that none changes later. Written by Topoform; commit it."),
  });
}
