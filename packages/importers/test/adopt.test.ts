import { analyse, applyEdits, GiB, MiB } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { LIBVIRT_LISTING, ONE_MORE_GUEST, PROXMOX_LISTING } from "../../../testing/listings.ts";
import { importDesign, looksImportable } from "../src/index.ts";
import { imported, state } from "./samples.ts";

const byName = ({ machines }) => Object.fromEntries(machines.map((machine) => [machine.name, machine]));

describe("what a host prints", () => {
  test("qm config and pct config keep buses, models, firmware and odd sizes", () => {
    const { topology, errors, adopts } = imported(PROXMOX_LISTING);
    expect({ errors, adopts }).toEqual({ errors: [], adopts: true });
    expect(byName(topology)).toMatchObject({
      "shop-desk": {
        ...{ adopted: { id: "pve/101", from: null }, description: "Accounts: the office desktop" },
        ...{ cpus: 4, memory: 8 * GiB, firmware: "uefi", secureBoot: true, tpm: true, autostart: false },
        disks: [{ device: "sata0", size: 64 * GiB }],
        interfaces: [{ model: "e1000", mac: "bc:24:11:00:01:01", proxmox: { firewall: true } }],
        proxmox: { osType: "win11" },
      },
      "shop-web-1": {
        disks: [{ device: "virtio0", size: 32972 * MiB }],
        interfaces: [{ ipv4: { address: "192.168.1.11", gateway: "192.168.1.1" } }],
      },
      "shop-dns": { adopted: { id: "pve/200" }, disks: [{ size: 4 * GiB }, { size: 10 * GiB, mount: "/srv" }] },
    });
  });

  test("virsh's XML gives sizes and reserved addresses, and no password", () => {
    const { topology, errors, text } = imported(LIBVIRT_LISTING);
    expect(errors).toEqual([]);
    expect(topology.machines).toMatchObject([
      {
        ...{ adopted: { id: "0b1f6f5e-0000-4000-8000-000000000001" }, memory: 4 * GiB, autostart: true },
        disks: [{ bus: "sata", size: 20 * GiB }],
        interfaces: [{ model: "e1000", ipv4: { address: "192.168.122.10" } }],
      },
    ]);
    expect(topology.networks).toMatchObject([{ mode: "existing", name: "default" }]);
    expect(text).not.toContain("hunter2");
  });

  test("dumpxml alone adopts a machine, and leaves its disk's size unknown", () => {
    const { topology, errors } = imported(LIBVIRT_LISTING.split("\n\n")[0]!);
    expect(errors).toEqual([]);
    expect(topology.machines[0]!.disks).toMatchObject([{ size: null }]);
  });

  test.each([PROXMOX_LISTING, LIBVIRT_LISTING])("reads the same as Windows saves it (%#)", (text) => {
    const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(looksImportable(saved)).toBe(true);
    expect(importDesign(saved).text).toBe(importDesign(text).text);
  });

  test.each([
    [LIBVIRT_LISTING.slice(0, 300), /^Line \d+: the XML of this domain is damaged or cut short/],
    [PROXMOX_LISTING.replaceAll(/^root.*\n/gm, ""), /^Line 1: .*which host runs guest 101\. Put a line such as/],
    ['/nodes/pve/qemu/100/config\n{"scsihw":"lsi","name":', /^Line 2: the JSON is damaged or cut short/],
    ['[{"vmid":100,"node":"pve","maxmem":1}]', /lists the guests, but not their settings/],
  ])("a part of one is refused with its cause (%#)", (text, message) => {
    expect(() => importDesign(text)).toThrow(message);
  });
});

describe("importing into a design", () => {
  const { text } = importDesign(PROXMOX_LISTING);

  test("adds what is new and keeps the user's edits and comments", () => {
    const edited = `# Ours.\n${applyEdits(text, [{ op: "set", path: ["nodes", "desk", "memory"], value: "16 GiB" }])}`;
    const { topology, errors, machines, text: after } = imported(PROXMOX_LISTING + ONE_MORE_GUEST, { into: edited });
    expect({ errors, machines }).toEqual({ errors: [], machines: 1 });
    expect(after).toMatch(/^# Ours\./);
    expect(topology.networks).toHaveLength(1);
    expect(byName(topology)).toMatchObject({
      "shop-desk": { memory: 16 * GiB, adopted: { isEdited: true } },
      "shop-git": { memory: 4 * GiB, adopted: { id: "pve/120", isEdited: false } },
    });
  });

  test("changes nothing where nothing is new", () => {
    expect(importDesign(PROXMOX_LISTING, { into: text }).text).toBe(text);
  });

  test("refuses a machine that the design's defaults would change, and another platform's", () => {
    const into = applyEdits(text, [{ op: "set", path: ["defaults", "node", "rng"], value: true }]);
    expect(importDesign(ONE_MORE_GUEST, { into })).toMatchObject({
      text: into,
      refused: [{ what: expect.stringContaining("defaults.node would change its rng") }],
    });
    expect(() => importDesign(LIBVIRT_LISTING, { into })).toThrow("the design is not for that platform");
  });
});

test("a copy shares no name, id, MAC or address with its original", () => {
  const marks = ({ topology }) =>
    topology.machines.flatMap(({ name, proxmox, interfaces: [nic] }) =>
      [name, proxmox.vmid, nic.mac, nic.ipv4.address].filter(Boolean),
    );
  const copy = imported(PROXMOX_LISTING, { copy: true });
  expect(copy.topology.machines.map(({ adopted }) => adopted)).toEqual([null, null, null]);
  const original = marks(imported(PROXMOX_LISTING));
  expect(marks(copy).filter((mark) => original.includes(mark))).toEqual([]);
});

test("a state's machines are moved, its other resources are released, and a template is no machine", () => {
  const vm = (id: number, more = {}) => ({ id: `${id}`, vm_id: id, name: `web-${id}`, node_name: "pve", ...more });
  const { text, notCarried, refused } = importDesign(
    state(
      ["proxmox_virtual_environment_vm", "web", vm(101), vm(102)],
      ["proxmox_virtual_environment_vm", "golden", vm(9000, { template: true })],
      ["proxmox_vm", "trial", vm(300)],
      ["cloudflare_record", "www", {}],
    ),
  );
  const { topology } = analyse(text);
  expect(topology.machines.map(({ adopted }) => adopted)).toMatchObject([
    { id: "pve/101", from: "proxmox_virtual_environment_vm.web[0]" },
    { id: "pve/102", from: "proxmox_virtual_environment_vm.web[1]" },
  ]);
  expect(topology.release).toEqual(
    expect.arrayContaining(["proxmox_virtual_environment_vm.golden", "proxmox_vm.trial", "cloudflare_record.www"]),
  );
  expect(refused).toMatchObject([{ where: "web-300" }]);
  expect(JSON.stringify(notCarried)).toMatch(/It is a template.*neither manages nor destroys/);
});

test("a description is carried, unless it speaks of a password or repeats one", () => {
  const vms = ["The shop", "token: abc", "root / hunter2"].map((desc, at) => ({
    ...{ id: `pve/qemu/10${at}`, name: `vm-${at}`, target_node: "pve", desc, cipassword: "hunter2" },
  }));
  const { topology, notes } = imported(state(["proxmox_vm_qemu", "vm", ...vms]));
  expect(topology.machines.map(({ description }) => description)).toEqual(["The shop", null, null]);
  expect(notes).toContain("may hold a secret");
});
