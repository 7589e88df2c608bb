import { RepositoryError, type Source } from "../place.ts";
import { cleanParts, type Repository } from "../repository.ts";
import { parseBody } from "../syntax/parse.ts";
import type { Block, Expression } from "../syntax/tree.ts";

/** What the files of one folder declare. */
export interface Configuration {
  /** By their type and labels: `variable.NAME`, `resource.TYPE.NAME`, `data.TYPE.NAME`, `module.NAME`, `output.NAME`. */
  blocks: Map<string, Block>;
  locals: Map<string, Expression>;
  /** The types of its resources. */
  types: Set<string>;
  /** Its files in JSON, which are not read. */
  unread: Source[];
}

const LABELS: Record<string, number> = { variable: 1, output: 1, module: 1, resource: 2, data: 2, ephemeral: 2 };

export function isConfiguration(path: string): boolean {
  return /(?:^|\/)[^./#][^/]*\.(?:tf|tofu)$/.test(path);
}

function isOverride({ path }: Source): boolean {
  return /(?:^|[/_])override\.\w+$/.test(path);
}

/** The name of a nested block, which a `dynamic` one has as its label. */
export function blockName({ type, labels }: Block): string {
  return type === "dynamic" ? (labels[0] ?? type) : type;
}

function overridden(base: Block, { attributes, blocks }: Block): Block {
  const kept = base.blocks.filter((block) => !blocks.some((other) => blockName(other) === blockName(block)));
  return { ...base, attributes: new Map([...base.attributes, ...attributes]), blocks: [...kept, ...blocks] };
}

function declare({ blocks, locals, types }: Configuration, block: Block, overrides: boolean): void {
  for (const [name, value] of block.type === "locals" ? block.attributes : []) {
    if (locals.has(name) && !overrides) throw new RepositoryError("syntax", `local.${name} is declared twice`, value);
    locals.set(name, value);
  }
  if (!Object.hasOwn(LABELS, block.type)) return;
  if (block.labels.length !== LABELS[block.type]) {
    throw new RepositoryError(
      "syntax",
      `This block needs ${LABELS[block.type] === 1 ? "a name" : "a type and a name"}`,
      block,
    );
  }
  const key = [block.type, ...block.labels].join(".");
  const base = blocks.get(key);
  if (base && !overrides) throw new RepositoryError("syntax", `${key} is declared twice`, block);
  blocks.set(key, base ? overridden(base, block) : block);
  if (block.type === "resource") types.add(block.labels[0] ?? "");
}

/** Parses a folder's configuration. Undefined if it has none. */
export function readConfiguration(repository: Repository, folder: string): Configuration | undefined {
  const names = new Set(repository.files.list(folder).sort());
  const pathOf = (name: string): string => cleanParts(folder, name).join("/");
  // All are read before any is parsed, so that too much is refused at once. A .tofu file hides its .tf.
  const sources = [...names]
    .filter((name) => isConfiguration(name) && !(name.endsWith(".tf") && names.has(name.replace(/tf$/, "tofu"))))
    .map((name) => repository.listed(pathOf(name)));
  const unread = [...names]
    .filter((name) => /\.(?:tf|tofu)\.json$/.test(name))
    .map((name) => ({ path: pathOf(name), text: "" }));
  if (sources.length + unread.length === 0) return undefined;
  const configuration: Configuration = { blocks: new Map(), locals: new Map(), types: new Set(), unread };
  for (const source of sources.sort((a, b) => Number(isOverride(a)) - Number(isOverride(b)))) {
    const { attributes, blocks } = parseBody(source);
    const [stray] = attributes.values();
    if (stray) throw new RepositoryError("syntax", "A value cannot stand outside a block", stray);
    for (const block of blocks) declare(configuration, block, isOverride(source));
  }
  return configuration;
}
