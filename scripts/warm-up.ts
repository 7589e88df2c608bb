// Run by the build, in an empty folder. Usage: warm-up COMMAND_FOLDER EXAMPLES_FOLDER
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadCommand } from "../apps/cli/src/load.ts";

async function warmUp(folder: string, examples: string): Promise<void> {
  const { main, writeCache } = loadCommand(folder);
  for (const name of readdirSync(examples).filter((file) => file.endsWith(".topoform.yaml"))) {
    await main(["node", "topoform", "export", join(examples, name), "--no-lock", "--out", name]);
  }
  writeCache();
}

void warmUp(process.argv[2] ?? "", process.argv[3] ?? "");
