import { describe, expect, test } from "vitest";
import type { Values } from "../../../testing/tofu/index.ts";
import { edit, entry, reasonsOf, replacing, reviewed, verdicts } from "./support.ts";

// Plans that no provider in CI can make. Their entries keep only the attributes that matter.

type Row = [what: string, edits: Values, verdict: string, change?: Values];

function edits(address: string, before: Values, rows: Row[]): void {
  test.each(rows)("%s", async (...[, after, verdict, change]) => {
    expect(Object.values(verdicts(await reviewed([edit(address, before, after, change)])))).toEqual([verdict]);
  });
}

describe("a VM of bpg", () => {
  const disk = (device: string, more = {}) => ({
    interface: device,
    size: 8,
    datastore_id: "lvm",
    path_in_datastore: `vm-100-${device}`,
    ...more,
  });
  const [root, data] = [disk("scsi0"), disk("scsi1")];
  const borrowed = disk("scsi2", { path_in_datastore: "vm-900-disk-0" });
  const vm = {
    id: "100",
    vm_id: 100,
    name: "a",
    started: true,
    hotplug: "disk",
    disk: [root, data, borrowed],
    memory: [{ dedicated: 1024 }],
  };
  const address = "proxmox_virtual_environment_vm.a";
  const more = { memory: [{ dedicated: 2048 }] };
  edits(address, vm, [
    ["a dropped disk", { disk: [root, borrowed] }, "data-loss a-scsi1"],
    ["another VM's disk, dropped", { disk: [root, data] }, "live"],
    ["a smaller disk", { disk: [root, { ...data, size: 4 }, borrowed] }, "refused"],
    [
      "a smaller disk that is sensitive",
      { disk: [root, { ...data, size: 4 }, borrowed] },
      "refused",
      { after_sensitive: { disk: true } },
    ],
    ["disks that are unknown", { disk: undefined }, "unknown", { after_unknown: { disk: true } }],
    [
      "a size that is unknown",
      { disk: [root, { ...data, size: undefined }, borrowed] },
      "unknown",
      { after_unknown: { disk: [{}, { size: true }] } },
    ],
    ["more memory", more, "restart"],
    ["an argument of a later release", { novelty: "on" }, "unknown"],
    ["a replacement", { vm_id: 101 }, "data-loss a-scsi0 a-scsi1", replacing(["vm_id"])],
    ["an action of a later release", {}, "unknown", { actions: ["migrate"] }],
  ]);
  edits(address, { ...vm, hotplug: "disk,memory" }, [
    ["more memory, hot-plugged", more, "live"],
    ["less memory, which is not", { memory: [{ dedicated: 512 }] }, "restart"],
  ]);
  edits(address, { ...vm, disk: [borrowed] }, [
    ["a replacement that owns no disk", { vm_id: 101 }, "replace", replacing(["vm_id"])],
  ]);
  edits(address, { ...vm, disk: [], clone: [{ vm_id: 9000 }] }, [
    ["a replaced clone", { clone: [{ vm_id: 9001 }] }, "data-loss a-boot", replacing(["clone", 0, "vm_id"])],
  ]);

  test("an edit that undoes one made by hand says so", async () => {
    const resource_drift = [edit(address, vm, more)];
    const review = await reviewed([entry(address, { ...vm, ...more }, vm)], { resource_drift });
    expect(reasonsOf(review, "a")).toMatch(/memory 2 GiB → 1 GiB[\s\S]*undoes a change to memory/);
  });

  test("a VM that is not found is no ordinary new one", async () => {
    const review = await reviewed([entry(address, null, vm)], { resource_drift: [entry(address, vm, null)] });
    expect(verdicts(review)).toEqual({ a: "unknown" });
  });

  test("a VM that -target leaves out still needs its snippet", async () => {
    const file = { id: "local:snippets/u", node_name: "pve", content_type: "snippets", file_name: "u" };
    const values = { ...vm, node_name: "pve", initialization: [{ user_data_file_id: file.id }] };
    const resources = [{ address, mode: "managed", type: "proxmox_virtual_environment_vm", name: "a", values }];
    const prior_state = { values: { root_module: { resources } } };
    const review = await reviewed([entry("proxmox_virtual_environment_file.u", file, null)], { prior_state });
    expect(verdicts(review)).toEqual({ a: "refused" });
  });
});

