import type { Page } from "@playwright/test";
import { encodeLink } from "../packages/model/src/internal.ts";
import {
  designText,
  exampleText,
  expect,
  expectAccessible,
  openDesign,
  openExample,
  test,
} from "./support/designer.ts";
import {
  appendYaml,
  chooseExport,
  downloaded,
  expectOpen,
  expectSaved,
  exported,
  listen,
  paste,
  welcome,
} from "./support/files.ts";

const LAB = exampleText("libvirt-lab");

const fragment = (text: string) => `#${encodeLink(text)}`;

async function share(page: Page) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#./);
  return field.inputValue();
}

test("a link opens in a clean browser, shows what it runs, and exports the same bytes", async ({ page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl ops";
  const text = LAB.replace("user: ops", `user: ops\n  ssh_keys: ["${key}"]`).replace(
    "packages: [nginx]",
    'commands: ["echo <b>ready</b>"]',
  );
  await openDesign(page, text);
  const link = await share(page);
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  const ours = await exported(page);

  const visitor = await (await browser.newContext()).newPage();
  await visitor.goto(link);
  await expectOpen(visitor, "lab");
  expect(await designText(visitor)).toBe(text);
  // The review is still owed after a reload.
  await expectSaved(visitor);
  await visitor.reload();
  await chooseExport(visitor);
  const review = visitor.getByRole("dialog", { name: "Check what this design runs" });
  for (const shown of ["echo <b>ready</b>", key, "https://cloud.debian.org/"])
    await expect(review).toContainText(shown);
  await expectAccessible(visitor);
  const theirs = await downloaded(visitor, () => review.getByRole("button", { name: "I trust it" }).click());
  expect(theirs.bytes.equals(ours.bytes)).toBe(true);
  expect((await exported(visitor)).bytes.equals(ours.bytes)).toBe(true);
  await visitor.context().close();
});

test("a link never overwrites local work, even on the design that it came from", async ({ page }) => {
  await page.goto(`./${fragment(LAB)}`);
  await appendYaml(page, "# mine\n");
  await page.goto(`./${fragment(LAB)}`);
  await expect.poll(() => designText(page)).toBe(LAB);
  expect(page.url()).not.toContain("#");
  await page.goBack();
  await expect.poll(() => designText(page)).toBe(`${LAB}# mine\n`);
});

test("a cut link and a newer one say so, and one from another origin opens by pasting", async ({ page }) => {
  await page.goto(`./${fragment(LAB).slice(0, -20)}`);
  await expect(page.getByRole("alert")).toContainText(/cut|incomplete/);
  await expectAccessible(page);
  await page.goto(`./${fragment(LAB).replace(/\d+/, "99")}`);
  await expect(page.getByRole("alert")).toContainText("newer");
  await page.getByRole("textbox").fill(`https://designer.example.org/some/path/${fragment(LAB)}`);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expectOpen(page, "lab");
  await paste(page, ` http://localhost:1/${fragment(exampleText("proxmox-lab"))}\n`);
  await expectOpen(page, "homelab");
});

test("a long link comes with a warning and the file", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  const noise = Array.from({ length: 500 }, (_, index) => Math.sin(index).toString(36).slice(3)).join("");
  await appendYaml(page, `# ${noise}\n`);
  expect((await share(page)).length).toBeGreaterThan(2000);
  await expect(page.getByRole("dialog")).toContainText("The file is safer");
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download the design file" }).click());
  expect(file.text).toContain(noise);
});

test("?url= loads a design from another host, or says why not", async ({ page }) => {
  const host = await listen((request, response) => {
    const headers = request.url === "/private.yaml" ? {} : { "Access-Control-Allow-Origin": "*" };
    response.writeHead(request.url === "/gone.yaml" ? 404 : 200, headers).end(LAB);
  });
  try {
    await page.goto(`./?url=${host.url}/gone.yaml`);
    await expect(page.getByRole("alert")).toContainText("answered 404");
    await page.goto(`./?url=${host.url}/private.yaml`);
    await expect(page.getByRole("alert")).toContainText("does not let other sites read");
    await welcome(page);
    await paste(page, `${host.url}/lab.yaml`);
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(`${host.url}/lab.yaml`);
    await page.goto(`./?url=${encodeURIComponent(`${host.url}/lab.yaml`)}`);
    await expectOpen(page, "lab");
    await chooseExport(page);
    await expect(page.getByRole("dialog", { name: "Check what this design runs" })).toBeVisible();
  } finally {
    host.close();
  }
});
