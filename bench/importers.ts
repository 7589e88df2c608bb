// Import takes linear time, on good input and on bad. Usage: tsx bench/importers.ts
import { ImportError, importDesign } from "../packages/importers/src/index.ts";
import { webPlan } from "../packages/importers/test/samples.ts";
import { report } from "./report.ts";

const GROWTH = 8;
/** Quadratic work would take 64 times as long. */
const LIMIT = 2 * GROWTH;

const OPENER = '+ resource "libvirt_domain" "a" {\n';
const INPUTS: Record<string, (size: number) => string> = {
  "a plan of many machines": (size) => webPlan(size / 1000),
  "machines that are all unlike": (size) =>
    webPlan(size / 1000).replace(/shop-web-(\d+)/g, (_, n) => `m${Number(n).toString(36).replace(/\d/g, "z$&z")}x`),
  "one long line": (size) => `${OPENER}+ name = ${" ".repeat(size)}x`,
  "strings that never close": (size) => OPENER + '+ a = "b\nc\n'.repeat(size / 10),
  "a heredoc that never ends": (size) => `${OPENER}+ a = <<-EOT\n${"EO\n".repeat(size / 3)}`,
  "resources that never close": (size) => OPENER.repeat(size / OPENER.length),
  "a wide list": (size) => `${OPENER}+ tags = [\n${'+ "a",\n'.repeat(size / 7)}]\n}`,
  "unclosed tags and escapes": (size) => `<pre>${"<span \u001b[1;".repeat(size / 10)}`,
};

function milliseconds(text: string): number {
  const times = Array.from({ length: 5 }, () => {
    const start = process.cpuUsage();
    try {
      importDesign(text);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
    }
    return process.cpuUsage(start).user / 1000;
  });
  return Math.min(...times);
}

for (const [name, make] of Object.entries(INPUTS)) {
  const small = milliseconds(make(500_000));
  const large = milliseconds(make(500_000 * GROWTH));
  // In a shorter run, whether garbage was collected decides the time.
  const value = large / Math.max(small, 20);
  const detail = `${small.toFixed(0)} ms, then ${large.toFixed(0)} ms for ${GROWTH} times the text`;
  report({ work: `Import time of ${name}`, detail, value, atMost: LIMIT });
}
