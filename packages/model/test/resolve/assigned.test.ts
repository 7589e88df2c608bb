import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyse, applyEdits, type Edit, encodeLink, lock } from "../../src/internal.ts";
import { CONTROL_PLANE, TWO_HOSTS, talos } from "../rules/cases/parts.ts";
import { addresses, at, edited, fired, identities, lab, sound } from "../support/lab.ts";

const THREE = "nodes: { a: { count: 3 } }";
const first = (text: string) => analyse(text).topology.machines[0]!;
const values = (text: string) => identities(analyse(text));
const rename = (section: string, key: string, to: string): Edit[] => [
  { op: "rename", path: [section, key], to },
  at(`${section}.${to}.formerly`, [key]),
];

it("reads the stored form that every release must", () => {
  const line =
    "slot=7 host=h2 vmid=4000 mac=52:54:01:02:03 pin=2,6 generation=1 protect=root disk.root=2,bulk,os@0badf00d nic.lan=3,10.0.0.150/24 later=kept";
  const assigned = `assigned: { images: { os@0badf00d: platform=proxmox url=/old%20one.qcow2 }, machines: { a.1: "${line}" } }`;
  const text = lab(
    "proxmox",
    "hosts: { h1: {}, h2: { cpus: 8 } }",
    "pools: { fast: {}, bulk: {} }",
    "nodes: { a: { pin: auto, generation: 1, disks: [{ size: 9 GiB, image: os, protect: true }] } }",
    assigned,
  );
  expect(sound(text).topology.machines[0]).toMatchObject({
    slot: 7,
    host: "h2",
    proxmox: { vmid: 4000 },
    pin: { threads: [2, 6] },
    disks: [{ device: "scsi2", pool: "bulk", image: { url: "/old one.qcow2" } }],
    interfaces: [{ mac: "52:54:01:02:03:03", ipv4: { address: "10.0.0.150" } }],
  });
  expect(lock(text)).toBe(text);
});

it("writes one line for each machine, sorted by node and index", () => {
  const lines = lock(lab("libvirt", "nodes: { b: {}, a: { first: 9, count: 2 } }")).match(/^ +\w+\.\d+: slot=.*$/gm);
  expect(lines?.map((line) => line.trim().split(":")[0])).toEqual(["a.9", "a.10", "b.1"]);
});

it("leaves every locked example a link of under 2,000 characters", () => {
  const folder = new URL("../../../../examples/", import.meta.url);
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".yaml"))) {
    expect(encodeLink(lock(readFileSync(new URL(name, folder), "utf8"))).length, name).toBeLessThan(1940);
  }
});

describe("addresses", () => {
  it("removes the middle machine of three, and only that", () => {
    const text = lock(lab("proxmox", THREE));
    const expected = values(text);
    expected.delete("a.2");
    expect(values(edited(text, at("nodes.a.count", 2), at("nodes.a.skip", [2])))).toEqual(expected);
  });

  it("keeps offsets under a new CIDR where they fit", () => {
    const text = edited(
      lab("libvirt", THREE, "networks: { lan: { ipv4: 10.0.5.0/24 } }"),
      at("nodes.a.count", 2),
      at("nodes.a.skip", [2]),
    );
    expect(addresses(edited(text, at("networks.lan.ipv4.cidr", "10.7.0.0/16")))).toEqual({
      "a.1": "10.7.0.10",
      "a.3": "10.7.0.12",
    });
    expect(addresses(edited(text, at("networks.lan.ipv4.cidr", "10.0.0.0/16")))).toEqual(addresses(text));
    expect(addresses(edited(text, at("networks.lan.ipv4.cidr", "10.7.0.0/29")))).toEqual({
      "a.1": "10.7.0.1",
      "a.3": "10.7.0.2",
    });
  });

  it("moves only the machine whose address becomes reserved", () => {
    expect(
      Object.values(addresses(edited(lab("libvirt", THREE), at("networks.lan.ipv4.reserved", "10.0.0.11")))),
    ).toEqual(["10.0.0.10", "10.0.0.13", "10.0.0.12"]);
  });

  it("lets no statement take another machine's address, and forgets the slip", () => {
    const text = lock(lab("libvirt", "nodes: { a: {}, b: {} }"));
    const slip = edited(text, at("nodes.a.interfaces.0.ipv4", "10.0.0.11"));
    expect([fired(analyse(slip)), addresses(slip)["b.1"]]).toEqual([["address-duplicate"], "10.0.0.11"]);
    expect(addresses(edited(slip, at("nodes.a.interfaces.0.ipv4")))).toEqual(addresses(text));
  });

  it("keeps what was stated once the statement goes", () => {
    const text = lock(
      lab(
        "proxmox",
        "nodes: { a: { proxmox: { vmid: 777 }, interfaces: [{ network: lan, ipv4: 10.0.0.150, mac: '02:00:00:00:00:07' }] } }",
      ),
    );
    expect(values(edited(text, at("nodes.a.proxmox"), at("nodes.a.interfaces")))).toEqual(values(text));
  });

  it("prunes nothing, and gives nothing away, while the design has errors", () => {
    const text = lock(lab("proxmox", THREE));
    const broken = edited(text, at("nodes.a.count", "three"), at("nodes.b", {}));
    expect(addresses(broken)["b.1"]).toBe("10.0.0.103");
    const mended = values(edited(broken, at("nodes.a.count", 3)));
    mended.delete("b.1");
    expect(mended).toEqual(values(text));
  });

  it("hands a removed machine's address on when no other is left", () => {
    const full = lock(
      lab("libvirt", "networks: { lan: { mode: nat, ipv4: 10.0.0.0/29 } }", "nodes: { a: { count: 5 } }"),
    );
    expect(
      sound(applyEdits(full, [at("nodes.a.count", 4), at("nodes.b", {})])).topology.machines[4]?.interfaces[0]?.ipv4
        .address,
    ).toBe("10.0.0.6");
  });

  it("keeps a chosen DHCP range, virtual IP and founder as the design grows", () => {
    const text = lock(lab("openstack", talos("vip: auto"), `nodes: { a: { ${CONTROL_PLANE} } }`));
    const [before, after] = [text, edited(text, at("nodes.a.first", 0), at("nodes.a.count", 3))].map(
      (version) => sound(version).topology,
    );
    expect(after?.networks[0]?.ipv4?.dhcp).toEqual(before?.networks[0]?.ipv4?.dhcp);
    expect(after?.clusters[0]).toMatchObject({ vip: before?.clusters[0]?.vip, controlPlanes: ["a.1", "a.0", "a.2"] });
  });
});

