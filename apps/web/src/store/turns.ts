/** Runs jobs one at a time, in the order asked, so that each sees what those before it did. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<Result>(job: () => Promise<Result> | Result): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
