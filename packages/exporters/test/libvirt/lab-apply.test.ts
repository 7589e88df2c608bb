import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { lacksLab } from "../../../../testing/libvirt-lab/lab.ts";
import { survey } from "../../../../testing/libvirt-lab/survey.ts";
import { lacks } from "../../../../testing/tofu/index.ts";
import { expectApplied } from "../state-support.ts";
import { NOTHING, SLOW, switchOff, useBench } from "./lab-support.ts";
import { edited, example, exported, set } from "./support.ts";

describe.skipIf(lacksLab())("virtual-dc, scaled down, on a real libvirtd", SLOW, () => {
  const bench = useBench();

  it("applies, plans empty, and is destroyed without trace", async () => {
    const small = ["control", "compute", "storage", "opnsense"].flatMap((node) => [
      set(`nodes.${node}.count`, node === "compute" ? 0 : 1),
      set(`nodes.${node}.cpus`, 1),
      set(`nodes.${node}.memory`, "128 MiB"),
    ]);
    const design = example("virtual-dc").replace(/\/srv\/images\/\S+qcow2/, `${bench.images}/a.qcow2`);
    const version = await edited(await exported(design), ...small, set("defaults.node.libvirt.type", "qemu"));
    await bench.lab.run("ip", "link", "add", "br-vr1-dc1-wan", "type", "bridge");
    await bench.lab.run("mkdir", "-p", "/var/lib/libvirt/vr1/staging");

    const { networks, files } = await bench.apply(version);
    await expectApplied(bench.workspace);
    expect(Object.keys(networks)).toHaveLength(7);
    expect(Object.keys(files)).toHaveLength(3);
    expect((await bench.lab.virsh("list", "--name")).split("\n")).toHaveLength(3);
    expect(await bench.lab.virsh("domiflist", "vr1-dc1-control-01")).toMatch(
      /vr1-dc1-replication +virtio +52:54:01:d1:01:06/,
    );

    await switchOff(bench.lab, "vr1-dc1-control-01", "vr1-dc1-storage-01");
    await bench.workspace.destroy();
    expect(await survey(bench.lab)).toEqual(NOTHING);
  });
});

describe.skipIf(lacksLab())("every feature that an emulator allows, on a real libvirtd", SLOW, () => {
  const bench = useBench();

  it("applies and plans empty", async () => {
    const { lab, images } = bench;
    await lab.run("ip", "link", "add", "br0", "type", "bridge");
    await lab.virsh("pool-create-as", "default", "dir", "--target", "/var/lib/libvirt/images", "--build");
    await lab.run("cp", `${images}/a.qcow2`, "/var/lib/libvirt/images/golden.qcow2");
    await lab.run("sh", "-c", "echo '<network><name>office</name></network>' >/run/office.xml");
    await lab.virsh("net-create", "/run/office.xml");
    const before = await survey(lab);
    const version = await exported(`topoform: 1
name: all
platform: libvirt
defaults:
  node: { cpus: 1, memory: 128 MiB, libvirt: { type: qemu } }
hosts:
  here: { cpus: 2, numa: ["0-1"] }
pools:
  own: { libvirt: { extra: { target: { permissions: { mode: "0750" } } } } }
  default: { existing: true }
images:
  raw: { url: ${images}/a.raw }
  appliance: { url: ${images}/a.raw, cloud_init: false }
  golden: { existing: true, name: golden.qcow2, cloud_init: false }
  installer: { url: ${images}/a.raw, format: iso }
networks:
  lan:
    mode: nat
    bridge: br-lan
    mtu: 1400
    domain: lan.example
    dns: [10.1.0.53]
    ipv4: { cidr: 10.1.0.0/24, dhcp: true }
    ipv6: { cidr: "fd00:1::/64", dhcp: true }
  dmz: { mode: routed, ipv4: 10.2.0.0/24 }
  inner:
    ipv4: { cidr: 10.3.0.0/24, gateway: 10.3.0.254, dhcp: true }
    ipv6: "fd00:3::/64"
    routes: [{ to: 10.8.0.0/16, via: 10.3.0.253 }]
  trunk: { mode: bridge, bridge: br0, mtu: 1400 }
  office: { mode: existing }
  campus: { mode: existing, name: campus-net, vlan: 40 }
  tagged: { mode: bridge, bridge: ovs0, vlan: 30, libvirt: { extra: { virtual_port: { params: { open_v_switch: {} } } } } }
nodes:
  web:
    agent: true
    pin: "0"
    disks: [{ size: 1 GiB, image: raw }, { id: data, size: 100 MiB, pool: default, mount: /srv }]
    iso: installer
    interfaces: [lan, dmz, office]
    cloud_init: { commands: ["echo <<secret:token>>"] }
  router:
    disks: [{ image: appliance }]
    iso: installer
    interfaces: [{ network: inner, ipv4: 10.3.0.254 }, { network: trunk, boot: true }]
    libvirt: { machine: pc, cpu: Nehalem, cpu_features: { sse4.2: disable }, extra: { on_crash: restart } }
  modern:
    firmware: uefi
    disks: [{ size: 1 GiB, image: golden, pool: default }]
    libvirt: { cpu: host-model }
  bare: { running: false, autostart: false, agent: true }
  tuned:
    description: Only defined, since it could not start here.
    running: false
    pin: auto
    hugepages: 2 MiB
    devices: [{ pci: "0000:3b:00.1" }]
    interfaces: [tagged, campus]
`);
    const { domains } = await bench.apply(version);
    await expectApplied(bench.workspace);
    expect(Object.keys(domains)).toHaveLength(5);
    expect(await lab.run("cat", "/var/lib/libvirt/dnsmasq/all-inner.conf")).toContain("option:router,10.3.0.254");
    expect(await lab.run("cat", "/sys/class/net/br-lan/mtu")).toBe("1400");

    await switchOff(lab, "all-router-01", "all-modern-01");
    await bench.workspace.destroy();
    expect(await survey(lab)).toEqual(before);
  });
});

