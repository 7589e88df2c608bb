/** Designs that use what the examples do not: renames, protection, extras, several hosts, and keys that are traps. */
export const DESIGNS = {
  libvirt: String.raw`
topoform: 1
name: Edge
description: "@ts-nocheck\nprettier-ignore\u2028*/ end"
platform: libvirt
hosts:
  one: {}
  two: { libvirt: { uri: "qemu+ssh://root@two/system" } }
pools:
  constructor: { formerly: [old] }
images:
  debian: { url: /srv/debian.qcow2 }
  installer: { url: /srv/installer.iso, format: iso }
networks:
  lan: { mode: bridge, bridge: br0, formerly: [wire], ipv4: { cidr: 10.0.0.0/24, static: 10.0.0.20-10.0.0.90 } }
nodes:
  web:
    formerly: [front]
    count: 11
    hosts: [one, two]
    disks: [{ size: 10 GiB, image: debian }, { id: data, size: 5 GiB, protect: true, mount: /srv }]
    interfaces: [lan]
    cloud_init:
      commands: ["echo <<secret:db_password>> <<secret:dbPassword>> <<address:web.2.lan>>"]
      user_data: |
        #cloud-config
        custom: { constructor: { a_b: null }, "no": [1, ~, "52:54:00", "\u2028 \x85"] }
    machines:
      2: { libvirt: { extra: { clock: { offset: utc, timer: [{ name: rtc, tick_policy: catchup }] } } } }
  half-size:
    hosts: [one]
    memory: 1536 MiB
    disks: [{ size: 10 GiB, image: debian }, { id: data, size: 1536 MiB }]
    interfaces: [lan]
    description: 'coding: rot13 """ {x} \'
    libvirt: { extra: { title: "{a} 'b' \"c\"" } }
  blank:
    iso: installer
    firmware: uefi
    hosts: [one]
    disks: [{ size: 10 GiB }]
    interfaces: [lan]
`,
  proxmox: `
topoform: 1
name: edge
platform: proxmox
images:
  debian: { url: https://example.org/debian.qcow2 }
  gold: { proxmox: { template: 9000 } }
networks:
  lan: { mode: nat, ipv4: 10.0.0.0/24, dns: [9.9.9.9], formerly: [wire] }
firewalls:
  web: { rules: [{ protocol: tcp, ports: [80, 443], from: any }] }
nodes:
  web:
    formerly: [front]
    count: 2
    protect: true
    firewalls: [web]
    disks: [{ size: 10 GiB, image: debian }]
    interfaces: [lan]
    cloud_init: { packages: [nginx] }
    proxmox: { extra: { startup: { order: 2 }, usb: [{ host: "1234:5678" }] } }
  copy:
    disks: [{ size: 10 GiB, image: gold }]
    interfaces: [lan]
`,
  openstack: `
topoform: 1
name: edge
platform: openstack
openstack: { external_network: public }
images:
  debian: { url: https://example.org/debian.qcow2 }
networks:
  lan: { mode: nat, ipv4: 10.0.0.0/24, ipv6: "fd00::/64", formerly: [wire] }
firewalls:
  web: { formerly: [http], rules: [{ protocol: tcp, ports: 22, from: "2001:db8::/32" }] }
clusters:
  main: { type: rke2, version: v1.30.9+rke2r1, network: lan, vip: auto, floating_ip: true }
nodes:
  web:
    formerly: [front]
    count: 3
    spread: hard
    cluster: main
    role: control-plane
    firewalls: [web]
    disks: [{ size: 40 GiB, image: debian }, { id: data, size: 5 GiB, protect: true, openstack: { attach: live } }]
    interfaces: [{ network: lan, floating_ip: true }]
    openstack: { flavor: SCS-4V-16, extra: { metadata: { cost_centre: a_b } } }
  constructor:
    count: 2
    spread: soft
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [lan]
    openstack: { flavor: SCS-2V-4 }
`,
};

/** Machines that share a module or a table, though they have little in common. */
export const UNLIKE = {
  "one machine of a node without cloud-init": `
topoform: 1
name: mixed
platform: libvirt
images:
  debian: { url: /srv/debian.qcow2, sha256: ${"ab".repeat(32)} }
  appliance: { url: https://example.org/appliance.qcow2, cloud_init: false }
networks: { lan: { mode: nat, ipv4: 10.0.0.0/24 } }
nodes:
  app:
    count: 2
    disks: [{ size: 10 GiB, image: debian }]
    interfaces: [lan]
    machines: { 2: { disks: [{ size: 10 GiB, image: appliance }] } }
`,
  "floating IPs on two kinds of network, and a copied module with a protected root": `
topoform: 1
name: mixed
platform: openstack
openstack: { external_network: public }
images: { debian: { existing: true } }
networks: { shared: { mode: existing }, spare: { mode: existing }, lan: { mode: nat, ipv4: 10.0.0.0/24 } }
defaults: { node: { openstack: { flavor: SCS-2V-4-20 } } }
nodes:
  kept:
    disks: [{ size: 10 GiB, image: debian, protect: true, openstack: { keep: true } }]
    interfaces: [shared]
    openstack: { ignore_changes: [tags] }
  local:
    disks: [{ image: debian, openstack: { volume: false } }]
    interfaces: [{ network: shared, floating_ip: true }, { network: lan, floating_ip: true }]
`,
};
