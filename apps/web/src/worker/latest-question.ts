/** Asks a slow question once edits pause, never two at a time, and passes on only the latest answer. */
export class LatestQuestion {
  /** What the latest question is about. */
  inputs: unknown[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running = Promise.resolve();

  /** False if these are the inputs already. Otherwise it drops the earlier question, and its answer. */
  turnTo(inputs: unknown[]): boolean {
    if (inputs.length === this.inputs.length && inputs.every((input, at) => input === this.inputs[at])) return false;
    this.inputs = inputs;
    clearTimeout(this.timer);
    return true;
  }

  /** `question` must not fail. */
  ask<Answer>(delay: number, question: () => Promise<Answer>, take: (answer: Answer) => void): void {
    const { inputs } = this;
    this.timer = setTimeout(() => {
      this.running = this.running.then(async () => {
        if (this.inputs !== inputs) return;
        const answer = await question();
        if (this.inputs === inputs) take(answer);
      });
    }, delay);
  }
}
