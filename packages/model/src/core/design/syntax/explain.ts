import type { YAMLError } from "yaml";
import type { Fix } from "../../problem.ts";
import type { Builder } from "./builder.ts";
import { lineEnd, lineStart, type Span } from "./tree.ts";
import { parseYaml } from "./yaml.ts";

/** Trying a fix parses its whole item again. In a large item with many faults, only the first are tried. */
const MOST_REPARSED = 1_000_000;

export const NOT_A_PAIR = "This line should be key: value, with a space after the colon";
const INDENTATION = "This line's indentation matches nothing above it; keys of one map must start in the same column";
export const TAB_INDENT = "This line is indented with a tab; YAML allows only spaces";

/** The package's messages speak of the YAML grammar. These say what to change. */
function plainly(error: YAMLError): string {
  const unclosed = /end with a ([\]}])/.exec(error.message)?.[1];
  if (unclosed) return `A ${unclosed === "]" ? "[" : "{"} here or above is never closed with ${unclosed}`;
  switch (error.code) {
    case "TAB_AS_INDENT":
      return TAB_INDENT;
    case "BAD_INDENT":
      return INDENTATION;
    case "BLOCK_AS_IMPLICIT_KEY":
    case "MULTILINE_IMPLICIT_KEY":
      return "Two keys run together here: check the indentation of this line and the next, and that a colon and a space follow each key";
    default:
      return error.message.startsWith("Implicit map keys") ? NOT_A_PAIR : error.message;
  }
}

/** A fix that puts quotes around a stretch of the text. */
export function quoteFix(text: string, { start, end }: Span): Fix {
  const quoted = JSON.stringify(text.slice(start, end));
  return { title: `Write ${quoted}`, safe: true, edits: [{ op: "splice", start, end, text: quoted }] };
}

const FIELD = String.raw`\{[a-z]+(?::\w+)?\}`;
/** A name pattern within a flow map: `{ name: web-{index}, … }`. */
const FLOW_PATTERN = new RegExp(String.raw`(?<=: )[\w./-]*${FIELD}(?:[\w./-]|${FIELD})*(?= *[,}])`, "g");
/** A whole value. One that opens a quote or a collection is left alone, unless more follows its close. */
const LINE_VALUE = new RegExp(
  String.raw`^( *(?:- +)?[\w.-]+: +| *- +)((?:[^\s"'[{&|>#]|${FIELD}|\[ [^\]]* \] [&|]).*?)(?: +#.*| *)$`,
);

/** `key: value`, then a line that is indented further. YAML blames the first, though the second is at fault. */
const TOO_DEEP = /^( *)[\w.-]+: +[^\s#].*\r?\n(?: *(?:#.*)?\r?\n)*\1 +(?=[\w.-]+:)/;

/** The stretches of a line that may have been meant as text. */
function quotable(line: string): Span[] {
  if (line.length > 2000) return [];
  const [, lead, value] = LINE_VALUE.exec(line) ?? [];
  if (lead !== undefined && value !== undefined) {
    return /: |:$|^[-?,\][{}*!%@`]/.test(value) ? [{ start: lead.length, end: lead.length + value.length }] : [];
  }
  return [...line.matchAll(FLOW_PATTERN)].map(({ index, 0: pattern }) => ({
    start: index,
    end: index + pattern.length,
  }));
}

/** Reports the errors in a stretch, one for each cause. */
export function explainErrors(builder: Builder, span: Span, errors: YAMLError[]): void {
  const errorsIn = (text: string): YAMLError[] => {
    builder.reparsed += text.length;
    return builder.reparsed > MOST_REPARSED ? errors : parseYaml(text, span.start).errors;
  };
  const source = builder.text.slice(span.start, span.end);
  const lastCharacter = Math.max(0, source.trimEnd().length - 1);
  const offsets = errors.map((error) => Math.min(error.pos[0], lastCharacter));
  let reportedTo = -1;
  for (const [i, error] of errors.entries()) {
    const offset = offsets[i] ?? 0;
    if (offset <= reportedTo) continue;
    const start = lineStart(source, offset);
    reportedTo = lineEnd(source, offset);
    const line = source.slice(start, reportedTo);
    const spans = quotable(line);
    const quoted = spans.reduceRight(
      (text, each) =>
        text.slice(0, each.start) + JSON.stringify(line.slice(each.start, each.end)) + text.slice(each.end),
      line,
    );
    const isOnLine = ({ pos }: YAMLError): boolean => pos[0] >= start && pos[0] <= start + quoted.length;
    if (spans.length === 0 || errorsIn(source.slice(0, start) + quoted + source.slice(reportedTo)).some(isOnLine)) {
      const deeper = error.code.endsWith("IMPLICIT_KEY") ? TOO_DEEP.exec(source.slice(start, start + 2000)) : null;
      if (deeper) builder.fault(span.start + start + deeper[0].length, INDENTATION);
      else builder.fault(span.start + Math.max(offset, start + line.search(/\S|$/)), plainly(error));
      // After a fault of structure, what follows in the same entry is only its echo.
      return;
    }
    for (const each of spans) {
      const place = { start: span.start + start + each.start, end: span.start + start + each.end };
      const message = `YAML does not read ${line.slice(each.start, each.end)} as text; put it in quotes`;
      builder.fault(place.start, message, [quoteFix(builder.text, place)]);
    }
  }
}
