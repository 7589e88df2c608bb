import type { Problem } from "../../problem.ts";
import type { JsonObject, Path } from "../../values.ts";
import { ReadCache } from "../cache.ts";
import type { Design } from "../design.ts";
import { replaceFiles } from "../files.ts";
import { describeFields } from "../format.ts";
import { isObject, member } from "../json.ts";
import { FORMAT_VERSION } from "../keys.ts";
import { type Location, Locator } from "../locate.ts";
import { findPrivateKey } from "../private-keys.ts";
import { parseText } from "../syntax/parse.ts";
import type { Node, Tree } from "../syntax/tree.ts";
import { type Finding, Findings, shorten } from "./findings.ts";
import { checkReferences } from "./references.ts";
import { passedTotals } from "./totals.ts";
import { readField } from "./walk.ts";

/** A design as read from its text. */
export interface Reading {
  design: Design;
  /** The JSON as written, with aliases and merge keys resolved. */
  source: JsonObject;
  /** Every fault of the text, in its order. */
  problems: Problem[];
  /** Where the value at a path is written; failing that, the nearest thing that holds it. */
  locate(path: Path): Location;
}

function whole(rule: string, message: string, path: Path = []): { design: Design; found: Finding[] } {
  return { design: {}, found: [{ rule, message, path, fixes: [] }] };
}

/** Puts the design's copy of each file where the file is named, so that all that follows sees only text. */
function withFiles(findings: Findings, design: Design, source: JsonObject): Design {
  return replaceFiles(design, (name, path) => {
    if (member(member(source, "files"), name) === undefined) {
      const message = `The design holds no copy of ${shorten(name)}. Read it in with topoform files, or with this field's button in the designer`;
      findings.add("reference-missing", path, message);
    }
    return member(design.files, name) as string | undefined;
  });
}

function interpret(tree: Tree, root: Node | null, cache: ReadCache): { design: Design; found: Finding[] } {
  if (!root || !isObject(root.json)) {
    if (tree.faults.length > 0) return { design: {}, found: [] };
    return whole(
      "value-invalid",
      `This is ${root ? "not a design" : "empty"}. A design starts with topoform: 1, name and platform`,
    );
  }
  const source = root.json;
  const version = member(source, "topoform") ?? null;
  if (typeof version !== "object" && Number(version) !== FORMAT_VERSION && /^\d[\d.]{0,9}$/.test(String(version))) {
    const advice = Number(version) > FORMAT_VERSION ? ". Open it with a newer Topoform" : "";
    const message = `This design is in format ${version}, and this Topoform reads format ${FORMAT_VERSION}${advice}`;
    return whole("version-unsupported", message, ["topoform"]);
  }
  if (
    tree.faults.length === 0 &&
    !["topoform", "platform", "nodes", "name"].some((key) => Object.hasOwn(source, key))
  ) {
    return whole("value-invalid", "This is not a design. A design starts with topoform: 1, name and platform");
  }
  const findings = new Findings(tree, root, !Object.hasOwn(source, "assigned"), cache.validItems);
  const written = readField(findings, describeFields(), source, []) as Design;
  const design = tree.text.includes("<<file:") ? withFiles(findings, written, source) : written;
  const passed = passedTotals(design);
  if (passed[0]) findings.add("limit-exceeded", passed[0].path, passed[0].message);
  checkReferences(findings, design);
  const found = findings.list;
  if (findings.full) {
    found.push({ rule: "limit-exceeded", message: "Only the first 1,000 faults are listed", path: [], fixes: [] });
  }
  // Resolving stops by itself at the most machines and networks. Past another limit, it must be given no items.
  const isTooLarge = passed.some(({ name }) => name !== "machines" && name !== "networks");
  return { design: isTooLarge ? { name: design.name, platform: design.platform } : design, found };
}

/** Reads a design's text, YAML or JSON. It never throws: a faulty value is reported, and left out. */
export function readDesign(text: string, cache = new ReadCache()): Reading {
  const tree = parseText(text, cache);
  const locator = new Locator(tree);
  const { design, found } = interpret(tree, tree.root, cache);
  const faults: Finding[] = tree.faults.map((fault) => ({ ...fault, path: [] }));

  const problems: Problem[] = [];
  const seen = new Set<string>();
  for (const finding of [...faults, ...found]) {
    const { rule, message, path } = finding;
    const { line, column, offset } = finding.offset === undefined ? locator.path(path) : locator.at(finding.offset);
    const isFault = finding.path.length === 0;
    // What YAML made of a broken stretch is only a guess.
    const isGuess = tree.broken.some(({ start, end }) => offset >= start && offset < end);
    // Aliases bring one faulty text to several paths.
    const identity = `${offset} ${rule} ${path.at(-1)}`;
    if ((isGuess && !isFault) || seen.has(identity)) continue;
    seen.add(identity);
    const fixes = faults.length === 0 || isFault ? finding.fixes : [];
    problems.push({ rule, severity: "error", message, path, line, column, fixes });
  }
  // Comments, `x-` keys and text that cannot be read travel in links and exports too.
  const key = problems.some(({ rule }) => rule === "secret-in-design") ? -1 : findPrivateKey(text);
  if (key >= 0) {
    const { line, column } = locator.at(key);
    const message = "This is a private key, which links and exports would carry. Remove it";
    problems.push({ rule: "secret-in-design", severity: "error", message, path: [], line, column, fixes: [] });
  }
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  const source = isObject(tree.root?.json) ? tree.root.json : {};
  return { design, source, problems, locate: (path) => locator.path(path) };
}
