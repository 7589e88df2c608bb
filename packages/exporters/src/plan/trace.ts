import { put } from "@topoform/model";
import type { PlanObject, PlanValue, Unknown } from "./plan.ts";

/**
 * A string or number that a trace leaves open. It is an unknown, so the evaluator already never looks inside it: it
 * asks for the result of an operation on it, which the trace either records or refuses.
 */
export class Hole implements Unknown {
  readonly $unknown: Unknown["$unknown"] = { recipe: "", sources: [], secret: false };
  readonly trace: Trace;
  /** Its place among the values of a replay. */
  readonly place: number;

  constructor(trace: Trace, place: number) {
    this.trace = trace;
    this.place = place;
  }

  /** A loop asks for this when it makes a key. */
  toString(): never {
    throw new Untraceable();
  }
}

/** Thrown where more than text depends on a hole: a condition, a key, a look-up. */
export class Untraceable extends Error {}

/** Works something out from the values of a replay. */
export type Replayed<Result> = (values: PlanValue[]) => Result;

/** The operations that an evaluation did on holes, which can be done again on real values. */
export class Trace {
  readonly inputs: Hole[];
  private readonly steps: Replayed<PlanValue>[] = [];

  constructor(inputs: number) {
    this.inputs = Array.from({ length: inputs }, (_, place) => new Hole(this, place));
  }

  /** How many there are so far. */
  get holes(): number {
    return this.inputs.length + this.steps.length;
  }

  /** The hole for what `step` gives, which must be text or an unknown. */
  record(step: Replayed<PlanValue>): Hole {
    this.steps.push(step);
    return new Hole(this, this.holes - 1);
  }

  /** The value of every hole. */
  replay(inputs: PlanValue[]): PlanValue[] {
    const values = inputs.slice();
    this.steps.forEach((step) => {
      values.push(step(values));
    });
    return values;
  }
}

/** What copies some JSON with each hole filled, sharing the parts that have none. Null if it has none at all. */
export function filler(value: PlanValue): Replayed<PlanValue> | null {
  if (typeof value !== "object" || value === null) return null;
  if (value instanceof Hole) return (values) => values[value.place] ?? null;
  const keys = Object.keys(value);
  const members = Object.values(value) as PlanValue[];
  const fillers = members.map(filler);
  if (fillers.every((each) => each === null)) return null;
  const fillMembers = (values: PlanValue[]): PlanValue[] =>
    fillers.map((fill, at) => (fill ? fill(values) : (members[at] as PlanValue)));
  if (Array.isArray(value)) return fillMembers;
  return (values) => {
    const copy: PlanObject = {};
    fillMembers(values).forEach((member, at) => {
      put(copy, keys[at] as string, member);
    });
    return copy;
  };
}

/** A document's text, cut where its holes are. There is one more piece than there are places. */
export interface Stencil {
  pieces: string[];
  places: number[];
}

/** Cuts a stencil. `encode` must write a word as that word in double quotes. */
export function stencilOf({ holes }: Trace, document: PlanValue, encode: (value: PlanValue) => string): Stencil {
  const fill = filler(document) ?? (() => document);
  const withWords = (word: (place: number) => string) =>
    encode(fill(Array.from({ length: holes }, (_, at) => word(at))));
  const blank = withWords(() => "");
  let word = "hole";
  while (blank.includes(word)) word += word;
  const [first = "", ...rest] = withWords((place) => word + place).split(`"${word}`);
  return {
    pieces: [first, ...rest.map((piece) => piece.slice(piece.indexOf('"') + 1))],
    places: rest.map((piece) => Number.parseInt(piece, 10)),
  };
}

/** The stencil's text, with each hole's value as `quote` writes it. */
export function stamped({ pieces, places }: Stencil, values: PlanValue[], quote: (value: PlanValue) => string): string {
  let text = pieces[0] as string;
  for (let at = 0; at < places.length; at++) text += quote(values[places[at] as number] ?? null) + pieces[at + 1];
  return text;
}
