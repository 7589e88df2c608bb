# A home lab on one Proxmox VE host: containers, a Windows desktop, and k3s behind a router.
# Set the endpoint and the LAN's addresses to your own, and upload a Windows ISO as windows-11.iso, before applying.
topoform: 1
name: home
platform: proxmox

proxmox:
  endpoint: https://192.168.1.10:8006/

access:
  user: ops

hosts:
  pve: { cpus: 16, memory: 64 GiB, reserve: 4 GiB }

pools:
  local-lvm: { existing: true, size: 1 TiB }

images:
  debian:
    url: https://cloud.debian.org/images/cloud/trixie/latest/debian-13-genericcloud-amd64.qcow2
    size: 3 GiB
  ubuntu-lxc:
    url: https://cloud-images.ubuntu.com/releases/24.04/release/ubuntu-24.04-server-cloudimg-amd64-root.tar.xz
  windows-11: { existing: true, name: windows-11.iso, format: iso }

networks:
  lan:
    mode: bridge
    bridge: vmbr0
    dns: [192.168.1.1]
    ipv4: { cidr: 192.168.1.0/24, gateway: 192.168.1.1, static: 192.168.1.200-192.168.1.249 }
  lab:
    mode: isolated
    dns: [192.168.1.1]
    ipv4: 10.20.0.0/24

clusters:
  main: { type: k3s, version: v1.35.7+k3s1, network: lab }

nodes:
  dns:
    kind: container
    description: The LAN's resolver, so it starts first
    cpus: 1
    memory: 512 MiB
    startup: { order: 1 }
    disks: [{ size: 4 GiB, image: ubuntu-lxc }]
    interfaces: [lan]
  media:
    kind: container
    cpus: 4
    memory: 4 GiB
    disks:
      - { size: 16 GiB, image: ubuntu-lxc }
      - { id: library, size: 400 GiB, mount: /srv/library, protect: true, proxmox: { backup: false } }
    interfaces: [lan]
    # A folder of the host, and its graphics card for transcoding. Only root@pam may set these.
    # container:
    #   bind_mounts: [{ source: /tank/photos, mount: /srv/photos, read_only: true }]
    #   devices: [{ path: /dev/dri/renderD128, gid: 44 }]
  desktop:
    os: windows
    cpus: 4
    memory: 8 GiB
    autostart: false
    iso: windows-11
    disks: [{ size: 100 GiB, ssd: true }]
    interfaces: [{ network: lan, ipv4: dhcp }]
  router:
    cpus: 1
    memory: 1 GiB
    forwarding: true
    startup: { order: 2, up_delay: 20 }
    disks: [{ size: 10 GiB, image: debian }]
    interfaces: [lan, lab]
  server:
    cpus: 2
    memory: 4 GiB
    cluster: main
    role: control-plane
    disks: [{ size: 30 GiB, image: debian }]
    interfaces: [lab]
  agent:
    count: 2
    cpus: 4
    memory: 8 GiB
    cluster: main
    disks: [{ size: 60 GiB, image: debian, ssd: true, iothread: true }]
    interfaces: [lab]
