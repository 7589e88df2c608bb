// Runs every benchmark in a process of its own, or those named. Usage: npm run bench [-- command browser ...]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { runMeasures } from "./report.ts";

function inOwnProcess(name: string): () => void {
  return () => {
    console.log(`\n== ${name}`);
    const { status } = spawnSync(process.execPath, [...process.execArgv, join(import.meta.dirname, `${name}.ts`)], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  };
}

await runMeasures(Object.fromEntries(["command", "importers", "browser"].map((name) => [name, inOwnProcess(name)])));
