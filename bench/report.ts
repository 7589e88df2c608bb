/** One figure against its target. */
type Figure = { work: string; detail: string; value: number } & ({ atMost: number } | { atLeast: number });

/** Prints a figure, and makes the process fail if it misses its target. */
export function report(figure: Figure): void {
  const { work, detail, value } = figure;
  const [isMet, target] =
    "atMost" in figure
      ? [value <= figure.atMost, `at most ${figure.atMost}`]
      : [value >= figure.atLeast, `at least ${figure.atLeast}`];
  console.log(`${isMet ? "met    " : "MISSED "} ${work}: ${Number(value.toFixed(2))}, ${target} (${detail})`);
  if (!isMet) process.exitCode = 1;
}

export function skip(work: string, why: string): void {
  console.log(`SKIPPED ${work}: ${why}`);
}
