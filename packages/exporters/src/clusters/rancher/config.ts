import { clusterTypeOf, type JsonObject, type Machine } from "@topoform/model";
import { mergeDocuments, unlessEmpty } from "../../first-boot/documents.ts";
import { column, concatenate, data, type Expr, fn } from "../../program/index.ts";
import { addressColumns, apiAddress, type ClusterContext, isControlPlane, nodeMaskFlags } from "../cluster.ts";
import { ownLabels } from "../labels.ts";
import type { Distribution } from "./distribution.ts";

/** The cluster's `config` for a member. A worker joins with the servers' `agent-token`. */
function statedSettings({ cluster, founder }: ClusterContext, machine: Machine): JsonObject {
  const takes = (key: string): boolean =>
    isControlPlane(machine) || (clusterTypeOf(cluster).workerTakes?.(key, machine) ?? true);
  const settings = Object.fromEntries(Object.entries(cluster.config).filter(([key]) => takes(key)));
  const token = founder.cluster?.config["agent-token"] ?? cluster.config["agent-token"];
  return token === undefined || takes("agent-token") ? settings : { ...settings, token };
}

/** The text of a member's `config.yaml`. */
export function configFile(
  distribution: Distribution,
  context: ClusterContext,
  machine: Machine,
  tokens: { server: Expr; agent: Expr },
): Expr {
  const { cluster, founder, site, placeholders } = context;
  const api = apiAddress(context);
  const server = api.url(distribution.joinPort);
  const addresses = addressColumns(context, machine);
  const settings = mergeDocuments(
    isControlPlane(machine)
      ? {
          token: tokens.server,
          "agent-token": tokens.agent,
          "tls-san": [api.address, site.clusterFloatingIp?.(cluster) ?? null].filter((name) => name !== null),
          ...distribution.pluginSettings(context),
          "cluster-cidr": cluster.written.pods.join(),
          "service-cidr": cluster.written.services.join(),
          "kube-controller-manager-arg": unlessEmpty(nodeMaskFlags(cluster).map((flag) => flag.join("="))),
        }
      : { server, token: tokens.agent },
    {
      "node-ip": addresses.length > 0 ? concatenate(addresses.flatMap((each) => [",", each]).slice(1)) : undefined,
      "node-label": unlessEmpty(ownLabels(context, machine).map((label) => label.join("="))),
      "node-taint": unlessEmpty(machine.cluster?.taints ?? []),
    },
    placeholders.document(statedSettings(context, machine), machine),
    placeholders.document(machine.cluster?.config ?? {}, machine),
  );
  if (!isControlPlane(machine)) return fn.yamlencode(data(settings));
  const join = machine === founder ? (distribution.founderSettings?.(context) ?? {}) : { server };
  return fn.yamlencode(fn.merge(column("join", data(join)), data(settings)));
}
