// What surrounds the guests: hosts, tasks, resource pools and signing in.
import { isOn, type Request, type Routes, refuse, splitList } from "./request.ts";

function poolOf({ cluster, params: { poolid } }: Request): string {
  if (!cluster.pools.includes(`${poolid}`)) refuse("pve-manager API2/Pool.pm", `pool '${poolid}' does not exist`);
  return `${poolid}`;
}

function guests({ cluster }: Request): { id: string; pool?: string }[] {
  return [...cluster.guests.values()].map(({ id, type, host, pool, config, running }) => ({
    id: `${type}/${id}`,
    type,
    vmid: id,
    node: host,
    pool,
    name: config.name ?? config.hostname,
    status: running ? "running" : "stopped",
    template: Number(isOn(config.template)),
  }));
}

function exitStatus({ cluster, params }: Request): string | undefined {
  return cluster.tasks.get(`${params.upid}`);
}

export const siteRoutes: Routes = {
  "POST /access/ticket": ({ params: { username } }) => ({ username, ticket: username, CSRFPreventionToken: "none" }),
  "GET /version": () => ({ release: "9.1", version: "9.1.0", repoid: "0" }),
  "GET /nodes": ({ cluster }) => cluster.hosts.map((node) => ({ node, status: "online" })),
  "GET /nodes/{node}/network": ({ cluster, params }) => [
    { iface: "vmbr0", type: "bridge", priority: 1, address: cluster.addressOf(`${params.node}`) },
  ],
  "GET /nodes/{node}/tasks/{upid}/status": (request) => ({ status: "stopped", exitstatus: exitStatus(request) }),
  "GET /nodes/{node}/tasks/{upid}/log": (request) => [{ n: 1, t: `TASK ${exitStatus(request)}` }],
  "DELETE /nodes/{node}/tasks/{upid}": () => null,
  "GET /cluster/resources": guests,
  "GET /cluster/ha/resources": () => [],
  "GET /cluster/ha/resources/{sid}": ({ params }) =>
    refuse("pve-ha-manager API2/HA/Resources.pm", `no such resource '${params.sid}'`),
  "GET /pools": (request) => {
    const members = (poolid: string): object[] => guests(request).filter(({ pool }) => pool === poolid);
    const ids = request.params.poolid ? [poolOf(request)] : request.cluster.pools;
    return ids.map((poolid) => ({ poolid, members: members(poolid) }));
  },
  "GET /pools/{poolid}": (request) => ({ members: guests(request).filter(({ pool }) => pool === poolOf(request)) }),
  "PUT /pools": (request) => {
    const { cluster, params } = request;
    for (const guest of splitList(params.vms).flatMap((id) => cluster.guests.get(Number(id)) ?? [])) {
      if (guest.pool && !isOn(params.delete) && !isOn(params["allow-move"]))
        refuse("pve-manager API2/Pool.pm update_pool", `VM ${guest.id} belongs already to pool '${guest.pool}'`);
      guest.pool = isOn(params.delete) ? undefined : poolOf(request);
    }
  },
};
