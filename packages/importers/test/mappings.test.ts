import { GiB, MiB } from "@topoform/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { imported, SECRET, state } from "./samples.ts";

test("folding never changes a machine", () => {
  const machine = fc.record({
    stem: fc.constantFrom("web-", "web-0", "lab-db", "constructor-", "k8s-node"),
    index: fc.integer({ min: 0, max: 12 }),
    ending: fc.constantFrom("", "", ".example.org"),
    host: fc.constantFrom("pve1", "pve2", "pve3"),
    cores: fc.constantFrom(2, 2, 4),
    agent: fc.boolean(),
    disks: fc.array(fc.constantFrom(20, 20, 50), { minLength: 1, maxLength: 2 }),
    bridge: fc.constantFrom("vmbr0", "vmbr0", "vmbr1"),
    address: fc.constantFrom("counted", "counted", "reversed", "dhcp"),
    tags: fc.constantFrom([], ["a"]),
  });
  const machines = fc.uniqueArray(machine, {
    minLength: 1,
    maxLength: 30,
    size: "max",
    selector: (m) => m.stem + m.index + m.ending,
  });
  fc.assert(
    fc.property(machines, (list) => {
      const wanted = list.map(({ stem, index, ending, address, ...rest }, at) => ({
        ...rest,
        name: stem + index + ending,
        vmid: 100 + at,
        ipv4: address === "dhcp" ? null : `10.0.${rest.bridge.at(-1)}.${address === "counted" ? 10 + at : 200 - at}`,
      }));
      const vms = wanted.map((m) => ({
        name: m.name,
        vm_id: m.vmid,
        node_name: m.host,
        tags: m.tags,
        cpu: [{ cores: m.cores }],
        agent: [{ enabled: m.agent }],
        disk: m.disks.map((size) => ({ size, datastore_id: "local-lvm" })),
        network_device: [{ bridge: m.bridge }],
        initialization: [{ ip_config: [{ ipv4: [{ address: m.ipv4 ? `${m.ipv4}/24` : "dhcp" }] }] }],
      }));
      const { topology, errors } = imported(state(["proxmox_virtual_environment_vm", "vm", ...vms]));
      expect(errors).toEqual([]);
      const found = topology.machines.map((m) => ({
        name: m.name,
        vmid: m.proxmox.vmid!,
        host: m.host,
        tags: m.tags,
        cores: m.cpus,
        agent: m.agent,
        disks: m.disks.map(({ size }) => size! / GiB),
        bridge: m.interfaces[0]!.network,
        ipv4: m.interfaces[0]!.ipv4.address,
      }));
      expect(found.sort((a, b) => a.vmid - b.vmid)).toEqual(wanted);
    }),
    { seed: 9, numRuns: 80 },
  );
});

test("bpg: subnets by host, a clone, and firewalls without the rules that a design cannot state", () => {
  const vm = (n: number) => ({
    name: `app-${n}`,
    vm_id: 200 + n,
    node_name: `pve${n}`,
    clone: [{ vm_id: 9000, node_name: "pve1" }],
    cpu: [{ cores: 2, sockets: 2 }],
    memory: [{ dedicated: 3000 }],
    boot_order: ["scsi1"],
    disk: [
      { interface: "scsi0", size: 100, datastore_id: "bulk" },
      { interface: "scsi1", size: 10, datastore_id: "fast" },
    ],
    network_device: [{ bridge: "vmbr0", vlan_id: 7 }],
    initialization: [
      {
        user_account: [{ username: "ops", password: SECRET }],
        ip_config: [{ ipv4: [{ address: `10.${n}.0.5/24`, gateway: `10.${n}.0.1` }] }],
      },
    ],
  });
  const rule = [
    { type: "in", action: "ACCEPT", proto: "tcp", dport: "80,8000:8010", source: "10.9.0.1" },
    { type: "in", action: "ACCEPT", macro: "SSH" },
    { security_group: "base" },
  ];
  const { topology, errors, text, notes } = imported(
    state(
      ["proxmox_virtual_environment_vm", "app", vm(1), vm(2)],
      ["proxmox_virtual_environment_firewall_rules", "app", { vm_id: 201, rule }],
      ["proxmox_virtual_environment_pool", "dns", {}],
    ),
    { copy: true },
  );
  expect(errors).toEqual([]);
  expect(topology.access).toMatchObject({ user: "ops" });
  expect(text).toContain("password: true");
  expect(topology.networks).toMatchObject([{ mode: "bridge", bridge: "vmbr0", vlan: 7 }]);
  expect(topology.machines[1]).toMatchObject({
    cpus: 4,
    memory: 3000 * MiB,
    host: "pve2",
    disks: [{ pool: "fast", image: { template: { vmid: 9000, host: "pve1" } } }, { pool: "bulk" }],
    interfaces: [{ ipv4: { address: expect.stringMatching(/^10\.2\.0\.(?!5$)/), gateway: "10.2.0.1" }, firewalls: [] }],
  });
  expect(topology.machines[0]!.interfaces[0]!.firewalls).toEqual(["base", "app"]);
  expect(topology.firewalls[1]!.rules).toMatchObject([
    { protocol: "tcp", ports: [{ from: 80 }, { from: 8000, to: 8010 }], peers: [{ cidr: "10.9.0.1/32" }] },
  ]);
  expect(text + notes).not.toContain(SECRET);
  expect(notes).toMatch(/use a macro[\s\S]*pool.dns: A design has nothing for/);
});

