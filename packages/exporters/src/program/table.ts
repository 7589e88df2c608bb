import { moduleArgument } from "./arguments.ts";
import { childrenOf, type Expr, headOf, make, mapChildren, sameExpr, someExpr, type Values } from "./expression.ts";
import type { Module, Variable } from "./program.ts";
import { type Type, t, unionOf } from "./types.ts";
import { concatenate, constant, map, objectOf } from "./values.ts";

export interface Row {
  key: string;
  args: Values;
}

/** A module's arguments, in the order of its variables and without what is at its default. */
export function callArguments(module: Module, args: Values): [string, Expr][] {
  return module.variables.flatMap((variable): [string, Expr][] => {
    const value = moduleArgument(args[variable.name], variable);
    return value ? [[variable.name, value]] : [];
  });
}

function stringOf(e: Expr | undefined): string | null {
  return e?.kind === "literal" && typeof e.value === "string" ? e.value : null;
}

/** The name that a lone machine's values follow. Null for a plain word, which they may hold by chance. */
function distinctive(name: string | null): string | null {
  return name !== null && /[-.]/.test(name) ? name : null;
}

function fieldOf(e: Expr, name: string): Expr | undefined {
  return e.kind === "record" ? e.entries.find(([key]) => key === name)?.[1] : undefined;
}

function columnName(label: string): string {
  return (
    label
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "_")
      .replace(/^[^a-z]+|_$/g, "") || "value"
  );
}

function sameCells(a: Expr[], b: Expr[]): boolean {
  return a === b || a.every((cell, row) => sameExpr(cell, b[row] as Expr));
}

/** Splits the arguments of many calls into what they share and a table of what differs. */
class Table {
  readonly columns = new Map<string, Expr[]>();
  private readonly keys: string[];

  constructor(keys: string[]) {
    this.keys = keys;
  }

  /** One expression that gives `values[n]` in row n. */
  common(values: [Expr, ...Expr[]], type: Type, label: string): Expr {
    const [first] = values;
    const asked = values.find((value) => value.column !== undefined)?.column;
    if (asked !== undefined) return this.column(asked, values);
    const same = values.every((value) => sameExpr(value, first));
    if (same && !someExpr(first, (part) => part.column !== undefined)) return first;
    if (first.kind === "literal") return this.pattern(values) ?? this.column(label, values);
    if (type.kind === "object" && values.every((value) => value.kind === "record")) {
      return objectOf(this.fields(values, type.fields, label));
    }
    const size = childrenOf(first).length;
    const divisible = ["list", "record", "function", "template"].includes(first.kind);
    const head = headOf(first);
    const children = values.map(childrenOf);
    if (!divisible || values.some((value, row) => headOf(value) !== head || children[row]?.length !== size)) {
      return same ? first : this.column(label, values);
    }
    const shared = mapChildren(first, (child, position) => {
      const item = stringOf(fieldOf(child, "id") ?? fieldOf(child, "network"));
      const name = first.kind === "record" ? first.entries[position]?.[0] : item;
      const parts = children.map((row) => row[position]) as [Expr, ...Expr[]];
      return this.common(parts, "of" in type ? type.of : t.data, name ?? label);
    });
    return { ...shared, type: unionOf(values.map((value) => value.type)) };
  }

  /** The arguments of a call of one row, where nothing differs: only what asks for a column gets one. */
  single(args: [string, Expr][]): [string, Expr][] {
    let name: string | null = null;
    const rewrite = (e: Expr): Expr => {
      if (e.column !== undefined) return this.column(e.column, [e]);
      const holdsName = name !== null && stringOf(e)?.includes(name);
      return holdsName ? (this.pattern([e]) ?? e) : mapChildren(e, rewrite);
    };
    return args.map(([argument, value]) => {
      const rewritten = rewrite(value);
      name ??= distinctive(stringOf(this.columns.get("name")?.[0]));
      return [argument, rewritten];
    });
  }

  /** A field that one row sets is given by every row, at its default where the row leaves it out. */
  fields(rows: Expr[], declared: Record<string, Pick<Variable, "type" | "default">>, label: string) {
    return Object.entries(declared).flatMap(([name, field]): [string, Expr][] => {
      const given = rows.map((row) => fieldOf(row, name));
      if (given.every((value) => value === undefined)) return [];
      const values = given.map((value) => value ?? constant(field.default ?? null, field.type)) as [Expr, ...Expr[]];
      return [[name, this.common(values, field.type, label === "" ? name : `${label}_${name}`)]];
    });
  }

  /** Strings that differ only by the row's name or key become one template. */
  private pattern(values: Expr[]): Expr | null {
    const strings = values.map(stringOf);
    const names = this.columns.get("name");
    const stems: [(string | null)[], () => Expr][] = [];
    if (names) stems.push([names.map(stringOf), () => this.column("name", names)]);
    if (values.length > 1) stems.push([this.keys, () => make({ kind: "each", part: "key" }, t.string)]);
    for (const [stem, reference] of stems) {
      const pieces = stem[0] ? (strings[0]?.split(stem[0]) ?? []) : [];
      // By key, only in words: an address that happens to end in the index is no pattern.
      const accidental = stem === this.keys && (pieces.length > 2 || !/[g-z]/i.test(strings[0] ?? ""));
      if (pieces.length < 2 || accidental) continue;
      if (strings.every((value, row) => value === pieces.join(stem[row] ?? ""))) {
        return concatenate(pieces.flatMap((piece, position) => (position === 0 ? [piece] : [reference(), piece])));
      }
    }
    return null;
  }

  private column(label: string, values: Expr[]): Expr {
    const stem = /^[a-z][a-z0-9_]*$/.test(label) ? label : columnName(label);
    let name = stem;
    let cells = this.columns.get(name);
    for (let n = 2; cells && !sameCells(cells, values); n++) {
      name = `${stem}_${n}`;
      cells = this.columns.get(name);
    }
    if (!cells) this.columns.set(name, values);
    const type = unionOf((cells ?? values).map((value) => value.type));
    const row = make({ kind: "each", part: "value" }, t.object({ [name]: type }));
    return make({ kind: "get", target: row, field: name, single: false }, type);
  }
}

/** The `forEach` table and the shared arguments of a repeated call. */
export function factorRows(module: Module, rows: Row[]): { forEach: Expr; args: [string, Expr][] } {
  const table = new Table(rows.map((row) => row.key));
  const given = rows.map((row) => callArguments(module, row.args));
  const args =
    given.length === 1
      ? table.single(given.flat())
      : table.fields(given.map(objectOf), Object.fromEntries(module.variables.map((each) => [each.name, each])), "");
  const cells = (row: number): Expr =>
    objectOf([...table.columns].map(([name, values]) => [name, values[row] as Expr]));
  return { forEach: map(rows.map((row, position) => [row.key, cells(position)])), args };
}
