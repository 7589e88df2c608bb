// Fails if the model's core names a platform or a type of cluster, even in a comment.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLUSTER_DESCRIPTORS, PLATFORM_DESCRIPTORS } from "../packages/model/src/internal.ts";

const CORE = "packages/model/src/core";
const names = new RegExp([...PLATFORM_DESCRIPTORS, ...CLUSTER_DESCRIPTORS].map(({ name }) => name).join("|"), "i");

for (const file of readdirSync(CORE, { recursive: true, encoding: "utf8" }).filter((each) => each.endsWith(".ts"))) {
  const lines = readFileSync(join(CORE, file), "utf8").split("\n");
  for (const [at, line] of lines.entries()) {
    const name = names.exec(line)?.[0];
    if (!name) continue;
    console.error(`${join(CORE, file)}:${at + 1} names ${name}. Ask its descriptor, or move this to its folder.`);
    process.exitCode = 1;
  }
}
