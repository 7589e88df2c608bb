const specimens = new Map<unknown, object>();

/**
 * Keeps one small instance of a class alive. Once the last instance is collected, V8 forgets the class's shape and
 * discards all the compiled code that relied on it, so the next few runs take three times as long.
 */
export function keepSpecimen(type: unknown, make: () => object): void {
  if (!specimens.has(type)) specimens.set(type, make());
}
