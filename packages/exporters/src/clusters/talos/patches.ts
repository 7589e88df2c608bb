import { isVirtualIpDocument, type JsonObject, type Machine, workerPart } from "@topoform/model";
import { unlessEmpty } from "../../first-boot/documents.ts";
import { data, type Expr, fn, type Value, type Values } from "../../program/index.ts";
import { addonManifests, calicoInstallation } from "../addons.ts";
import { type ClusterContext, clusterNic, familiesOf, isControlPlane, nodeMaskFlags } from "../cluster.ts";
import { flannelInterfaceFlag } from "../flannel.ts";
import { ownLabels } from "../labels.ts";
import { networkPatches } from "./network.ts";

export function encoded(patch: Values): Expr {
  return fn.yamlencode(data(patch));
}

/** What every member must agree on. The endpoint is here too, since the base configuration reaches new machines only. */
export function clusterPatch({ cluster }: ClusterContext, endpoint: Value): Values {
  const { pods, services } = cluster.written;
  const cni = cluster.written.cni ?? (cluster.addons.calico ? "none" : null);
  return {
    cluster: {
      controlPlane: { endpoint },
      network: { podSubnets: pods, serviceSubnets: services, cni: cni ? { name: cni } : undefined },
    },
  };
}

/** What the control planes add. Undefined if they need nothing. */
export function controlPlanePatch(context: ClusterContext): Values | undefined {
  const { cluster, site } = context;
  const flannel = flannelInterfaceFlag(context);
  const floatingIp = site.clusterFloatingIp?.(cluster) ?? null;
  const masks = nodeMaskFlags(cluster);
  const calico = cluster.addons.calico
    ? [{ name: "calico", contents: encoded(calicoInstallation(cluster)) }]
    : undefined;
  const settings = unlessEmpty({
    allowSchedulingOnControlPlanes: cluster.workers.length === 0 || undefined,
    apiServer: floatingIp === null ? undefined : { certSANs: [floatingIp] },
    controllerManager: masks.length > 0 ? { extraArgs: Object.fromEntries(masks) } : undefined,
    network: flannel ? { cni: { name: "flannel", flannel: { extraArgs: [flannel] } } } : undefined,
    extraManifests: unlessEmpty(addonManifests(cluster)),
    inlineManifests: calico,
  });
  return settings && { cluster: settings };
}

/** The subnets that the node's own addresses must come from, where it has more to choose among. */
function nodeSubnets({ cluster, topology }: ClusterContext, machine: Machine): string[] {
  const families = familiesOf(cluster);
  const network = topology.networks.find(({ key }) => key === clusterNic(cluster, machine)?.network);
  if (!network || (machine.interfaces.length < 2 && families.length < 2)) return [];
  const subnets =
    machine.host !== null && Object.hasOwn(network.perHost, machine.host) ? network.perHost[machine.host] : network;
  return families.flatMap((family) => subnets?.[family]?.cidr ?? []);
}

function taintsOf(machine: Machine): { key: string; value: string; effect: string }[] {
  return (machine.cluster?.taints ?? []).map((taint) => {
    const [, key = taint, value = "", effect = "NoSchedule"] = /^([^=:]+)(?:=([^:]*))?(?::(\w+))?$/.exec(taint) ?? [];
    return { key, value, effect };
  });
}

/** One machine's own patches. The platform already gives it its host name and addresses. */
export function machinePatches(
  context: ClusterContext,
  machine: Machine,
  { version, installer, address }: { version: string; installer: Value; address: Value },
): Values[] {
  const control = isControlPlane(machine);
  const subnets = nodeSubnets(context, machine);
  const taints = taintsOf(machine);
  const own: Values = {
    machine: {
      install: { disk: machine.disks[0]?.bus === "virtio" ? "/dev/vda" : "/dev/sda", image: installer },
      certSANs: machine.interfaces.some((nic) => nic.floatingIp !== false) ? [address] : undefined,
      // A control plane labels itself as the administrator.
      nodeLabels: unlessEmpty(
        control ? (machine.cluster?.labels ?? {}) : Object.fromEntries(ownLabels(context, machine)),
      ),
      nodeTaints: control
        ? unlessEmpty(Object.fromEntries(taints.map(({ key, value, effect }) => [key, `${value}:${effect}`])))
        : undefined,
      kubelet: unlessEmpty({
        nodeIP: subnets.length > 0 ? { validSubnets: subnets } : undefined,
        // Kubernetes lets a worker taint itself only as it registers.
        extraConfig: control || taints.length === 0 ? undefined : { registerWithTaints: taints },
      }),
      sysctls: machine.forwarding ? { "net.ipv4.ip_forward": "1", "net.ipv6.conf.all.forwarding": "1" } : undefined,
    },
    cluster: control && subnets.length > 0 ? { etcd: { advertisedSubnets: subnets.slice(0, 1) } } : undefined,
  };
  return [own, ...networkPatches(context, machine, version)];
}

/** The design's patches for a member. A worker gets none of what only control planes take. */
export function statedPatches({ cluster }: ClusterContext, machine: Machine): JsonObject[] {
  const stated = [...cluster.patches, ...(machine.cluster?.patches ?? [])];
  if (isControlPlane(machine)) return stated;
  return stated
    .filter((patch) => machine.defaults < 2 || !isVirtualIpDocument(patch))
    .map(workerPart)
    .filter((patch) => patch !== undefined);
}
