// The designer's speed targets. Usage: tsx bench/browser.ts [download] [drag] [keystroke]
import { measureDownload } from "./browser/download.ts";
import { measureDrag } from "./browser/drag.ts";
import { measureKeystroke } from "./browser/keystroke.ts";
import { startSite } from "./browser/site.ts";

const MEASURES = { download: measureDownload, drag: measureDrag, keystroke: measureKeystroke };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) throw new Error(`There is no measure named ${unknown}. There are: ${Object.keys(MEASURES).join(", ")}.`);

const site = await startSite();
try {
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for (const { work, detail, value, limit } of await measure(site)) {
      const isMet = value <= limit;
      console.log(`${isMet ? "met   " : "MISSED"} ${work}: ${Number(value.toFixed(2))}, at most ${limit} (${detail})`);
      if (!isMet) process.exitCode = 1;
    }
  }
} finally {
  await site.close();
}
