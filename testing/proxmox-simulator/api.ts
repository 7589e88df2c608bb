import type { Cluster } from "./cluster.ts";
import { containerRoutes } from "./containers.ts";
import { firewallRoutes } from "./firewall.ts";
import { machineRoutes } from "./machines.ts";
import { Refusal, type Routes, refuse, type Settings } from "./request.ts";
import { API_SCHEMA, loadValidator } from "./schema.ts";
import { sdnRoutes } from "./sdn.ts";
import { siteRoutes } from "./site.ts";
import { storageRoutes } from "./storage.ts";

const ROUTES: Routes = {
  ...siteRoutes,
  ...storageRoutes,
  ...machineRoutes,
  ...containerRoutes,
  ...sdnRoutes,
  ...firewallRoutes,
};

/** A volume's id may hold a slash. */
const PATTERNS = Object.keys(ROUTES).map((route): [string, RegExp] => {
  const pattern = route.replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${name === "volume" ? ".+" : "[^/]+"})`);
  return [route, new RegExp(`^${pattern}/?$`)];
});

const validate = API_SCHEMA ? loadValidator(API_SCHEMA) : null;

/**
 * Answers one request, such as `GET /nodes/pve/qemu/100/config`, or throws a `Refusal`. The published schema checks
 * it first, if it is to be had.
 */
export function call(cluster: Cluster, line: string, given: Settings = {}, user = "root@pam"): unknown {
  const [route, pattern] = PATTERNS.find(([, each]) => each.test(line)) ?? [];
  if (!route) throw new Error(`The simulator has no route for ${line}`);
  try {
    const all = { ...given, ...pattern?.exec(line)?.groups };
    const params = validate ? validate(route, all) : all;
    for (const host of [params.node, params.target].filter((each) => each && !cluster.hosts.includes(`${each}`)))
      refuse("pve-cluster Cluster.pm check_node_exists", `no such cluster node '${host}'`);
    return ROUTES[route]?.({ cluster, params, user }) ?? null;
  } catch (error) {
    if (error instanceof Refusal) cluster.refusals.push(error);
    throw error;
  }
}
