import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { driveName } from "../../src/core/resolve/disks.ts";
import { capacity, findPlaceholders, formatCpuList, GiB, type Platform } from "../../src/internal.ts";
import { CONTROL_PLANE, NUMA_HOST, talos } from "../rules/cases/parts.ts";
import { addresses, lab, sound } from "../support/lab.ts";

const topologyOf = (platform: Platform, ...sections: string[]) => sound(lab(platform, ...sections)).topology;
const example = (name: string) =>
  sound(readFileSync(new URL(`../../../../examples/${name}.topoform.yaml`, import.meta.url), "utf8")).topology;

describe("names", () => {
  it("fills patterns, with slots in file order", () => {
    const { machines, pools, networks } = example("virtual-dc");
    expect(machines[9]).toMatchObject({
      name: "vr1-dc1-opnsense",
      slot: 10,
      libvirt: { serialLog: "/var/lib/libvirt/vr1/staging/vr1-dc1-opnsense-serial.log" },
    });
    expect(machines[9]?.interfaces.map(({ mac, ipv4 }) => [mac, ipv4.mode])).toEqual([
      ["52:54:01:d1:0a:01", "none"],
      ["52:54:01:d1:0a:02", "dhcp"],
    ]);
    expect(machines[0]?.disks[0]).toMatchObject({ name: "vr1-dc1-control-01-disk", pool: "inner", device: "vda" });
    expect(pools[0]?.name).toBe("vr1-dc1-inner-pool");
    expect(networks[0]?.domain).toBe("metal-admin.vr1-dc1.cloud.example.internal");
  });

  it("derives MACs, VM ids and short names the same way in every release", () => {
    const { machines, networks } = topologyOf("proxmox", "networks: { lan: { ipv4: 10.0.0.0/24 } }");
    expect([machines[0]?.interfaces[0]?.mac, machines[0]?.proxmox.vmid, networks[0]?.name]).toMatchInlineSnapshot(`
      [
        "52:54:56:f9:61:01",
        739000,
        "lan2b4f0",
      ]
    `);
  });

  it("names devices past vdz", () => {
    expect([0, 25, 26, 27].map((number) => driveName("vd", number))).toEqual(["vda", "vdz", "vdaa", "vdab"]);
  });
});

describe("addresses", () => {
  it("counts up by index, past skipped ones, and takes an override as it stands", () => {
    const node =
      "count: 3, first: 0, skip: 1, interfaces: [{ network: lan, ipv4: 10.0.0.20 }], machines: { 3: { interfaces: [{ network: lan, ipv4: 10.0.0.99 }] } }";
    expect(addresses(lab("libvirt", `nodes: { a: { ${node} } }`))).toEqual({
      "a.0": "10.0.0.20",
      "a.2": "10.0.0.22",
      "a.3": "10.0.0.99",
    });
  });

  it("never picks a gateway, a reserved or stated address, a virtual IP or one of DHCP's", () => {
    const lan =
      "networks: { lan: { mode: nat, ipv4: { cidr: 10.0.0.0/28, gateway: 10.0.0.3, dhcp: 10.0.0.8-10.0.0.13, reserved: 10.0.0.1-10.0.0.2 } } }";
    const nodes = `nodes: { a: { count: 3 }, b: { ${CONTROL_PLANE}, interfaces: [{ network: lan, ipv4: 10.0.0.4 }] } }`;
    expect(Object.values(addresses(lab("libvirt", lan, nodes, talos("vip: 10.0.0.6"))))).toEqual([
      "10.0.0.5",
      "10.0.0.7",
      "10.0.0.14",
      "10.0.0.4",
    ]);
  });

  it("gives each host's machines that host's range and gateway, in both families", () => {
    const { machines, clusters } = example("talos-proxmox");
    expect(machines.find(({ id }) => id === "db.2")?.interfaces).toMatchObject([
      {
        ipv4: { mode: "none" },
        ipv6: { address: "2001:db8:2:2:2::3", prefix: 64, gateway: "2001:db8:2:2::64", defaultRoute: true },
      },
      {
        ipv4: { address: "172.16.0.146", prefix: 24, gateway: "172.16.0.144", defaultRoute: true },
        ipv6: { gateway: null, defaultRoute: false },
      },
    ]);
    expect(clusters[0]?.nodeMasks).toEqual({ ipv4: 24, ipv6: 80 });
  });

  it("chooses a DHCP range, and a host address to serve it from", () => {
    const [lan] = topologyOf("libvirt", "networks: { lan: { ipv4: { cidr: 10.0.0.0/24, dhcp: true } } }").networks;
    expect(lan?.ipv4).toMatchObject({
      gateway: null,
      hostAddress: "10.0.0.1",
      dhcp: { start: "10.0.0.128", end: "10.0.0.254" },
    });
  });

  it("routes by the first gateway that is not the machine itself, unless told", () => {
    const networks =
      "networks: { lan: { dns: 9.9.9.9, ipv4: { cidr: 10.0.0.0/24, gateway: 10.0.0.1 } }, wan: { mode: nat, ipv4: 10.1.0.0/24 } }";
    const nodes =
      "nodes: { router: { interfaces: [{ network: lan, ipv4: 10.0.0.1 }, wan] }, a: { interfaces: [lan, wan] }, b: { interfaces: [lan, { network: wan, default_route: true }] } }";
    const carriers = topologyOf("libvirt", networks, nodes).machines.map(({ interfaces }) =>
      interfaces.filter(({ ipv4 }) => ipv4.defaultRoute).map(({ id }) => id),
    );
    expect(carriers).toEqual([["wan"], ["lan"], ["wan"]]);
  });
});

