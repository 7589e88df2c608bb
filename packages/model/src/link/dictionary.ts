/**
 * What designs tend to say, so that a link need not spell it out. Deflate finds later text more cheaply, so the
 * commonest comes last.
 *
 * Every version 1 link ever shared depends on these exact bytes. A better dictionary needs a new link version.
 */
export const DICTIONARY_V1 = `# This design describes the machines of a Kubernetes cluster for the project, and each one has its own address on the
# network that they share. There are two hosts with three control plane nodes, behind a router, with storage for data
# and a second volume which is attached after boot. As in the original, security groups already exist: a warning.
x-imported: true
accept:
  - { rule: pool-capacity, at: pools., why: }
    cloud_init:
      packages: [qemu-guest-agent, chrony, curl, nginx, postgresql, docker.io]
      commands:
        - systemctl enable --now
        - echo "<<secret:<<address:
      files:
        - { path: /etc/, content: , mode: "0644" }
      user_data: |
        #cloud-config
        package_update: true
        timezone: Etc/UTC
access:
  user: admin
  ssh_keys:
    - ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQ
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI
platform: openstack

openstack:
  cloud: region: external_network: public
  keypair: operator
  quota: { instances: volumes: storage: floating_ips: security_groups:
  flavors:
    m1.small: m1.medium: m1.large: { cpus: 4, memory: 8 GiB }
    openstack: { flavor: SCS-2V-4, zone_hints: server_group: config_drive: port_security: keep: true, attach: live, device: /dev/vdb } }
firewalls:
  default: { existing: true }
    rules:
      - { from: self }
      - { protocol: icmp, from: network: }
      - { protocol: udp, ports: 22, to: node: }
      - { protocol: tcp, ports: [80, 443], from: any }
    floating_ip: true
platform: proxmox

proxmox:
  endpoint: https://pve.example.org:8006/
  insecure: true
  first_vmid: import_store: snippet_store: local-lvm
    proxmox: { vmid: [100, cpu: host, machine: q35 }
    devices: [{ mapping: pci: "0000:
    hugepages: 2 MiB
    pin: auto
    numa: ["0-3,8-11", "4-7,12-15"]
    reserve: overcommit: { cpus: 4, memory: 1 }
    libvirt: { uri: qemu+ssh://root@kvm-2/system }
      serial_log: /var/log/libvirt/{machine}-serial.log
      cpu_features: { vmx: require, svm: disable }
    firmware: uefi
    autostart: false
    agent: true
    running: forwarding: protect: true
    spread: soft hard
    generation: formerly: [ skip: [ first: 0
    machines:
      2: { description: tags: [ taints: [ labels: { node-pool: config: patches: extensions: [siderolabs/

clusters:
  main:
    type: talos
    kubernetes: v1.31.2
    type: rke2
    version: v1.30.9+rke2r1
    network: private
    vip: auto
    pods: [10.42.0.0/16, "fd00:10:42::/64"]
    services: [10.43.0.0/16, "fd00:10:43::/108"]
    cni: none
    kubectl: true
    addons: { calico: v3.29.2, kubevirt: v1.4.0 }
    cluster: main
    role: worker
    role: control-plane
topoform: 1
name: lab
platform: libvirt

naming:
  machine: "{design}-{node}-{index:02}"
  disk: "{machine}-{disk}"
  pool: "{design}-{pool}"
  port: "{machine}-{network}"
  mac: "52:54:00:00:{slot:02x}:{nic:02x}"

defaults:
  node:
    hosts: [pve-1, kvm-1]

hosts:
  kvm-1: { cpus: 32, memory: 128 GiB }

pools:
  data: { existing: true }
    size: 2 TiB
    libvirt: { path: /var/lib/libvirt/images }

images:
  rocky: https://dl.rockylinux.org/pub/rocky/9/images/x86_64/Rocky-9-GenericCloud-Base.latest.x86_64.qcow2
  debian:
    url: https://cloud.debian.org/images/cloud/trixie/latest/debian-13-genericcloud-amd64.qcow2
  ubuntu:
    url: https://cloud-images.ubuntu.com/releases/24.04/release/ubuntu-24.04-server-cloudimg-amd64.img
    sha256: format: cloud_init: false

networks:
  public: { mode: existing, name: }
    mode: routed
    mode: isolated
    mtu: 9000
    domain: "{network}.{design}.example.internal"
    mode: bridge
    bridge: vmbr0
    vlan: routes: via: reserved: default_route: host_address:
    mtu: 1500
    dns: [1.1.1.1, 9.9.9.9, 8.8.8.8, "2001:4860:4860::8888"]
    per_host:
        ipv6: { cidr: "2001:db8:1::/64", gateway: "2001:db8:1::1", static: "fd00:1::/80" }
    ipv4: { cidr: 192.168.122.0/24, gateway: 192.168.1.1, static: 172.16.0.100-172.16.0.199, dhcp: true }
  lan: { mode: nat, ipv4: 10.0.0.0/24 }

nodes:
  web:
    count: 3
    cpus: 2
    memory: 4 GiB
    disks:
      - { id: data, size: 100 GiB, mount: /srv/data, pool: default }
    disks: [{ size: 20 GiB, image: debian }]
    interfaces:
      - { network: private, boot: true, firewalls: [
    interfaces: [{ network: lan, ipv4: [10.0.0.10, 
  worker:
    count: 2
    cpus: 4
    memory: 16 GiB
    disks: [{ size: 50 GiB, image: ubuntu }]
    interfaces: [lan]

layout:
  nodes:
    web: [0, 0]
  networks:
    lan: [0, 240, 800]

assigned:
  first_host: kvm-1
  hosts:
    kvm-1: qemu:///system
  images:
    debian@: cloud_init=false existing=true name= platform=openstack platform=proxmox talos=1. platform=libvirt url=https://
  networks:
  clusters:
    main: founder=controlplane.1 vip=
  machines:
    db.1: slot=3 flavor= protect= pin= generation= disk.data=1,default nic.public=1 nic.private=2,
    worker.1: slot=2 host=pve vmid=100 mac=52:54: disk.root=0,local-lvm,ubuntu@
    web.1: slot=1 host=kvm-1 mac=52:54: disk.root=0,default,debian@ nic.lan=1,10.0.0.2/24
`;
