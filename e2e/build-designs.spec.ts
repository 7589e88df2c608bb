import type { Page } from "@playwright/test";
import { analyse, type Topology } from "../packages/model/src/internal.ts";
import { exampleText, expect, openBlank, settled, test } from "./support/designer.ts";
import { analysed, command, enter, field, inspector, part } from "./support/inspector.ts";

test.slow();

/** Adds an item from the command palette, and gives it its key. */
async function add(page: Page, what: string, key: string) {
  await command(page, `Add ${what}`);
  await page.keyboard.press("F2");
  await page.getByRole("textbox", { name: "New name" }).fill(key);
  await page.keyboard.press("Enter");
  await expect(inspector(page).getByRole("heading", { level: 2 })).toHaveText(new RegExp(`^${key} `));
}

/** Adds a host, pool, image, firewall or cluster in its editor. */
async function addToSite(page: Page, noun: string, key: string) {
  await command(page, `Edit ${noun}s`);
  await field(inspector(page), `New ${noun}`).fill(key);
  await page.keyboard.press("Enter");
  await expect(inspector(page).getByRole("heading", { level: 2 })).toHaveText(`${key} ${noun}`);
}

async function press(page: Page, name: string, ...within: string[]) {
  await (await part(page, ...within)).getByRole("button", { name, exact: true }).press("Enter");
  await settled(page);
}

/** Chooses from the menu of a button. */
async function choose(page: Page, within: string[], button: string, item: string) {
  await press(page, button, ...within);
  await page.getByRole("menuitem", { name: item, exact: true }).press("Enter");
  await settled(page);
}

async function wireTo(page: Page, networks: string[]) {
  await page.keyboard.press("Escape");
  await page.keyboard.press("w");
  for (const network of networks) {
    await page.getByRole("dialog").getByRole("combobox").fill(network);
    await page.keyboard.press(network === networks.at(-1) ? "Enter" : "Shift+Enter");
  }
  await expect(page.getByRole("dialog")).toBeHidden();
  await settled(page);
}

/** A topology without what tells how it was made: former keys, places in the file, and when a value was chosen. */
function built(topology: Topology, unlike: string[]) {
  const history = ["formerly", "path", "origin", "macPrefix", "macOrigin", ...unlike];
  return JSON.parse(JSON.stringify(topology, (key, value) => (history.includes(key) ? undefined : value)));
}

async function expectSameAs(page: Page, example: string, unlike: string[] = []) {
  const [drawn, file] = [await analysed(page), analyse(exampleText(example))];
  expect(built(drawn.topology, unlike)).toEqual(built(file.topology, unlike));
  expect(drawn.problems.map(({ message }) => message)).toEqual(file.problems.map(({ message }) => message));
}

test("virtual-dc can be built from an empty canvas", async ({ page }) => {
  await openBlank(page);
  const form = inspector(page);
  await enter(form, { Name: "vr1-dc1" });
  await command(page, "Edit naming");
  await enter(form, { Pool: "{design}-{pool}-pool", MAC: "52:54:01:d1:{slot:02x}:{nic:02x}" });
  await command(page, "Edit defaults");
  await enter(await part(page, "Firmware and power"), { Autostart: false });
  await enter(await part(page, "libvirt settings"), {
    "Serial log": "/var/lib/libvirt/vr1/staging/{machine}-serial.log",
  });
  await addToSite(page, "host", "kvm-1");
  await enter(form, { "CPU threads": "64", Memory: "512g" });
  await addToSite(page, "pool", "inner");
  await enter(form, { Size: "4t" });
  await enter(await part(page, "libvirt settings"), { Path: "/var/lib/libvirt/vr1-dc1-inner" });
  await addToSite(page, "image", "opnsense");
  await enter(form, { URL: "/srv/images/opnsense-26.7-nano.qcow2" });
  await enter(await part(page, "First boot"), { "Has cloud-init": false });

  const planes = ["metal-admin", "provider-public", "metal-internal", "data-tenant", "storage", "replication"];
  for (const key of planes) await add(page, "an isolated network", key);
  await command(page, "Select all");
  await enter(form, { MTU: "9000" });
  await press(page, "Reset CIDR for all");
  await enter(await part(page, "DNS and routes"), { Domain: "{network}.{design}.cloud.example.internal" });
  await add(page, "a host bridge network", "wan");
  await enter(form, { Bridge: "br-vr1-dc1-wan" });

  for (const [key, Count, vCPUs, Memory, Size] of [
    ["control", "3", "16", "64g", "150g"],
    ["compute", "2", "12", "48g", "100g"],
    ["storage", "4", "8", "24g", "550g"],
  ] as const) {
    await command(page, "Select nothing");
    await add(page, "a network boot machine", key);
    await enter(form, { Count, vCPUs, Memory });
    await enter(await part(page, "Disk 1"), { Size, Id: "disk" });
    await wireTo(page, planes);
    await enter(await part(page, "Interface 1"), { "Boot from this network": true });
  }
  await add(page, "a network boot machine", "opnsense");
  await enter(form, { Memory: "2g" });
  await enter(await part(page, "Disk 1"), { Size: "", Id: "disk", Image: { choose: "opnsense" } });
  await wireTo(page, ["provider-public", "wan"]);
  await enter(await part(page, "Firmware and power"), { Autostart: true, "Guest agent": true });
  await enter(await part(page, "More"), { Name: "{design}-opnsense" });
  await enter(await part(page, "libvirt settings"), { Machine: "pc" });
  await field(form, "New CPU feature").fill("svm");
  await page.keyboard.press("Enter");
  await enter(form, { svm: { choose: "disable" } });

  await expectSameAs(page, "virtual-dc");
});

