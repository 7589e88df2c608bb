import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { startServer } from "../apps/cli/src/serve/server.ts";
import { test as base, card, designText, exampleText, expect, expectAccessible } from "./support/designer.ts";
import {
  appendYaml,
  chooseExport,
  expectOpen,
  expectSaved,
  exported,
  paste,
  retype,
  showView,
  versionText,
  yamlEditor,
} from "./support/files.ts";

const LAB = exampleText("libvirt-lab");
const HOMELAB = exampleText("proxmox-lab");

/** A folder with a.yaml and b.yaml, and one port on which a server comes and goes. */
class Host {
  readonly folder = mkdtempSync(join(tmpdir(), "topoform-serve-"));
  readonly site: string;
  url = "";
  private server: { close(): Promise<void> } | undefined;

  constructor(site: string) {
    this.site = site;
    this.write(LAB);
    this.write(HOMELAB, "b.yaml");
  }

  path = (name = "a.yaml") => join(this.folder, name);
  read = (name = "a.yaml") => (existsSync(this.path(name)) ? readFileSync(this.path(name), "utf8") : null);
  write = (text: string, name = "a.yaml") => writeFileSync(this.path(name), text);

  async serve(name: string | null = "a.yaml") {
    await this.stop();
    const port = this.url ? Number(new URL(this.url).port) : 0;
    const server = await startServer({ site: this.site, file: name ? this.path(name) : undefined, port });
    this.server = server;
    this.url = server.url;
  }

  async stop() {
    await this.server?.close();
    this.server = undefined;
  }

  async open(page: Page) {
    if (!this.server) await this.serve();
    await page.goto(this.url);
    await expectSaved(page, "to a.yaml");
    return page;
  }
}

const test = base.extend<{ host: Host }>({
  host: async ({ baseURL }, use) => {
    const site = fileURLToPath(new URL(`../node_modules/.cache/e2e-${new URL(baseURL!).port}`, import.meta.url));
    base.skip(Boolean(process.env.E2E_URL) && !existsSync(site), "needs the site that the test run builds");
    const host = new Host(site);
    await use(host);
    await host.stop();
    rmSync(host.folder, { recursive: true });
  },
});

test("a served file takes the designer's edits, and the designer follows the file's", async ({ page, host }) => {
  await host.open(page);
  expect(host.read()).toBe(LAB);
  const changed = LAB.replace("memory: 4 GiB", "memory: 8 GiB");
  host.write(changed);
  await expect(card(page, "db")).toContainText("8 GiB");
  await expect(card(page, "db")).toContainText("restarts");
  await appendYaml(page, "# typed\n");
  await expect.poll(host.read).toBe(`${changed}# typed\n`);

  host.write(LAB);
  await expect.poll(() => designText(page)).toBe(LAB);
  expect(await versionText(page, /Before the file changed/)).toBe(`${changed}# typed\n`);

  await paste(page, HOMELAB);
  await expectOpen(page, "homelab");
  await appendYaml(page, "# another design\n");
  await expectSaved(page);
  await page.goBack();
  await expectSaved(page, "to a.yaml");
  expect(host.read()).toBe(LAB);
});

test("a tab left from another file's server never touches the file that is served now", async ({ page, host }) => {
  await host.open(page);
  await appendYaml(page, "# typed\n");
  await expect.poll(host.read).toBe(`${LAB}# typed\n`);
  await host.serve("b.yaml");
  await expect(page.getByRole("alert")).toContainText("now serves b.yaml");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await designText(page)).toBe(LAB);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open the served file" }).click();
  await expectSaved(page, "to b.yaml");
  expect([host.read(), host.read("b.yaml")]).toEqual([`${LAB}# typed\n`, HOMELAB]);

  await host.serve();
  await page.goBack();
  await expect.poll(host.read).toBe(LAB);
  expect(host.read("b.yaml")).toBe(HOMELAB);
});

test("a new tab knows the served file's last export, and asks before a disk is lost", async ({ page, host }) => {
  await host.open(page);
  await retype(page, (text) =>
    text.replace("mount: /srv/data }", "mount: /srv/data }\n      - { id: logs, size: 5 GiB }"),
  );
  await exported(page);
  await expectSaved(page, "to a.yaml");
  host.write(host.read()!.replace(/.*id: logs.*\n/, ""));
  const other = await host.open(await page.context().newPage());
  await chooseExport(other);
  await expect(other.getByRole("dialog")).toContainText(/logs/);
  await expect(other.getByRole("dialog")).toContainText("your last export");
});

