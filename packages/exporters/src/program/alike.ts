import { childrenOf, type Expr, headOf, mapChildren } from "./expression.ts";
import type { Field, Type } from "./types.ts";

/** What stands for a part of an expression, or null to look inside it. Asked again, it must answer the same. */
export type Swap = (part: Expr) => Expr | null;

function rewritten(e: Expr, swap: Swap): Expr {
  return swap(e) ?? mapChildren(e, (child) => rewritten(child, swap));
}

/**
 * Makes one object of the arguments that calls give alike, so that later passes can do their work on it once.
 * Two are alike if they have the same outline, which spells out every part and its type.
 */
export class AlikeArguments {
  private readonly known = new Map<string, [string, Expr]>();
  /** Types that are spelled as a number, and so match only themselves. */
  private readonly numbers = new Map<Type, string>();

  /** The argument with `swap` applied to its parts, from the top down. */
  of(name: string, value: Expr, swap: Swap): [string, Expr] {
    const outline = `${name}=${this.outline(value, swap)}`;
    let argument = this.known.get(outline);
    if (!argument) {
      argument = [name, rewritten(value, swap)];
      this.known.set(outline, argument);
    }
    return argument;
  }

  private outline(given: Expr, swap: Swap | null): string {
    const swapped = swap?.(given);
    const e = swapped ?? given;
    if (e.kind === "literal") {
      return this.number(e.type) + (typeof e.value === "string" ? `"${e.value.length}:${e.value}` : `${e.value};`);
    }
    const inside = swapped ? null : swap;
    if (e.kind === "record") {
      let text = `${this.type(e.type)}{`;
      for (let at = 0; at < e.entries.length; at++) {
        const entry = e.entries[at] as [string, Expr];
        text += `${entry[0].length}:${entry[0]}${this.outline(entry[1], inside)}`;
      }
      return `${text}}`;
    }
    if (e.kind === "get" && e.target.kind === "each") return `${this.number(e.type)}${e.target.part}.${e.field};`;
    const children = childrenOf(e);
    let text = e.kind === "list" ? `${this.type(e.type)}[` : `${this.number(e.type)}${headOf(e)}(`;
    for (let at = 0; at < children.length; at++) text += this.outline(children[at] as Expr, inside);
    return `${text})`;
  }

  /** Lists and records get a new type each time that they are built, so theirs is spelled out. */
  private type(type: Type): string {
    if (type.late || type.secret || type.nullable) return this.number(type);
    if (type.kind === "list" || type.kind === "map") return `${type.kind} ${this.type(type.of)}`;
    if (type.kind !== "object" || type.name || type.schema || type.unused) return this.number(type);
    let text = "<";
    for (const name in type.fields) {
      const field = type.fields[name] as Field;
      if (field.default !== undefined || field.description) return this.number(type);
      text += `${name}${field.optional ? "?" : ":"}${this.type(field.type)}`;
    }
    return `${text}>`;
  }

  private number(type: Type): string {
    let number = this.numbers.get(type);
    if (!number) {
      number = `#${this.numbers.size} `;
      this.numbers.set(type, number);
    }
    return number;
  }
}
