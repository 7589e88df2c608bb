import type { Finding } from "@topoform/exporters/costs";
import { blockOf, type Plan, type Resource } from "../plan.ts";
import { type Rules, settings, unfelt } from "../rules.ts";
import type { Known } from "../things.ts";
import { at, listOf } from "../values.ts";

const TRIGGER: Rules = {
  ...unfelt("trigger", ["machine", "network", "firewall"]),
  edits: { input: null, output: null, triggers: null, triggers_replace: null },
};

const UNJUDGED: Rules = {
  noun: "resource",
  kind: "resource",
  replaced: "unknown",
  unlisted: "unknown",
  removed: "unknown",
  alsoOnUpdate: ({ resource }) => [
    { effect: "unknown", reason: `Topoform does not know what ${resource.after.type} holds or does` },
  ],
  alsoOnRemoval: ({ type }) => [{ effect: "unknown", reason: `Topoform does not know what ${type} holds or does` }],
};

const SECRET: Rules = {
  ...settings("secret"),
  alsoOnRemoval: () => [{ effect: "unknown", reason: "its value cannot be had again, nor can what only it unlocks" }],
};

const TYPES: [RegExp, Rules][] = [
  [/^(terraform_data|null_resource)$/, TRIGGER],
  [/^(random_(password|bytes|string)|tls_private_key)$/, SECRET],
  [/^local_(sensitive_)?file$/, settings("local file")],
  [
    /^(random_(id|integer|pet|shuffle|uuid)|time_\w+|tls_\w*cert\w*|ansible_(host|group)|macaddress)$/,
    settings("value"),
  ],
  [
    /^(dns_\w+_record(_set)?|\w+_dns_\w*record(_set)?|(cloudflare|aws_route53|powerdns|digitalocean|hetznerdns|pihole_cname)_record)$/,
    settings("DNS record"),
  ],
];

/** Rules for a resource of no known provider. Creating it is `create`; the rest is `unknown`, unless it holds nothing. */
export function otherRules({ type }: Resource): Rules {
  return { ...(TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? UNJUDGED), isForeign: true };
}

/** A machine's own provisioners set it up. Those of a helper resource may reach any machine. */
export function provisionerFindings(plan: Plan, { resource, rules }: Known): Finding[] {
  const mayRun = rules.isForeign && ["create", "replace", "delete"].includes(resource.action);
  if (!mayRun || listOf(at(blockOf(plan, resource), "provisioners")).length === 0) return [];
  return [
    {
      effect: "unknown",
      reason: `${resource.type}.${resource.name} has a provisioner, whose commands may do anything`,
      lostDisks: [],
    },
  ];
}
