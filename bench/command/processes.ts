import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../testing/tofu/index.ts";
import { median } from "../median.ts";

const COMMAND = join(ROOT, JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).bin.topoform);
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(`\\nrss ${process.resourceUsage().maxRSS}`))';

export interface Usage {
  seconds: number;
  /** Peak resident memory, where it was asked for. */
  mib: number;
}

/** Runs a program to its end in a new folder that holds `files`, and times the whole process. */
export function timed([program, ...args]: [string, ...string[]], files: Record<string, string>): Usage {
  const cwd = mkdtempSync(join(tmpdir(), "topoform-bench-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    // Without NODE_EXTRA_CA_CERTS, which makes every Node process parse certificates as it starts.
    const env = { PATH: process.env.PATH, HOME: cwd };
    const start = performance.now();
    const { status, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stderr?.slice(0, 2000)}`);
    return { seconds, mib: Number(/^rss (\d+)$/m.exec(stderr)?.[1]) / 1024 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The median of several whole `topoform export` processes, each of which checks, locks and writes. */
export function timedExport(design: string, { runs = 5, memory = false } = {}): Usage {
  const node = [process.execPath, ...(memory ? ["--import", REPORT_MEMORY] : [])] as [string, ...string[]];
  const all = Array.from({ length: runs }, () =>
    timed([...node, COMMAND, "export", "design.yaml", "--out", "out"], { "design.yaml": design }),
  );
  return { seconds: median(all.map((each) => each.seconds)), mib: median(all.map((each) => each.mib)) };
}
