import { Composer, type CST, Lexer, type ParsedNode, Parser, type YAMLError, YAMLParseError } from "yaml";
import { checkDepth, checkFaults } from "../limits.ts";

// Duplicate keys and merges are the builder's work: the package's own check of keys is quadratic.
const OPTIONS = { schema: "failsafe", uniqueKeys: false, keepSourceTokens: true } as const;

type ErrorHandler = (at: number | [number] | CST.Token, code: string, message: string, isWarning?: boolean) => void;

/** The syntax trees of a text. Brackets that only open are refused at the limit, not at the end of the text. */
function* tokensOf(source: string, base: number, onError: ErrorHandler): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === "error")
        onError(token, "UNEXPECTED_TOKEN", `${token.message}: ${JSON.stringify(token.source)}`);
      else yield token;
    }
    // Besides its collections, the stack holds the document and a scalar.
    checkDepth(parser.stack.length - 2, base + parser.offset);
  }
  yield* parser.end();
}

/**
 * What `parseDocument` gives, but it stops at the limits on nesting and faults.
 *
 * @param base Where `source` starts in the file.
 * @throws LimitError
 */
export function parseYaml(source: string, base: number): { contents: ParsedNode | null; errors: YAMLError[] } {
  const errors: YAMLError[] = [];
  const onError: ErrorHandler = (at, code, message, isWarning) => {
    if (isWarning) return;
    const offset = typeof at === "number" ? at : Array.isArray(at) ? at[0] : at.offset;
    errors.push(new YAMLParseError([offset, offset + 1], code as YAMLError["code"], message));
    checkFaults(errors.length, base + (errors[0]?.pos[0] ?? 0));
  };
  // The package has no option to stop early, and a million stray commas would each become an Error.
  const composer = new Composer(OPTIONS);
  Reflect.set(composer, "onError", onError);
  const [document, second] = composer.compose(tokensOf(source, base, onError));
  const all = errors.concat(document?.errors ?? []);
  const contents = document?.contents ?? null;
  if (!second) return { contents, errors: all };
  const [start] = second.range;
  const message = "A design file holds one YAML document, and a second starts here";
  const first = all.filter(({ pos }) => pos[0] < start);
  return { contents, errors: [...first, new YAMLParseError([start, start + 1], "MULTIPLE_DOCS", message)] };
}
