import { beforeEach, describe, expect, test } from "vitest";
import { Cluster, call, isFiltered, lacksApiSchema } from "./index.ts";
import type { Settings } from "./request.ts";

const VM = "/nodes/a/qemu/100";
const DOWNLOAD = "POST /nodes/a/storage/local/download-url";
const url = "https://images.example.org/os";
let cluster: Cluster;

/** The words of the refusal that a request or its task meets, or null. */
function refusal(line: string, params: Settings = {}, user = "ops@pve!token"): string | null {
  cluster.refusals.length = 0;
  try {
    call(cluster, line, params, user);
  } catch (error) {
    if (cluster.refusals.length === 0) throw error;
  }
  return cluster.refusals[0]?.message ?? null;
}

function must(line: string, params: Settings = {}): void {
  expect(refusal(line, params, "root@pam")).toBeNull();
}

const guest = () => cluster.guests.get(100)!;
const noticed = () => cluster.events.splice(0).map(({ what }) => what);

beforeEach(() => {
  cluster = new Cluster(["a", "b"]);
  cluster.storages.ceph = { type: "rbd", content: ["images"], shared: true };
  cluster.mappings.push("gpu");
  must(DOWNLOAD, { content: "iso", filename: "cd.iso", url });
  must(DOWNLOAD, { content: "import", filename: "os.qcow2", url });
  must("POST /nodes/a/qemu", {
    vmid: 100,
    name: "one",
    scsi0: "local-lvm:0,import-from=local:import/os.qcow2",
    ide2: "local-lvm:cloudinit",
    net0: "virtio=52:54:00:00:00:01,bridge=vmbr0",
    ipconfig0: "ip=dhcp",
  });
  must(`POST ${VM}/status/start`);
  noticed();
});

describe("the Proxmox simulator refuses", () => {
  const set = `PUT ${VM}/config`;
  test.each<[string, string, Settings]>([
    ["already exists on node 'a'", "POST /nodes/b/qemu", { vmid: 100 }],
    ["pool 'none' does not exist", "POST /nodes/a/qemu", { vmid: 101, pool: "none" }],
    ["100.conf' does not exist", "POST /nodes/b/qemu/100/clone", { newid: 101 }],
    ["VM uses local storage", `POST ${VM}/clone`, { newid: 101, target: "b" }],
    ["non-shared storage", `POST ${VM}/clone`, { newid: 101, target: "b", storage: "local-lvm" }],
    ["does not support vm images", set, { scsi1: "local:4" }],
    ["storage 'none' does not exist", set, { scsi1: "none:4" }],
    ["unsupported format", set, { scsi1: "local-lvm:4,format=qcow2" }],
    ["has wrong type 'iso'", set, { scsi1: "local-lvm:0,import-from=local:iso/cd.iso" }],
    ["requires special syntax", set, { scsi1: "local-lvm:4,import-from=local:import/os.qcow2" }],
    ["unable to parse directory volume name", set, { scsi1: "local-lvm:0,import-from=local:import/os.img" }],
    ["needs to be 'images' or 'iso'", set, { ide0: "local:import/os.qcow2,media=cdrom" }],
    ["already attached at 'ide2'", set, { scsi5: "local-lvm:cloudinit" }],
    ["invalid bootorder", set, { boot: "order=scsi3" }],
    ["only root can set 'affinity'", set, { affinity: "0-1" }],
    ["only root can set 'hugepages'", set, { delete: "hugepages" }],
    ["non-mapped devices", set, { hostpci0: "host=0000:3b:00.0" }],
    ["shrinking disks", `PUT ${VM}/resize`, { disk: "scsi0", size: "1G" }],
    ["same storage", `POST ${VM}/move_disk`, { disk: "scsi0", storage: "local-lvm" }],
    ["is running - destroy failed", `DELETE ${VM}`, {}],
    ["without --online", `POST ${VM}/migrate`, { target: "b" }],
    ["with-local-disks", `POST ${VM}/migrate`, { target: "b", online: 1 }],
    ["refusing to override", DOWNLOAD, { content: "iso", filename: "cd.iso", url }],
    ["wrong file extension", DOWNLOAD, { content: "import", filename: "os.img", url }],
    ["decompression not supported", DOWNLOAD, { content: "import", filename: "x.raw", url, compression: "gz" }],
    [
      "checksum mismatch",
      DOWNLOAD,
      { content: "import", filename: "x.raw", url, checksum: "00", "checksum-algorithm": "sha256" },
    ],
    ["not a file based storage", "POST /nodes/a/storage/ceph/download-url", { content: "iso", filename: "x.iso", url }],
    ["does not support ports", `POST ${VM}/firewall/rules`, { type: "in", action: "ACCEPT", dport: "22" }],
    ["mixed ipv4/ipv6", `POST ${VM}/firewall/rules`, { type: "in", action: "ACCEPT", source: "10.0.0.1,fd00::1" }],
  ])("%s", (words, line, params) => expect(refusal(line, params)).toContain(words));

  test("a content type that is switched off", () => {
    cluster.storages.local!.content = ["iso"];
    expect(refusal(DOWNLOAD, { content: "import", filename: "x.raw", url })).toContain("not configured for content");
  });

  test.each<[string, Settings]>([
    ["local cdrom image", { ide0: "local:iso/cd.iso,media=cdrom" }],
    ["uses local devices", { hostpci0: "host=0000:3b:00.0" }],
    ["mapped devices", { hostpci0: "mapping=gpu" }],
  ])("to migrate: %s", (words, settings) => {
    must(set, settings);
    must(`POST ${VM}/status/reboot`);
    expect(refusal(`POST ${VM}/migrate`, { target: "b", online: 1, "with-local-disks": 1 })).toContain(words);
  });

  test.each<[string, Settings]>([
    ["'local:snippets/gone.yaml' does not exist", { cicustom: "user=local:snippets/gone.yaml" }],
    ["bridge 'vmbr9' does not exist", { net1: "virtio,bridge=vmbr9" }],
    ["q35", { hostpci0: "mapping=gpu,pcie=1" }],
    ["numa needs to be enabled", { hugepages: "2" }],
  ])("to start: %s", (words, settings) => {
    must(set, settings);
    expect(refusal(`POST ${VM}/status/reboot`)).toContain(words);
  });

  test("to take SDN objects apart in the wrong order", () => {
    const subnets = "/cluster/sdn/vnets/net/subnets";
    const range = "start-address=10.0.0.10,end-address=10.0.0.20";
    must("POST /cluster/sdn/zones", { zone: "zone", type: "simple", ipam: "pve", dhcp: "dnsmasq" });
    expect(refusal("POST /cluster/sdn/vnets", { vnet: "net", zone: "zone", tag: 5 })).toContain("not allowed");
    must("POST /cluster/sdn/vnets", { vnet: "net", zone: "zone" });
    const subnet = { type: "subnet", subnet: "10.0.0.0/24", "dhcp-range": [range] };
    expect(refusal(`POST ${subnets}`, { ...subnet, gateway: "10.9.0.1" })).toContain("is not in subnet");
    must(`POST ${subnets}`, subnet);
    must("PUT /cluster/sdn");
    must(set, { net1: "virtio,bridge=net" });
    expect(refusal("DELETE /cluster/sdn/zones/zone")).toContain("is used by");
    expect(refusal("DELETE /cluster/sdn/vnets/net")).toContain("subnets exists");
    expect(refusal(`DELETE ${subnets}/zone-10.0.0.0-24`)).toContain("not empty");
    must(set, { delete: "net1" });
    must(`DELETE ${subnets}/zone-10.0.0.0-24`);
  });

  test.skipIf(lacksApiSchema()).each<[string, Settings]>([
    ["not defined in schema", { colour: "blue" }],
    ["scsi1.colour", { scsi1: "local-lvm:4,colour=blue" }],
    ["not in the enumeration", { bios: "uefi" }],
    ["out of range", { net1: "virtio,bridge=vmbr0,tag=5000" }],
    ["no dns-name", { name: "a_b" }],
    ["no pve-qm-ipconfig", { ipconfig0: "ip=10.0.0.5" }],
  ])("by the published schema: %s", (words, params) => expect(refusal(set, params)).toContain(words));
});