describe("placement", () => {
  const hostsOf = (...sections: string[]) => topologyOf("proxmox", ...sections).machines.map(({ host }) => host);

  it("deals to listed hosts by index", () => {
    expect(
      hostsOf("hosts: { h1: {}, h2: {}, h3: {} }", "nodes: { a: { count: 3, skip: 2, hosts: [h3, h1] } }"),
    ).toEqual(["h3", "h3", "h1"]);
  });

  it.each([
    [
      [16, 16],
      [4, 4, 12, 12],
    ],
    [
      [12, 12],
      [4, 4, 4, 6, 6],
    ],
    [
      [10, 10],
      [5, 4, 4, 3, 2, 2],
    ],
    [
      [8, 32],
      [8, 16, 16],
    ],
  ])("fills hosts of %j GiB exactly with %j", (hosts, machines) => {
    const sized = (prefix: string, sizes: number[]) =>
      sizes.map((size, at) => `${prefix}${at}: { memory: ${size} GiB }`).join();
    const { hosts: used } = capacity(
      topologyOf("proxmox", `hosts: { ${sized("h", hosts)} }`, `nodes: { ${sized("n", machines)} }`),
    );
    expect(used.map(({ memory }) => memory.used / GiB)).toEqual(hosts);
  });

  it("spreads softly, even onto the smaller host", () => {
    expect(
      hostsOf("hosts: { h1: { memory: 512 GiB }, h2: { memory: 4 GiB } }", "nodes: { a: { count: 2, spread: soft } }"),
    ).toEqual(["h1", "h2"]);
  });

  it("follows a pool and a per-host address to their host", () => {
    expect(hostsOf("hosts: { h1: {}, h2: {} }", "pools: { fast: { hosts: h2 } }")).toEqual(["h2"]);
    const lan =
      "networks: { lan: { mode: bridge, bridge: vmbr0, per_host: { h1: { ipv4: 10.1.0.0/24 }, h2: { ipv4: 10.2.0.0/24 } } } }";
    expect(
      hostsOf("hosts: { h1: {}, h2: {} }", lan, "nodes: { a: { interfaces: [{ network: lan, ipv4: 10.2.0.5 }] } }"),
    ).toEqual(["h2"]);
  });

  it("pins to whole free cores of a NUMA node that has the memory", () => {
    const nodes =
      "nodes: { a: { cpus: 4, memory: 20 GiB, pin: auto }, b: { pin: '0,8' }, c: { memory: 20 GiB, pin: auto } }";
    const pins = topologyOf("libvirt", NUMA_HOST, nodes).machines.map(({ pin }) => [
      formatCpuList(pin!.threads),
      pin!.numaNodes,
    ]);
    expect(pins).toEqual([
      ["1-2,9-10", [0]],
      ["0,8", [0]],
      ["4,12", [1]],
    ]);
  });
});

