import type { Block } from "./layout.ts";
import { comment, quoted } from "./syntax.ts";

/** A TypeScript file before its imports are known. */
export interface SourceFile {
  /** From the project's root, without the extension. */
  path: string;
  heading?: string;
  blocks: (string | Block)[];
  /** The identifiers that its code uses, and those that it offers to other files. */
  used: Set<string>;
  declared: string[];
}

/** The file's blocks, after those that import what it uses from the SDKs and from the other files. */
export function blocksOf(file: SourceFile, sdks: string[], others: Pick<SourceFile, "path" | "declared">[]): Block[] {
  const up = "../".repeat(file.path.split("/").length - 1) || "./";
  const packages = ["pulumi", ...sdks].filter((name) => file.used.has(name)).toSorted();
  const imports = [
    ...packages.map((name) => `import * as ${name} from ${quoted(`@pulumi/${name}`)};`),
    ...others
      .toSorted((a, b) => (a.path < b.path ? -1 : 1))
      .flatMap(({ path, declared }) => {
        const names = path === file.path ? [] : declared.filter((name) => file.used.has(name)).toSorted();
        return names.length === 0 ? [] : [`import { ${names.join(", ")} } from ${quoted(up + path)};`];
      }),
  ];
  return [comment(file.heading), imports.join("\n"), ...file.blocks]
    .filter(Boolean)
    .map((block) => (typeof block === "string" ? { source: block } : block));
}
