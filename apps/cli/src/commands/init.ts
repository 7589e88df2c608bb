import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Failure, USAGE } from "../failure.ts";
import { writeFiles } from "../files.ts";
import { packagePath } from "../package.ts";
import { print, tell } from "../terminal.ts";

const SUFFIX = ".topoform.yaml";

/** `topoform init`. A platform's name stands for its small lab. */
export function init(wanted: string, { out }: { out?: string }): void {
  const examples = readdirSync(packagePath("examples")).flatMap((file) =>
    file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
  );
  const example = examples.find((name) => name === wanted || name === `${wanted}-lab`);
  if (!example)
    throw new Failure(USAGE, `There is no example ${wanted}. The examples are ${examples.sort().join(", ")}`);
  const content = readFileSync(packagePath("examples", example + SUFFIX), "utf8");
  const path = out ?? example + SUFFIX;
  if (path === "-") {
    print(content);
    return;
  }
  if (existsSync(path)) throw new Failure(USAGE, `${path} exists already. Name another file with --out`);
  writeFiles([{ path, content }]);
  print(`Wrote ${path}\n`);
  tell(`Next: topoform serve ${path}`);
}
