import type { Value } from "../values/value.ts";

/** Functions by name. Each runs within an `attempt`, and its `length` is the least number of arguments that it takes. */
export type Functions = Record<string, (...args: Value[]) => Value>;
