// The designer's speed targets. Usage: tsx bench/browser.ts [download] [drag] [keystroke]
import { measureDownload } from "./browser/download.ts";
import { measureDrag } from "./browser/drag.ts";
import { measureKeystroke } from "./browser/keystroke.ts";
import { type Site, startSite } from "./browser/site.ts";
import { type Figure, report, runMeasures } from "./report.ts";

const site = await startSite();
const reported = (measure: (site: Site) => Promise<Figure[]>) => async () => (await measure(site)).forEach(report);
try {
  await runMeasures({
    download: reported(measureDownload),
    drag: reported(measureDrag),
    keystroke: reported(measureKeystroke),
  });
} finally {
  await site.close();
}
