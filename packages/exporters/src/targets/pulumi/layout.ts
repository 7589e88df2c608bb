import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";
import * as markdown from "prettier/plugins/markdown";
import { format } from "prettier/standalone";
import type { ExportFile } from "../../files.ts";

/** Babel reads TypeScript as well as Prettier's own parser for it, at a third of the size. */
const PARSERS: [RegExp, string][] = [
  [/\.ts$/, "babel-ts"],
  [/^tsconfig\.json$/, "json"],
  [/\.md$/, "markdown"],
];
const MAX_PASSES = 4;

/** A file as Prettier leaves it with its default settings. */
export async function laidOut(file: ExportFile): Promise<ExportFile> {
  const parser = PARSERS.find(([pattern]) => pattern.test(file.path))?.[1];
  let { content } = file;
  // Prettier keeps an object tall once it is, which can change what it does around it the next time.
  for (let pass = 0, before = ""; parser && content !== before && pass < MAX_PASSES; pass++) {
    before = content;
    content = await format(content, { parser, plugins: [babel, estree, markdown] });
  }
  return { ...file, content };
}
