import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { decodeLink, lock } from "../packages/model/src/internal.ts";
import { lacksStandIn, ROOT, run, type Values, withWorkspace } from "../testing/tofu/index.ts";
import { card, designText, expect, expectAccessible, openDesign, openExample, rail, test } from "./support/designer.ts";
import {
  chooseExport,
  chooseFromMenu,
  downloaded,
  drop,
  expectSaved,
  exported,
  messages,
  paste,
  retype,
  showView,
  unzipped,
} from "./support/files.ts";
import { inspector } from "./support/inspector.ts";

const DESIGN = lock(`topoform: 1
name: home
platform: proxmox
proxmox: { endpoint: "https://127.0.0.1:8006/" }
hosts: { pve: {} }
images: { debian: { url: "https://example.org/debian.qcow2" } }
networks:
  lan: { mode: bridge, bridge: vmbr0 }
  backend: { mode: isolated, ipv4: 10.20.1.0/24 }
defaults: { node: { cpus: 2, memory: 2 GiB, interfaces: [lan] } }
nodes:
  web: { count: 2, disks: [{ size: 20 GiB, image: debian }] }
  old: { disks: [{ size: 20 GiB, image: debian }] }
  db:
    disks:
      - { size: 20 GiB, image: debian }
      - { id: data, size: 40 GiB }
`);

const SECRET = "planted-s3cret";

const withoutDisk = (text: string) => text.replace(/.*id: data.*\n/, "");
const changes = (page: Page) => page.getByRole("region", { name: "Changes" });
const review = (page: Page) => page.getByRole("complementary", { name: "Review" });
const absent = (page: Page) => page.getByRole("region", { name: "Not in the design" }).getByRole("listitem");

function saved(name: string, content: string | Buffer) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

function exportAgain(folder: string, ...flags: string[]) {
  const command = [process.execPath, "--import", "tsx", "apps/cli/src/main.ts"];
  return run([...command, "export", join(folder, "topoform.yaml"), "--out", folder, ...flags], { cwd: ROOT });
}

async function acceptedExport(page: Page) {
  await chooseExport(page);
  await page.getByRole("dialog").getByRole("checkbox").check();
  return downloaded(page, () => page.getByRole("button", { name: "Download anyway" }).click());
}

/** Every value in the browser's storage. */
function stored(page: Page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = (await result(indexedDB.open("topoform"))) as IDBDatabase;
    const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name).getAll());
    return JSON.stringify([await Promise.all(stores.map(result)), localStorage, sessionStorage, history.state]);
  });
}