describe("disks", () => {
  const TWO =
    "nodes: { a: { disks: [{ size: 9 GiB, image: os }, { id: b, size: 9 GiB, image: os }, { id: c, size: 1 GiB }] } }";
  const urls = (text: string) =>
    analyse(text).topology.machines.map(({ disks }) => disks.slice(0, 2).map(({ image }) => image?.url?.slice(-8)));

  it("keep their devices when others come and go", () => {
    const text = edited(lab("proxmox", TWO), at("nodes.a.disks.1"), {
      op: "insert",
      path: ["nodes", "a", "disks"],
      at: 1,
      value: { id: "d", size: "1 GiB" },
    });
    expect(first(text).disks.map(({ id, device }) => `${id} ${device}`)).toEqual(["root scsi0", "d scsi3", "c scsi2"]);
  });

  it("keep their image until the generation rises", () => {
    const newer = (platform: "libvirt" | "proxmox") =>
      edited(lab(platform, TWO), at("images.os.url", "/v2.qcow2"), at("nodes.a.count", 2));
    expect(urls(newer("libvirt"))).toEqual([
      ["os.qcow2", "os.qcow2"],
      ["v2.qcow2", "v2.qcow2"],
    ]);
    expect(urls(edited(newer("libvirt"), at("nodes.a.generation", 1)))[0]).toEqual(["v2.qcow2", "os.qcow2"]);
    expect(urls(edited(newer("proxmox"), at("nodes.a.generation", 1)))[0]).toEqual(["v2.qcow2", "v2.qcow2"]);
  });

  it("keep the Talos release that they were built from", () => {
    const text = edited(
      lab("proxmox", talos(), `nodes: { a: { ${CONTROL_PLANE} } }`),
      at("clusters.k.version", "1.13.0"),
      ...rename("clusters", "k", "main"),
      at("nodes.a.cluster", "main"),
    );
    expect(first(text).disks[0]?.image).toMatchObject({
      cluster: "main",
      release: { type: "talos", version: "1.12.4" },
    });
  });

  it("stay in their pool when another comes first", () => {
    const text = edited(lab("libvirt"), at("pools.fast", {}), at("nodes.a.count", 2));
    expect(sound(text).topology.machines.map(({ disks }) => disks[0]?.pool)).toEqual(["default", "fast"]);
  });

  it("cannot be dropped until they are unprotected", () => {
    const text = lock(lab("libvirt", "nodes: { a: { count: 2, protect: true } }"));
    expect(fired(analyse(edited(text, at("nodes.a.count", 1), at("nodes.a.protect"))))).toEqual(["protected-removed"]);
    sound(edited(edited(text, at("nodes.a.protect")), at("nodes.a.count", 1)));
    sound(edited(text, ...rename("nodes", "a", "b")));
  });
});

