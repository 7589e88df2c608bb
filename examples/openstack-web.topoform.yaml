# A web tier behind a load balancer, on OpenStack. Its machines boot straight
# from an image; the database has volumes that outlive its instance.
topoform: 1
name: shop
platform: openstack

openstack:
  external_network: public
  flavors:
    m1.small: { cpus: 1, memory: 2 GiB, disk: 20 GiB }
    m1.medium: { cpus: 2, memory: 4 GiB, disk: 40 GiB }

images:
  debian: { existing: true, name: debian-13 }

networks:
  private: { mode: nat, ipv4: 10.30.0.0/24 }

firewalls:
  web:
    rules:
      - { protocol: tcp, ports: 8080, from: "network:private" }
  db:
    rules:
      - { protocol: tcp, ports: 5432, from: "firewall:web" }

nodes:
  web:
    count: 3
    cpus: 1
    memory: 2 GiB
    disks: [{ image: debian, openstack: { volume: false } }]
    interfaces: [private]
    firewalls: [web]
    spread: soft
  db:
    cpus: 2
    memory: 4 GiB
    disks:
      - { size: 20 GiB, image: debian }
      - { id: data, size: 100 GiB, mount: /var/lib/postgresql }
    interfaces: [private]
    firewalls: [db]

balancers:
  front:
    network: private
    floating_ip: true
    listeners:
      - { port: 80, protocol: http, nodes: [web], member_port: 8080, check: { path: /healthz } }
