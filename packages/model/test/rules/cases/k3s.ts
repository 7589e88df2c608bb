import type { Case } from "../../support/verdicts.ts";
import { CONTROL_PLANE } from "./parts.ts";

const cluster = (more = ""): string => `clusters: { k: { type: k3s, version: v1.34.3+k3s1, network: lan, ${more} } }`;
const servers = (count: number, more = ""): string => `nodes: { a: { ${CONTROL_PLANE}, count: ${count}, ${more} } }`;
const withAgent = (settings: string): string => `nodes: { a: { ${CONTROL_PLANE} }, b: { cluster: k, ${settings} } }`;
const opening = (udp: number): string =>
  `firewalls: { f: { rules: [{ protocol: tcp, ports: [6443, 2379-2380, 10250], from: self }, { protocol: udp, ports: ${udp}, from: self }] } }`;

const WIREGUARD = "config: { flannel-backend: wireguard-native }";

// biome-ignore format: a table reads best with one case a line
export const k3s: Case[] = [
  ["one server", "libvirt", "", cluster(), servers(1)],
  ["three servers and a virtual IP", "libvirt", "", cluster("vip: auto"), servers(3)],
  ["two servers", "libvirt", "?control-plane-count", cluster(), servers(2)],
  ["a version without its build", "libvirt", "cluster-version", cluster().replace("+k3s1", ""), servers(1)],
  ["RKE2's version", "libvirt", "cluster-version", cluster().replace("k3s1", "rke2r1"), servers(1)],
  ["a server in 2 GiB, and an agent in 512 MiB", "libvirt", "", cluster(), "nodes: { a: { cluster: k, role: control-plane, memory: 2 GiB }, b: { cluster: k, cpus: 1, memory: 512 MiB } }"],
  ["an agent in less", "libvirt", "cluster-node-small", cluster(), withAgent("memory: 256 MiB")],
  ["a plug-in that it lacks", "libvirt", "cluster-unsupported", cluster("cni: canal"), servers(1)],
  ["Flannel turned off through config", "libvirt", "?cluster-cni-missing", cluster("config: { flannel-backend: none }"), servers(1)],
  ["the Calico add-on", "libvirt", "", cluster("addons: { calico: v3.30.2 }"), servers(1)],
  ["the add-on beside Flannel", "libvirt", "cluster-unsupported", cluster(`addons: { calico: v3.30.2 }, ${WIREGUARD}`), servers(1)],
  ["ranges through config", "libvirt", "cluster-range-overlap", cluster("config: { cluster-cidr: 10.0.0.0/16 }"), servers(1)],
  ["its own ports", "openstack", "", opening(8472), cluster(), servers(3, "firewalls: f")],
  ["the tunnel port of RKE2's Flannel", "openstack", "?cluster-port-blocked", opening(4789), cluster(), servers(3, "firewalls: f")],
  ["WireGuard behind VXLAN's port", "openstack", "?cluster-port-blocked", opening(8472), cluster(), servers(3, `firewalls: f, ${WIREGUARD}`)],
  ["WireGuard behind its own", "openstack", "", opening(51820), cluster(WIREGUARD), servers(3, "firewalls: f")],
  ["a server's setting on the cluster", "libvirt", "", cluster("config: { disable: [traefik] }"), withAgent("config: { kubelet-arg+: [max-pods=50] }")],
  ["a server's setting on an agent", "libvirt", "cluster-override", cluster(), withAgent("config: { disable: [traefik] }")],
  ["an unknown setting on an agent", "libvirt", "?cluster-override", cluster(), withAgent("config: { node-lable: [a=b] }")],
  ["one server on SQLite", "libvirt", "", cluster("config: { cluster-init: false }"), servers(1)],
  ["three servers on SQLite", "libvirt", "cluster-override", cluster("config: { cluster-init: false }"), servers(3)],
  ["three servers on a database", "libvirt", "", cluster("config: { cluster-init: false, datastore-endpoint: '<<secret:db>>' }"), servers(3)],
  ["another API port", "libvirt", "cluster-override", cluster("config: { https-listen-port: 7443 }"), servers(1)],
  ["another data folder", "libvirt", "", cluster("config: { data-dir: /srv/k3s }"), servers(1)],
  ["another data folder than kube-vip's", "libvirt", "cluster-override", cluster("vip: auto, config: { data-dir: /srv/k3s }"), servers(1)],
  ["one server that encrypts secrets", "libvirt", "cluster-settings-differ", cluster(), servers(3, "machines: { 2: { config: { secrets-encryption: true } } }")],
];
