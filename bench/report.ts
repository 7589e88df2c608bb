/** One figure against its target. */
export type Figure = { work: string; detail: string; value: number } & ({ atMost: number } | { atLeast: number });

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

/** Runs the measures that the command line names, or all. */
export async function runMeasures(measures: Record<string, () => void | Promise<void>>): Promise<void> {
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !Object.hasOwn(measures, name));
  if (unknown) throw new Error(`There is no measure named ${unknown}. There are: ${Object.keys(measures).join(", ")}.`);
  for (const [name, measure] of Object.entries(measures)) {
    if (wanted.length === 0 || wanted.includes(name)) await measure();
  }
}