test("Telmate: the cpu block of late 3.x, and a template known only by name", () => {
  const { topology, errors, text } = imported(
    state([
      "proxmox_vm_qemu",
      "a",
      {
        id: "pve/qemu/140",
        name: "a",
        target_node: "pve",
        clone: "debian-template",
        cipassword: SECRET,
        cores: 0,
        cpu: [{ cores: 6, sockets: 1, type: "host" }],
        memory: 1024,
        disk: [
          { slot: "ide2", type: "cloudinit", storage: "local" },
          { slot: "virtio0", type: "disk", size: "1536G", storage: "zfs" },
        ],
        network: [{ id: 1, bridge: "vmbr1" }],
        ipconfig1: "ip=10.0.0.9/16,gw=10.0.0.1",
      },
    ]),
  );
  expect(topology.machines).toMatchObject([
    {
      cpus: 6,
      proxmox: { vmid: 140, cpu: "host" },
      disks: [{ size: 1536 * GiB }],
      interfaces: [{ ipv4: { address: "10.0.0.9", prefix: 16 } }],
    },
  ]);
  expect(errors).toEqual([]);
  expect(text).toContain("template_name: debian-template");
  expect(text).not.toContain(SECRET);
});

test("OpenStack: a state's ids link ports, volumes, groups and floating IPs", () => {
  const rule = {
    security_group_id: "g",
    direction: "ingress",
    protocol: "tcp",
    port_range_min: 22,
    port_range_max: 22,
  };
  const { topology, errors } = imported(
    state(
      ["data.openstack_compute_flavor_v2", "f", { id: "7", name: "__proto__", vcpus: 4, ram: 8192 }],
      ["data.openstack_images_image_v2", "i", { id: "i", name: "Debian 12" }],
      ["openstack_networking_network_v2", "n", { id: "n", name: "inside" }],
      [
        "openstack_networking_subnet_v2",
        "s",
        { id: "s", network_id: "n", cidr: "10.1.0.0/24", gateway_ip: "10.1.0.1" },
      ],
      ["openstack_networking_router_v2", "r", { id: "r" }],
      ["openstack_networking_router_interface_v2", "r", { router_id: "r", subnet_id: "s" }],
      ["openstack_networking_secgroup_v2", "g", { id: "g", name: "ssh" }],
      [
        "openstack_networking_secgroup_rule_v2",
        "g",
        { ...rule, remote_ip_prefix: "0.0.0.0/0" },
        { ...rule, remote_ip_prefix: "::/0" },
        { security_group_id: "g", remote_group_id: "g" },
      ],
      [
        "openstack_networking_port_v2",
        "p",
        { id: "p", network_id: "n", all_fixed_ips: ["10.1.0.20"], security_group_ids: ["g"] },
      ],
      ["openstack_networking_floatingip_v2", "f", { id: "f", pool: "public", port_id: "p" }],
      [
        "openstack_blockstorage_volume_v3",
        "v",
        { id: "v1", name: "db-root", size: 20, image_id: "i" },
        { id: "v2", name: "db-data", size: 90 },
      ],
      ["openstack_compute_volume_attach_v2", "a", { instance_id: "m", volume_id: "v2" }],
      [
        "openstack_compute_instance_v2",
        "m",
        {
          id: "m",
          name: "db",
          flavor_id: "7",
          admin_pass: SECRET,
          network: [{ port: "p" }],
          block_device: [{ uuid: "v1", source_type: "volume" }],
        },
      ],
    ),
    { copy: true, name: "copy" },
  );
  expect(errors).toEqual([]);
  expect(topology.openstack.externalNetwork).toBe("public");
  expect(topology.networks).toMatchObject([{ key: "inside", mode: "nat" }]);
  expect(topology.firewalls[0]!.rules.map(({ peers }) => peers)).toEqual([[{ kind: "any" }], [{ kind: "self" }]]);
  expect(topology.machines).toMatchObject([
    {
      cpus: 4,
      disks: [
        { id: "root", image: { name: "Debian 12" } },
        { id: "data", size: 90 * GiB, openstack: { attach: "live" } },
      ],
      interfaces: [{ ipv4: { address: expect.stringMatching(/\.20$/) }, firewalls: ["ssh"], floatingIp: true }],
    },
  ]);
});

