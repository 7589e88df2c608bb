/** The input has errors. */
export const INVALID = 1;
/** Wrong usage, or a missing file. */
export const USAGE = 2;

/** Ends the command with a message and an exit status. */
export class Failure extends Error {
  readonly status: number;

  constructor(status: typeof INVALID | typeof USAGE, message: string) {
    super(message);
    this.status = status;
  }
}

const CAUSES = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "part of that path is a file, not a folder"],
  ["EEXIST", "a file of that name is in the way"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["EROFS", "the file system is read-only"],
  ["ENOSPC", "the disk is full"],
  ["ENAMETOOLONG", "the name is too long"],
]);

/** The code of a system error, such as ENOENT. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** A file system error in plain words. `doing` completes "Cannot …". */
export function fileFailure(doing: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const code = codeOf(error);
  const isMissing = ["ENOENT", "ENOTDIR", "EISDIR", "EEXIST", "ENAMETOOLONG"].includes(code);
  return new Failure(isMissing ? USAGE : INVALID, `Cannot ${doing}: ${CAUSES.get(code) ?? (error as Error).message}`);
}
