#!/usr/bin/env bash
# Runs a libvirtd that shares no network, socket or state with the machine, until standard input closes.
set -euo pipefail

if [ $$ != 1 ]; then
  echo "This must be the first process of new namespaces: start it through lab.ts." >&2
  exit 1
fi

for folder in /run /var/lib /var/log /var/cache /etc/libvirt; do
  mount -t tmpfs -o mode=755 tmpfs "$folder"
done
mount -t sysfs sysfs /sys
ip link set lo up
mkdir /var/log/libvirt /var/lib/misc /var/lib/swtpm-localca

# libvirt looks its user up even when told to run QEMU as root. An empty resolv.conf keeps dnsmasq from forwarding.
cp /etc/passwd /etc/group /run
echo libvirt-qemu:x:64055:64055::/:/bin/false >>/run/passwd
echo libvirt-qemu:x:64055: >>/run/group
touch /run/resolv.conf
for file in passwd group resolv.conf; do
  mount --bind "/run/$file" "/etc/$file"
done

cat >/etc/libvirt/qemu.conf <<CONF
user = "root"
group = "root"
swtpm_user = "root"
swtpm_group = "root"
cgroup_controllers = []
namespaces = []
security_driver = "none"
remember_owner = 0
CONF
echo 'auth_unix_rw = "none"' >/etc/libvirt/libvirtd.conf

virtlogd --daemon
libvirtd --daemon
echo ready
read -r || true
