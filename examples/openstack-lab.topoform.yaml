# A first lab on an OpenStack cloud: a bastion with a floating address, and two servers that only it can reach.
# Set the external network, the image and the flavors to your cloud's before applying.
topoform: 1
name: cloudlab
platform: openstack

openstack:
  external_network: public
  flavors:
    m1.small: { cpus: 1, memory: 2 GiB }
    m1.medium: { cpus: 2, memory: 4 GiB }

access:
  user: ops

images:
  debian: { existing: true, name: debian-13 }

networks:
  private: { mode: nat, ipv4: 10.30.0.0/24 }

firewalls:
  ssh:
    rules:
      - { protocol: tcp, ports: 22, from: any }
  inside:
    rules:
      - { from: self }
      - { protocol: tcp, ports: 22, from: "firewall:ssh" }

nodes:
  bastion:
    disks: [{ size: 10 GiB, image: debian }]
    interfaces: [{ network: private, floating_ip: true }]
    firewalls: [ssh]
    openstack: { flavor: m1.small }
  app:
    count: 2
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [private]
    firewalls: [inside]
    openstack: { flavor: m1.medium }
