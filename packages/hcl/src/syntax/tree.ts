import type { Place } from "../place.ts";

export type Expression = Place &
  (
    | { kind: "literal"; value: string | number | boolean | null }
    | { kind: "name"; name: string }
    | { kind: "template"; parts: TemplatePart[] }
    | { kind: "tuple"; items: Expression[] }
    | { kind: "object"; items: [key: Expression, value: Expression][] }
    | { kind: "call"; name: string; args: Expression[]; spreads: boolean }
    | { kind: "traversal"; from: Expression; steps: Step[] }
    | { kind: "operation"; operator: string; operands: Expression[] }
    | { kind: "conditional"; test: Expression; yes: Expression; no: Expression }
    | { kind: "for"; loop: Loop; key?: Expression; value: Expression; filter?: Expression; groups: boolean }
  );

/** `.name`, `[key]`, or a splat with the steps that it takes from each item. */
export type Step = { name: string } | { key: Expression } | { each: Step[] };

/** `for key, value in over`. */
export interface Loop {
  key: string | undefined;
  value: string;
  over: Expression;
}

export type TemplatePart =
  | string
  | { value: Expression }
  | { test: Expression; yes: TemplatePart[]; no: TemplatePart[] }
  | { loop: Loop; body: TemplatePart[] };

export interface Body {
  attributes: Map<string, Expression>;
  blocks: Block[];
}

export interface Block extends Body, Place {
  type: string;
  labels: string[];
}

/** A node of tree-sitter's tree, copied out of its memory. */
export interface Node {
  type: string;
  start: number;
  end: number;
  children: Node[];
}