describe("a container of bpg", () => {
  const mount_point = [{ volume: "lvm:vm-100-disk-1" }, { volume: "/srv/host" }];
  edits(
    "proxmox_virtual_environment_container.a",
    { initialization: [{ hostname: "a" }], disk: [{ size: 8 }], memory: [{ dedicated: 512 }], mount_point },
    [
      ["a larger disk", { disk: [{ size: 16 }] }, "live"],
      ["a smaller disk", { disk: [{ size: 4 }] }, "data-loss a-mp0 a-rootfs", replacing(["disk"])],
      ["more memory", { memory: [{ dedicated: 1024 }] }, "restart"],
    ],
  );
});

describe("a VM of Telmate", () => {
  const slot = (size: string, more = {}) => [
    { cdrom: [], disk: [{ size, storage: "lvm", ...more }], ignore: false, passthrough: [] },
  ];
  const tree = (scsi0: unknown, scsi1: unknown = []) => ({ disks: [{ ide: [], scsi: [{ scsi0, scsi1 }] }] });
  const flat = (...slots: string[]) => ({
    disk: slots.map((name) => ({ slot: name, type: "disk", size: "10G", storage: "lvm" })),
  });
  const vm = { name: "a", memory: 1024, hotplug: "network,disk,usb", automatic_reboot: true, disk: [], disks: [] };
  edits("proxmox_vm_qemu.a", { ...vm, ...tree(slot("10G"), slot("10G")) }, [
    ["a dropped disk", tree(slot("10G")), "data-loss a-scsi1"],
    ["no disks block at all", { disks: [] }, "data-loss a-scsi0 a-scsi1"],
    ["a smaller disk, which is swapped for an empty one", tree(slot("10G"), slot("9000M")), "data-loss a-scsi1"],
    [
      "a larger disk, with a flag that only turns from null to false",
      tree(slot("1T"), slot("10G", { discard: false })),
      "live",
    ],
    ["a slot that is now ignored", { ...tree(slot("10G"), [{ disk: [], ignore: true }]), tags: "a" }, "live"],
    ["the same disks as a list", { disks: [], ...flat("scsi0", "scsi1"), tags: "a" }, "live"],
    ["more memory", { memory: 2048 }, "restart"],
    ["more memory, without automatic_reboot", { memory: 2048, automatic_reboot: false }, "manual"],
  ]);
  edits("proxmox_vm_qemu.a", { ...vm, ...flat("scsi0", "scsi1", "scsi2") }, [
    ["a disk dropped from a list", flat("scsi0", "scsi2"), "data-loss a-scsi1"],
  ]);
  const early = (size: string) => ({ disk: [{ type: "scsi", size, storage: "lvm" }] });
  edits("proxmox_vm_qemu.a", { ...vm, ...early("10G") }, [
    ["a smaller disk in 2.9", early("8G"), "refused"],
    ["a larger disk in 2.9", early("20G"), "restart"],
  ]);
});

describe("a container of Telmate", () => {
  const point = (slot: number) => ({ key: `${slot}`, slot, storage: "lvm", size: "1G", volume: `lvm:subvol-${slot}` });
  edits("proxmox_lxc.a", { hostname: "a", memory: 512, rootfs: [{ size: "4G" }], mountpoint: [point(0), point(1)] }, [
    ["a dropped mount point", { mountpoint: [point(0)] }, "data-loss a-mp1"],
    ["a smaller disk", { rootfs: [{ size: "2G" }] }, "refused"],
    ["more memory", { memory: 1024 }, "live"],
  ]);
});

