import type { ExportFile } from "../../../files.ts";
import { HELPERS } from "./helpers.ts";
import { layOut, spaced } from "./layout.ts";
import { docstring } from "./syntax.ts";

/** A Python file before its imports are known. */
export interface SourceFile {
  /** As it is imported. */
  module: string;
  heading?: string;
  /** Groups of statements. */
  body: string[][];
  /** The identifiers that its code uses, and those that it offers to other files. */
  used: Set<string>;
  declared: string[];
}

type Offer = Pick<SourceFile, "module" | "declared">;

const STANDARD: Offer[] = [
  { module: "collections.abc", declared: ["Mapping", "Sequence"] },
  { module: "typing", declared: ["Any", "NotRequired", "TypeVar", "TypedDict", "cast"] },
];

/** Constants, classes, then the rest, as isort has them. */
function inImportOrder(names: string[]): string[] {
  const rank = (name: string): string =>
    `${/^[A-Z][A-Z\d_]+$/.test(name) ? 0 : /^[A-Z]/.test(name) ? 1 : 2}${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(9, "0"))}`;
  return names.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
}

function imports(used: Set<string>, sdks: string[], others: Offer[]): string[] {
  const whole = (modules: string[]) => modules.filter((name) => used.has(name)).map((name) => `import ${name}`);
  const from = (offers: Offer[]): string[] =>
    offers
      .toSorted((a, b) => (a.module < b.module ? -1 : 1))
      .flatMap(({ module, declared }) => {
        const names = inImportOrder(declared.filter((name) => used.has(name))).join(", ");
        const line = `from ${module} import ${names}`;
        return names === "" ? [] : line.length <= 88 ? line : `from ${module} import (${names})`;
      });
  const packages = sdks.filter((name) => used.has(name)).map((name) => `import pulumi_${name} as ${name}`);
  return spaced([
    [...whole(["hashlib", "json", "os", "re", "sys"]), ...from(STANDARD)],
    [...whole(["pulumi"]), ...packages.sort(), ...whole(["yaml"])],
    from(others),
  ]);
}

/** The file, after the statements that import what it uses from the SDKs and from the other files. */
export function printFile(file: SourceFile, sdks: string[], others: Offer[]): ExportFile {
  const isClass = (group: string[] | undefined): boolean => group?.[0]?.startsWith("class ") === true;
  const body = file.body.map((group, at) => (isClass(group) || isClass(file.body[at - 1]) ? ["", ...group] : group));
  const head = [
    docstring([file.heading ?? ""]),
    imports(
      file.used,
      sdks,
      others.filter((other) => other !== file),
    ),
  ];
  return { path: `${file.module.replaceAll(".", "/")}.py`, content: layOut(spaced([...head, ...body])) };
}

/** The file that holds these helpers. */
export function helpersFile(names: string[]): ExportFile {
  const chosen = names.flatMap((name) => HELPERS[name] ?? []);
  const used = new Set(chosen.flatMap(({ uses }) => uses.split(" ")));
  const head = layOut(spaced([imports(used, [], []), used.has("TypeVar") ? ['T = TypeVar("T")'] : []]));
  return { path: "helpers.py", content: `${head}\n\n${chosen.map(({ source }) => source).join("\n\n\n")}\n` };
}
