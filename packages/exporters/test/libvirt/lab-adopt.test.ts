import { rm } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { writeTinyImages } from "../../../../testing/libvirt-lab/images.ts";
import { type Lab, lacksLab, startLab } from "../../../../testing/libvirt-lab/lab.ts";
import { survey } from "../../../../testing/libvirt-lab/survey.ts";
import { Adoption, lacksRelease, stateOf } from "../../../../testing/tofu/adopt.ts";
import { Workspace } from "../../../../testing/tofu/index.ts";
import { LISTING_COMMANDS } from "../../../importers/src/index.ts";
import { SLOW } from "./lab-support.ts";

const requiring = (version: string) => `
terraform {
  required_providers {
    libvirt = { source = "dmacvicar/libvirt", version = "${version}" }
  }
}
`;

const since09 = (images: string) => `${requiring("0.9.7")}
resource "libvirt_pool" "vms" {
  name   = "vms"
  type   = "dir"
  target = { path = "/var/lib/libvirt/vms" }
}
resource "libvirt_network" "lan" {
  name    = "shop-lan"
  ips     = [{ address = "10.7.0.1", prefix = 24, dhcp = { ranges = [{ start = "10.7.0.100", end = "10.7.0.200" }] } }]
}
resource "libvirt_volume" "base" {
  name   = "base.qcow2"
  pool   = libvirt_pool.vms.name
  target = { format = { type = "qcow2" } }
  create = { content = { url = "${images}/a.qcow2" } }
}
resource "libvirt_volume" "root" {
  count         = 2
  name          = "shop-web-\${count.index + 1}.qcow2"
  pool          = libvirt_pool.vms.name
  capacity      = 1073741824
  target        = { format = { type = "qcow2" } }
  backing_store = { path = libvirt_volume.base.path, format = { type = "qcow2" } }
}
resource "libvirt_domain" "web" {
  count       = 2
  name        = "shop-web-\${count.index + 1}"
  type        = "qemu"
  memory      = 64
  memory_unit = "MiB"
  vcpu        = 1
  running     = true
  os          = { type = "hvm", type_arch = "x86_64", type_machine = "pc" }
  features    = { acpi = true }
  devices = {
    disks = [{
      driver = { type = "qcow2" }
      source = { file = { file = libvirt_volume.root[count.index].path } }
      target = { dev = "sda", bus = "sata" }
    }]
    interfaces = [{ model = { type = "e1000" }, source = { network = { network = libvirt_network.lan.name } } }]
  }
}
resource "terraform_data" "ansible" {
  input = libvirt_domain.web[0].name
}
`;

const before09 = (images: string) => `${requiring("0.8.3")}
resource "libvirt_pool" "vms" {
  name = "vms"
  type = "dir"
  target { path = "/var/lib/libvirt/vms" }
}
resource "libvirt_network" "lan" {
  name      = "shop-lan"
  mode      = "none"
  addresses = ["10.7.0.0/24"]
}
resource "libvirt_volume" "base" {
  name   = "base.qcow2"
  pool   = libvirt_pool.vms.name
  source = "${images}/a.qcow2"
}
resource "libvirt_volume" "root" {
  count          = 2
  name           = "shop-web-\${count.index + 1}.qcow2"
  pool           = libvirt_pool.vms.name
  base_volume_id = libvirt_volume.base.id
  size           = 1073741824
}
resource "libvirt_domain" "web" {
  count  = 2
  name   = "shop-web-\${count.index + 1}"
  type   = "qemu"
  memory = 64
  disk { volume_id = libvirt_volume.root[count.index].id }
  network_interface { network_id = libvirt_network.lan.id }
}
`;

const byHand = (images: string) => `
virsh pool-define-as vms dir --target /var/lib/libvirt/vms && virsh pool-start vms --build
echo '<network><name>shop-lan</name><ip address="10.7.0.1" netmask="255.255.255.0"/></network>' | virsh net-define /dev/stdin
virsh net-start shop-lan
cp ${images}/a.qcow2 /var/lib/libvirt/vms/base.qcow2
for n in 1 2; do
  qemu-img create -f qcow2 -F qcow2 -b /var/lib/libvirt/vms/base.qcow2 /var/lib/libvirt/vms/shop-web-$n.qcow2 1G
  echo "<domain type='qemu'><name>shop-web-$n</name><memory unit='MiB'>64</memory><os><type>hvm</type></os><devices>
    <disk type='file'><driver type='qcow2'/><source file='/var/lib/libvirt/vms/shop-web-$n.qcow2'/><target dev='sda' bus='sata'/></disk>
    <interface type='network'><source network='shop-lan'/><model type='e1000'/></interface></devices></domain>" | virsh define /dev/stdin
  virsh start shop-web-$n
done
virsh autostart shop-web-1
`;

