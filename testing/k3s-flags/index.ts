import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lacks, onPath, type RunResult, run, runOk, TOOLS } from "../tofu/tools.ts";

const PROGRAM = join(TOOLS, "k3s-flags");

/** For `skipIf`: whether k3s's reader of config.yaml cannot be built. */
export function lacksK3sFlags(): boolean {
  return lacks("Go, to build k3s's flag parser", onPath("go"));
}

export async function buildK3sFlags(): Promise<void> {
  const env = { ...process.env, CGO_ENABLED: "0" };
  await runOk(["go", "build", "-buildvcs=false", "-o", PROGRAM, "."], { cwd: import.meta.dirname, env });
}

/** What k3s makes of a config.yaml. It prints the flags as JSON, and warns of each key that a server would skip. */
export async function k3sFlags(role: "server" | "agent", config: string): Promise<RunResult> {
  const folder = await mkdtemp(join(tmpdir(), "topoform-k3s-"));
  try {
    await writeFile(join(folder, "config.yaml"), config);
    return await run([PROGRAM, role, "--config", join(folder, "config.yaml")]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