describe("libvirt", () => {
  const domain = {
    name: "a",
    memory: 512,
    running: true,
    disk: [{ volume_id: "/p/a" }],
    network_interface: [{ network_id: "n" }],
  };
  const volume = (name: string, more = {}) => ({ id: `/p/${name}`, name, pool: "p", size: 2 ** 30, ...more });
  const unchanged = (address: string, values: Values) => entry(address, values, values);
  edits("libvirt_domain.a", domain, [
    ["0.8 replaces a domain over its disks", { memory: 1024 }, "restart", replacing(["memory"])],
    ["0.8 never sends a new boot order", { boot_device: [{ dev: ["network"] }] }, "new-only"],
    ["0.8 never stops a domain", { running: false }, "manual"],
  ]);
  edits("libvirt_domain.a", { name: "a", vcpu: 1, devices: { tpms: [{}] } }, [
    ["0.9 restarts a domain for any update", { description: "notes" }, "restart"],
    ["0.9 wipes the TPM of one that it replaces", { name: "b" }, "unknown", replacing(["name"])],
  ]);

  test("a larger volume is an empty one, under a domain that runs on", async () => {
    const review = await reviewed([
      edit("libvirt_domain.a", domain, { disk: [{}] }, { after_unknown: { disk: [{ volume_id: true }] } }),
      edit("libvirt_volume.a", volume("a"), { size: 2 ** 31 }, replacing(["size"])),
    ]);
    expect(review.changes).toMatchObject([
      { name: "a", effect: "data-loss", addresses: ["libvirt_domain.a", "libvirt_volume.a"] },
    ]);
    expect(reasonsOf(review, "a")).toMatch(/size 1 GiB → 2 GiB[\s\S]*not restarted/);
  });

  test("an upload is a disk, an image or either, by its use", async () => {
    const upload = (name: string) =>
      entry(`libvirt_volume.${name}`, volume(name, { source: "https://example.org/os" }), null);
    const overlay = entry("libvirt_volume.o", volume("o", { base_volume_id: "/p/base" }), null);
    const review = await reviewed([
      entry("libvirt_domain.m", { ...domain, name: "m" }, null),
      upload("a"),
      upload("base"),
      upload("loose"),
      overlay,
    ]);
    expect(verdicts(review)).toEqual({ m: "data-loss a", base: "destroy", loose: "unknown", o: "data-loss o" });
  });

  test.each([
    ["one", { base: "destroy", o: "data-loss o" }],
    ["two", { base: "destroy" }],
  ])("an image that leaves host %s harms only the overlays there", async (host, expected) => {
    const [base, values] = [volume("base", { source: "os" }), volume("o", { backing_store: { path: "/p/base" } })];
    const images = ["one", "two"].map((name) =>
      entry(`module.${name}.libvirt_volume.base`, base, name === host ? null : base),
    );
    const resources = [
      { address: "libvirt_volume.o", mode: "managed", depends_on: ["module.one.libvirt_volume.base"] },
    ];
    const review = await reviewed([...images, unchanged("libvirt_volume.o", values)], {
      prior_state: { values: { root_module: { resources } } },
    });
    expect(verdicts(review)).toEqual(expected);
  });

  test("a network that is made anew unplugs a domain that stays", async () => {
    const network = edit(
      "libvirt_network.n",
      { id: "n", name: "n", addresses: ["10.1.0.0/24"] },
      { addresses: ["10.2.0.0/24"] },
      replacing(["addresses"]),
    );
    expect(verdicts(await reviewed([network, unchanged("libvirt_domain.a", domain)]))).toEqual({
      n: "replace",
      a: "manual",
    });
  });

  test("a pool takes its data along only if it is a volume group", async () => {
    const pools = [
      { name: "dir", type: "dir" },
      { name: "vg", type: "logical", source: { device: [{ path: "/dev/sdb" }] } },
    ];
    expect(verdicts(await reviewed(pools.map((pool) => entry(`libvirt_pool.${pool.name}`, pool, null))))).toEqual({
      dir: "destroy",
      vg: "data-loss vg",
    });
  });
});

