/** A file that has been read. Its path starts at the root of the repository, and its lines end in `\n`. */
export interface Source {
  path: string;
  text: string;
}

/** Where something is written. */
export interface Place {
  source: Source;
  offset: number;
}

/** A place as people count it, from 1. */
export interface Location {
  file: string;
  line: number;
  column: number;
}

export function locate({ source: { path, text }, offset }: Place): Location {
  let [line, start] = [1, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { file: path, line, column: offset - start + 1 };
}

/** The repository cannot be read. The message is for the user, and quotes no value. */
export class RepositoryError extends Error {
  override readonly name = "RepositoryError";
  readonly rule: "syntax" | "limit-exceeded" | "value-invalid";
  location: Location | undefined;

  constructor(rule: RepositoryError["rule"], message: string, place?: Place) {
    super(message);
    this.rule = rule;
    this.location = place && locate(place);
  }
}

/** The error for passing a limit. `what` completes "…, the most that can be read". */
export function overLimit(what: string, place?: Place): RepositoryError {
  return new RepositoryError("limit-exceeded", `${what}, the most that can be read`, place);
}
