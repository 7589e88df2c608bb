import { block } from "./addresses.ts";
import type { Cloud, Rule } from "./cloud.ts";
import { checkLengths, find, keep, matching, type Routes, refuseIf } from "./http.ts";

const PROTOCOLS = new Map(
  Object.entries({
    ...{ icmp: 1, igmp: 2, ipip: 4, tcp: 6, egp: 8, udp: 17, dccp: 33, rsvp: 46, gre: 47, esp: 50, ah: 51 },
    ...{ "ipv6-icmp": 58, ospf: 89, vrrp: 112, pgm: 113, sctp: 132, udplite: 136 },
  }),
);
const WITH_PORTS = [6, 17, 33, 132, 136];
const WITH_TYPES = [1, 58];

function protocolNumber(rule: Rule): number | undefined {
  return rule.protocol ? (PROTOCOLS.get(rule.protocol) ?? Number(rule.protocol)) : undefined;
}

/** What Neutron compares to find duplicates: no description, protocols by number, and a /0 as no remote. */
function identity(rule: Rule): string {
  const remote = rule.remote_ip_prefix?.endsWith("/0") ? undefined : rule.remote_ip_prefix;
  const { security_group_id: group, direction, ethertype, port_range_min: min, port_range_max: max } = rule;
  return [group, direction, ethertype, protocolNumber(rule), min, max, remote, rule.remote_group_id].join();
}

/** Neutron stores some rules otherwise than they were sent, which is why careless ones never converge. */
function asStored(given: Rule): Rule {
  const rule = { ...given };
  if (rule.ethertype === "IPv6" && ["icmp", "icmpv6"].includes(rule.protocol ?? "")) rule.protocol = "ipv6-icmp";
  if (rule.port_range_min === 1 && rule.port_range_max === 65_535) {
    rule.port_range_min = rule.port_range_max = undefined;
  }
  return rule;
}

function checkRule(cloud: Cloud, rule: Rule): void {
  const { port_range_min: min, port_range_max: max, remote_ip_prefix: prefix } = rule;
  const protocol = protocolNumber(rule);
  checkLengths(rule);
  find(cloud.groups, rule.security_group_id, "SecurityGroup");
  if (rule.remote_group_id) find(cloud.groups, rule.remote_group_id, "SecurityGroup");
  const known = protocol === undefined || (protocol >= 0 && protocol <= 255);
  refuseIf(!known, 400, "SecurityGroupRuleInvalidProtocol", `Protocol ${rule.protocol} is not supported.`);
  refuseIf(
    protocol === 58 && rule.ethertype !== "IPv6",
    400,
    "SecurityGroupEthertypeConflictWithProtocol",
    "Needs IPv6.",
  );
  if (min !== undefined || max !== undefined) {
    const typed = WITH_TYPES.includes(protocol ?? -1);
    refuseIf(
      !typed && !WITH_PORTS.includes(protocol ?? -1),
      400,
      "SecurityGroupProtocolRequiredWithPorts",
      "No ports.",
    );
    const [low, high] = [min ?? Number.NaN, max ?? (typed ? 0 : Number.NaN)];
    const valid = typed
      ? low >= 0 && low <= 255 && high >= 0 && high <= 255
      : low >= 1 && low <= high && high <= 65_535;
    refuseIf(!valid, 400, "SecurityGroupInvalidPortRange", `Invalid range ${min}-${max}.`);
  }
  refuseIf(prefix && rule.remote_group_id, 400, "SecurityGroupMultipleRemoteEntites", "Only one remote is allowed.");
  const conflict = prefix && `IPv${block(prefix).version}` !== rule.ethertype;
  refuseIf(conflict, 400, "SecurityGroupRuleParameterConflict", `${prefix} conflicts with ${rule.ethertype}.`);
  const exists = [...cloud.rules.values()].some((other) => identity(other) === identity(rule));
  refuseIf(exists, 409, "SecurityGroupRuleExists", "Security group rule already exists.");
  cloud.claim("security_group_rules", cloud.rules.size + 1);
}

/** Adds a security group, with the two rules that let everything out. */
export function addGroup(cloud: Cloud, given: { name: string; id?: string }): string {
  checkLengths(given);
  const twin =
    given.name.toLowerCase() === "default" && [...cloud.groups.values()].some(({ name }) => name === "default");
  refuseIf(twin, 409, "SecurityGroupDefaultAlreadyExists", "Default security group already exists.");
  cloud.claim("security_groups", cloud.groups.size + 1);
  const { id } = keep(cloud.groups, { ...given, id: given.id ?? cloud.newId() });
  for (const ethertype of ["IPv4", "IPv6"]) {
    keep(cloud.rules, { id: cloud.newId(), security_group_id: id, direction: "egress", ethertype });
  }
  return id;
}

/** Neutron's security groups and their rules. */
export function securityGroupRoutes(cloud: Cloud): Routes {
  const shown = (id?: string): object => ({
    ...find(cloud.groups, id, "SecurityGroup"),
    security_group_rules: [...cloud.rules.values()].filter((rule) => rule.security_group_id === id),
  });
  return {
    "GET /security-groups": ({ query }) => [
      200,
      { security_groups: matching(cloud.groups, query).map(({ id }) => shown(id)) },
    ],
    "GET /security-groups/:": ({ params }) => [200, { security_group: shown(params[0]) }],
    "POST /security-groups": ({ body }) => [201, { security_group: shown(addGroup(cloud, body("security_group"))) }],
    "PUT /security-groups/:": ({ params, body }) => {
      checkLengths(body("security_group"));
      Object.assign(find(cloud.groups, params[0], "SecurityGroup"), body("security_group"));
      return [200, { security_group: shown(params[0]) }];
    },
    "DELETE /security-groups/:": ({ params }) => {
      const { id, name } = find(cloud.groups, params[0], "SecurityGroup");
      const inUse = [...cloud.ports.values()].some((port) => port.security_groups.includes(id));
      refuseIf(inUse, 409, "SecurityGroupInUse", `Security Group ${id} in use.`);
      for (const rule of cloud.rules.values()) {
        if (rule.security_group_id === id || rule.remote_group_id === id) cloud.rules.delete(rule.id);
      }
      cloud.groups.delete(id);
      cloud.record("group.delete", name);
      return [204];
    },
    "GET /security-group-rules/:": ({ params }) => [
      200,
      { security_group_rule: find(cloud.rules, params[0], "SecurityGroupRule") },
    ],
    "POST /security-group-rules": ({ body }) => {
      const rule = asStored({ ...body<Rule>("security_group_rule"), id: cloud.newId() });
      checkRule(cloud, rule);
      return [201, { security_group_rule: keep(cloud.rules, rule) }];
    },
    "DELETE /security-group-rules/:": ({ params }) => {
      cloud.rules.delete(find(cloud.rules, params[0], "SecurityGroupRule").id);
      return [204];
    },
  };
}
