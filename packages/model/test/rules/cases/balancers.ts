import type { Case } from "../../support/verdicts.ts";
import { CONTROL_PLANE, rke2 } from "./parts.ts";

const OPEN = ["firewalls: { f: { rules: [{ from: 'network:lan' }] } }", "nodes: { a: { firewalls: f } }"];
const lb = (more = "", listener = ""): string =>
  `balancers: { lb: { network: lan, listeners: [{ port: 80, nodes: a, ${listener} }], ${more} } }`;
const local = (flavor: string, more = ""): string =>
  `nodes: { a: { disks: [{ image: os, openstack: { volume: false }, ${more} }], openstack: { flavor: ${flavor} } } }`;

// biome-ignore format: a table reads best with one case a line
export const balancers: Case[] = [
  ["a load balancer", "openstack", "", lb(), ...OPEN],
  ["a load balancer on Proxmox", "proxmox", "platform-unsupported", lb()],
  ["a load balancer on libvirt", "libvirt", "platform-unsupported", lb()],
  ["members with the default group", "openstack", "?balancer-port-blocked", lb()],
  ["members that admit only each other", "openstack", "?balancer-port-blocked", lb(), "firewalls: { f: { rules: [{ from: self }] } }", "nodes: { a: { firewalls: f } }"],
  ["members that open another port", "openstack", "?balancer-port-blocked", lb("", "member_port: 8080"), "firewalls: { f: { rules: [{ protocol: tcp, ports: 80 }] } }", "nodes: { a: { firewalls: f } }"],
  ["a listener without members", "openstack", "?balancer-invalid", "balancers: { lb: { network: lan, listeners: [{ port: 80 }] } }"],
  ["two listeners on one port", "openstack", "balancer-invalid", "balancers: { lb: { network: lan, listeners: [{ port: 80, nodes: a }, { port: 80, protocol: http, nodes: a }] } }", ...OPEN],
  ["TCP and UDP on one port", "openstack", "", "balancers: { lb: { network: lan, listeners: [{ port: 53, nodes: a }, { port: 53, protocol: udp, nodes: a }] } }", ...OPEN],
  ["a check that outlasts its interval", "openstack", "balancer-invalid", lb("", "check: { interval: 2, timeout: 3 }"), ...OPEN],
  ["an address outside the network", "openstack", "address-outside", lb("vip: 10.9.9.9"), ...OPEN],
  ["a machine's address", "openstack", "address-duplicate", lb("vip: 10.0.0.50"), OPEN[0]!, "nodes: { a: { firewalls: f, interfaces: [{ network: lan, ipv4: 10.0.0.50 }] } }"],
  ["a floating IP without a router", "openstack", "balancer-invalid", "networks: { lan: { ipv4: 10.0.0.0/24 } }", lb("floating_ip: true"), ...OPEN],
  ["HTTP on OVN", "openstack", "platform-unsupported", lb("openstack: { provider: ovn }", "protocol: http"), ...OPEN],
  ["TCP on OVN", "openstack", "", lb("openstack: { provider: ovn }"), ...OPEN],
  ["a cluster with a virtual IP and a balancer", "openstack", "balancer-invalid", rke2("vip: auto, balancer: lb"), "balancers: { lb: { network: lan } }", OPEN[0]!, `nodes: { a: { firewalls: f, ${CONTROL_PLANE} } }`],
  ["boot from an image", "openstack", "", local("SCS-2V-4-20s")],
  ["boot from an image on a flavor without a disk", "openstack", "platform-unsupported", local("SCS-2V-4")],
  ["boot from an image on too small a disk", "openstack", "platform-unsupported", local("SCS-2V-4-20s", "size: 30 GiB")],
];