/** A folder with `vmlinuz`, `initrd` and `disk.qcow2`: an unpartitioned Debian with cloud-init. */
const GUEST = process.env.TOPOFORM_TEST_GUEST ?? "";
const lacksGuest = (): boolean =>
  lacks("a guest (TOPOFORM_TEST_GUEST)", GUEST !== "" && existsSync(join(GUEST, "disk.qcow2")), "skip");

describe.skipIf(lacksLab() || lacksGuest())("a real guest", SLOW, () => {
  const bench = useBench();
  const said = (line: RegExp, log = "guest"): Promise<void> =>
    vi.waitFor(async () => expect(await bench.lab.run("cat", `/var/log/libvirt/${log}.log`)).toMatch(line), {
      timeout: 900_000,
      interval: 3000,
    });

  it("takes its address, key, mount and secret, and later a new address over the same disks", async () => {
    const first = await exported(`topoform: 1
name: lab
platform: libvirt
access: { user: ops }
pools: { own: {} }
images: { debian: { url: ${GUEST}/disk.qcow2 } }
networks: { lan: { mode: nat, ipv4: 10.7.0.0/24 } }
nodes:
  guest:
    cpus: 1
    memory: 512 MiB
    disks: [{ size: 2 GiB, image: debian }, { id: data, size: 100 MiB, mount: /srv }]
    interfaces: [{ network: lan, ipv4: 10.7.0.10 }]
    cloud_init:
      user_data: |
        #cloud-config
        # Only the steps under test, since each one is slow in an emulator.
        cloud_init_modules: [bootcmd, set_hostname, users-groups]
        cloud_config_modules: [runcmd]
        cloud_final_modules: [scripts-user]
      commands:
        - echo boot >>/srv/boots
        - echo REPORT $(hostname) $(hostname -I) $(findmnt -no SOURCE /srv) boots=$(wc -l </srv/boots) $(cut -c1-11 ~ops/.ssh/authorized_keys | uniq) <<secret:token>> >/dev/ttyS0
    libvirt:
      type: qemu
      serial_log: /var/log/libvirt/guest.log
      extra: { os: { kernel: ${GUEST}/vmlinuz, initrd: ${GUEST}/initrd, cmdline: root=/dev/vda rw console=ttyS0 } }
`);
    await bench.apply(first);
    await said(/REPORT lab-guest-01 10\.7\.0\.10 \/dev\/vdb boots=1 ssh-ed25519 test-\w*token/);
    expect(await bench.workspace.outputs()).toMatchObject({ machines: { "lab-guest-01": { address: "10.7.0.10" } } });

    await bench.apply(await edited(first, set("nodes.guest.interfaces.0.ipv4", "10.7.0.20")));
    await said(/REPORT lab-guest-01 10\.7\.0\.20 \/dev\/vdb boots=2/);

    await bench.workspace.destroy();
    expect(await survey(bench.lab)).toEqual(NOTHING);
  });

  it("reaches the outer network through a router, as a user named like a group", async () => {
    const version = await exported(`topoform: 1
name: lab
platform: libvirt
access: { user: staff }
pools: { own: {} }
images:
  debian:
    url: ${GUEST}/disk.qcow2
    cloud_init:
      user_data: |
        #cloud-config
        cloud_init_modules: [write-files, users-groups]
        cloud_config_modules: [runcmd]
        cloud_final_modules: [write-files-deferred, scripts-user]
networks: { lan: { mode: nat, ipv4: 10.7.0.0/24 }, private: { ipv4: 10.8.0.0/24 } }
defaults:
  node:
    cpus: 1
    memory: 512 MiB
    disks: [{ size: 2 GiB, image: debian }]
    libvirt:
      type: qemu
      serial_log: "/var/log/libvirt/{node}.log"
      extra: { os: { kernel: ${GUEST}/vmlinuz, initrd: ${GUEST}/initrd, cmdline: root=/dev/vda rw console=ttyS0 } }
nodes:
  router: { forwarding: true, interfaces: [lan, private] }
  behind:
    interfaces: [private]
    cloud_init:
      files: [{ path: /home/staff/.vimrc, content: set number }]
      commands:
        - until ping -c1 -W3 10.7.0.1; do sleep 3; done
        - echo REACHED $(resolvectl dns eth0 | cut -d' ' -f4) $(getent hosts outer.example) $(stat -c %U /home/staff /home/staff/.vimrc) >/dev/ttyS0
`);
    // The host has no route to the private network, so it can answer only what the router has translated.
    await bench.apply(version);
    await bench.lab.virsh(
      "net-update",
      "lab-lan",
      "add",
      "dns-host",
      "<host ip='10.7.0.99'><hostname>outer.example</hostname></host>",
      "--live",
    );
    await said(/REACHED 10\.7\.0\.1 10\.7\.0\.99 outer\.example staff staff/, "behind");
    await bench.workspace.destroy();
  });
});
