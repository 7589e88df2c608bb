/** All that pages put into code. The tables of the `entities` package would outweigh this whole reader. */
const ENTITIES = new Map([
  ["quot", '"'],
  ["apos", "'"],
  ["lt", "<"],
  ["gt", ">"],
  ["amp", "&"],
  ["nbsp", " "],
]);

// The escape character is often lost or spelled out on the way through a log viewer.
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with one
const COLOUR = /\u001b\[[\d;?]{0,24}[A-Za-z]|(?:\^\[|␛|←|\ufffd|\\u001b|\\e|\\033)?\[\d{1,2}(?:;\d{1,3}){0,5}m/g;
const HTML_TAG = /<\/?(?:span|code|pre|div|p|b|strong|font|br)(?:\s[^<>\n]{0,500})?\/?>/g;

/** Splits pasted text into lines, without what terminals, web pages and word processors add. */
export function cleanLines(text: string): string[] {
  let clean = text.replace(COLOUR, "");
  if (/<(?:pre|code|span|br)[\s/>]|&quot;|&#34;/.test(clean)) {
    clean = clean
      .replace(/<br ?\/?>(?![\r\n])/g, "\n")
      .replace(HTML_TAG, "")
      .replace(/&(#x[\da-f]{1,4}|#\d{1,5}|[a-z]{2,4});/gi, decodeEntity);
  }
  // With no straight quote left, an editor has curled them all.
  if (!clean.includes('"')) clean = clean.replace(/[“”„]/g, '"');
  clean = clean.replace(/[\u00a0\u2007\u202f]/g, " ").replace(/[\ufeff\u200b]/g, "");
  return clean.split(clean.includes("\r") ? /\r?\r?\n|\r/ : "\n");
}

function decodeEntity(whole: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? whole;
  return String.fromCodePoint(Number(name.replace(/^#x/i, "0x").replace("#", "")));
}

/**
 * Learns what a log puts before every line from one sample: a timestamp, `tofu: `, `# ` or `> `.
 * The result removes the same from other lines, whatever their digits, and leaves lines without it alone.
 */
export function prefixRemover(sample: string): (line: string) => string {
  const parts = sample.trim().match(/\d+|\s+|[^\d\s]+/g) ?? [];
  if (parts.length === 0) return (line) => line;
  return (line) => {
    let at = skip(line, 0, isSpace);
    for (const part of parts) {
      const kind = [isDigit, isSpace].find((test) => test(part.charAt(0)));
      const next = kind ? skip(line, at, kind) : at + (line.startsWith(part, at) ? part.length : 0);
      if (next === at) return line;
      at = next;
    }
    return line.slice(at);
  };
}

const isDigit = (character: string): boolean => character >= "0" && character <= "9";
const isSpace = (character: string): boolean => character === " " || character === "\t";

function skip(line: string, from: number, test: (character: string) => boolean): number {
  let at = from;
  while (at < line.length && test(line.charAt(at))) at++;
  return at;
}
