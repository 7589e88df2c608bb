# Every feature of the Proxmox export at once.
topoform: 1
name: works
platform: proxmox

proxmox: { endpoint: "https://pve.example.org:8006/", first_vmid: 500 }

access:
  user: ops
  ssh_keys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl ops@example.org]

hosts:
  pve1: { cpus: 16, memory: 64 GiB, numa: ["0-7", "8-15"], address: 192.168.1.11 }
  pve2: { cpus: 16, memory: 64 GiB, address: 192.168.1.12 }

pools:
  local-zfs: { existing: true }
  ceph: { existing: true, shared: true }

images:
  ubuntu: { url: "https://images.example.org/noble-server-cloudimg-amd64.img" }
  packed: { url: "https://images.example.org/appliance.qcow2.gz", cloud_init: false }
  golden: { proxmox: { template: 9000, host: pve1 } }
  installer: { url: "https://images.example.org/installer.iso", format: iso }

networks:
  lan:
    mode: bridge
    bridge: vmbr0
    vlan: 20
    mtu: 1400
    domain: lan.example.org
    dns: [192.168.20.1]
    ipv4: { cidr: 192.168.20.0/24, gateway: 192.168.20.1, static: 192.168.20.100-192.168.20.199 }
  inner:
    mode: nat
    dns: [9.9.9.9]
    ipv4: { cidr: 10.10.0.0/24, dhcp: 10.10.0.200-10.10.0.250 }
  overlay:
    mtu: 1350
    ipv4: 10.20.0.0/24
    routes: [{ to: 10.99.0.0/16, via: 10.20.0.254 }]
    proxmox: { zone: vxlan }

firewalls:
  web:
    rules:
      - { protocol: tcp, ports: [80, 443, 8000-8010], from: any }
      - { protocol: icmp, from: any }
      - { protocol: tcp, ports: 22, from: ["network:lan", "fd00::/8"], description: From the office }
  db:
    rules:
      - { protocol: tcp, ports: 5432, from: "node:web" }
      - { to: "network:overlay" }

nodes:
  web:
    count: 2
    hosts: [pve1, pve2]
    tags: [Web, edge]
    disks: [{ size: 20 GiB, image: ubuntu }]
    interfaces: [{ network: lan, firewalls: [web] }]
    proxmox: { resource_pool: shop }
  db:
    hosts: [pve1]
    cpus: 4
    memory: 8 GiB
    pin: 8-11
    hugepages: 2 MiB
    firmware: uefi
    agent: true
    disks:
      - { size: 20 GiB, image: golden }
      - { id: data, size: 100 GiB, pool: ceph, mount: /srv, proxmox: { extra: { ssd: true } } }
    interfaces: [inner, overlay]
    firewalls: [db]
    devices: [{ mapping: sriov }]
    proxmox: { machine: q35 }
  appliance:
    hosts: [pve2]
    disks: [{ size: 8 GiB, image: packed }]
    interfaces: [{ network: lan, ipv4: dhcp }]
    devices: [{ pci: "3b:00.0" }]
  blank:
    hosts: [pve2]
    iso: installer
    running: false
    disks: [{ size: 30 GiB }]
    interfaces: [{ network: lan, ipv4: dhcp, boot: true }]
