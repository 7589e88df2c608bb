// What hosts print of machines that were made by hand.

/** A terminal's text after `qm config` and `pct config`. */
export const PROXMOX_LISTING = `root@pve:~# qm config 101
agent: 1
bios: ovmf
boot: order=sata0;net0
cores: 4
cpu: host
description: Accounts%3A the office desktop
efidisk0: local-lvm:vm-101-disk-0,efitype=4m,pre-enrolled-keys=1,size=4M
machine: pc-q35-8.1
memory: 8192
name: shop-desk
net0: e1000=BC:24:11:00:01:01,bridge=vmbr0,firewall=1
ostype: win11
sata0: local-lvm:vm-101-disk-1,size=64G
scsihw: virtio-scsi-single
smbios1: uuid=0b1f6f5e-0000-4000-8000-000000000101
sockets: 1
tpmstate0: local-lvm:vm-101-disk-2,size=4M,version=v2.0
root@pve:~# qm config 111
boot: order=virtio0
cipassword: **********
ciuser: ops
cores: 2
ide2: local-lvm:vm-111-cloudinit,media=cdrom
ipconfig0: ip=192.168.1.11/24,gw=192.168.1.1
memory: 2048
name: shop-web-1
net0: virtio=BC:24:11:00:01:11,bridge=vmbr0
onboot: 1
ostype: l26
scsihw: virtio-scsi-pci
virtio0: local-lvm:vm-111-disk-0,size=32972M
root@pve:~# pct config 200
arch: amd64
cores: 1
hostname: shop-dns
memory: 512
mp0: local-lvm:vm-200-disk-1,mp=/srv,size=10G
net0: name=eth0,bridge=vmbr0,gw=192.168.1.1,hwaddr=BC:24:11:00:02:00,ip=192.168.1.53/24,type=veth
ostype: debian
rootfs: local-lvm:vm-200-disk-0,size=4G
swap: 512
unprivileged: 1
`;

/** A guest that was made later. */
export const ONE_MORE_GUEST = `root@pve:~# qm config 120
cores: 2
memory: 4096
name: shop-git
net0: virtio=BC:24:11:00:01:20,bridge=vmbr0
ostype: l26
scsi0: local-lvm:vm-120-disk-0,size=20G
scsihw: virtio-scsi-pci
`;

/** `virsh dumpxml`, `dominfo`, `domblkinfo --all` and `net-dumpxml`, cut down. */
export const LIBVIRT_LISTING = `<domain type='kvm' id='3'>
  <name>shop-nas</name>
  <uuid>0b1f6f5e-0000-4000-8000-000000000001</uuid>
  <memory unit='KiB'>4194304</memory>
  <vcpu placement='static'>2</vcpu>
  <os><type arch='x86_64' machine='pc-q35-7.2'>hvm</type></os>
  <devices>
    <disk type='file' device='disk'>
      <source file='/var/lib/libvirt/images/shop-nas.qcow2'/>
      <target dev='sda' bus='sata'/>
    </disk>
    <interface type='network'>
      <mac address='52:54:00:00:00:01'/>
      <source network='default'/>
      <model type='e1000'/>
    </interface>
    <graphics type='vnc' port='5900' passwd='hunter2'/>
  </devices>
</domain>

Autostart:      enable

 Target   Capacity      Allocation   Physical
------------------------------------------------
 sda      21474836480   200704       196928

<network>
  <name>default</name>
  <forward mode='nat'/>
  <ip address='192.168.122.1' netmask='255.255.255.0'>
    <dhcp>
      <range start='192.168.122.100' end='192.168.122.254'/>
      <host mac='52:54:00:00:00:01' ip='192.168.122.10'/>
    </dhcp>
  </ip>
</network>
`;