it("chooses the smallest flavor that fits, and takes its size", () => {
  const { machines } = topologyOf(
    "openstack",
    "nodes: { a: {}, b: { cpus: 3 }, c: { openstack: { flavor: SCS-2V-8-20s } } }",
  );
  expect(machines.map(({ openstack, cpus, memory }) => [openstack.flavor, cpus, memory! / GiB])).toEqual([
    ["small", 2, 4],
    ["large", 8, 16],
    ["SCS-2V-8-20s", 2, 8],
  ]);
});

it("merges an image's cloud-init beneath the node's, reading user data as YAML 1.1", () => {
  const images = `images: { os: { url: /os.qcow2, cloud_init: { packages: vim, commands: a, user_data: "ntp: { enabled: yes }" } } }`;
  const [machine] = topologyOf(
    "libvirt",
    images,
    `nodes: { a: { cloud_init: { commands: b, user_data: "ntp: { pools: [2026-01-01] }" } } }`,
  ).machines;
  expect(machine?.cloudInit).toEqual({
    packages: ["vim"],
    commands: ["b"],
    files: [],
    userData: { ntp: { enabled: true, pools: ["2026-01-01"] } },
  });
});

it("finds placeholders, and nothing that merely looks like one", () => {
  expect(findPlaceholders("cat <<EOT <<secret:>> <<secret:db>> <<address:web.02.lan>>")).toMatchObject([
    { kind: "secret", name: "db", start: 22, end: 35 },
    { kind: "address", machine: "web.2", interface: "lan" },
  ]);
});

describe("capacity", () => {
  it("measures hosts, NUMA nodes and pools", () => {
    expect(capacity(example("virtual-dc"))).toMatchObject({
      totals: { machines: 10, cpus: 106, memory: 386 * GiB },
      hosts: [
        {
          cpus: { used: 106, total: 64, limit: 256 },
          pools: [{ storage: { used: 2850 * GiB }, disks: 10, unsized: 1 }],
        },
      ],
    });
    const [host] = capacity(example("talos-proxmox")).hosts;
    expect(host?.numa.map(({ machines, pinned, memory }) => [machines, pinned.length, memory.used / GiB])).toEqual([
      [["web.1"], 8, 27],
      [["db.1"], 8, 28],
      [["worker.1"], 8, 28],
      [[], 0, 0],
    ]);
  });

  it("accounts for every usable address once", () => {
    const lan =
      "networks: { lan: { mode: nat, ipv4: { cidr: 10.0.0.0/8, dhcp: 10.0.1.0-10.0.1.9, static: 10.0.0.10-10.0.0.19, reserved: 10.0.0.11 } } }";
    const [subnet] = capacity(topologyOf("libvirt", lan, "nodes: { a: { count: 3 } }")).subnets;
    expect(subnet?.runs.map(({ use, start, count }) => `${use} ${start} ${count}`)).toEqual([
      "reserved 10.0.0.1 1",
      "other 10.0.0.2 8",
      "used 10.0.0.10 1",
      "reserved 10.0.0.11 1",
      "used 10.0.0.12 2",
      "free 10.0.0.14 6",
      "other 10.0.0.20 236",
      "dhcp 10.0.1.0 10",
      "other 10.0.1.10 16776949",
    ]);
    expect(subnet?.holders.map(({ id, kind }) => id ?? kind)).toEqual(["gateway", "a.1", "a.2", "a.3"]);
  });

  it("counts OpenStack's quota", () => {
    const used = Object.fromEntries(capacity(example("openstack-kube")).quota.map(({ kind, used }) => [kind, used]));
    expect(used).toEqual({
      instances: 3,
      cpus: 12,
      memory: 48 * GiB,
      volumes: 6,
      storage: 240 * GiB,
      ports: 3,
      floating_ips: 0,
      security_groups: 1,
    });
  });
});
