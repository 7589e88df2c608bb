import { describe, expect, test } from "vitest";
import type { Values } from "../../../../testing/tofu/index.ts";
import { planDesign } from "../../src/internal.ts";
import { exported } from "../libvirt/support.ts";
import { labDesign, ROOT_DISK } from "./lab-support.ts";

/** A machine as the last release recorded it. */
const OLDER = { assigned: { machines: { "a.1": "slot=1 host=pve1 vmid=100" } } };

async function planned(node: Values, sections: Values = {}): Promise<Record<string, Values>> {
  const { resources } = await planDesign((await exported(labDesign({ a: node }, sections))).analysis);
  return Object.fromEntries(
    resources.map(({ type, name, values }) => [name === "this" ? type.split("_").at(-1) : name, values]),
  );
}

describe("a new Proxmox machine, unlike an older one,", () => {
  test("has its cloud-init drive on SCSI, which cloud kernels see under q35 and UEFI", async () => {
    const node = { firmware: "uefi", proxmox: { machine: "q35" } };
    expect((await planned(node)).vm!.initialization[0].interface).toBe("scsi30");
    expect((await planned(node, OLDER)).vm!.initialization[0].interface ?? null).toBeNull();
  });

  test("has the hardware that Windows 11 asks for, if its image is Windows", async () => {
    const images = { os: { url: "https://images.example.org/windows-2025.qcow2" } };
    const hardware = async (assigned: Values) => {
      const { bios, tpm_state, operating_system } = (await planned({}, { images, ...assigned })).vm!;
      return [bios ?? "seabios", tpm_state?.length ?? 0, operating_system[0].type];
    };
    expect(await hardware({})).toEqual(["ovmf", 1, "win11"]);
    const [bios, tpms] = await hardware({ assigned: { machines: { "a.1": "slot=1 host=pve1 vmid=100 defaults=2" } } });
    expect([bios, tpms]).toEqual(["seabios", 0]);
    expect((await hardware(OLDER)).slice(0, 2)).toEqual(["seabios", 0]);
  });

  test("takes no default route from a second lease", async () => {
    const networks = { lan: { mode: "bridge", bridge: "vmbr0" }, store: { mode: "bridge", bridge: "vmbr1" } };
    const interfaces = [
      { network: "lan", ipv4: "dhcp" },
      { network: "store", ipv4: "dhcp", default_route: false },
    ];
    const { network_config: snippet, vm } = await planned({ interfaces }, { networks });
    const [first, second] = snippet!.source_raw[0].data.split('"eth1":');
    expect([first, second].map((nic) => nic.includes('"use-routes": false'))).toEqual([false, true]);
    expect(vm!.initialization[0].network_data_file_id).toBeTruthy();
    expect(await planned({ interfaces }, { networks, ...OLDER })).not.toHaveProperty("network_config");
  });

  test("reaches a gateway outside its single address", async () => {
    const ipv4 = { cidr: "203.0.113.77/32", gateway: "198.51.100.1" };
    const networks = { lan: { mode: "bridge", bridge: "vmbr0", dns: ["9.9.9.9"], ipv4 } };
    const { network_config } = await planned({ interfaces: [{ network: "lan", ipv4: "203.0.113.77" }] }, { networks });
    expect(network_config!.source_raw[0].data).toContain('"on-link": true');
  });

  test.each([
    ["Rocky-10-GenericCloud-Base.latest.x86_64.qcow2", "x86-64-v3"],
    ["AlmaLinux-10-GenericCloud-latest.x86_64.qcow2", "x86-64-v3"],
    ["CentOS-Stream-GenericCloud-10-latest.x86_64.qcow2", "x86-64-v3"],
    ["CentOS-Stream-GenericCloud-x86_64-10-latest.x86_64.qcow2", "x86-64-v3"],
    ["rhel-10.0-x86_64-kvm.qcow2", "x86-64-v3"],
    ["OL10U0_x86_64-kvm-b266.qcow2", "x86-64-v3"],
    ["AlmaLinux-10-GenericCloud-latest.x86_64_v2.qcow2", "x86-64-v2-AES"],
    ["Rocky-8-GenericCloud-Base-8.10-20240528.0.x86_64.qcow2", "x86-64-v2-AES"],
    ["debian-10-genericcloud-amd64.qcow2", "x86-64-v2-AES"],
  ])("boots %s on %s", async (file, type) => {
    const images = { os: { url: `https://images.example.org/${file}` } };
    expect((await planned({}, { images })).vm!.cpu[0].type).toBe(type);
    expect((await planned({}, { images, ...OLDER })).vm!.cpu[0].type).toBe("x86-64-v2-AES");
  });

  test("is not filtered without the datacenter's firewall being switched on", async () => {
    expect((await planned({ firewalls: ["ssh"] })).firewall).toMatchObject({ enabled: true });
    expect(await planned({ firewalls: ["ssh"] }, OLDER)).not.toHaveProperty("firewall");
    expect(await planned({})).not.toHaveProperty("firewall");
  });
});

test("an image in the ISO folder is imported over SSH", async () => {
  const { vm } = await planned({}, { images: { os: { existing: true, name: "local:iso/noble.img" } } });
  expect(vm!.disk[0].file_id).toBe("local:iso/noble.img");
  expect(vm!.disk[0].import_from ?? null).toBeNull();
});

test("a disk on another bus is booted and mounted there", async () => {
  const on = (device: string) => ({ proxmox: { extra: { interface: device } } });
  const data = { id: "data", size: "9 GiB", mount: "/srv", ...on("virtio1") };
  const node = { disks: [{ ...ROOT_DISK, ...on("virtio0") }, data] };
  const { vm } = await planned(node);
  expect(vm!.boot_order).toEqual(["virtio0"]);
  expect(JSON.stringify((await exported(labDesign({ a: node }))).files)).toContain("/dev/disk/by-id/virtio-data");
});
