/**
 * A map whose keys are sequences of anything, compared by identity. Following a sequence again leads to the same
 * place, and allocates nothing: that makes it quicker than building a string for a key.
 */
export class Trail<Value> {
  value: Value | undefined = undefined;
  private firstStep: unknown = undefined;
  private first: Trail<Value> | null = null;
  private others: Map<unknown, Trail<Value>> | null = null;

  to(step: unknown): Trail<Value> {
    if (this.first !== null && this.firstStep === step) return this.first;
    if (this.first === null) {
      this.firstStep = step;
      this.first = new Trail();
      return this.first;
    }
    this.others ??= new Map();
    const next = this.others.get(step) ?? new Trail();
    this.others.set(step, next);
    return next;
  }
}

/** The step after the last member of a list or object. */
export const END = Symbol("end");