test.describe("with the site kept for use offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("edits made after a reload while the server is down reach the file", async ({ page, host }) => {
    await host.serve(null);
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await host.serve();
    await host.open(page);
    await host.stop();
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("not answering");
    await appendYaml(page, "# while it was down\n");
    await host.serve();
    await expect.poll(host.read).toBe(`${LAB}# while it was down\n`);
    await expectSaved(page, "to a.yaml");
  });
});

for (const [choice, label] of [
  ["Take the file", /Before the file changed/],
  ["Write mine to the file", /before you replaced it/],
] as const) {
  test(`when both sides change one part, "${choice}" keeps the other as a version`, async ({ page, host }) => {
    const [mine, theirs] = [`${LAB}# mine\n`, `${LAB}# theirs\n`];
    await host.open(page);
    await appendYaml(page, "");
    await expect(page.getByRole("region", { name: "Exported files" })).toContainText("main.tf");
    await host.stop();
    await appendYaml(page, "# mine\n");
    await expect(page.getByRole("alert")).toContainText("not being saved");
    host.write(theirs);
    await host.serve();
    await page.getByRole("button", { name: "Compare and choose" }).click();
    await expect(page.getByRole("dialog")).toContainText("# theirs");
    expect(host.read()).toBe(theirs);
    await expectAccessible(page);
    await page.getByRole("button", { name: choice }).click();
    await expectSaved(page, "to a.yaml");
    const [winner, loser] = choice === "Take the file" ? [theirs, mine] : [mine, theirs];
    expect([await designText(page), host.read(), await versionText(page, label)]).toEqual([winner, winner, loser]);
  });
}

test("seven tabs on one served file all save", async ({ page, host }) => {
  const tabs = [await host.open(page)];
  while (tabs.length < 7) tabs.push(await host.open(await page.context().newPage()));
  let text = LAB;
  for (const [at, tab] of tabs.entries()) {
    await tab.bringToFront();
    await expect.poll(() => designText(tab)).toBe(text);
    await appendYaml(tab, `# tab ${at}\n`);
    text += `# tab ${at}\n`;
    await expect.poll(host.read).toBe(text);
  }
});

test("the caret stays where it is when the file changes on disk, and both changes stand", async ({ page, host }) => {
  await host.open(page);
  await showView(page, "Code");
  await yamlEditor(page).press("ControlOrMeta+End");
  await page.keyboard.type("# before");
  await expect.poll(host.read).toBe(`${LAB}# before`);
  host.write(host.read()!.replace("user: ops", "user: admin"));
  await page.keyboard.type(" during");
  await expect(yamlEditor(page)).toContainText("user: admin");
  await page.keyboard.type(" after");
  await expect.poll(host.read).toBe(`${LAB.replace("user: ops", "user: admin")}# before during after`);
});

test("a deleted file is written again by Try again", async ({ page, host }) => {
  await host.open(page);
  rmSync(host.path());
  await expect(page.getByRole("alert")).toContainText("a.yaml is no longer on the disk");
  await page.getByRole("button", { name: "Try again" }).click();
  await expectSaved(page, "to a.yaml");
  expect(host.read()).toBe(LAB);
});

test("a read-only file says so, and takes the edits once it can be written", async ({ page, host }) => {
  cpSync(host.site, host.path("site"), { recursive: true });
  chmodSync(host.folder, 0o777);
  chmodSync(host.path(), 0o444);
  const script = fileURLToPath(new URL("support/serve-unprivileged.ts", import.meta.url));
  const server = spawn(process.execPath, ["--import", "tsx", script, host.path("site"), host.path()], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    await page.goto(String(await once(server.stdout, "data")).trim());
    await appendYaml(page, "# typed\n");
    await expect(page.getByRole("alert")).toContainText(/not being saved.*permission/i);
    expect(host.read()).toBe(LAB);
    chmodSync(host.path(), 0o666);
    await expectSaved(page, "to a.yaml");
    expect(host.read()).toBe(`${LAB}# typed\n`);
  } finally {
    server.kill();
  }
});
