import type { Case } from "../../support/verdicts.ts";
import { CONTROL_PLANE, rke2, talos } from "./parts.ts";

const ONE = `nodes: { a: { ${CONTROL_PLANE} } }`;
const TWO_NETWORKS = "networks: { lan: { mode: nat, ipv4: 10.0.0.0/24 }, out: { mode: nat, ipv4: 10.1.0.0/24 } }";
const HOSTNAME = "apiVersion: v1alpha1, kind: HostnameConfig, hostname: one";
const OLD_TALOS = "clusters: { k: { type: talos, version: 1.11.5, kubernetes: v1.34.0, network: lan } }";

function patched(patch: string): string {
  return `nodes: { a: { ${CONTROL_PLANE}, patches: [{ ${patch} }] } }`;
}

function second(settings: string): string {
  return `nodes: { a: { ${CONTROL_PLANE}, count: 3, machines: { 2: { ${settings} } } } }`;
}

// biome-ignore format: a table reads best with one case a line
export const clusters: Case[] = [
  ["a sound RKE2 cluster", "libvirt", "", rke2(), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["no control plane", "libvirt", "control-plane-count", rke2(), "nodes: { a: { cluster: k, memory: 4 GiB } }"],
  ["two servers", "libvirt", "?control-plane-count", rke2(), `nodes: { a: { ${CONTROL_PLANE}, count: 2 } }`],
  ["a member off the network", "libvirt", "cluster-network", "networks: { lan: { mode: nat, ipv4: 10.0.0.0/24 }, dmz: { mode: nat, ipv4: 10.1.0.0/24 } }", rke2(), `nodes: { a: { ${CONTROL_PLANE}, interfaces: dmz } }`],
  ["a member on DHCP", "proxmox", "cluster-network", talos(), `nodes: { a: { ${CONTROL_PLANE}, interfaces: [{ network: lan, ipv4: dhcp }] } }`],
  ["OpenStack knows a port's address", "openstack", "", talos(), `nodes: { a: { ${CONTROL_PLANE}, interfaces: [{ network: lan, ipv4: dhcp }] } }`],
  ["a virtual IP outside", "libvirt", "cluster-network", rke2("vip: 10.0.1.5"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["a virtual IP that a machine has", "libvirt", "address-duplicate", rke2("vip: 10.0.0.5"), `nodes: { a: { ${CONTROL_PLANE}, interfaces: [{ network: lan, ipv4: 10.0.0.5 }] } }`],
  ["a virtual IP on the gateway", "libvirt", "address-reserved", rke2("vip: 10.0.0.1"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["no room for the virtual IP", "libvirt", "addresses-exhausted", "networks: { lan: { mode: nat, ipv4: 10.0.0.0/30 } }", rke2("vip: auto"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["nodes inside Talos's service range", "libvirt", "cluster-range-overlap", "networks: { lan: { mode: nat, ipv4: 10.105.0.0/24 } }", talos(), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["pods over services", "libvirt", "cluster-range-overlap", rke2("pods: 10.42.0.0/15"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["two pod subnets for three", "libvirt", "cluster-range-small", rke2("pods: 10.42.0.0/23"), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["four for three", "libvirt", "", rke2("pods: 10.42.0.0/22"), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["IPv6 services wider than /108", "libvirt", "cluster-range-invalid", talos("services: [10.96.0.0/12, 'fd00:1::/64']"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["IPv4 ranges for IPv6 members", "libvirt", "cluster-range-invalid", "networks: { lan: { mode: nat, ipv6: 'fd00::/64' } }", talos(), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["RKE2 in the default 2 GiB", "libvirt", "cluster-node-small", rke2(), "nodes: { a: { cluster: k, role: control-plane } }"],
  ["a small Talos worker", "libvirt", "", talos(), `nodes: { a: { ${CONTROL_PLANE} }, b: { cluster: k, cpus: 1, memory: 1 GiB } }`],
  ["a small Talos disk", "libvirt", "cluster-node-small", talos(), `nodes: { a: { ${CONTROL_PLANE}, disks: [{ size: 9 GiB }] } }`],
  ["a small flavor", "openstack", "cluster-node-small", rke2(), "nodes: { a: { cluster: k, role: control-plane, openstack: { flavor: SCS-1V-4 } } }"],
  ["Kubernetes too new", "libvirt", "cluster-version", "clusters: { k: { type: talos, version: 1.8.2, kubernetes: v1.32.0, network: lan } }", `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["Kubernetes too old", "libvirt", "cluster-version", "clusters: { k: { type: talos, version: v1.10.3, kubernetes: 1.27.9, network: lan } }", `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["the oldest Kubernetes of Talos 1.10", "libvirt", "", "clusters: { k: { type: talos, version: '1.10', kubernetes: 1.28.0, network: lan } }", `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["an unknown newer Talos", "libvirt", "~cluster-version", "clusters: { k: { type: talos, version: 1.14.0, kubernetes: v1.37.0, network: lan } }", `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["an RKE2 version without its build", "libvirt", "cluster-version", "clusters: { k: { type: rke2, version: v1.30.9, network: lan } }", `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["three control planes on two hosts", "proxmox", "?cluster-one-host", "hosts: { h1: {}, h2: {} }", talos(), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["placement spreads them over three", "proxmox", "", "hosts: { h1: {}, h2: {}, h3: {} }", talos(), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["no network plug-in", "libvirt", "?cluster-cni-missing", rke2("cni: none"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["a plug-in that Talos lacks", "libvirt", "cluster-unsupported", talos("cni: cilium"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["RKE2 without cloud-init", "openstack", "cluster-unsupported", "images: { os: { url: /os.qcow2, cloud_init: false } }", rke2(), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["no way out", "libvirt", "?cluster-offline", "networks: { lan: { ipv4: 10.0.0.0/24 } }", rke2(), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["a firewall for SSH alone", "openstack", "?cluster-port-blocked", "firewalls: { f: { rules: [{ protocol: tcp, ports: 22, from: any }] } }", rke2(), `nodes: { a: { ${CONTROL_PLANE}, count: 3, firewalls: f }, b: { cluster: k, memory: 4 GiB } }`],
  ["a firewall that trusts its members", "openstack", "", "firewalls: { f: { rules: [{ from: self }] } }", rke2(), `nodes: { a: { ${CONTROL_PLANE}, count: 3, firewalls: f } }`],
  ["a firewall that trusts the subnet", "proxmox", "", "firewalls: { f: { rules: [{ from: 10.0.0.0/24 }] } }", talos(), `nodes: { a: { ${CONTROL_PLANE}, count: 3, firewalls: f } }`],
  ["Talos needs its API open to the apply", "proxmox", "?cluster-port-blocked", "firewalls: { f: { rules: [{ from: self }] } }", talos(), `nodes: { a: { ${CONTROL_PLANE}, firewalls: f } }`],
  ["closed egress", "openstack", "?cluster-port-blocked", "firewalls: { f: { rules: [{ from: self }, { protocol: tcp, ports: 443, to: any }] } }", rke2(), `nodes: { a: { ${CONTROL_PLANE}, count: 3, firewalls: f } }`],
  ["an existing firewall may allow anything", "openstack", "", "firewalls: { f: { rules: [] }, g: { existing: true } }", rke2(), `nodes: { a: { ${CONTROL_PLANE}, count: 3, firewalls: [f, g] } }`],
  ["a malformed taint", "libvirt", "value-invalid", rke2(), `nodes: { a: { ${CONTROL_PLANE}, taints: dedicated=db } }`],
  ["patches for RKE2", "libvirt", "?setting-ignored", rke2("patches: [{ machine: { type: x } }]"), `nodes: { a: { ${CONTROL_PLANE} } }`],
  ["cloud_init and a mount on Talos", "libvirt", "platform-unsupported platform-unsupported", talos(), `nodes: { a: { ${CONTROL_PLANE}, cloud_init: { packages: vim }, disks: [{ size: 20 GiB }, { id: data, size: 9 GiB, mount: /data }] } }`],
  ["a release that the cluster does not run yet", "libvirt", "?cluster-upgrade", rke2(), ONE, "assigned: { clusters: { k: version=v1.30.8+rke2r1 }, machines: { a.1: slot=1 } }"],
  ["a pod range through config", "libvirt", "cluster-range-overlap", rke2("config: { cluster-cidr: 10.0.0.0/16 }"), ONE],
  ["a pod range through a node's config", "libvirt", "cluster-range-overlap", rke2(), `nodes: { a: { ${CONTROL_PLANE}, config: { cluster-cidr: [10.0.0.0/16] } } }`],
  ["config mends an overlapping default", "libvirt", "", "networks: { lan: { mode: nat, ipv4: 10.42.0.0/24 } }", rke2("config: { cluster-cidr: 10.50.0.0/16 }"), ONE],
  ["a service range through a patch", "libvirt", "cluster-range-overlap", talos("patches: [{ cluster: { network: { serviceSubnets: [10.0.0.0/20] } } }]"), ONE],
  ["a pod range that is none", "libvirt", "cluster-override", rke2("config: { cluster-cidr: pods }"), ONE],
  ["an addition to the pod ranges", "libvirt", "cluster-override", rke2("config: { cluster-cidr+: 10.0.0.0/16 }"), ONE],
  ["a node mask that leaves two subnets", "libvirt", "cluster-range-small", rke2("config: { kube-controller-manager-arg: [node-cidr-mask-size=17] }"), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["a node mask wider than the pod range", "libvirt", "cluster-override", talos("patches: [{ cluster: { controllerManager: { extraArgs: { node-cidr-mask-size: '12' } } } }]"), ONE],
  ["no plug-in through config", "libvirt", "?cluster-cni-missing", rke2("config: { cni: none }"), ONE],
  ["an unknown plug-in through config", "libvirt", "cluster-unsupported", rke2("config: { cni: weave }"), ONE],
  ["Multus through config", "libvirt", "", rke2("config: { cni: [multus, cilium] }"), ONE],
  ["a plug-in's manifests through a patch", "libvirt", "", talos("patches: [{ cluster: { network: { cni: { name: custom, urls: ['https://cni.example.org/a.yaml'] } } } }]"), ONE],
  ["cluster DNS outside the services", "libvirt", "cluster-override", rke2("config: { cluster-dns: 10.44.0.10 }"), ONE],
  ["one node name for three", "libvirt", "cluster-override", rke2("config: { node-name: one }"), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["another machine's node-ip", "libvirt", "cluster-override", rke2("config: { node-ip: 10.0.0.77 }"), ONE],
  ["a reserved label through config", "libvirt", "cluster-override", rke2("config: { node-label: [node-role.kubernetes.io/db=true] }"), ONE],
  ["a malformed taint through config", "libvirt", "cluster-override", rke2("config: { node-taint: [a=b] }"), ONE],
  ["every server joins, and none founds", "libvirt", "cluster-override", rke2("config: { server: 'https://kube.example.org:9345' }"), ONE],
  ["another role through a patch", "libvirt", "cluster-override", talos(), patched("machine: { type: worker }")],
  ["another Kubernetes through a patch", "libvirt", "cluster-override", talos(), patched("machine: { kubelet: { image: 'ghcr.io/siderolabs/kubelet:v1.36.0' } }")],
  ["servers that disagree", "libvirt", "cluster-settings-differ", rke2("vip: auto"), second("config: { cluster-domain: other.local }")],
  ["a server that states the default", "libvirt", "", rke2(), second("config: { cluster-domain: cluster.local, cluster-cidr: 10.42.0.0/16 }")],
  ["control planes that disagree", "libvirt", "cluster-settings-differ", talos(), second("patches: [{ cluster: { network: { podSubnets: [10.9.0.0/16] } } }]")],
  ["a patch that names a Talos 1.12 machine", "libvirt", "talos-patch", talos(), patched("machine: { network: { hostname: one } }")],
  ["the same patch on Talos 1.11", "libvirt", "", OLD_TALOS, patched("machine: { network: { hostname: one } }")],
  ["a host name beside the automatic one", "libvirt", "talos-patch", talos(), patched(HOSTNAME)],
  ["a host name as Talos 1.12 takes it", "libvirt", "", talos(), patched(`${HOSTNAME}, auto: 'off'`)],
  ["a document of 1.12 on Talos 1.11", "libvirt", "talos-patch", OLD_TALOS, patched("apiVersion: v1alpha1, kind: TimeSyncConfig")],
  ["etcd settings on a worker's node", "libvirt", "talos-patch", talos(), `nodes: { a: { ${CONTROL_PLANE} }, b: { cluster: k, patches: [{ cluster: { etcd: { extraArgs: { a: b } } } }] } }`],
  ["one address patched onto three", "libvirt", "talos-patch", talos("patches: [{ machine: { network: { interfaces: [{ interface: eth0, addresses: [10.0.0.9/24] }] } } }]"), `nodes: { a: { ${CONTROL_PLANE}, count: 3 } }`],
  ["a member on a cloud image's own disk", "libvirt", "cluster-node-small", rke2(), `nodes: { a: { ${CONTROL_PLANE}, disks: [{ image: os }] } }`],
  ["the same where the image's size is unknown", "libvirt", "cluster-node-small", "images: { os: { url: 'https://images.example.org/os.qcow2' } }", rke2(), `nodes: { a: { ${CONTROL_PLANE}, disks: [{ image: os }] } }`],
  ["servers with the virtual IP on different interfaces", "libvirt", "cluster-interface", TWO_NETWORKS, rke2("vip: auto"), second("interfaces: [out, lan]")],
  ["Canal on a second network of unknown range", "openstack", "cluster-interface", "networks: { lan: { mode: existing }, out: { mode: nat, ipv4: 10.1.0.0/24 } }", rke2(), `nodes: { a: { ${CONTROL_PLANE}, interfaces: [out, lan] } }`],
  ["a floating API that nobody may reach", "openstack", "?cluster-api-closed", "firewalls: { f: { rules: [{ from: self }] } }", rke2("vip: auto, floating_ip: true"), `nodes: { a: { ${CONTROL_PLANE}, firewalls: f } }`],
  ["floating Talos machines that the apply cannot reach", "openstack", "cluster-api-closed", "firewalls: { f: { rules: [{ from: 'network:lan' }] } }", talos(), `nodes: { a: { ${CONTROL_PLANE}, firewalls: f, interfaces: [{ network: lan, floating_ip: true }] } }`],
  ["the same, open to one office", "openstack", "", "firewalls: { f: { rules: [{ protocol: tcp, ports: 50000, from: 203.0.113.0/24 }] } }", talos(), `nodes: { a: { ${CONTROL_PLANE}, firewalls: f, interfaces: [{ network: lan, floating_ip: true }] } }`],
];
