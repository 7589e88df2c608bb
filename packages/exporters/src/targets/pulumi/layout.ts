import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";
import * as standalone from "prettier/standalone";
import { objectKey, WIDTH } from "./syntax.ts";

/**
 * Lays code out as Prettier does with the project's settings. Prettier itself takes many times as long as all the rest
 * of an export, so what grows with the machines is set out here, and Prettier sees each distinct property once.
 */

/** Top-level statements. */
export interface Block {
  source: string;
  /** The same in parts, if it is a table with a component for each row. */
  loop?: ComponentLoop;
}

/** `NOTE const TABLE = { ROWS }; HEAD mapValues(TABLE, (PARAMETERS) => new CLASS(NAME, { ARGS }, { OPTIONS }));` */
interface ComponentLoop {
  note: string;
  table: string;
  rows: (readonly [key: string, cells: string | string[]])[];
  head: string;
  parameters: string | undefined;
  className: string;
  name: string;
  args: string[];
  options: string[];
}

// The standalone build has `util` too, though its declarations leave it out.
const { format, util } = standalone as typeof standalone & Pick<typeof import("prettier"), "util">;

const MAX_PASSES = 4;
/** A property whose value is a name, a number or plain ASCII text. */
const PLAIN_PROPERTY = /^\w+(?:: (?:[\w.]+|"[ !#-[\]-~]*"))?$/;

function fits(line: string): boolean {
  return !line.includes("\n") && util.getStringWidth(line) <= WIDTH;
}

async function prettier(source: string, passes = MAX_PASSES): Promise<string> {
  let content = source;
  // Prettier keeps an object tall once it is, which can change what it does around it the next time.
  for (let pass = 0, before = ""; content !== before && pass < passes; pass++) {
    before = content;
    // Babel reads TypeScript as well as Prettier's own parser for it, at a third of the size.
    content = await format(content, { parser: "babel-ts", printWidth: WIDTH, plugins: [babel, estree] });
  }
  return content;
}

/** The lines of a property that stands `depth` levels in, with its comma. */
async function property(source: string, depth: number, known: Map<string, string>): Promise<string> {
  const line = `${"  ".repeat(depth)}${source},`;
  if (PLAIN_PROPERTY.test(source) && fits(line)) return line;
  let lines = known.get(line);
  if (lines === undefined) {
    // Only the layout of a call can change in a second pass.
    const passes = /\w\(/.test(source) ? MAX_PASSES : 1;
    const nested = await prettier(`_ = {\n${"_: {\n".repeat(depth - 1)}${source}${"}".repeat(depth)}`, passes);
    lines = nested
      .split("\n")
      .slice(depth, -depth - 1)
      .join("\n");
    known.set(line, lines);
  }
  return lines;
}

/** The lines of an object that stands `depth` levels in, after `key` and with its comma. */
async function object(key: string, sources: string[], depth: number, known: Map<string, string>): Promise<string> {
  const indent = "  ".repeat(depth);
  if (sources.length === 0) return `${indent}${key}{},`;
  const lines: string[] = [];
  for (const source of sources) lines.push(await property(source, depth + 1, known));
  const flat = `${indent}${key}{ ${lines
    .map((line) => line.trimStart())
    .join(" ")
    .slice(0, -1)} },`;
  return fits(flat) ? flat : `${indent}${key}{\n${lines.join("\n")}\n${indent}},`;
}

/** Null for a loop that Prettier may give another shape: one without options, with few arguments or with long names. */
async function componentLoop(loop: ComponentLoop, known: Map<string, string>): Promise<string | null> {
  const { table, head, options } = loop;
  const [opening, name] = [`${head}mapValues(`, `      ${loop.name},`];
  if (head === "" || options.length === 0 || ![`const ${table} = {`, opening, name].every(fits)) return null;
  const args = await object("", loop.args, 3, known);
  if (!args.includes("\n")) return null;
  const rows: string[] = [];
  for (const [key, cells] of loop.rows) {
    if (typeof cells === "string") return null;
    rows.push(await object(`${objectKey(key)}: `, cells, 1, known));
  }
  return `${loop.note}const ${table} = {
${rows.join("\n")}
};
${opening}
  ${table},
  (${loop.parameters}) =>
    new ${loop.className}(
${name}
${args}
${await object("", options, 3, known)}
    ),
);
`;
}

/** A TypeScript file. */
export async function layOut(blocks: Block[]): Promise<string> {
  const known = new Map<string, string>();
  const parts: string[] = [];
  let pending: string[] = [];
  const flush = async (): Promise<void> => {
    if (pending.length > 0) parts.push(await prettier(pending.join("\n\n")));
    pending = [];
  };
  for (const { source, loop } of blocks) {
    const text = loop && (await componentLoop(loop, known));
    if (text) {
      await flush();
      parts.push(text);
    } else pending.push(source);
  }
  await flush();
  return parts.join("\n");
}

/** Markdown with the columns of its tables lined up, which is all that Prettier would change in a README. */
export function alignTables(markdown: string): string {
  return markdown.replace(/^\| .*\n\| --- .*\n(?:\| .*\n)+/gm, (table) => {
    const rows = table
      .trimEnd()
      .split("\n")
      .map((line) => line.slice(2, -2).split(" | "));
    const widths =
      rows[0]?.map((_, column) => Math.max(...rows.map((row) => util.getStringWidth(row[column] ?? "")))) ?? [];
    const padded = (cell: string, column: number, fill: string): string =>
      cell + fill.repeat((widths[column] ?? 0) - util.getStringWidth(cell));
    return rows
      .map((row, at) => `| ${row.map((cell, column) => padded(cell, column, at === 1 ? "-" : " ")).join(" | ")} |\n`)
      .join("");
  });
}
