import { formatCidr, parseCidr } from "../../net/range.ts";
import type { Path } from "../../values.ts";
import { byPlace, type Rule, type RuleContext, safely, set } from "../support/index.ts";
import { statedSubnets } from "../support/stated-subnets.ts";

function* statedCidrs(context: RuleContext): Generator<{ path: () => Path; text: string | undefined }> {
  const { design, topology } = context;
  for (const network of topology.networks) {
    for (const { host, family, stated } of statedSubnets(context, network)) {
      yield { path: () => context.subnetPath(network, host, family, "cidr"), text: stated.cidr };
    }
    for (const [position, route] of (context.settingsOf(network).routes ?? []).entries()) {
      yield { path: () => [...context.networkPath(network, "routes"), position, "to"], text: route.to };
    }
  }
  for (const [key, cluster] of Object.entries(design.clusters ?? {})) {
    for (const list of ["pods", "services"] as const) {
      for (const [position, text] of (cluster[list] ?? []).entries())
        yield { path: () => ["clusters", key, list, position], text };
    }
  }
  for (const [key, { rules = [] }] of Object.entries(design.firewalls ?? {})) {
    for (const [number, rule] of rules.entries()) {
      for (const side of ["from", "to"] as const) {
        for (const [position, text] of (rule[side] ?? []).entries()) {
          yield { path: () => ["firewalls", key, "rules", number, side, position], text };
        }
      }
    }
  }
}

export const cidrHostBits: Rule = {
  id: "cidr-host-bits",
  severity: "error",
  explanation:
    "A network is written as an address within it, such as 10.0.0.5/24. If the address was meant as the gateway, state that as `gateway`.",
  *check(context) {
    const faulty = [...statedCidrs(context)].flatMap(({ path, text = "" }) => {
      const cidr = parseCidr(text);
      return cidr?.hasHostBits ? { path: path(), text, meant: formatCidr(cidr) } : [];
    });
    for (const [path, [{ text, meant }]] of byPlace(faulty, (fault) => fault.path)) {
      yield {
        path,
        message: `${text} is an address within a network. The network itself is ${meant}.`,
        fixes: [safely(`Use ${meant}`, set(path, meant))],
      };
    }
  },
};
