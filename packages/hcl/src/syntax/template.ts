import type { Expression, Loop, Node, TemplatePart } from "./tree.ts";

/** What a template needs of the parser that found it. */
export interface Inner {
  text: string;
  expression(node: Node): Expression;
  loop(node: Node): Loop;
}

/** Literal text, or the node of a `${…}` or `%{…}`. */
type Token = string | Node;

const MARKS = /^template_(?:interpolation|(?:for|if)_(?:start|intro|end)|else_intro)$/;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

function marksIn(node: Node): Node[] {
  return node.children.flatMap((child) => (MARKS.test(child.type) ? child : marksIn(child)));
}

function unescaped(text: string, isQuoted: boolean): string {
  if (!isQuoted) return text.replace(/([$%])\1\{/g, "$1{");
  return text.replace(/([$%])\1\{|\\(?:u(\w{4})|U(\w{8})|(.))/g, (_, sign, short, long, letter) => {
    if (sign) return `${sign}{`;
    return letter ? (ESCAPES[letter] ?? letter) : String.fromCodePoint(Number.parseInt(short ?? long, 16) % 0x110000);
  });
}

/** The grammar skips spaces, so literals are whatever lies between the marks. Outside quotes, each line is a token. */
function tokensOf(node: Node, text: string, [start, end]: [number, number], isQuoted: boolean): Token[] {
  const tokens: Token[] = [];
  let [at, stripsNext] = [start, false];
  for (const mark of [...marksIn(node), undefined]) {
    const next = mark ? mark.start + text.slice(mark.start, mark.end).search(/[$%]\{/) : end;
    const literal = unescaped(text.slice(at, next), isQuoted);
    const lines = literal === "" ? [] : isQuoted ? [literal] : literal.split(/(?<=\n)/);
    const stripsLast = mark?.children[1]?.type === "strip_marker";
    for (const [index, line] of lines.entries()) {
      const rest = stripsNext && index === 0 ? line.trimStart() : line;
      tokens.push(stripsLast && index === lines.length - 1 ? rest.trimEnd() : rest);
    }
    if (mark) tokens.push(mark);
    at = mark?.end ?? end;
    stripsNext = mark?.children.at(-2)?.type === "strip_marker";
  }
  return tokens;
}

/** Takes away the indentation that all lines of a `<<-` heredoc share. Blank lines have no say, and keep theirs. */
function dedented(tokens: Token[]): Token[] {
  const indents = tokens.map((token, at) => {
    const before = at === 0 ? "\n" : tokens[at - 1];
    if (typeof before !== "string" || !before.endsWith("\n")) return undefined;
    if (typeof token !== "string") return 0;
    return /^\s*\n$/.test(token) ? undefined : token.length - token.trimStart().length;
  });
  const least = indents.reduce<number>((a, b) => Math.min(a, b ?? a), Number.POSITIVE_INFINITY);
  return tokens.map((token, at) => (typeof token === "string" && indents[at] ? token.slice(least) : token));
}

/** The parts of the template that fills a range of the text. */
export function templateParts(
  inner: Inner,
  node: Node,
  range: [start: number, end: number],
  form: "quoted" | "plain" | "indented",
): TemplatePart[] {
  const found = tokensOf(node, inner.text, range, form === "quoted");
  const tokens = (form === "indented" ? dedented(found) : found).reverse();
  let closer = "";
  const untilClosed = (): TemplatePart[] => {
    const parts: TemplatePart[] = [];
    for (let token = tokens.pop(); token !== undefined; token = tokens.pop()) {
      if (typeof token === "string") parts.push(token);
      else if (token.type === "template_interpolation") parts.push({ value: inner.expression(token) });
      else if (token.type === "template_for_start") parts.push({ loop: inner.loop(token), body: untilClosed() });
      else if (token.type === "template_if_intro") {
        const [test, yes] = [inner.expression(token), untilClosed()];
        parts.push({ test, yes, no: closer === "template_else_intro" ? untilClosed() : [] });
      } else {
        closer = token.type;
        break;
      }
    }
    return parts;
  };
  return untilClosed();
}
