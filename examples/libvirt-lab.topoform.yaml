# A first lab on one KVM host: two web servers that reach the internet, and a database behind them.
topoform: 1
name: lab
platform: libvirt

access:
  user: ops

images:
  debian:
    url: https://cloud.debian.org/images/cloud/trixie/latest/debian-13-genericcloud-amd64.qcow2

networks:
  lan: { mode: nat, ipv4: 10.20.0.0/24 }
  backend: { mode: isolated, ipv4: 10.20.1.0/24 }

nodes:
  web:
    count: 2
    cpus: 2
    memory: 2 GiB
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [lan, backend]
    cloud_init:
      packages: [nginx]
  db:
    cpus: 2
    memory: 4 GiB
    disks:
      - { size: 20 GiB, image: debian }
      - { id: data, size: 40 GiB, mount: /srv/data }
    interfaces: [backend]
