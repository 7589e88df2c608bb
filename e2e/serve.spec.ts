import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startServer } from "../apps/cli/src/serve/server.ts";
import { card, designText, exampleText, expect, test } from "./support/designer.ts";
import { appendYaml, downloaded, expectOpen, expectSaved, paste } from "./support/files.ts";

const LAB = exampleText("libvirt-lab");

test("a served file takes the designer's edits, and the designer follows the file's", async ({
  page,
  baseURL,
}, info) => {
  const site = fileURLToPath(new URL(`../node_modules/.cache/e2e-${new URL(baseURL!).port}`, import.meta.url));
  test.skip(Boolean(process.env.E2E_URL) && !existsSync(site), "needs the site that the test run builds");
  const file = info.outputPath("lab.topoform.yaml");
  const onDisk = () => readFileSync(file, "utf8");
  writeFileSync(file, LAB);
  let server = await startServer({ site, file, port: 0 });
  try {
    await page.goto(server.url);
    await expectOpen(page, "lab");
    await expectSaved(page, "to lab.topoform.yaml");
    expect(onDisk()).toBe(LAB);

    const changed = LAB.replace("memory: 4 GiB", "memory: 8 GiB");
    writeFileSync(file, changed);
    await expect(card(page, "db")).toContainText("8 GiB");
    await expect(card(page, "db")).toContainText("restarts");
    await appendYaml(page, "# typed\n");
    await expect.poll(onDisk).toBe(`${changed}# typed\n`);

    // Both sides change while the server is down.
    await server.close();
    await appendYaml(page, "# stranded\n");
    await expect(page.getByRole("alert")).toContainText("not being saved");
    writeFileSync(file, LAB);
    server = await startServer({ site, file, port: Number(new URL(server.url).port) });
    await page.getByRole("region", { name: "Messages" }).getByRole("button", { name: "Versions" }).click();
    await page.getByRole("radio", { name: /Before the file changed/ }).check();
    const kept = await downloaded(page, () => page.getByRole("button", { name: "Download", exact: true }).click());
    expect(kept.text).toBe(`${changed}# typed\n# stranded\n`);
    expect(await designText(page)).toBe(LAB);
    await page.keyboard.press("Escape");

    await paste(page, exampleText("proxmox-lab"));
    await expectOpen(page, "homelab");
    await appendYaml(page, "# another design\n");
    await expectSaved(page);
    await page.goBack();
    await expectSaved(page, "to lab.topoform.yaml");
    expect(onDisk()).toBe(LAB);
  } finally {
    await server.close();
  }
});
