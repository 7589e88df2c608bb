import { locate, RepositoryError } from "../place.ts";
import type { Expression, Loop, Step, TemplatePart } from "../syntax/tree.ts";
import { flag, items, pairs, text } from "../values/access.ts";
import { attempt, hide, named, plain, unknownFrom } from "../values/hidden.ts";
import { unify } from "../values/unify.ts";
import { checkWeight, Fault, Mapping, Secret, Sequence, Unknown, type Value, weightOf } from "../values/value.ts";
import { attribute, BINARY, element, TooLarge, UNARY } from "./operators.ts";
import { bind, type Scope } from "./scope.ts";

type Of<Kind> = Extract<Expression, { kind: Kind }>;

/**
 * The value of an expression.
 *
 * @throws Fault with the place of the innermost expression that is wrong.
 */
export function evaluate(expression: Expression, scope: Scope): Value {
  try {
    scope.world.spend(10, expression);
    return compute(expression, scope);
  } catch (error) {
    const { source, offset } = expression;
    if (error instanceof TooLarge)
      return new Unknown([{ source, offset, kind: "function", name: "", message: error.message }]);
    if (error instanceof Fault) error.place ??= expression;
    if (error instanceof RepositoryError) error.location ??= locate(expression);
    throw error;
  }
}

function compute(expression: Expression, scope: Scope): Value {
  const all = (expressions: Expression[]): Value[] => expressions.map((each) => evaluate(each, scope));
  switch (expression.kind) {
    case "literal":
      return expression.value;
    case "name": {
      const value = scope.lookup(expression.name);
      if (value === undefined) throw new Fault(`Nothing is named ${expression.name}`);
      return named(expression.name, value);
    }
    case "template": {
      const [only, ...others] = expression.parts;
      const isWrapper = others.length === 0 && typeof only === "object" && "value" in only;
      return isWrapper ? evaluate(only.value, scope) : render(expression.parts, scope);
    }
    case "tuple":
      return new Sequence("tuple", all(expression.items));
    case "object": {
      const values = all(expression.items.map(([, value]) => value));
      const keys = new Sequence("tuple", all(expression.items.map(([key]) => key)));
      return attempt(
        [keys],
        (open) =>
          new Mapping(
            "object",
            items(open).map((key, at) => [text(key), values[at] ?? null]),
          ),
      );
    }
    case "call":
      return call(expression, scope);
    case "traversal":
      return traverse(evaluate(expression.from, scope), expression.steps, scope);
    case "operation":
      return operate(expression, scope);
    case "conditional":
      return choose(expression, scope);
    case "for":
      return collect(expression, scope);
  }
}