test.describe("with OpenTofu's own files", () => {
  test.describe.configure({ mode: "default" });
  test.skip(lacksStandIn(), "needs OpenTofu and the stand-in provider");

  /** The state after DESIGN is applied, the plan of an edit to it, and the state after that is applied. */
  const made = { state: "", edited: "", plan: "", later: "" };

  test.beforeAll(async ({ browser }, { project }) => {
    const page = await browser.newPage({ baseURL: project.use.baseURL, serviceWorkers: "block" });
    await openDesign(page, DESIGN);
    const files = unzipped((await exported(page)).bytes);
    await withWorkspace(files, { providers: "stand-in" }, async (workspace) => {
      const state = () => readFileSync(join(workspace.dir, "terraform.tfstate"), "utf8");
      await workspace.apply();
      made.state = state();
      await retype(page, (text) =>
        withoutDisk(text)
          .replace(/ {2}old: .*\n/, "")
          .replace("count: 2,", "count: 2, machines: { 1: { cpus: 4 } },")
          .replace("mode: isolated,", "mode: isolated, mtu: 1400,"),
      );
      await workspace.write(unzipped((await acceptedExport(page)).bytes));
      made.edited = await designText(page);
      made.plan = JSON.stringify((await workspace.apply()).json);
      made.later = state();
    });
    await page.close();
  });

  /** The first state, with each machine's attributes changed as a refresh would find them. */
  function stateWith(change: (machine: Values, state: Values) => void) {
    const state = JSON.parse(made.state);
    const machines = state.resources.filter(({ type }) => type === "proxmox_virtual_environment_vm");
    for (const { attributes } of machines.flatMap(({ instances }) => instances)) change(attributes, state);
    return JSON.stringify(state, null, 2);
  }

  test("a plan of the open design is reviewed on its canvas, and can still be imported", async ({ page }) => {
    await openDesign(page, made.edited);
    await drop(page, saved("plan.json", Buffer.from(`\ufeff${made.plan}\r\n`, "utf16le")));
    await expect(review(page).getByRole("status")).toContainText("It destroys 2 disks.");
    await expect(card(page, "db")).toContainText("loses data");
    await expect(card(page, "web")).toContainText("restarts: 1 of 2");
    await expect(rail(page, "backend").locator(".plan-effect")).toBeVisible();
    await expect(absent(page)).toHaveText([/home-old-01.*loses data/]);
    await expectAccessible(page);
    await review(page).getByRole("button", { name: "home-db-01" }).click();
    await expect(inspector(page).getByRole("heading").first()).toContainText("db");
    await showView(page, "Machines");
    await expect(page.getByRole("row", { name: /home-web-01/ })).toContainText("restarts");
    await expect(page.getByRole("row", { name: /home-web-02/ })).not.toContainText("restarts");
    expect(await designText(page)).toBe(made.edited);

    await showView(page, "Canvas");
    await review(page).getByRole("button", { name: "Import as a new design" }).click();
    await expect(page.getByRole("region", { name: "Notices" })).toContainText("Imported design");
    await expect(absent(page)).toHaveText([/home-old-01/]);
    await page.getByRole("button", { name: "Close the review" }).click();
    await expect(page.locator(".canvas-view .plan-effect")).toHaveCount(0);

    // This design has the name that the plan's machines start with, and none of them.
    await openDesign(page, "topoform: 1\nname: home\nplatform: proxmox\n");
    await paste(page, made.plan);
    await page.getByRole("button", { name: "Review on this design" }).click();
    await expect(absent(page).filter({ hasText: "loses data" })).toHaveCount(2);
  });

  test("a state shows drift and learnt addresses, gives up a value in one undo step, and leaves no secret", async ({
    page,
  }) => {
    const state = stateWith((machine, root) => {
      root.outputs.topoform = { value: SECRET, type: "string", sensitive: true };
      machine.description = SECRET;
      machine.initialization[0].user_account = [{ username: "ops", password: SECRET, keys: [] }];
      if (machine.name !== "home-db-01") return;
      machine.memory[0].dedicated = 8192;
      machine.mac_addresses = ["00:00:00:00:00:00", machine.network_device[0].mac_address];
      machine.ipv4_addresses = [["127.0.0.1"], ["192.168.1.57"]];
    });
    await openDesign(page, DESIGN);
    await drop(page, saved("terraform.tfstate", state));
    await expect(messages(page)).toContainText("Compared with the state in terraform.tfstate, just now.");
    await expect(card(page, "db")).toContainText("differs");
    await expect(card(page, "db")).toContainText("192.168.1.57");
    await expect(card(page, "web")).not.toContainText("differs");
    await showView(page, "Machines");
    await expect(page.getByRole("row", { name: /home-db-01/ })).toContainText(/memory.*192\.168\.1\.57/);
    await showView(page, "Plan");
    await expect(changes(page)).toContainText("memory: 8 GiB in the state, 2 GiB in the design");
    await showView(page, "Canvas");
    await card(page, "db").click();
    await expect(inspector(page)).toContainText("lan, from the guest agent");
    await expectAccessible(page);
    await inspector(page).getByRole("button", { name: "Take memory of home-db-01" }).click();
    await expect(card(page, "db")).toContainText("8 GiB");
    await expect(card(page, "db")).not.toContainText("differs");
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => designText(page)).toBe(DESIGN);

    await expectSaved(page);
    await page.reload();
    await expect(card(page, "db")).toContainText("192.168.1.57");
    const zip = unzipped((await exported(page)).bytes);
    await expect(messages(page)).toContainText("Compared with the state in terraform.tfstate");
    await page.getByRole("button", { name: "Share" }).click();
    const link = page.getByRole("dialog").getByRole("textbox").first();
    await expect(link).toHaveValue(/#/);
    const shared = decodeLink(await link.inputValue());
    await page.keyboard.press("Escape");

    // It is no design's now, so it is imported, though its name and its output suggest a design.
    await openExample(page, "libvirt-lab");
    await drop(page, saved("state.topoform.json", state));
    await expect(page.getByRole("dialog", { name: "Imported" })).toContainText("nothing that an export of lab made");
    await page.keyboard.press("Escape");
    await expectSaved(page);
    const backup = unzipped((await downloaded(page, () => chooseFromMenu(page, "Back up"))).bytes);
    for (const kept of [await stored(page), JSON.stringify(backup)]) {
      expect(kept).toContain("192.168.1.57");
      expect(kept).not.toContain(SECRET);
    }
    expect(JSON.stringify([zip, shared])).not.toMatch(new RegExp(`${SECRET}|192.168.1.57`));
  });

  test("a state keeps reporting a loss until a later one shows it applied", async ({ page }) => {
    await openDesign(page, DESIGN);
    await paste(page, made.state);
    await showView(page, "Plan");
    await expect(changes(page)).toContainText(/Compared with the state that you pasted.*No changes/);
    await exported(page);
    await retype(page, () => made.edited);
    await expect(absent(page)).toHaveText([/home-old-01.*loses data/]);
    await acceptedExport(page);
    await chooseExport(page);
    const dialog = page.getByRole("dialog", { name: "Applying this destroys 2 disks" });
    await expect(dialog).toContainText("Compared with the state that you pasted");
    await page.keyboard.press("Escape");

    await paste(page, made.later);
    await showView(page, "Plan");
    await expect(changes(page)).toContainText("No changes");
    await paste(page, made.state);
    await expect(page.getByRole("dialog")).toContainText("It is older than the state in use");
  });

  test("a stale state hides no loss, and the download works with the command", async ({ page }) => {
    await openDesign(
      page,
      DESIGN.replace("  old: { disks: [{ size: 20 GiB, image: debian }", "$&, { id: logs, size: 5 GiB }"),
    );
    for (const { path, content } of unzipped((await exported(page)).bytes)) saved(join("home", path), content);
    const folder = dirname(saved("home/terraform.tfstate", made.state));
    await drop(page, folder);
    await expect(card(page, "old")).toContainText("differs");
    await retype(page, (text) => text.replace(", { id: logs, size: 5 GiB }", ""));
    await expect(card(page, "old")).toContainText("loses data");
    await showView(page, "Plan");
    await expect(changes(page).getByRole("region", { name: /was applied after this state/ })).toContainText("logs");
    await changes(page).getByRole("button", { name: "The state is up to date" }).click();
    await expect(changes(page)).toContainText("No changes");

    for (const { path, content } of unzipped((await exported(page)).bytes)) saved(join("home", path), content);
    expect(await exportAgain(folder)).toMatchObject({ code: 0 });
    saved("home/topoform.yaml", withoutDisk(await designText(page)));
    expect(await exportAgain(folder)).toMatchObject({ code: 1, stderr: expect.stringContaining("home-db-01-data") });
  });
});

