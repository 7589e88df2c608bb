import type { Firewall } from "@topoform/model";
import {
  at,
  defineModule,
  type Expr,
  Extras,
  get,
  ifSet,
  type Module,
  map,
  NULL,
  t,
  type Values,
} from "../../program/index.ts";
import { extraSource } from "../common.ts";
import { headed } from "../headed.ts";
import { refuseExtras, unsupported } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { attributes, EXISTING } from "./ids.ts";
import { lookup, shortened } from "./names.ts";
import { openstack } from "./provider.ts";
import { type NeutronRule, restrictsOutbound, rulesOf } from "./rules.ts";
import { severityFor } from "./strictness.ts";

const GROUP = "openstack_networking_secgroup_v2";

function firewallModule(call: Values, extras: Extras, firewalls: Firewall[], rules: NeutronRule[]): Module {
  const description = "The design's firewalls, as security groups.";
  return defineModule({ name: "firewalls", description, calls: [call] }, (m) => {
    const [words, number] = [t.optional(t.string), t.optional(t.number)];
    const group = t.object({ name: t.string, description: words, ...extras.fields() }, "Group");
    const rule = t.object(
      {
        ...{ group: t.string, direction: t.optional(t.string, "ingress"), ethertype: t.optional(t.string, "IPv4") },
        ...{
          protocol: words,
          first_port: number,
          last_port: number,
          remote_prefix: words,
          remote_group: words,
          description: words,
        },
      },
      "Rule",
    );
    const groups = m.resource(openstack, GROUP, "this", {
      comment:
        "Without Neutron's own outbound rules: the design then says all that a group allows, and collides with none.",
      forEach: m.variable("groups", t.map(group), "The security groups to create.", {}),
      about: { kind: "firewall" },
      renamed: firewalls,
      args: ({ value }) =>
        extras.merge(
          { name: get(value, "name"), description: get(value, "description"), delete_default_rules: true },
          (name) => get(value, name),
        ),
    });
    const existing = m.data(openstack, GROUP, "existing", {
      forEach: m.variable("existing", t.map(EXISTING), "Security groups that the project already has.", {}),
      about: { kind: "firewall" },
      renamed: firewalls,
      args: ({ value }) => ({ name: get(value, "name"), secgroup_id: get(value, "id") }),
    });
    const ids = m.local("ids", attributes("group", "id", groups, existing));
    m.resource(openstack, "openstack_networking_secgroup_rule_v2", "this", {
      forEach: m.variable(
        "rules",
        t.map(rule),
        "What the groups allow. A rule without a remote is for any address.",
        {},
      ),
      about: { kind: "firewall", keys: new Map(rules.map((each) => [each.key, each.firewall])) },
      renamed: rules,
      args: ({ value }) => ({
        security_group_id: get(at(groups, get(value, "group")), "id"),
        direction: get(value, "direction"),
        ethertype: get(value, "ethertype"),
        protocol: get(value, "protocol"),
        port_range_min: get(value, "first_port"),
        port_range_max: get(value, "last_port"),
        remote_ip_prefix: get(value, "remote_prefix"),
        remote_group_id: ifSet(get(value, "remote_group"), (key) => at(ids, key)),
        description: get(value, "description"),
      }),
    });
    m.output("ids", ids, "The groups' ids, by key.");
  });
}

/** Neutron adds up what a port's groups allow, so one that leaves traffic out open undoes another's limits. */
function checkOutbound(lowering: Lowering, managed: Firewall[]): void {
  const { machines } = lowering.topology;
  for (const strict of managed.filter(restrictsOutbound)) {
    for (const open of managed.filter((firewall) => !restrictsOutbound(firewall))) {
      const exposed = machines.filter(({ interfaces }) =>
        interfaces.some(({ firewalls }) => firewalls.includes(strict.key) && firewalls.includes(open.key)),
      );
      if (exposed.length === 0) continue;
      const message = `Firewall ${open.key} lets all traffic out, which on OpenStack undoes the limits of ${strict.key} beside it. Give ${open.key} a rule with to.`;
      unsupported(lowering, ["firewalls", open.key], message, severityFor(exposed));
    }
  }
}

/** Creates the design's security groups and finds its existing ones. Gives the outputs of their module. */
export function lowerFirewalls(lowering: Lowering): Expr {
  const { topology, root } = lowering;
  if (topology.firewalls.length === 0) return NULL;
  const existing = topology.firewalls.filter((firewall) => firewall.existing);
  const managed = topology.firewalls.filter((firewall) => !firewall.existing);
  refuseExtras(lowering, "firewalls", (firewall) => existing.includes(firewall));
  checkOutbound(lowering, managed);
  const sources = managed.map((firewall) => extraSource(topology, firewall, ["firewalls", firewall.key]));
  const extras = new Extras(GROUP, openstack.schema(GROUP), sources, root);
  const rules = managed.flatMap((firewall) => rulesOf(lowering, firewall));
  const call = {
    groups: map(
      managed.map(({ key, name, description, extra }) => [
        key,
        { name, description: shortened(description), ...extras.valuesOf(extra) },
      ]),
    ),
    existing: map(existing.map(({ key, name }) => [key, lookup(name)])),
    rules: map(rules.map((rule) => [rule.key, rule.values])),
  };
  const module = firewallModule(call, extras, topology.firewalls, rules);
  return root.call("firewalls", module, call, { comment: headed("Firewalls, as security groups", existing) });
}