function caught(expression: Expression, scope: Scope): Value | Fault {
  try {
    return evaluate(expression, scope);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

function call(expression: Of<"call">, scope: Scope): Value {
  const name = expression.name.replace(/^core::/, "");
  if (name === "try" || name === "can") {
    for (const each of expression.args) {
      const value = caught(each, scope);
      if (!(value instanceof Fault)) return name === "try" || value instanceof Unknown ? value : true;
    }
    if (name === "can") return false;
    throw new Fault("Every argument of try fails");
  }
  const args = expression.args.map((each) => evaluate(each, scope));
  if (!expression.spreads) return scope.world.call(name, args, expression);
  return attempt(args.splice(-1), (rest) => scope.world.call(name, [...args, ...items(rest)], expression));
}

function traverse(from: Value, steps: Step[], scope: Scope): Value {
  return steps.reduce((value, step) => {
    if ("name" in step) return attempt([value], (open) => attribute(open, step.name));
    if ("key" in step) {
      // An unknown key is no reason to ask about everything in the collection.
      const key = evaluate(step.key, scope);
      return attempt([key], (open) => pick(value, plain(open)));
    }
    return attempt([value], (hidden) => {
      const open = plain(hidden);
      const all = open instanceof Sequence ? open : new Sequence("tuple", open === null ? [] : [open]);
      scope.world.spend(all.items.length);
      const taken = all.items.map((item) => traverse(item, step.each, scope));
      return new Sequence(all.kind === "tuple" ? "tuple" : "list", taken);
    });
  }, from);
}

function pick(collection: Value, key: Value): Value {
  return attempt([collection], (open) => element(open, key));
}

function operate({ operator, operands }: Of<"operation">, scope: Scope): Value {
  if (operator === "&&" || operator === "||") {
    // One side may settle it, whatever is wrong or unknown on the other.
    const sides = operands.map((each) => caught(each, scope));
    if (sides.includes(operator === "||")) return operator === "||";
    const fault = sides.find((side) => side instanceof Fault);
    const unknown = sides.find((side) => side instanceof Unknown);
    if (fault && unknown) return unknown;
    if (fault) throw fault;
    return attempt(sides as Value[], BINARY[operator] as (...values: Value[]) => Value);
  }
  const values = operands.map((each) => evaluate(each, scope));
  if (!values.includes(null)) scope.world.spend(Math.min(...values.map(weightOf)) >> 2);
  return attempt(values, (values.length === 1 ? UNARY : BINARY)[operator] as (...values: Value[]) => Value);
}

function choose({ test, yes, no }: Of<"conditional">, scope: Scope): Value {
  const condition = evaluate(test, scope);
  const results = [caught(yes, scope), caught(no, scope)];
  if (condition instanceof Unknown) {
    const either = new Sequence(
      "tuple",
      results.filter((result): result is Value => !(result instanceof Fault)),
    );
    scope.world.spend(either.weight >> 2);
    return unknownFrom([condition, either]);
  }
  return attempt([condition], (open) => {
    const [chosen = null, other = null] = flag(open) ? results : results.toReversed();
    if (chosen instanceof Fault) throw chosen;
    if (other instanceof Fault || other === null) return chosen;
    if (typeof chosen === "object") scope.world.spend((weightOf(chosen) + weightOf(other)) >> 2);
    return unify([chosen, other])[0] ?? null;
  });
}

/** Runs `finish` on the scope of each turn of a loop. */
function loop({ key, value, over }: Loop, scope: Scope, finish: (turns: Scope[]) => Value): Value {
  const run = (collection: Value): Value => {
    if (collection instanceof Secret) return hide(run(collection.value));
    if (collection instanceof Unknown) return collection;
    return finish(pairs(collection).map((pair) => bind(bind(scope, key, pair[0]), value, pair[1])));
  };
  return run(evaluate(over, scope));
}

function collect(expression: Of<"for">, scope: Scope): Value {
  const { key, value, filter, groups } = expression;
  const each = (turns: Scope[], part: Expression): Sequence =>
    new Sequence(
      "tuple",
      turns.map((turn) => evaluate(part, turn)),
    );
  const gather = (turns: Scope[]): Value => {
    const values = each(turns, value);
    if (!key) return values;
    return attempt([each(turns, key)], (keys) => {
      const found = new Map<string, Value[]>();
      for (const [at, name] of items(keys).map(text).entries()) {
        if (found.has(name) && !groups) throw new Fault("Two items have the same key");
        found
          .set(name, found.get(name) ?? [])
          .get(name)
          ?.push(values.items[at] ?? null);
      }
      return new Mapping(
        "object",
        Array.from(found, ([name, all]) => [name, groups ? new Sequence("tuple", all) : (all[0] ?? null)]),
      );
    });
  };
  return loop(expression.loop, scope, (turns) => {
    if (!filter) return gather(turns);
    return attempt([each(turns, filter)], (kept) => gather(turns.filter((_, at) => flag(items(kept)[at] ?? null))));
  });
}

function joined(pieces: Value[], scope: Scope): Value {
  const all = new Sequence("tuple", pieces);
  scope.world.spend(checkWeight(all.weight) >> 4);
  return attempt([all], (open) => items(open).map(text).join(""));
}

function render(parts: TemplatePart[], scope: Scope): Value {
  const pieces = parts.map((part): Value => {
    if (typeof part === "string") return part;
    if ("value" in part) return evaluate(part.value, scope);
    if ("test" in part)
      return attempt([evaluate(part.test, scope)], (open) => render(flag(open) ? part.yes : part.no, scope));
    return loop(part.loop, scope, (turns) =>
      joined(
        turns.map((turn) => render(part.body, turn)),
        scope,
      ),
    );
  });
  scope.world.spend(10);
  return joined(pieces, scope);
}
