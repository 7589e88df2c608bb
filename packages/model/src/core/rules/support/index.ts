// What rules are written with.
export * from "./causes.ts";
export type * from "./context.ts";
export * from "./fixes.ts";
export * from "./refuse.ts";
export * from "./repeats.ts";
export type * from "./rule.ts";
export * from "./words.ts";
