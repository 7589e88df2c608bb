# A first lab on one Proxmox VE host: three machines on the LAN behind vmbr0.
# Set the endpoint and the LAN's addresses to your own before applying.
topoform: 1
name: homelab
platform: proxmox

proxmox:
  endpoint: https://192.168.1.10:8006/

access:
  user: ops

hosts:
  pve: { cpus: 16, memory: 64 GiB, reserve: 4 GiB }

pools:
  local-lvm: { existing: true, size: 500 GiB }

images:
  debian:
    url: https://cloud.debian.org/images/cloud/trixie/latest/debian-13-genericcloud-amd64.qcow2

networks:
  lan:
    mode: bridge
    bridge: vmbr0
    dns: [192.168.1.1]
    ipv4: { cidr: 192.168.1.0/24, gateway: 192.168.1.1, static: 192.168.1.200-192.168.1.249 }

nodes:
  apps:
    count: 2
    cpus: 4
    memory: 8 GiB
    disks: [{ size: 40 GiB, image: debian }]
    interfaces: [lan]
  files:
    cpus: 2
    memory: 4 GiB
    disks:
      - { size: 20 GiB, image: debian }
      - { id: data, size: 200 GiB }
    interfaces: [lan]