test("the command reports a downloaded loss until it is applied or taken back", async ({ page }) => {
  await openDesign(page, DESIGN);
  await exported(page);
  await retype(page, withoutDisk);
  const files = unzipped((await acceptedExport(page)).bytes);
  const unpacked = (name: string) => {
    for (const { path, content } of files) saved(join(name, path), content);
    return test.info().outputPath(name);
  };

  const applied = unpacked("applied");
  expect(await exportAgain(applied)).toMatchObject({ code: 1, stderr: expect.stringContaining("home-db-01-data") });
  expect(await exportAgain(applied, "--applied")).toMatchObject({ code: 0 });
  expect(await exportAgain(applied)).toMatchObject({ code: 0 });

  const undone = unpacked("undone");
  saved("undone/topoform.yaml", DESIGN);
  expect(await exportAgain(undone)).toMatchObject({ code: 0 });
});

function handWritten(machines: Record<string, number>, script: string) {
  const content = `terraform {
  required_providers {
    proxmox = { source = "bpg/proxmox" }
  }
}
resource "proxmox_virtual_environment_vm" "vm" {
  for_each  = ${JSON.stringify(machines)}
  name      = each.key
  node_name = "pve"
  vm_id     = 100 + length(each.key)
  memory { dedicated = each.value }
  disk {
    interface = "scsi0"
    size      = 32
  }
  network_device { bridge = "vmbr0" }
  initialization {
    user_account { password = "${SECRET}" }
  }
}
resource "terraform_data" "setup" {
  triggers_replace = "${script}"
  provisioner "local-exec" { command = "true" }
}
`;
  return [{ path: "main.tf", content }];
}

test("a stranger's plan is drawn with what it destroys, and with what cannot be judged", async ({ page }) => {
  test.skip(lacksStandIn(), "needs OpenTofu and the stand-in provider");
  const before = handWritten({ nas: 4096, gitea: 2048, pihole: 1024 }, "first");
  const [plan, destruction] = await withWorkspace(before, { providers: "stand-in" }, async (workspace) => {
    await workspace.apply();
    await workspace.write(handWritten({ gitea: 4096, pihole: 1024, grafana: 2048 }, "second"));
    return [await workspace.plan(), await workspace.plan("-destroy")].map(({ json }) => JSON.stringify(json));
  });
  await openExample(page, "libvirt-lab");
  await paste(page, plan!);
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("Imported design");
  await expect(absent(page)).toHaveText([/nas.*loses data/]);
  await expect(card(page, "gitea")).toContainText("restarts");
  await expect(card(page, "grafana")).toContainText("1 new");
  await expect(card(page, "pihole").locator(".plan-effect")).toHaveCount(0);
  await expect(review(page).getByRole("region", { name: "Could not be judged" })).toContainText("terraform_data.setup");
  await expectSaved(page);
  expect((await stored(page)) + (await page.content())).not.toContain(SECRET);

  await openExample(page, "libvirt-lab");
  await paste(page, destruction!);
  await expect(card(page, "nas")).toContainText("loses data");
  await paste(page, plan!.slice(0, 2000));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
});
