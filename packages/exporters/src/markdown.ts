/** Users' text as Markdown that shows exactly that text. */

/** Text on one line, with everything that Markdown would read escaped. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*[\]<>|~&]|\b_|_\b|^[#+=-]|(?<=^\d+)[.)](?= )/g, "\\$&");
}

/** Text as inline code. */
export function code(text: string): string {
  const line = text.replace(/[\r\n]+/g, " ");
  const ticks = "`".repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  return ticks.length === 1 ? `\`${line}\`` : `${ticks} ${line} ${ticks}`;
}

/** A table of cells that are already Markdown. Empty without rows. */
export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, "\\|")).join(" | ")} |`;
  return rows.length === 0 ? "" : [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

/** A fenced block of lines. */
export function fence(language: string, ...lines: string[]): string {
  return [`\`\`\`${language}`, ...lines, "```"].join("\n");
}

/** The distinct strings among some values, as inline code with commas between. Empty if there are none. */
export function codeList(values: readonly unknown[]): string {
  return [...new Set(values.filter((value) => typeof value === "string"))].map(code).join(", ");
}
