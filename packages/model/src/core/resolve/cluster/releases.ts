/** `v1.35.7`, perhaps with a pre-release and a distribution's build, which is a word that ends in its number. */
const VERSION = /^v?(\d+)\.(\d+)(?:\.(\d+))?(?:-[\w.]+?)??(?:[+-][a-z]+\d[a-z](\d+))?$/i;

/** Whether a version is one without a distribution's build. */
export function isPlainVersion(version: string): boolean {
  const match = VERSION.exec(version);
  return match !== null && match[4] === undefined;
}

/** The minor, patch and build numbers. A later major release counts as a very high minor. */
function numbersOf(version: string | null | undefined): [number, number, number] | null {
  const match = VERSION.exec(version ?? "");
  return match && [(Number(match[1]) - 1) * 1000 + Number(match[2]), Number(match[3] ?? 0), Number(match[4] ?? 0)];
}

/** Null for what is no version. */
export function minorRelease(version: string | null | undefined): number | null {
  return numbersOf(version)?.[0] ?? null;
}

/** What kind of step leads from one release to another. Null if they are the same, or either is no version. */
export function stepBetween(from: string | null, to: string | null): "upgrade" | "skip" | "downgrade" | null {
  const [old, next] = [numbersOf(from), numbersOf(to)];
  if (!old || !next) return null;
  const difference = next[0] - old[0] || next[1] - old[1] || next[2] - old[2];
  if (difference === 0) return null;
  return difference < 0 ? "downgrade" : next[0] - old[0] > 1 ? "skip" : "upgrade";
}
