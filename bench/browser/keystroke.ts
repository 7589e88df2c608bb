import type { Page } from "@playwright/test";
import { largeDesign } from "../../testing/large-design.ts";
import { median } from "../median.ts";
import type { Figure } from "../report.ts";
import { type Site, visitDesign } from "./site.ts";

const ROUNDS = 11;

interface Sample {
  time: number;
  longestTask: number;
}

async function openField(site: Site, nodes: number, count: number): Promise<Page> {
  // A host on which a machine of 2 vCPUs fits, and one of 19 does not.
  const host = "hosts:\n  kvm: { cpus: 16, memory: 4 TiB, overcommit: { cpus: 1000 } }\n";
  const page = await visitDesign(site, largeDesign({ nodes, count }) + host);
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

/** A keystroke in the inspector that causes or clears a problem, with 1,000 machines against 10. */
export async function measureKeystroke(site: Site): Promise<Figure[]> {
  const small = { page: await openField(site, 10, 1), samples: [] as Sample[] };
  const large = [
    { name: "10 nodes of 100", page: await openField(site, 10, 100), samples: [] as Sample[] },
    { name: "1,000 nodes of 1", page: await openField(site, 1000, 1), samples: [] as Sample[] },
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, samples } of [small, ...large]) {
      // 29, 1, 19, 1, 19 and so on. Going back to 2 would be answered from memory.
      if (round === 1) await page.keyboard.press("ControlOrMeta+A");
      samples.push(await press(page, round === 1 ? "1" : round % 2 === 0 ? "9" : "Backspace"));
    }
  }
  await Promise.all([small, ...large].map(({ page }) => page.close()));

  const base = median(small.samples.map(({ time }) => time));
  return large.flatMap(({ name, samples }) => {
    const time = median(samples.map((sample) => sample.time));
    const longest = samples.map((sample) => sample.longestTask);
    const over = longest.filter((task) => task > 0).length;
    return [
      {
        work: `Keystroke to problems, ${name}, over 10 machines`,
        detail: `${time.toFixed(0)} ms against ${base.toFixed(0)} ms`,
        value: time / base,
        atMost: 2,
      },
      {
        work: `Keystrokes with a task over 50 ms, ${name}`,
        detail: over > 0 ? `of ${ROUNDS}; the longest took ${Math.max(...longest)} ms` : `of ${ROUNDS}`,
        value: over,
        atMost: 0,
      },
    ];
  });
}
