// The speed targets, after `npm run build`. Usage: tsx bench/index.ts [tofu] [netlab] [scale] [refusals] [review] [repository] [reading] [keystroke]
import { keystroke } from "./keystroke.ts";
import { netlab, tofu } from "./peers.ts";
import { reading } from "./reading.ts";
import { repository } from "./repository.ts";
import { review } from "./review.ts";
import { refusals, scale } from "./scale.ts";

const MEASURES = { tofu, netlab, scale, refusals, review, repository, reading, keystroke };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) throw new Error(`There is no measure named ${unknown}. There are: ${Object.keys(MEASURES).join(", ")}.`);
for (const [name, measure] of Object.entries(MEASURES)) {
  if (wanted.length === 0 || wanted.includes(name)) await measure();
}
