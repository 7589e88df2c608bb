import type { Problem, Severity } from "@topoform/model";
import picocolors from "picocolors";
import type { Input } from "./input.ts";

const wantsColour = process.env.FORCE_COLOR
  ? process.env.FORCE_COLOR !== "0"
  : process.stderr.isTTY && process.env.TERM !== "dumb";
const colours = picocolors.createColors(Boolean(wantsColour) && !process.env.NO_COLOR);
const TONES: Record<Severity, (text: string) => string> = {
  error: colours.red,
  warning: colours.yellow,
  note: colours.cyan,
};

/** How much of a long line is shown. */
const EXCERPT = 140;

/** A design's text may hold escape sequences, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

/** Writes a result. */
export function print(text: string): void {
  process.stdout.write(text);
}

/** Writes a result as JSON. */
export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

/** Writes a message. */
export function tell(message: string, severity?: Severity): void {
  process.stderr.write(`${severity ? `${colours.bold(TONES[severity](severity))}: ` : ""}${printable(message)}\n`);
}

/** `1 error`, `2 errors`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `2 errors, 1 warning`, or `no problems`. */
export function summary(problems: readonly Pick<Problem, "severity">[]): string {
  const parts = (["error", "warning", "note"] as const).flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
  return parts.join(", ") || "no problems";
}

function excerpt(source: string, line: number, column: number, severity: Severity): string[] {
  const start = source.length > EXCERPT ? Math.max(0, column - EXCERPT / 2) : 0;
  const shown = `${start > 0 ? "…" : ""}${source.slice(start, start + EXCERPT)}${source.length > start + EXCERPT ? "…" : ""}`;
  const gutter = (label: string): string => colours.dim(`${label.padStart(String(line).length + 2)} |`);
  const pointer = " ".repeat(Math.max(0, column - start - (start > 0 ? 0 : 1))) + TONES[severity]("^");
  return [`${gutter(String(line))} ${printable(shown)}`, `${gutter("")} ${pointer}`];
}

/** A problem's first line. */
export function problemLine(
  place: string,
  { rule, severity, message }: Pick<Problem, "rule" | "severity" | "message">,
): string {
  return `${colours.bold(printable(place))}: ${colours.bold(TONES[severity](severity))}: ${printable(message)} ${colours.dim(`[${rule}]`)}`;
}

/** Writes problems as messages, each with its source line and its fixes. */
export function tellProblems({ label, text }: Input, problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const lastLine = problems.reduce((last, { line }) => Math.max(last, line ?? 0), 0);
  const lines = text.split(/\r\n?|\n/, lastLine);
  // A log is no place for a secret either, and a key spans many lines.
  const holdsSecret = problems.some(({ rule }) => rule === "secret-in-design");
  const blocks = problems.map(({ rule, severity, message, line, column, fixes }) => {
    const place = line === null ? label : `${label}:${line}:${column}`;
    const source = line === null || holdsSecret ? "" : (lines[line - 1] ?? "");
    return [
      problemLine(place, { rule, severity, message }),
      ...(source.trim() && line !== null ? excerpt(source, line, column ?? 1, severity) : []),
      ...fixes.map(
        ({ title, safe }) =>
          `  ${colours.green("fix")}: ${printable(title)}${safe ? colours.dim(" (check --fix does this)") : ""}`,
      ),
    ].join("\n");
  });
  process.stderr.write(`${blocks.join("\n\n")}\n\n`);
}