describe("the Proxmox simulator", () => {
  test("hot-plugs disks, and keeps memory pending until a restart", () => {
    must(`PUT ${VM}/config`, { memory: "4096", scsi1: "local-lvm:4", name: "two" });
    expect(guest().pending).toEqual({ memory: "4096" });
    must(`POST ${VM}/status/stop`);
    must(`POST ${VM}/status/start`);
    must(`POST ${VM}/status/reboot`);
    expect(guest().config.memory).toBe("4096");
    expect(noticed()).toEqual(["power cut", "start", "cloud-init", "shutdown", "start"]);
  });

  test("unplugs a NIC for a new MTU, unless hot-plugging is off", () => {
    const nic = "virtio=52:54:00:00:00:01,bridge=vmbr0";
    must(`PUT ${VM}/config`, { net0: `${nic},tag=5` });
    expect(noticed()).toEqual([]);
    must(`PUT ${VM}/config`, { net0: `${nic},mtu=1400` });
    expect(noticed()).toEqual(["NIC unplugged"]);
    must(`PUT ${VM}/config`, { hotplug: "disk" });
    must(`PUT ${VM}/config`, { net0: nic });
    expect([noticed(), Object.keys(guest().pending)]).toEqual([[], ["net0"]]);
  });

  test("follows a volume through a move and a migration, and frees it with its VM", () => {
    const { identity } = cluster.volume("a", "local-lvm:vm-100-disk-0")!;
    must(`POST ${VM}/migrate`, { target: "b", online: 1, "with-local-disks": 1 });
    must("POST /nodes/b/qemu/100/move_disk", { disk: "scsi0", storage: "ceph", delete: 1 });
    must("PUT /nodes/b/qemu/100/config", { delete: "scsi0" });
    expect(cluster.volume("b", `${guest().config.unused0}`)).toMatchObject({ identity, host: null });
    must("POST /nodes/b/qemu/100/status/stop");
    must("DELETE /nodes/b/qemu/100");
    expect(cluster.volumes.map(({ id }) => id)).toEqual(["local:iso/cd.iso", "local:import/os.qcow2"]);
  });

  test("filters only with all three switches on", () => {
    must(`PUT ${VM}/config`, { net0: "virtio=52:54:00:00:00:01,bridge=vmbr0,firewall=1" });
    must(`PUT ${VM}/firewall/options`, { enable: 1 });
    expect(isFiltered(cluster, guest(), "net0")).toBe(false);
    must("PUT /cluster/firewall/options", { enable: 1 });
    expect(isFiltered(cluster, guest(), "net0")).toBe(true);
  });
});