test("talos-proxmox can be built from an empty canvas", async ({ page }) => {
  await openBlank(page);
  const form = inspector(page);
  await enter(form, { Name: "region-1", Platform: { choose: "proxmox" } });
  await enter(form, { Endpoint: "https://192.168.1.1:8006/" });
  await command(page, "Edit naming");
  await enter(form, { Machine: "{node}-{index:02}" });
  for (const key of ["hvm-1", "hvm-2"]) {
    await addToSite(page, "host", key);
    await enter(await part(page, "Size"), {
      "CPU threads": "32",
      Memory: "128g",
      NUMA: "0-3,16-19\n4-7,20-23\n8-11,24-27\n12-15,28-31",
    });
  }
  await addToSite(page, "pool", "data");
  await addToSite(page, "firewall", "kubernetes");
  await enter(form, { Existing: true });

  await add(page, "a host bridge network", "public");
  await enter(form, { Bridge: "vmbr0", MTU: "1500" });
  for (const n of [1, 2]) {
    await choose(page, ["Per host"], "Add host", `hvm-${n}`);
    await enter(await part(page, `Host hvm-${n}`, "IPv6"), {
      CIDR: `2001:db8:2:${n}::/64`,
      Gateway: `2001:db8:2:${n}::64`,
      "Static range": `2001:db8:2:${n}:${n}::/80`,
    });
  }
  await add(page, "a host bridge network", "private");
  await enter(form, { Bridge: "vmbr1", MTU: "1400" });
  await enter(await part(page, "IPv4"), { CIDR: "172.16.0.0/24" });
  await enter(await part(page, "IPv6"), { CIDR: "fd60:172:16::/64" });
  await enter(await part(page, "DNS and routes"), { DNS: "1.1.1.1, 2001:4860:4860::8888" });
  for (const [n, first] of [
    [1, "172.16.0.128"],
    [2, "172.16.0.144"],
  ] as const) {
    await choose(page, ["Per host"], "Add host", `hvm-${n}`);
    await enter(await part(page, `Host hvm-${n}`, "IPv4"), { Gateway: first, "Static range": `${first}/28` });
    await enter(await part(page, `Host hvm-${n}`, "IPv6"), { "Static range": `fd60:172:16:0:${n}::/80` });
  }

  await addToSite(page, "cluster", "main");
  await enter(await part(page, "Distribution"), { Type: { choose: "talos" }, Version: "1.8.2", Kubernetes: "v1.31.2" });
  await enter(await part(page, "Network"), {
    Network: { choose: "private" },
    "Virtual IP": "172.16.0.10",
    Pods: "10.32.0.0/12, fd00:10:32::/64",
    Services: "10.200.0.0/22, fd40:10:200::/108",
  });

  await command(page, "Edit defaults");
  await enter(await part(page, "Size"), { Count: "2", vCPUs: "8", Memory: "28g" });
  await press(page, "Add disk");
  await enter(await part(page, "Disk 1"), { Size: "32g" });
  for (const network of ["public", "private"]) {
    await press(page, "Add interface");
    await expect(page.locator(":focus")).toHaveValue(network);
  }
  await choose(page, ["Interface 1", "More"], "Add a firewall", "kubernetes");
  await choose(page, ["Placement"], "Add a host", "hvm-1");
  await enter(await part(page, "Kubernetes"), { Cluster: { choose: "main" }, Role: { choose: "worker" } });
  await enter(await part(page, "Proxmox VE settings"), {
    CPU: "host",
    Machine: "q35",
  });

  const label = async (value: string) => {
    await field(await part(page, "Kubernetes"), "New label").fill("node-pool");
    await page.keyboard.press("Enter");
    await enter(form, { "node-pool": value });
  };
  const number = async (addresses: string, vmids: string) => {
    await enter(await part(page, "Interface 2"), { IPv4: addresses });
    await enter(await part(page, "Proxmox VE settings"), { "VM id": vmids });
  };
  await add(page, "a machine", "controlplane");
  // A machine keeps the addresses of the host that it started on, so the second host joins the defaults only now.
  await command(page, "Edit defaults");
  await choose(page, ["Placement"], "Add a host", "hvm-2");
  await command(page, "controlplane");
  await press(page, "Remove hvm-2", "Placement");
  await enter(await part(page, "Size"), { Count: "3", vCPUs: "4", Memory: "6144m" });
  await enter(await part(page, "Disk 1"), { Size: "50g" });
  await enter(await part(page, "Kubernetes"), { Role: { choose: "control-plane" } });
  await number("172.16.0.142, 172.16.0.141, 172.16.0.140", "10010");

  await add(page, "a machine", "web");
  await enter(await part(page, "Size"), { Memory: "27648m" });
  await enter(await part(page, "Placement"), { Pin: "0-3,16-19" });
  await label("web");
  await number("172.16.0.129, 172.16.0.145", "11020, 12020");

  await add(page, "a machine", "worker");
  await enter(await part(page, "Placement"), { Pin: "8-11,24-27" });
  await press(page, "Add device");
  await enter(await part(page, "Device 1"), { Mapping: "sriov" });
  await number("172.16.0.135, 172.16.0.151", "11030, 12030");

  await add(page, "a machine", "db");
  await enter(await part(page, "Placement"), { Pin: "auto" });
  await label("db");
  await enter(await part(page, "Proxmox VE settings"), { "VM id": "11040, 12040" });

  // These MACs are hashed from the key that a node first had, and a rename rightly keeps them.
  await expectSameAs(page, "talos-proxmox", ["mac"]);
});
