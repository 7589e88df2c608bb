import { RepositoryError, type Source } from "../place.ts";
import { cleanParts } from "../repository.ts";
import { parseBody, parseExpression } from "../syntax/parse.ts";
import type { Block, Expression } from "../syntax/tree.ts";
import { fromJson } from "../values/access.ts";
import { hide, SECRET_NAME } from "../values/hidden.ts";
import { readType, type Type } from "../values/types.ts";
import { Fault, Unknown, type Value, weightOf } from "../values/value.ts";
import { type Run, settle } from "./run.ts";

/** A value for a variable, and where it is written. */
export interface Given {
  source: Source;
  offset: number;
  value(): Value;
}

function literal({ attributes }: Block, name: string): unknown {
  const expression = attributes.get(name);
  return expression?.kind === "literal" ? expression.value : undefined;
}

/** Whether a variable or an output is marked as one not to show. */
export function isSensitive(block: Block): boolean {
  return String(literal(block, "sensitive")) === "true" || literal(block, "ephemeral") === true;
}

const types = new WeakMap<Expression, Type>();

function typeOf(run: Run, written: Expression): Type {
  const type = types.get(written) ?? readType(written, (each) => run.constant(each));
  types.set(written, type);
  return type;
}

function missing(block: Block): Unknown {
  const [name = ""] = block.labels;
  const help = literal(block, "description");
  const secret = isSensitive(block) || SECRET_NAME.test(name);
  const { source, offset } = block;
  const message = `The variable ${name} has no value`;
  return new Unknown([
    { source, offset, kind: "variable", name, message, secret, help: typeof help === "string" ? help : undefined },
  ]);
}

/** A variable's value: the given one or its default, as its type has it. */
export function variableValue(run: Run, block: Block, given: Given | undefined, isRoot: boolean): Value {
  return settle(given ?? block, () => {
    const [fallback, type] = [block.attributes.get("default"), block.attributes.get("type")];
    let value = given?.value();
    if (fallback && (value === undefined || (value === null && literal(block, "nullable") === false)))
      value = run.constant(fallback);
    if (value === undefined && isRoot) return missing(block);
    if (value === undefined) throw new Fault(`The module's caller gives no ${block.labels[0]}`);
    if (type) run.spend(weightOf(value) >> 2);
    try {
      value = type ? typeOf(run, type)(value) : value;
    } catch (error) {
      throw error instanceof Fault
        ? new Fault(`This does not fit the type of var.${block.labels[0]}. ${error.message}`)
        : error;
    }
    return isSensitive(block) && value !== null ? hide(value) : value;
  });
}

function valuesIn(run: Run, source: Source): [string, Given][] {
  if (!/\.json$/i.test(source.path)) {
    const { attributes, blocks } = parseBody(source);
    if (blocks[0]) throw new RepositoryError("syntax", "A file of variables holds only NAME = VALUE", blocks[0]);
    return Array.from(attributes, ([name, each]) => [
      name,
      { source, offset: each.offset, value: () => run.constant(each) },
    ]);
  }
  let json: unknown;
  try {
    json = JSON.parse(source.text);
  } catch (error) {
    const offset = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
    throw new RepositoryError("syntax", "This is not valid JSON", { source, offset });
  }
  return Object.entries(json ?? {}).map(([name, value]) => [name, { source, offset: 0, value: () => fromJson(value) }]);
}

/** The files of variables that are read unasked, in their order. */
export function automaticFiles(names: string[]): string[] {
  const usual = ["terraform.tfvars", "terraform.tfvars.json"].filter((name) => names.includes(name));
  return [...usual, ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)).sort()];
}

/** A file of variables, or one variable as `--var` gives it. */
export type Assignment = { path: string; bytes: Uint8Array } | { name: string; text: string };

/** The root module's variables as given: by the environment, the folder's own files, then each assignment. The last wins. */
export function givenValues(
  run: Run,
  environment: Record<string, string>,
  assignments: Assignment[],
): Map<string, Given> {
  const { repository, folder } = run.setting;
  const typed = (name: string, text: string): [string, Given] => {
    const source = { path: `the value for ${name}`, text };
    const type = run.configuration(folder)?.blocks.get(`variable.${name}`)?.attributes.get("type");
    const word = type?.kind === "name" ? type.name : type?.kind === "literal" ? type.value : type?.kind;
    const isPlain = word === undefined || word === "string" || word === "number" || word === "bool";
    return [name, { source, offset: 0, value: () => (isPlain ? text : run.constant(parseExpression(source))) }];
  };
  const own = automaticFiles(repository.files.list(folder)).map((name) =>
    repository.listed(cleanParts(folder, name).join("/")),
  );
  return new Map([
    ...Object.entries(environment).map(([name, text]) => typed(name, text)),
    ...own.flatMap((source) => valuesIn(run, source)),
    ...assignments.flatMap((each) =>
      "name" in each ? [typed(each.name, each.text)] : valuesIn(run, repository.add(each.path, each.bytes)),
    ),
  ]);
}
