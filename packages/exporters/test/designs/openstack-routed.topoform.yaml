# Everything that the OpenStack export creates: networks, a router, floating IPs, rules, volumes and a server group.
topoform: 1
name: shop
platform: openstack

openstack: { external_network: public }

access:
  user: ops
  ssh_keys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl ops@example.org]

pools:
  standard: { existing: true }
  fast: { existing: true }

images:
  debian: { existing: true, name: debian-13 }

networks:
  front:
    mode: nat
    dns: [9.9.9.9, "2620:fe::fe"]
    ipv4: { cidr: 10.10.0.0/24, dhcp: 10.10.0.2-10.10.0.99 }
    ipv6: fd00:10::/64
    routes: [{ to: 10.99.0.0/16, via: 10.10.0.250 }]
  back:
    ipv4: { cidr: 10.20.0.0/24, dhcp: false }

firewalls:
  web:
    description: The shop's front
    rules:
      - { protocol: tcp, ports: [80, 443], from: any }
      - { protocol: tcp, ports: 443, from: 0.0.0.0/0, description: Said twice }
      - { protocol: icmp, from: any }
      - { protocol: tcp, ports: 1-65535, from: self }
  db:
    rules:
      - { protocol: tcp, ports: 5432, from: ["firewall:web", "node:gateway"] }
      - { to: "network:back" }

nodes:
  web:
    count: 2
    spread: hard
    tags: [public]
    disks: [{ size: 10 GiB, image: debian }]
    interfaces:
      - { network: front, ipv4: 10.10.0.2, floating_ip: true }
      - back
    firewalls: [web]
    openstack: { flavor: SCS-2V-4 }
  db:
    disks:
      - { size: 10 GiB, image: debian }
      - { id: data, size: 50 GiB, pool: fast, mount: /var/lib/postgresql }
      - { id: backup, size: 80 GiB, openstack: { attach: live } }
    interfaces: [back]
    firewalls: [db]
    openstack: { flavor: SCS-2V-8 }
  gateway:
    forwarding: true
    disks: [{ size: 10 GiB, image: debian }]
    interfaces:
      - { network: front, ipv4: 10.10.0.250, ipv6: dhcp, floating_ip: 203.0.113.77 }
      - back
    openstack: { flavor: SCS-1V-2 }
