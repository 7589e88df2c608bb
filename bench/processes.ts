import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../scripts/bundle.ts";
import { median } from "./median.ts";

export const COMMAND = join(ROOT, JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).bin.topoform);
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(`\\nrss ${process.resourceUsage().maxRSS}`))';

type Files = Record<string, string>;

export interface Usage {
  seconds: number;
  /** Peak resident memory. */
  mib: number;
}

/** Runs a program to its end in a new folder that holds `files`, and times the whole process. */
export function timed(program: string, args: string[], files: Files, refusal?: string): Usage {
  const cwd = mkdtempSync(join(tmpdir(), "topoform-bench-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    // Without NODE_EXTRA_CA_CERTS, which makes every Node process parse certificates as it starts.
    const env = { PATH: process.env.PATH, HOME: cwd };
    const start = performance.now();
    const { status, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
    const seconds = (performance.now() - start) / 1000;
    const isAsExpected = refusal ? status === 1 && stderr.includes(refusal) : status === 0;
    if (!isAsExpected) throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stderr?.slice(0, 2000)}`);
    return { seconds, mib: Number(/^rss (\d+)$/m.exec(stderr)?.[1]) / 1024 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The median of three whole `topoform` processes. With `refusal`, each must fail and say that. */
export function timedCommand(line: string, files: Files, refusal?: string): Usage {
  const args = ["--import", REPORT_MEMORY, COMMAND, ...line.split(" ")];
  const runs = Array.from({ length: 3 }, () => timed(process.execPath, args, files, refusal));
  return { seconds: median(runs.map((run) => run.seconds)), mib: median(runs.map((run) => run.mib)) };
}

/** An export, which checks, locks and writes. */
export function timedExport(design: string, to = "opentofu", refusal?: string): Usage {
  return timedCommand(`export design.yaml --out out --to ${to}`, { "design.yaml": design }, refusal);
}
