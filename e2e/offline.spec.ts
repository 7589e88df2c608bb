import { expect, test } from "./support/designer.ts";
import { expectOpen, expectSaved, exported, fileIn, listen, showView, yamlEditor } from "./support/files.ts";

test.use({ serviceWorkers: "allow" });

test("once loaded the site works offline, and a new release still arrives", async ({ page, baseURL }) => {
  // A host in front of the site, which can go away, or stamp what it serves as another release.
  let release: string | null = null;
  let up = true;
  const host = await listen(async (request, response) => {
    if (!up) return response.destroy();
    const answer = await fetch(new URL(request.url!, baseURL));
    const type = answer.headers.get("content-type") ?? "text/plain";
    let body: string | Buffer = Buffer.from(await answer.arrayBuffer());
    if (release && !request.url!.includes("/assets/")) {
      body = body.toString().replace(/(?<=RELEASE = "|topoform-release" content=")\w+/, release);
    }
    response.writeHead(answer.status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
  });
  try {
    await page.goto(host.url + new URL(baseURL!).pathname);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
      timeout: 90_000,
    });
    await expect(page.getByText("A new release")).toHaveCount(0);

    up = false;
    await page.reload();
    await page.getByRole("button", { name: /^proxmox-lab/ }).click();
    await showView(page, "Code");
    await expect(yamlEditor(page)).toContainText("homelab");
    expect(fileIn((await exported(page)).bytes, "main.tf")).toContain("homelab-apps-01");
    await expectSaved(page);

    up = true;
    release = "next";
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const reload = page.getByRole("region", { name: "Messages" }).getByRole("button", { name: "Reload" });
    await reload.waitFor({ timeout: 90_000 });
    up = false;
    await reload.click();
    await expect(page.locator('meta[name="topoform-release"]')).toHaveAttribute("content", "next");
    await expectOpen(page, "homelab");
  } finally {
    host.close();
  }
});
