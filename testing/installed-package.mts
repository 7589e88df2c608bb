/** Uses the installed package as a user's program would. scripts/try-install.sh compiles and runs it. */
import { exportDesign } from "topoform/exporters";
import { type Design, editDesign } from "topoform/model";

declare const process: { argv: string[] };

function insist(condition: unknown, what: string): void {
  if (!condition) throw new Error(`The installed package does not ${what}`);
}

const url = process.argv[2];
const page = await (await fetch(url)).text();
const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? "missing", url));
insist(script.ok && page.includes("topoform-file"), "serve the designer");

const served = await (await fetch(new URL("api/file", url))).json();
const { text, analysis } = editDesign(served.text, [{ op: "set", path: ["nodes", "web", "count"], value: 5 }]);
const count: number | undefined = analysis.design.nodes?.web.count;
insist(count === 5, "edit a design");

const { files } = await exportDesign(analysis, text);
insist(files.find((file) => file.path === "main.tf")?.content.includes("web-05"), "export a design");

// @ts-expect-error Types that had decayed to `any` would let this through.
export const wrong: Design = { nodes: { web: { cpus: "two" } } };
