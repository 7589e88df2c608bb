import { type Expr, make } from "../../program/expression.ts";
import { and, isSet, not, when } from "../../program/logic.ts";
import type { SchemaNode } from "../../program/schema.ts";
import { substituteBound } from "../../program/substitute.ts";
import type { Type } from "../../program/types.ts";
import { get, isNullLiteral, lift, list, map, objectOf } from "../../program/values.ts";
import { attributes, symbol } from "./expressions.ts";

/** A block from groups of lines, with a blank line between groups. It is itself a group, of one text. */
export function block(header: string, groups: string[][], indent = ""): string[] {
  const body = groups.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return [`${indent}${header} {${body.length === 0 ? "" : `\n${body.join("\n\n")}\n${indent}`}}`];
}

/** A resource's arguments as groups of lines: the attributes, then each block. */
export function argumentGroups(args: [string, Expr][], schema: SchemaNode, indent: string): string[][] {
  const plain = args.filter(([name]) => !schema.fields.get(name)?.block);
  const nested = args.flatMap(([name, value]) => {
    const node = schema.fields.get(name);
    return node?.block ? new BlockWriter(name, node, indent).write(value, lift(true)) : [];
  });
  return [attributes(plain, indent, { spaced: true }), ...nested];
}

/** Writes the value of one block argument as blocks, dynamic where their number depends on the module's inputs. */
class BlockWriter {
  private readonly name: string;
  private readonly node: SchemaNode;
  private readonly indent: string;

  constructor(name: string, node: SchemaNode, indent: string) {
    this.name = name;
    this.node = node;
    this.indent = indent;
  }

  write(value: Expr, guard: Expr): string[][] {
    if (isNullLiteral(value)) return [];
    if (value.kind === "list") return value.items.flatMap((item) => this.write(item, guard));
    if (value.kind === "function" && value.name === "concat")
      return value.args.flatMap((arg) => this.write(arg, guard));
    if (value.kind === "conditional") {
      return [...this.write(value.yes, and(guard, value.test)), ...this.write(value.no, and(guard, not(value.test)))];
    }
    if (value.kind === "for" && value.value.kind === "record") return [this.loop(value, guard)];
    if (value.kind === "record") {
      if (guard.kind !== "literal") return [this.dynamic(when(guard, [true], []), this.name, value)];
      return [block(this.name, argumentGroups(value.entries, this.node, `${this.indent}  `), this.indent)];
    }
    // Objects that an input holds in the provider's own shape.
    const many = "of" in value.type;
    const forEach = when(and(guard, isSet(value)), many ? value : list([value]), []);
    return [this.dynamic(forEach, this.name, this.spread("of" in value.type ? value.type.of : value.type))];
  }

  private spread(type: Type): Expr {
    const item = make({ kind: "bound", name: `${this.name}.value` }, type);
    return objectOf(Object.keys(type.kind === "object" ? type.fields : {}).map((field) => [field, get(item, field)]));
  }

  private loop(e: Expr & { kind: "for" }, guard: Expr): string[] {
    const item = symbol(e.valueName);
    const overMap = e.source.type.kind === "map";
    const keyName = e.keyName ?? (overMap ? "key" : null);
    // Filtering a list would renumber it, so where the positions matter they travel with the items.
    const paired = e.where !== null && !overMap && keyName !== null;
    const kept = paired ? lift({ position: symbol(keyName), item }) : item;
    const source = e.where ? { ...e, keyName, key: overMap ? symbol(keyName ?? "") : null, value: kept } : e.source;
    const names = new Map([[e.valueName, symbol(`${e.valueName}.value${paired ? ".item" : ""}`)]]);
    if (e.keyName) names.set(e.keyName, symbol(`${e.valueName}.${paired ? "value.position" : "key"}`));
    return this.dynamic(when(guard, source, overMap ? map([]) : []), e.valueName, substituteBound(e.value, names));
  }

  private dynamic(forEach: Expr, iterator: string, content: Expr): string[] {
    const inner = `${this.indent}  `;
    const head: [string, Expr][] = [["for_each", forEach]];
    if (iterator !== this.name) head.push(["iterator", symbol(iterator)]);
    const body = argumentGroups(content.kind === "record" ? content.entries : [], this.node, `${inner}  `);
    return block(`dynamic "${this.name}"`, [attributes(head, inner), block("content", body, inner)], this.indent);
  }
}