describe("hosts", () => {
  it("gives a machine that moves an address of its new host's range, and moves no other", () => {
    const lan =
      "networks: { lan: { mode: bridge, bridge: vmbr0, ipv4: 10.0.0.0/24, per_host: { h1: { ipv4: { static: 10.0.0.16/28 } }, h2: { ipv4: { static: 10.0.0.32/28 } } } } }";
    const text = edited(
      lab("proxmox", "hosts: { h1: {}, h2: {} }", lan, "nodes: { a: { count: 3, hosts: [h1, h2] } }"),
      at("nodes.a.hosts", "h1"),
    );
    expect(Object.values(addresses(text))).toEqual(["10.0.0.16", "10.0.0.18", "10.0.0.17"]);
  });

  const BRIDGED = "networks: { lan: { mode: existing } }";
  const site = (text: string) => sound(text).topology.libvirt;

  it("hands the implicit host's machines to the first that is declared", () => {
    const text = edited(
      lab("libvirt", BRIDGED, THREE),
      at("hosts", { far: { libvirt: { uri: "qemu+ssh://far/system" } }, near: {} }),
    );
    expect(sound(text).topology.machines.map(({ host }) => host)).toEqual(["near", "near", "near"]);
    expect(site(text)).toEqual({ firstHost: "near", retiredHosts: [] });
  });

  it("keeps the first host first, and a removed one until it is confirmed empty", () => {
    const text = edited(lab("libvirt", BRIDGED, TWO_HOSTS, THREE), at("hosts.h1"));
    expect(site(text)).toEqual({ firstHost: "h1", retiredHosts: [{ key: "h1", uri: "qemu:///system" }] });
    const confirm = analyse(text).problems.find(({ rule }) => rule === "host-retired")!.fixes[0]!;
    expect(site(edited(text, ...confirm.edits))).toEqual({ firstHost: "h1", retiredHosts: [] });
  });
});

it("follows renames of every kind", () => {
  const text = lock(
    lab("libvirt", TWO_HOSTS, "pools: { fast: {}, bulk: {} }", "nodes: { z: {}, a: { count: 2, name: 'web{index}' } }"),
  );
  const renamed = edited(
    text,
    ...rename("nodes", "a", "web"),
    ...rename("hosts", "h1", "kvm"),
    ...rename("pools", "fast", "ssd"),
    ...rename("networks", "lan", "front"),
    ...rename("images", "os", "debian"),
    at("defaults.node", { disks: [{ size: "20 GiB", image: "debian" }], interfaces: ["front"] }),
    at("nodes.z"),
  );
  const before = values(text).get("a.2")!;
  expect(identities(sound(renamed)).get("web.2")).toEqual({
    ...before,
    host: "kvm",
    disks: [before.disks[0]!.with(2, "ssd")],
  });
  expect(analyse(renamed).topology.libvirt).toEqual({ firstHost: "kvm", retiredHosts: [] });
  expect(analyse(renamed).topology.machines[0]?.disks[0]?.image?.key).toBe("debian");
});

it("keeps a flavor when a smaller one is listed, but not when the size changes", () => {
  const text = edited(lab("openstack"), at("openstack.flavors.tiny", { cpus: 2, memory: "2 GiB" }));
  expect(
    [first(text), first(edited(text, at("nodes.a.memory", "1 GiB")))].map(({ openstack }) => openstack.flavor),
  ).toEqual(["small", "tiny"]);
});

it("keeps one platform's values through a visit to the others", () => {
  const start = lab(
    "proxmox",
    "hosts: { h1: { cpus: 8 }, h2: { cpus: 8 } }",
    "networks: { lan: { mode: existing } }",
    "nodes: { z: { pin: auto }, a: { count: 3, pin: auto } }",
  );
  const text = edited(start, at("nodes.z"), at("images.os.url", "/v2.qcow2"));
  const back = ["openstack", "libvirt", "proxmox"].reduce(
    (last, platform) => edited(last, at("platform", platform)),
    text,
  );
  expect(values(back)).toEqual(values(text));
});

it("inherits an older topology's values where it has none of its own", () => {
  const older = analyse(lab("proxmox", "nodes: { a: {}, b: { protect: true } }"));
  const newer = analyse(lab("proxmox", "nodes: { c: {}, b: {} }"), { inherit: older.topology });
  expect(identities(newer).get("b.1")).toEqual(identities(older).get("b.1"));
  expect(fired(analyse(lab("proxmox"), { inherit: older.topology }))).toEqual(["protected-removed"]);
});
