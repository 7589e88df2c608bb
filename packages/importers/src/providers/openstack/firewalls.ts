import { NOT_KNOWN, type Reference, type Setting, type Settings, type Site, Thing, toJson } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { extraOf } from "../extra.ts";
import { addTo } from "../matcher.ts";
import { descriptionOf, labelOf, nameOf, subnetOf } from "../values.ts";
import { Lookup } from "./lookup.ts";

/** Adds the security groups of Neutron and of Nova, with their rules. */
export function addFirewalls(site: Site, catalogue: Catalogue): Lookup {
  const groups = new Lookup(site, catalogue, "firewalls", /^openstack_(?:networking|compute)_secgroup_v2$/, (group) =>
    site.thing("firewalls", nameOf(group) ?? group.address, nameOf(group), labelOf(group), {
      description: descriptionOf(site, group),
      openstack: { extra: extraOf(group.attributes, { tags: null }) },
    }),
  );
  if (catalogue.adopts) {
    for (const { address } of catalogue.take(/^openstack_networking_secgroup_rule_v2$/))
      site.note(address, "The design names its group as existing. The rule stays, and the export does not manage it.");
    return groups;
  }
  const rules = new Map<Thing, Settings[]>();
  for (const group of groups.managed.candidates) {
    const firewall = groups.thingOf(group);
    if (!firewall) continue;
    for (const rule of group.attributes.blocks("rule")) {
      const remote = rule.flag("self") ? firewall : groups.known(rule.text("from_group_id"));
      const from = peerOf(firewall, rule.text("cidr"), remote ?? NOT_KNOWN);
      addTo(rules, firewall, { ...trafficOf(rule, "ip_protocol", "from_port", "to_port"), from });
    }
  }
  for (const resource of catalogue.managed(/^openstack_networking_secgroup_rule_v2$/)) {
    const rule = resource.attributes;
    const firewall = groups.thingOf(groups.managed.linked(resource, "security_group_id"));
    if (!firewall) continue;
    catalogue.carry(resource);
    const everyone = rule.text("ethertype") === "IPv6" ? "::/0" : "0.0.0.0/0";
    const remote = remoteGroup(groups, resource);
    const isUntold = rule.isUnknown("remote_ip_prefix") && resource.configured?.includes("remote_ip_prefix");
    const prefix = isUntold ? NOT_KNOWN : rule.text("remote_ip_prefix");
    const peer = peerOf(firewall, prefix ?? (remote ? undefined : everyone), remote);
    const side = rule.text("direction") === "egress" ? "to" : "from";
    addTo(rules, firewall, {
      ...trafficOf(rule, "protocol", "port_range_min", "port_range_max"),
      [side]: peer,
      description: descriptionOf(site, resource),
    });
  }
  for (const [firewall, list] of rules) firewall.settings.rules = () => merged(list);
  return groups;
}

/**
 * A plan shows "anyone" and "a group made in this plan" alike. Unless its JSON tells them apart, a rule for traffic
 * in is left for the user to settle; traffic out is open by default anyway.
 */
function remoteGroup(groups: Lookup, { attributes, configured }: Resource): Reference | undefined {
  if (!attributes.isUnknown("remote_group_id")) return groups.known(attributes.text("remote_group_id"));
  const pointed = groups.thingOf(groups.managed.pointedAt(attributes, "remote_group_id")[0]);
  const unset = configured?.every((name) => !name.startsWith("remote_")) ?? attributes.text("direction") === "egress";
  return pointed ?? (unset ? undefined : NOT_KNOWN);
}

function peerOf(firewall: Thing, prefix: string | undefined, remote: Reference | undefined): Setting {
  const cidr = subnetOf(prefix)?.cidr;
  if (cidr !== undefined) return cidr;
  if (prefix !== undefined) return NOT_KNOWN;
  if (remote === firewall) return "self";
  return remote instanceof Thing ? () => `firewall:${remote.key}` : NOT_KNOWN;
}

function trafficOf(rule: Attributes, protocolPath: string, fromPath: string, toPath: string): Settings {
  const protocol = rule.text(protocolPath)?.toLowerCase().replace("ipv6-icmp", "icmpv6");
  const [from, to] = [rule.positive(fromPath), rule.positive(toPath)];
  // For ICMP the two numbers are a type and a code.
  if (from === undefined || protocol?.includes("icmp") || (from === 1 && to === 65535)) return { protocol };
  return { protocol, ports: from === (to ?? from) ? from : `${from}-${to}` };
}

/** Joins the halves of a rule for both families, then the rules that differ only in their ports. */
function merged(rules: Settings[]): Settings[] {
  const texts = new Set(rules.map((rule) => JSON.stringify(toJson(rule))));
  const byRest = new Map<string, Settings[]>();
  for (const text of texts) {
    const other = text.includes('"::/0"')
      ? text.replace('"::/0"', '"0.0.0.0/0"')
      : text.replace('"0.0.0.0/0"', '"::/0"');
    if (other !== text && texts.has(other) && text.includes('"::/0"')) continue;
    const rule: Settings = JSON.parse(other !== text && texts.has(other) ? text.replace('"0.0.0.0/0"', '"any"') : text);
    addTo(byRest, JSON.stringify({ ...rule, ports: rule.ports !== undefined }), rule);
  }
  return [...byRest.values()].map((group) => ({
    ...group[0],
    ports: group.length > 1 ? group.map(({ ports }) => ports) : group[0]?.ports,
  }));
}
