import type { Machine, Setting, Settings, Site } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { Matcher } from "../matcher.ts";
import { addressOf, labelOf, nameOf, subnetOf } from "../values.ts";

/** Adds bpg/proxmox's security groups, and gives each VM the groups and rules of its own firewall. */
export function addFirewalls(site: Site, catalogue: Catalogue, machines: Map<Resource, Machine>): void {
  for (const group of catalogue.take(/^proxmox_virtual_environment_cluster_firewall_security_group$/)) {
    const rules = group.attributes.blocks("rule").flatMap((rule) => ruleOf(site, group, rule));
    site.thing("firewalls", nameOf(group) ?? group.address, nameOf(group), labelOf(group), { rules });
  }
  const vms = new Matcher([...machines.keys()], ["vm_id"]);
  for (const resource of catalogue.managed(/^proxmox_virtual_environment_firewall_(?:rules|options)$/)) {
    const owner = vms.linked(resource, "vm_id");
    const machine = owner && machines.get(owner);
    if (!machine) continue;
    const firewalls: Setting[] = [];
    const rules: Settings[] = [];
    for (const rule of catalogue.carry(resource).attributes.blocks("rule")) {
      const group = rule.text("security_group");
      if (group === undefined) {
        rules.push(...ruleOf(site, resource, rule));
        continue;
      }
      const firewall = site.named("firewalls", group);
      const nic = machine.nics[Number(/^net(\d+)$/.exec(rule.text("iface") ?? "")?.[1])];
      if (nic) nic.settings = { ...nic.settings, firewalls: [nic.settings?.firewalls, firewall].flat() };
      else firewalls.push(firewall);
    }
    // Machines with the same rules share one firewall.
    if (rules.length > 0)
      firewalls.push(site.thing("firewalls", JSON.stringify(rules), undefined, labelOf(resource), { rules }));
    if (firewalls.length > 0) machine.settings.firewalls = firewalls;
  }
}

/** A rule that allows traffic. One that a design cannot state is left out whole, since a part of it would allow more. */
function ruleOf(site: Site, owner: Resource, rule: Attributes): Settings[] {
  if (rule.flag("enabled") === false) return [];
  const outward = rule.text("type") === "out";
  const peerPath = outward ? "dest" : "source";
  const peers = rule.text(peerPath)?.split(",").map(peerOf) ?? ["any"];
  const ports = rule.text("dport")?.replaceAll(":", "-").split(",") ?? [];
  const plain = ["macro", "sport", outward ? "source" : "dest"].every((path) => !rule.has(path));
  const known = [peerPath, "dport", "proto"].every((path) => !rule.isUnknown(path));
  if (
    rule.text("action") !== "ACCEPT" ||
    !plain ||
    !known ||
    peers.includes(undefined) ||
    !ports.every((port) => /^[\d-]+$/.test(port))
  ) {
    site.note(
      owner.address,
      "Rules that refuse traffic, or that use a macro, an alias, an IP set or a source port, are left out.",
    );
    return [];
  }
  const list = ports.map((port) => (port.includes("-") ? port : Number(port)));
  return [
    {
      protocol: rule.text("proto"),
      ports: list.length === 1 ? list[0] : list,
      [outward ? "to" : "from"]: peers.length === 1 ? peers[0] : peers,
    },
  ];
}

function peerOf(text: string): string | undefined {
  if (text.includes("/")) return subnetOf(text.trim())?.cidr;
  const address = addressOf(text.trim());
  return address && `${address}/${address.includes(":") ? 128 : 32}`;
}