test("plan JSON: references link what is unknown, and sensitive values and the configuration stay behind", () => {
  const change = (address: string, after: object, more = {}) => ({
    address,
    change: { actions: ["create"], after, ...more },
  });
  const domain = (label: string, more = {}) =>
    change(
      `libvirt_domain.${label}`,
      { name: label, vcpu: 1, memory: 512, disk: [{}] },
      { after_unknown: { disk: [{ volume_id: true }] }, ...more },
    );
  const uses = (label: string, volume: string) => ({
    address: `libvirt_domain.${label}`,
    expressions: {
      disk: [{ volume_id: { references: [`libvirt_volume.${volume}.id`] } }],
      x: { constant_value: SECRET },
    },
  });
  const { topology, errors, text } = imported(
    JSON.stringify({
      resource_changes: [
        domain("left"),
        domain("right", { after_sensitive: { vcpu: true } }),
        change("libvirt_volume.one", { name: "one", size: GiB }),
        change("libvirt_volume.two", { name: "two", size: 2 * GiB }),
        { address: "libvirt_domain.old", change: { actions: ["delete"], after: null } },
      ],
      configuration: { root_module: { resources: [uses("left", "two"), uses("right", "one")] } },
    }),
  );
  expect(topology.machines.map(({ name, disks }) => [name, disks[0]!.name])).toEqual([
    ["left", "two"],
    ["right", "one"],
  ]);
  expect(errors.map(({ path }) => path.join("."))).toEqual(["nodes.right.cpus"]);
  expect(text).not.toContain(SECRET);
});

test("states of Terraform 0.11, and of `show -json`", () => {
  const flat = { name: "a", vcpu: "3", "network_interface.#": "1", "network_interface.0.bridge": "br0" };
  const old = {
    version: 3,
    modules: [{ path: ["root"], resources: { "libvirt_domain.a.0": { primary: { attributes: flat } } } }],
  };
  const values = { name: "a", vcpu: 3, network_interface: [{ bridge: "br0" }] };
  const child = { address: "module.m", resources: [{ mode: "managed", type: "libvirt_domain", name: "a", values }] };
  for (const json of [old, { format_version: "1.0", values: { root_module: { child_modules: [child] } } }]) {
    expect(imported(JSON.stringify(json), { copy: true }).topology.machines).toMatchObject([
      { cpus: 3, interfaces: [{ network: "br0" }] },
    ]);
  }
});

test("libvirt: a resolver that is also a bridge's gateway is kept", () => {
  const network_config =
    "ethernets: { e: { addresses: [10.0.0.5/24], gateway4: 10.0.0.1, nameservers: { addresses: [10.0.0.1] } } }";
  const { topology } = imported(
    state(
      ["libvirt_cloudinit_disk", "a", { id: "seed", network_config }],
      ["libvirt_domain", "a", { name: "a", cloudinit: "seed", network_interface: [{ bridge: "br0" }] }],
    ),
  );
  expect(topology.networks).toMatchObject([{ dns: ["10.0.0.1"], ipv4: { cidr: "10.0.0.0/24", gateway: "10.0.0.1" } }]);
});
