import { Attributes, UNKNOWN, type Value } from "./attributes.ts";
import { nestFlatAttributes } from "./flat.ts";
import { cleanLines, prefixRemover } from "./lines.ts";
import { OPENER, readBody, unquote } from "./plan-body.ts";
import { emptyReading, type Reading, type Resource, resourceAt } from "./resource.ts";

/** How far into a line a log's prefix may reach. */
const MAX_PREFIX = 400;
/** How far above a resource its `# ADDRESS will be created` may stand. Reasons and blank lines come between. */
const MAX_HEADING_DISTANCE = 12;

const PROGRESS = /: (?:Refreshing state\.\.\.|Read complete after \w+)(?: \[id=([^\]]*)\])?/;
const OLD_OPENER = /^\s{0,8}(-\/\+|[-+~]) ((?:module\.[\w-]+\.)*[a-z]\w*_\w+\.\S+)(?: \(.*\))?\s*$/;

/** Reads the text of `tofu plan`, `apply` or `show`, wherever it stands in a log or a page. */
export function readPlanText(text: string): Reading {
  const lines = cleanLines(text);
  const reading = emptyReading("plan-text");
  const found = new Map<string, Resource>();
  const mentioned = new Map<string, Resource>();
  const destroyed = new Map<string, Resource>();

  const keep = (resource: Resource, sign: string | undefined): void => {
    if (sign === "-" || sign === ".") destroyed.set(resource.address, resource);
    else found.set(resource.address, laidOver(resource, found.get(resource.address)));
  };

  /** Reads the resource that opens just before line `at`, and gives the line after it. */
  const readResource = (opener: RegExpExecArray, at: number): number => {
    const [, sign, mode, type = "", label = ""] = opener;
    const unprefixed = prefixRemover(opener.input.slice(0, opener.index));
    const heading = findHeading(lines, at - 1, `${type}.${label}`, unprefixed);
    // With neither, this is configuration quoted beside the plan.
    if (sign === undefined && heading === undefined) return at;
    const { attributes, fault, end } = readBody(lines, at, unprefixed);
    const resource = resourceAt(heading ?? `${mode === "data" ? "data." : ""}${type}.${label}`, attributes);
    if (!resource || /^ (?:has changed|has been|\(deposed)/.test(heading?.slice(resource.address.length) ?? ""))
      return end;
    if (fault !== null && sign !== "-") {
      const what = `Its text is cut short or garbled at line ${fault}; what is missing stays unknown.`;
      reading.notCarried.push({ where: resource.address, what });
    }
    keep(resource, sign);
    return end;
  };

  /** The same for Terraform 0.11 and earlier. */
  const readOldResource = ([, sign, address = ""]: RegExpExecArray, start: number): number => {
    const entries: [string, Value][] = [];
    for (let entry = oldEntry(lines[start]); entry; entry = oldEntry(lines[start + entries.length]))
      entries.push(entry);
    const resource = resourceAt(address, nestFlatAttributes(entries));
    if (resource) resource.attributes.partial = sign === "~";
    if (resource && (entries.length > 0 || sign === "-")) keep(resource, sign);
    return start + entries.length;
  };

  for (let at = 0; at < lines.length; ) {
    const line = (lines[at++] ?? "").slice(0, 2 * MAX_PREFIX);
    const opener = line.includes('" {') ? OPENER.exec(line) : null;
    const old = OLD_OPENER.exec(line);
    const progress = mentionedIn(line);
    if (opener) at = readResource(opener, at);
    else if (old) at = readOldResource(old, at);
    else if (progress) mentioned.set(progress.address, progress);
  }

  reading.resources = [...found.values()];
  reading.destroyed = [...destroyed.values()].filter(({ address }) => !found.has(address));
  for (const resource of mentioned.values()) {
    if (found.has(resource.address) || destroyed.has(resource.address)) continue;
    // A data source's label is the only name that the text gives to the id that it found.
    (resource.data ? reading.resources : reading.unchanged).push(resource);
  }
  return reading;
}

/** The text after `# ` of the comment that gives a resource's full address. */
function findHeading(
  lines: string[],
  opener: number,
  typeAndLabel: string,
  unprefixed: (line: string) => string,
): string | undefined {
  for (let at = opener - 1; at >= Math.max(0, opener - MAX_HEADING_DISTANCE); at--) {
    const line = unprefixed((lines[at] ?? "").slice(0, 5 * MAX_PREFIX)).trim();
    if (line.startsWith("}")) return undefined;
    const text = /^#\s+(\S.*)/.exec(line)?.[1];
    const resource = text === undefined ? undefined : resourceAt(text, new Attributes());
    if (resource && `${resource.type}.${resource.label}` === typeAndLabel) {
      return text?.replace(/^\S+ has moved to /, "");
    }
  }
  return undefined;
}

/** A later plan in the same log hides what it leaves unchanged; the earlier one still tells. */
function laidOver(later: Resource, earlier: Resource | undefined): Resource {
  if (!earlier || !later.attributes.partial) return later;
  for (const [key, value] of later.attributes.values) {
    if (typeof value !== "object" && value !== UNKNOWN) earlier.attributes.values.set(key, value);
  }
  return earlier;
}

function mentionedIn(line: string): Resource | undefined {
  const match = PROGRESS.exec(line);
  if (!match) return undefined;
  const attributes = new Attributes();
  attributes.values.set("id", match[1] ?? null);
  return resourceAt(line.slice(line.lastIndexOf(" ", match.index) + 1), attributes);
}

/** One `name: "old" => "new"` line of Terraform 0.11 and earlier. */
function oldEntry(line: string | undefined): [string, Value] | undefined {
  const match = /^([\w.#%~-]+):\s+(?=["<])/.exec(line?.trimStart() ?? "");
  if (!match) return undefined;
  const value = match.input.slice(match[0].length).split(" => ").at(-1) ?? "";
  return [match[1] ?? "", /^"[^$]|^""/.test(value) ? unquote(value.slice(1, value.lastIndexOf('"'))) : UNKNOWN];
}
