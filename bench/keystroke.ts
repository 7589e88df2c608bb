import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { browserOnPath } from "../e2e/support/browser.ts";
import { hostFolder } from "../e2e/support/static-host.ts";
import { ROOT } from "../scripts/bundle.ts";
import { largeDesign } from "../testing/large-design.ts";
import { median } from "./median.ts";
import { report } from "./report.ts";

const ROUNDS = 11;

interface Sample {
  time: number;
  longestTask: number;
}

async function openField(browser: Browser, url: string, nodes: number, count: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1600, height: 960 }, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  // tsx wraps named functions in this helper, and Playwright sends their source to the page.
  await page.addInitScript("window.__name = (fn) => fn");
  await page.goto(url);
  // A host on which a machine of 2 vCPUs fits, and one of 19 does not.
  const host = "hosts:\n  kvm: { cpus: 16, memory: 4 TiB, overcommit: { cpus: 1000 } }\n";
  await page.evaluate((design) => window.topoform.open(design), largeDesign({ nodes, count }) + host);
  await page.locator('.react-flow__node[data-id="nodes/node0"]').click();
  await page.getByRole("complementary", { name: "Inspector" }).getByLabel("vCPUs", { exact: true }).click();
  await page.keyboard.press("End");
  return page;
}

/** From the key going down to the frame that shows other problems. */
async function press(page: Page, key: string): Promise<Sample> {
  await page.bringToFront();
  const watch = await page.evaluateHandle(() => {
    const sample = { time: 0, longestTask: 0 };
    const tasks = new PerformanceObserver((list) => {
      sample.longestTask = Math.max(sample.longestTask, ...list.getEntries().map((task) => task.duration));
    });
    tasks.observe({ type: "longtask" });
    let start = 0;
    addEventListener("keydown", (event) => (start = event.timeStamp), { once: true, capture: true });
    const done = new Promise<typeof sample>((resolve) => {
      const changes = new MutationObserver(async () => {
        changes.disconnect();
        await new Promise(requestAnimationFrame);
        sample.time = performance.now() - start;
        // Work that follows, such as saving and the exporters' checks, counts towards the longest task. It must also
        // end before the next page is timed.
        setTimeout(() => {
          tasks.disconnect();
          resolve(sample);
        }, 1600);
      });
      changes.observe(document.querySelector("[aria-label=Problems]") as Element, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    return { done };
  });
  await page.keyboard.press(key);
  return watch.evaluate(({ done }) => done);
}

async function measure(browser: Browser, url: string): Promise<void> {
  const small = { page: await openField(browser, url, 10, 1), samples: [] as Sample[] };
  const large = [
    { name: "10 nodes of 100", page: await openField(browser, url, 10, 100), samples: [] as Sample[] },
    { name: "1,000 nodes of 1", page: await openField(browser, url, 1000, 1), samples: [] as Sample[] },
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, samples } of [small, ...large]) {
      // 29, 1, 19, 1, 19 and so on. Going back to 2 would be answered from memory.
      if (round === 1) await page.keyboard.press("ControlOrMeta+A");
      samples.push(await press(page, round === 1 ? "1" : round % 2 === 0 ? "9" : "Backspace"));
    }
  }

  const base = median(small.samples.map(({ time }) => time));
  for (const { name, samples } of large) {
    const time = median(samples.map((sample) => sample.time));
    const detail = `${time.toFixed(0)} ms against ${base.toFixed(0)} ms`;
    report({ work: `Keystroke to problems, ${name} against 10 machines`, detail, value: time / base, atMost: 3 });
    // The browser reports only tasks of over 50 ms.
    const long = samples.map((sample) => sample.longestTask).filter((task) => task > 0);
    report({
      work: `Keystrokes that block the page for over 50 ms, ${name}`,
      detail: long.length > 0 ? `of ${ROUNDS}; the longest for ${Math.max(...long)} ms` : `of ${ROUNDS}`,
      value: long.length,
      atMost: 0,
    });
  }
}

/** A keystroke in the inspector that causes or clears a problem, with 1,000 machines against 10. */
export async function keystroke(): Promise<void> {
  const server = await hostFolder(join(ROOT, "dist/site"), 0);
  const browser = await chromium.launch({ executablePath: browserOnPath() });
  try {
    await measure(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
