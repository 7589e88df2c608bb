import { familyOf } from "@topoform/model";
import type { Values } from "../../program/index.ts";

const IMAGE = "ghcr.io/kube-vip/kube-vip:v0.8.9";

/** The objects that make the leading server answer for the virtual IP. Each server fills in `@INTERFACE@`. */
export function kubeVipObjects(vip: string): Values[] {
  const metadata = { name: "kube-vip", namespace: "kube-system" };
  const labels = { "app.kubernetes.io/name": "kube-vip" };
  const rbac = "rbac.authorization.k8s.io";
  const settings = {
    address: vip,
    vip_cidr: familyOf(vip) === "ipv6" ? "128" : "32",
    vip_interface: "@INTERFACE@",
    vip_arp: "true",
    vip_leaderelection: "true",
    cp_enable: "true",
    cp_namespace: "kube-system",
    port: "6443",
  };
  const container = {
    name: "kube-vip",
    image: IMAGE,
    args: ["manager"],
    env: [
      ...Object.entries(settings).map(([name, value]) => ({ name, value })),
      { name: "vip_nodename", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } },
    ],
    securityContext: { capabilities: { add: ["NET_ADMIN", "NET_RAW"] } },
  };
  return [
    { apiVersion: "v1", kind: "ServiceAccount", metadata },
    {
      apiVersion: `${rbac}/v1`,
      kind: "ClusterRole",
      metadata: { name: "kube-vip" },
      rules: [
        { apiGroups: [""], resources: ["nodes"], verbs: ["get", "list", "watch", "update", "patch"] },
        {
          apiGroups: ["coordination.k8s.io"],
          resources: ["leases"],
          verbs: ["get", "list", "watch", "create", "update"],
        },
      ],
    },
    {
      apiVersion: `${rbac}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: "kube-vip" },
      roleRef: { apiGroup: rbac, kind: "ClusterRole", name: "kube-vip" },
      subjects: [{ kind: "ServiceAccount", ...metadata }],
    },
    {
      apiVersion: "apps/v1",
      kind: "DaemonSet",
      metadata,
      spec: {
        selector: { matchLabels: labels },
        template: {
          metadata: { labels },
          spec: {
            hostNetwork: true,
            serviceAccountName: "kube-vip",
            nodeSelector: { "node-role.kubernetes.io/control-plane": "true" },
            tolerations: [{ operator: "Exists" }],
            containers: [container],
          },
        },
      },
    },
  ];
}
