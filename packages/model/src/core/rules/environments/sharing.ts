import type { Neighbour } from "../../environments/neighbours.ts";
import type { Host, Topology } from "../../resolve/topology.ts";
import type { RuleContext } from "../support/index.ts";

/** What to call a neighbour in a sentence. */
export function nameOf({ key, topology }: Neighbour): string {
  return key === null ? `the design itself (${topology.name})` : `environment ${key}`;
}

/** The neighbour's host that is the same machine as one of ours. */
export function twinOf({ platform }: RuleContext, host: Host, { hosts }: Topology): Host | undefined {
  const idOf = platform.hostId ?? (({ name }: Host) => name);
  return hosts.find((other) => idOf(other) === idOf(host));
}

/** Whether a neighbour runs at the same site: on the same cluster or project, or else on some host that we use too. */
export function sharesSite(context: RuleContext, other: Topology): boolean {
  const { platform, topology } = context;
  if (other.platform !== topology.platform) return false;
  if (platform.siteOf) {
    const [ours, theirs] = [platform.siteOf(topology), platform.siteOf(other)];
    return ours === theirs || ours === null || theirs === null;
  }
  const uses = ({ machines }: Topology, host: Host | undefined): boolean =>
    machines.some((each) => each.host === host?.key);
  return topology.hosts.some((host) => uses(topology, host) && uses(other, twinOf(context, host, other)));
}
