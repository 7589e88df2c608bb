import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { compareDesigns } from "@topoform/exporters";
import { analyse, applyEdits, type Edit, fileText, hasErrors, MAX_FILE_BYTES, namedFiles } from "@topoform/model";
import { fileBeside } from "../beside.ts";
import { readBytes } from "../bytes.ts";
import { changesText } from "../changes.ts";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { writeFiles } from "../files.ts";
import { readInput, writeBack } from "../input.ts";
import { stopAtErrors } from "../problems.ts";
import { print, tell } from "../terminal.ts";

async function readText(name: string, path: string): Promise<string> {
  const { bytes } = await readBytes(path, MAX_FILE_BYTES);
  try {
    return fileText(bytes);
  } catch (error) {
    throw new Failure(INVALID, `${name}: ${(error as Error).message}`);
  }
}

/** Where to read each name that may be read: beside the design, or elsewhere if the user gave that very path. */
function allowedPaths(design: string, names: string[], given: string[]): Map<string, string | undefined> {
  const meant = (name: string): string => resolve(dirname(design), name.replace(/^~(?=[\\/])/, homedir));
  const stray = given.find((path) => !names.some((name) => meant(name) === resolve(path)));
  if (stray) throw new Failure(USAGE, `No <<file:NAME>> in ${design} names ${stray}`);
  const asked = new Set(given.map((path) => resolve(path)));
  return new Map(names.map((name) => [name, asked.has(meant(name)) ? meant(name) : fileBeside(design, name)]));
}

/** `topoform files`. It is the only command that takes a file's text into a design. */
export async function files(source: string, given: string[]): Promise<void> {
  const input = await readInput(source);
  if (!input.file) throw new Failure(USAGE, "topoform files writes to the design's file, so it needs one");
  const before = analyse(input.text);
  if (before.problems.some(({ rule }) => rule === "syntax"))
    stopAtErrors({ ...input, file: undefined }, before.problems);
  const copies = new Map(Object.entries(before.design.files ?? {}));
  const paths = allowedPaths(input.file.path, [...namedFiles(before.source).keys()], given);

  const unnamed = [...copies.keys()].filter((name) => !paths.has(name));
  const edits = unnamed.map((name): Edit => ({ op: "delete", path: paths.size > 0 ? ["files", name] : ["files"] }));
  const done = unnamed.map((name) => `Dropped the copy of ${name}, which nothing names.`);
  for (const [name, path] of paths) {
    const value = path === undefined ? undefined : await readText(name, path);
    if (value === undefined) {
      const why = `${name} was not read: it is missing, hidden or outside the design's folder. To read it, add its path to this command`;
      if (!copies.has(name)) throw new Failure(INVALID, `${why}. Nothing was written.`);
      tell(`${why}. The design keeps its copy.`, "note");
    } else if (value !== copies.get(name)) {
      edits.push({ op: "set", path: ["files", name], value });
      done.push(`Read ${name}. Links and exports carry its text.`);
    }
  }
  if (edits.length === 0) return print(`${input.label} is up to date.\n`);

  const text = applyEdits(input.text, edits);
  const costs: string[] = [];
  for (const environment of [undefined, ...Object.keys(before.design.environments ?? {})]) {
    const old = environment === undefined ? before : analyse(input.text, { environment });
    const after = analyse(text, { inherit: old.topology, environment });
    // Their lines are those of a text that will not be written.
    const errors = after.problems.flatMap((each) =>
      each.severity === "error" ? { ...each, line: null, fixes: [] } : [],
    );
    stopAtErrors({ ...input, file: undefined }, errors);
    const heading = environment === undefined ? "" : `\nIn ${environment}:\n`;
    if (!hasErrors(old.problems)) costs.push(heading + changesText(await compareDesigns(old, after)));
  }
  writeFiles(writeBack(input, text));
  tell(done.join("\n"));
  print(costs.join(""));
}
