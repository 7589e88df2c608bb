/** The input cannot be imported. The message is written for the user and never quotes the input's values. */
export class ImportError extends Error {
  override readonly name = "ImportError";
  /** From 1, where one line is at fault. */
  readonly line: number | null;

  constructor(message: string, line: number | null = null) {
    super(line === null ? message : `Line ${line}: ${message}`);
    this.line = line;
  }
}
