import type { Path } from "@topoform/model";
import { selectedKeys } from "../../canvas/ids.ts";
import type { EditBuilder } from "./edit-builder.ts";
import { addNetwork } from "./network.ts";

/** Adds a load balancer in front of the selected cluster or nodes, and returns its key. */
export function addBalancer(builder: EditBuilder, selection: Path[], wanted: string | undefined): string {
  const { clusters, machines, networks } = builder.analysis.topology;
  const cluster = clusters.find(({ key, balancer }) => !balancer && selectedKeys(selection, "clusters").includes(key));
  const nodes = selectedKeys(selection, "nodes");
  const joined = cluster?.network ?? machines.find(({ node }) => nodes.includes(node))?.interfaces[0]?.network;
  const network = wanted ?? joined ?? networks[0]?.key ?? addNetwork(builder, "nat");
  if (!cluster) {
    const listeners = nodes.length > 0 && { listeners: [{ port: 80, nodes }] };
    return builder.add("balancers", "front", { network, ...listeners });
  }
  const { floatingIp } = cluster;
  const key = builder.add("balancers", `${cluster.key}-api`, {
    network,
    ...(floatingIp && { floating_ip: floatingIp }),
  });
  const path = ["clusters", cluster.key];
  builder.edits.push(
    { op: "set", path: [...path, "balancer"], value: key },
    { op: "delete", path: [...path, "vip"] },
    { op: "delete", path: [...path, "floating_ip"] },
  );
  return key;
}
