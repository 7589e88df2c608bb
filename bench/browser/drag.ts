import type { Page } from "@playwright/test";
import { railBox } from "../../apps/web/src/features/canvas/scene/geometry.ts";
import { buildScene } from "../../apps/web/src/features/canvas/scene/scene.ts";
import { analyse } from "../../packages/model/src/internal.ts";
import { largeDesign } from "../../testing/large-design.ts";
import { median } from "../median.ts";
import type { Figure } from "../report.ts";
import { type Site, visitDesign } from "./site.ts";

const ROUNDS = 5;
const FRAMES = 40;

/** Drags a node, one move a frame, and gives the mean time between frames. */
async function dragFrames(page: Page, id: string): Promise<number> {
  await page.bringToFront();
  const node = page.locator(`.react-flow__node[data-id="${id}"]`);
  const box = await node.boundingBox();
  if (!box) throw new Error(`${id} is not on screen.`);
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(at.x, at.y);
  await page.mouse.down();
  await page.mouse.move(at.x + 10, at.y, { steps: 3 });
  const time = await page.evaluate(
    async ({ x, y, frames }) => {
      let start = 0;
      // The first few are not counted: they hold the selection's own work.
      for (let frame = -8; frame < frames; frame++) {
        if (frame === 0) start = performance.now();
        dispatchEvent(
          new MouseEvent("mousemove", { clientX: x + 28 + 2 * frame, clientY: y, buttons: 1, view: window }),
        );
        await new Promise(requestAnimationFrame);
      }
      return (performance.now() - start) / frames;
    },
    { ...at, frames: FRAMES },
  );
  if (((await node.boundingBox())?.x ?? 0) < box.x + FRAMES) throw new Error(`${id} did not follow the pointer.`);
  await page.mouse.move(at.x, at.y);
  await page.mouse.up();
  await page.evaluate(() => window.topoform?.settled());
  return time;
}

/** Frame time among 500 nodes, all in sight, against plain React Flow with the same boxes and connections. */
export async function measureDrag(site: Site): Promise<Figure[]> {
  const text = largeDesign({ nodes: 500 });
  const { cards, rails } = buildScene(analyse(text));
  const nodes = [...cards, ...rails.map((rail) => ({ ...rail, ...railBox(rail) }))].map(
    ({ id, x, y, width, height, facts }) => ({
      id,
      position: { x, y },
      width,
      height,
      data: { label: facts.key },
    }),
  );
  const edges = cards.flatMap(({ id, wires }) =>
    wires.map(({ port }) => ({ id: port.path.join(), source: id, target: `networks/${port.network}` })),
  );
  const ours = await visitDesign(site, text);
  const plain = await site.visit("plain.html");
  await plain.evaluate(`show(${JSON.stringify(nodes)}, ${JSON.stringify(edges)})`);
  await plain.locator(".react-flow__edge").first().waitFor({ state: "attached" });

  const times = { ours: [] as number[], plain: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    times.ours.push(await dragFrames(ours, "nodes/node124"));
    times.plain.push(await dragFrames(plain, "nodes/node124"));
  }
  await Promise.all([ours.close(), plain.close()]);
  const [own, peer] = [median(times.ours), median(times.plain)];
  const detail = `${own.toFixed(1)} ms against ${peer.toFixed(1)} ms`;
  return [
    { work: "Frame time dragging among 500 nodes, over plain React Flow's", detail, value: own / peer, atMost: 1.2 },
  ];
}
