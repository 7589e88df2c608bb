import { type Expr, Form, type Value, type Values } from "./expression.ts";
import { END, Trail } from "./trail.ts";
import { column, data, isPlain, text } from "./values.ts";

/** Follows plain values. Expressions among them match only themselves. */
export function followValue(from: Trail<Expr>, value: Value | undefined): Trail<Expr> {
  if (typeof value !== "object" || value === null || !isPlain(value)) return from.to(value);
  let place = from.to(Array.isArray(value) ? Array : Object);
  if (Array.isArray(value)) for (let at = 0; at < value.length; at++) place = followValue(place, value[at]);
  else for (const name in value) place = followValue(place.to(name), (value as Values)[name]);
  return place.to(END);
}

/** Stands for a machine's own text, in the column of that name, with `ending` after it. */
export type Cell = (name: string, value: string, ending?: string) => Expr;

/** Makes documents that machines mostly have alike, and builds the expression of each kind once. */
export class Forms {
  private readonly blanks = new Trail<Expr>();
  private readonly gaps = new Trail<Expr>();

  /** `write` gives plain values, and uses `cell` for all its columns. */
  document(write: (cell: Cell) => Values): Form {
    const cells: string[] = [];
    const values = write((name, value, ending = "") => {
      const at = cells.push(value) - 1;
      const gap = this.gaps.to(at).to(name).to(ending);
      gap.value ??= text`${column(name, String(at))}${ending}`;
      return gap.value;
    });
    const place = followValue(this.blanks, values);
    place.value ??= data(values);
    return new Form(place.value, cells);
  }
}