describe.skipIf(lacksLab())("adoption on the real libvirtd", SLOW, () => {
  let images: string;
  let lab: Lab;
  const open: Workspace[] = [];
  const options = () => ({ providers: "real" as const, enter: lab.enter, libvirtUri: lab.uri });
  const shell = (script: string) => lab.run("env", `LIBVIRT_DEFAULT_URI=${lab.uri}`, "bash", "-ec", script);

  beforeAll(async () => {
    images = await writeTinyImages();
  });
  beforeEach(async () => {
    lab = await startLab();
  });
  afterEach(async () => {
    await lab.close();
    for (const workspace of open.splice(0)) await workspace.close();
  });
  afterAll(() => rm(images, { recursive: true }));

  async function applied(content: string): Promise<Workspace> {
    const workspace = await Workspace.open([{ path: "main.tf", content }], options());
    open.push(workspace);
    await workspace.apply();
    return workspace;
  }

  /** A domain's id changes at every start, so an equal survey means that no guest was restarted. */
  async function adoptUntouched(source: string, old?: Workspace): Promise<Adoption> {
    const before = await survey(lab);
    expect(Object.keys(before.domains).sort()).toEqual(["shop-web-1", "shop-web-2"]);
    const adoption = await Adoption.open(source, options(), old);
    open.push(adoption.workspace);
    await adoption.takeOver();
    expect(await survey(lab)).toEqual(before);
    return adoption;
  }

  async function editMemory(adoption: Adoption): Promise<void> {
    const before = await survey(lab);
    const [node] = /(?<=^nodes:\n {2})[\w-]+/m.exec(adoption.text)!;
    const changes = await adoption.edit({ op: "set", path: ["nodes", node, "memory"], value: "128 MiB" });
    expect(changes.map(({ effect }) => effect)).toEqual(["manual", "manual"]);
    for (const { reasons } of changes) await shell(reasons[0]!.split(": run ")[1]!);
    expect(await survey(lab)).toEqual(before);
    await shell("virsh destroy shop-web-2; virsh start shop-web-2");
    expect(await lab.virsh("dominfo", "shop-web-2")).toMatch(/Max memory: +131072 KiB\nUsed memory: +131072 KiB/);
  }

  test("a configuration for 0.9, on its own state and on an empty one; then a machine more", async () => {
    const old = await applied(since09(images));
    await adoptUntouched(await stateOf(old));
    const adoption = await adoptUntouched(await stateOf(old), old);
    await editMemory(adoption);

    const before = await survey(lab);
    const [node] = /(?<=^nodes:\n {2})[\w-]+/m.exec(adoption.text)!;
    await adoption.edit({ op: "set", path: ["nodes", node, "count"], value: 3 });
    const after = await survey(lab);
    expect(after).toMatchObject(before);
    expect(Object.keys(after.domains)).toContain("shop-web-3");
  });

  test.skipIf(lacksRelease("dmacvicar/libvirt/0.8.3"))("a configuration for 0.8", async () => {
    const old = await applied(before09(images));
    const mistaken = await Adoption.open(await stateOf(old), options(), old);
    open.push(mistaken.workspace);
    // On the old state, against the README, no plan can be made, so none can destroy anything.
    await expect(mistaken.workspace.plan()).rejects.toThrow(/Unable to Read Previously Saved State/);
    await editMemory(await adoptUntouched(await stateOf(old)));
  });

  test("machines made with virsh", async () => {
    await shell(byHand(images));
    const { command } = LISTING_COMMANDS.find(({ title }) => title === "libvirt")!;
    const adoption = await adoptUntouched(await shell(command));
    expect(adoption.text).toMatch(/size: 1 GiB, image: base/);
    await editMemory(adoption);
  });
});
