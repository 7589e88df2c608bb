import { evaluate } from "../evaluate/evaluate.ts";
import { bind, type Scope } from "../evaluate/scope.ts";
import type { Block } from "../syntax/tree.ts";
import { flag, items, pairs, text, whole } from "../values/access.ts";
import { attempt, plain, reveal } from "../values/hidden.ts";
import { Fault, Mapping, Secret, Sequence, Unknown, type Value } from "../values/value.ts";
import { type Run, settle } from "./run.ts";

/** One instance of a resource or a module. */
export interface Turn {
  key: number | string | null;
  /** Its key as an address ends in it. */
  suffix: string;
  scope: Scope;
}

/** A block's instances, and the value by which expressions see them together. */
export interface Expanded<T> {
  instances: T[];
  /** Unknown if the instances are. */
  value: Value;
}

/** `each`, or the iterator of a `dynamic` block. */
export function iterator(key: Value, value: Value): Mapping {
  return new Mapping("object", Object.entries({ key, value }));
}

function keyed(collection: Value): Value {
  const open = plain(collection);
  if (open instanceof Mapping) return open;
  if (!(open instanceof Sequence) || open.kind !== "set") throw new Fault("for_each needs a map or a set of strings");
  return new Mapping(
    "map",
    items(open).map((item) => [text(item), item]),
  );
}

/** Makes a block's instances by its `count`, `for_each` or `enabled`. */
export function expand<T extends { value: Value }>(
  run: Run,
  block: Block,
  scope: Scope,
  make: (turn: Turn) => T,
): Expanded<T> {
  const [count, forEach] = [block.attributes.get("count"), block.attributes.get("for_each")];
  const enabled = block.blocks.find(({ type }) => type === "lifecycle")?.attributes.get("enabled");
  const written = count ?? forEach ?? enabled;
  let instances: T[] = [];
  const value = settle(written ?? block, () => {
    const given = written ? evaluate(written, scope) : true;
    const wanted = count || !forEach ? reveal(given) : attempt([given], keyed);
    if (wanted instanceof Unknown) return wanted;
    if (wanted instanceof Secret) throw new Fault("The keys of for_each come from a secret, and would give it away");
    if (count) {
      if (whole(wanted) < 0) throw new Fault("The count is negative");
      run.addInstances(whole(wanted), count);
      instances = Array.from({ length: whole(wanted) }, (_, index) =>
        make({
          key: index,
          suffix: `[${index}]`,
          scope: bind(scope, "count", new Mapping("object", [["index", index]])),
        }),
      );
      return new Sequence(
        "tuple",
        instances.map((each) => each.value),
      );
    }
    if (!forEach) {
      run.addInstances(1, block);
      instances = flag(wanted) ? [make({ key: null, suffix: "", scope })] : [];
      return instances[0]?.value ?? null;
    }
    run.addInstances(pairs(wanted).length, forEach);
    const entries = pairs(wanted).map(([key, each]): [string, Value] => {
      const made = make({
        key: text(key),
        suffix: `[${JSON.stringify(key)}]`,
        scope: bind(scope, "each", iterator(key, each)),
      });
      instances.push(made);
      return [text(key), made.value];
    });
    return new Mapping("object", entries);
  });
  return { instances, value };
}
