import type { Cluster, Family } from "@topoform/model";
import type { Values } from "../program/index.ts";
import { familiesOf, minorOf, tagOf } from "./cluster.ts";

/** The published manifests of a cluster's add-ons, pinned to their versions, in the order to apply them. */
export function addonManifests({ addons: { calico, kubevirt } }: Cluster): string[] {
  const urls: string[] = [];
  if (calico) {
    const base = `https://raw.githubusercontent.com/projectcalico/calico/${tagOf(calico)}/manifests`;
    if (minorOf(calico) >= 30) urls.push(`${base}/operator-crds.yaml`);
    urls.push(`${base}/tigera-operator.yaml`);
  }
  if (kubevirt) {
    const base = `https://github.com/kubevirt/kubevirt/releases/download/${tagOf(kubevirt)}`;
    urls.push(`${base}/kubevirt-operator.yaml`, `${base}/kubevirt-cr.yaml`);
  }
  return urls;
}

/** Makes Calico use each node's own addresses, and not the first that it finds. */
export function calicoAddresses(cluster: Cluster): Values {
  const byNodeAddress = (family: Family): Values | undefined =>
    familiesOf(cluster).includes(family) ? { kubernetes: "NodeInternalIP" } : undefined;
  return { nodeAddressAutodetectionV4: byNodeAddress("ipv4"), nodeAddressAutodetectionV6: byNodeAddress("ipv6") };
}

/** Calico's settings. Its stock pool, 192.168.0.0/16, would differ from the pod range and cover many LANs. */
export function calicoInstallation(cluster: Cluster, network: Values = {}): Values {
  return {
    apiVersion: "operator.tigera.io/v1",
    kind: "Installation",
    metadata: { name: "default" },
    spec: {
      flexVolumePath: "None",
      calicoNetwork: {
        bgp: "Disabled",
        ipPools: cluster.written.pods.map((cidr) => ({ cidr, encapsulation: "VXLAN", natOutgoing: "Enabled" })),
        ...calicoAddresses(cluster),
        ...network,
      },
    },
  };
}
