import type { Cluster, Firewall, Guest } from "./cluster.ts";
import { isOn, parseProperties, type Request, type Routes, refuse, type Settings, updated } from "./request.ts";

const VERIFY = "pve-firewall Firewall.pm verify_rule";
const RULES = "pve-firewall API2/Firewall/Rules.pm";
const PATH_PARAMETERS = ["node", "vmid", "group", "pos", "moveto"];

/** Firewall.pm is_enabled_and_not_nftables and compile: it takes the datacenter's switch, the guest's and the NIC's. */
export function isFiltered(cluster: Cluster, guest: Guest, nic: string): boolean {
  return [cluster.firewall.enable, guest.firewall.options.enable, parseProperties(guest.config[nic]).firewall].every(
    isOn,
  );
}

function verified(rule: Settings): Settings {
  const { proto = "", dport, source = "", dest = "", iface } = rule;
  const bad = (why: string): never => refuse(VERIFY, why, 400);
  if (dport && !/^(tcp|udp|udplite|sctp|dccp|icmp|icmpv6|ipv6-icmp|6|17|33|132|136)$/.test(`${proto}`))
    bad(`protocol '${proto}' does not support ports`);
  if (`${dport}`.split(/[,:]/).length > 15) bad("too many entries in port list (> 15 numbers)");
  if (iface && !/^net\d+$/.test(`${iface}`)) bad("iface: value does not match the regex pattern 'net\\d+'");
  const addresses = `${source},${dest}`.split(",").filter((address) => /^[\da-f]*[.:]/.test(address));
  const families = new Set(addresses.map((address) => address.includes(":")));
  if (`${proto}`.includes("icmp")) families.add(proto !== "icmp");
  if (families.size > 1) bad("detected mixed ipv4/ipv6 addresses in rule");
  return rule;
}

function ruleRoutes(path: string, rulesOf: (request: Request) => Settings[]): Routes {
  const ruleAt = (request: Request): Settings =>
    rulesOf(request)[Number(request.params.pos)] ??
    refuse(`${RULES} get_rule`, `no rule at position ${request.params.pos}`);
  return {
    [`GET ${path}`]: (request) => rulesOf(request).map((rule, pos) => ({ ...rule, pos })),
    [`GET ${path}/{pos}`]: (request) => ({ ...ruleAt(request), pos: `${request.params.pos}` }),
    // A new rule goes first, whatever `pos` says, and is off unless it says otherwise.
    [`POST ${path}`]: (request) =>
      void rulesOf(request).unshift(verified(updated({ enable: 0 }, request.params, ...PATH_PARAMETERS))),
    [`PUT ${path}/{pos}`]: (request) => {
      const [rules, rule, pos] = [rulesOf(request), ruleAt(request), Number(request.params.pos)];
      const to = Number(request.params.moveto);
      if (Number.isNaN(to)) rules[pos] = verified(updated(rule, request.params, ...PATH_PARAMETERS));
      else rules.splice(to > pos ? to - 1 : to, 0, ...rules.splice(pos, 1));
    },
    [`DELETE ${path}/{pos}`]: (request) => {
      ruleAt(request);
      rulesOf(request).splice(Number(request.params.pos), 1);
    },
  };
}

function groupRules({ cluster, params: { group } }: Request): Settings[] {
  return cluster.groups.get(`${group}`)?.rules ?? refuse(`${RULES} load_config`, `no such security group '${group}'`);
}

/** A guest's firewall is a file of the whole cluster, so any host answers for it. One that is absent reads as empty. */
function guestFirewall({ cluster, params }: Request): Firewall {
  return cluster.guests.get(Number(params.vmid))?.firewall ?? { options: {}, rules: [] };
}

function guestRoutes(path: string): Routes {
  return {
    ...ruleRoutes(`${path}/rules`, (request) => guestFirewall(request).rules),
    [`GET ${path}/options`]: (request) => guestFirewall(request).options,
    [`PUT ${path}/options`]: (request) => {
      const firewall = guestFirewall(request);
      firewall.options = updated(firewall.options, request.params, ...PATH_PARAMETERS);
    },
  };
}

export const firewallRoutes: Routes = {
  "GET /cluster/firewall/options": ({ cluster }) => cluster.firewall,
  "PUT /cluster/firewall/options": ({ cluster, params }) => {
    cluster.firewall = updated(cluster.firewall, params);
  },
  "GET /cluster/firewall/groups": ({ cluster }) =>
    [...cluster.groups].map(([group, { comment }]) => ({ group, comment, digest: "0" })),
  "POST /cluster/firewall/groups": ({ cluster: { groups }, params: { group, rename, comment } }) => {
    if (group !== rename && groups.has(`${group}`))
      refuse("pve-firewall API2/Firewall/Groups.pm create_security_group", `Security group '${group}' already exists`);
    const rules = groups.get(`${rename}`)?.rules ?? [];
    groups.delete(`${rename}`);
    groups.set(`${group}`, { comment: comment ? `${comment}` : undefined, rules });
  },
  "DELETE /cluster/firewall/groups/{group}": (request) => {
    const { group } = request.params;
    if (groupRules(request).length > 0)
      refuse(`${RULES} GroupRules save_rules`, `Security group '${group}' is not empty`);
    request.cluster.groups.delete(`${group}`);
  },
  ...ruleRoutes("/cluster/firewall/groups/{group}", groupRules),
  ...guestRoutes("/nodes/{node}/qemu/{vmid}/firewall"),
  ...guestRoutes("/nodes/{node}/lxc/{vmid}/firewall"),
};