describe("Talos", () => {
  const node = {
    node: "10.0.0.5",
    apply_mode: "auto",
    machine_configuration_input: "base",
    config_patches: [],
    client_configuration: { ca_certificate: "ca" },
  };
  const address = "talos_machine_configuration_apply.a";
  const [label, env] = ["nodeLabels", "env"].map((key) => ({ config_patches: [`machine:\n  ${key}: { a: b }`] }));
  edits(address, node, [
    ["a patch that it takes while it runs", label!, "live"],
    ["a patch that takes a reboot", env!, "restart"],
    ["the same, staged", { ...env, apply_mode: "staged" }, "manual"],
    ["the same, where reboots are forbidden", { ...env, apply_mode: "no_reboot" }, "refused"],
    ["a new base, which may", { machine_configuration_input: "other" }, "restart"],
  ]);

  test("a node is wiped if it was last applied with a reset, and its secrets are data too", async () => {
    const removed = (reset: boolean, ip: string) => entry(address, { ...node, node: ip, on_destroy: { reset } }, null);
    const review = await reviewed([
      removed(true, "a"),
      removed(false, "b"),
      entry("talos_machine_secrets.k", { id: "s" }, null),
    ]);
    expect(verdicts(review)).toEqual({
      a: "data-loss a-EPHEMERAL a-STATE",
      b: "destroy",
      "talos_machine_secrets.k": "data-loss the keys of cluster k",
    });
  });

  test("a node is its VM, and two that reboot together are an outage", async () => {
    const entries = ["5", "6"].flatMap((last) => {
      const vm = { name: `vm${last}`, initialization: [{ ip_config: [{ ipv4: [{ address: `10.0.0.${last}/24` }] }] }] };
      return [
        entry(`proxmox_virtual_environment_vm.m${last}`, vm, vm),
        edit(`${address}${last}`, { ...node, node: `10.0.0.${last}` }, env!),
      ];
    });
    expect((await reviewed(entries)).changes).toMatchObject(
      ["vm5", "vm6"].map((name) => ({ name, effect: "restart", outage: true })),
    );
  });
});

test.each([
  ["aws_db_instance", ["create", "unknown", "unknown", "unknown"]],
  ["kubernetes_namespace", ["create", "unknown", "unknown", "unknown"]],
  ["random_password", ["create", "live", "unknown", "unknown"]],
  ["cloudflare_dns_record", ["create", "live", "replace", "destroy"]],
  ["local_file", ["create", "live", "replace", "destroy"]],
  ["openstack_sharedfilesystem_share_v2", ["create", "unknown", "data-loss", "data-loss"]],
  ["proxmox_vm", ["create", "unknown", "data-loss", "data-loss"]],
])("%s when created, updated, replaced and destroyed", async (type, effects) => {
  const [address, old, next] = [`${type}.a`, { x: 1 }, { x: 2 }];
  const entries = [
    entry(address, null, next),
    entry(address, old, next),
    entry(address, old, next, replacing(["x"])),
    entry(address, old, null),
  ];
  const found = await Promise.all(entries.map(async (each) => (await reviewed([each])).changes[0]?.effect));
  expect(found).toEqual(effects);
});

test("an import is judged by what follows it, and a partial plan says that it is", async () => {
  const volume = { name: "a", size: 10 };
  const importing = { importing: { id: "a" } };
  const address = "openstack_blockstorage_volume_v3.a";
  const plain = await reviewed([entry(address, volume, volume, importing)], {
    complete: false,
    deferred_changes: [{}],
  });
  expect(plain).toEqual({
    changes: [],
    isEmpty: false,
    notes: [expect.stringContaining("partial"), "Imported: 1 resource.", expect.stringContaining("later plan")],
  });
  const replaced = await reviewed([
    edit(address, volume, { image_id: "b" }, { ...importing, ...replacing(["image_id"]) }),
  ]);
  expect(verdicts(replaced)).toEqual({ a: "data-loss a" });
  expect(await reviewed([entry(address, volume, volume)])).toEqual({ changes: [], notes: [], isEmpty: true });
});
