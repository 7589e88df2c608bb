# k3s on three Proxmox VE hosts: a server on each, behind one virtual IP, and two agents.
# Set the endpoint and the LAN's addresses to your own before applying.
topoform: 1
name: k3s
platform: proxmox

proxmox:
  endpoint: https://192.168.1.10:8006/

access:
  user: ops

hosts:
  pve-1: &host { cpus: 8, memory: 32 GiB, reserve: 4 GiB }
  pve-2: *host
  pve-3: *host

images:
  debian:
    url: https://cloud.debian.org/images/cloud/trixie/latest/debian-13-genericcloud-amd64.qcow2

networks:
  lan:
    mode: bridge
    bridge: vmbr0
    dns: [192.168.1.1]
    ipv4: { cidr: 192.168.1.0/24, gateway: 192.168.1.1, static: 192.168.1.200-192.168.1.249 }

clusters:
  main:
    type: k3s
    version: v1.35.7+k3s1
    network: lan
    vip: 192.168.1.250
    kubectl: true
    config:
      secrets-encryption: true
      tls-san: [k3s.home.arpa]

nodes:
  server:
    count: 3
    cpus: 2
    memory: 4 GiB
    cluster: main
    role: control-plane
    disks: [{ size: 30 GiB, image: debian }]
    interfaces: [lan]
  agent:
    count: 2
    cpus: 4
    memory: 8 GiB
    cluster: main
    role: worker
    disks: [{ size: 60 GiB, image: debian }]
    interfaces: [lan]
