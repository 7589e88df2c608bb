import type { MachineDrift } from "@topoform/exporters";
import { printable } from "./terminal.ts";

function differenceLines({ name, status, differences }: MachineDrift): string[] {
  if (status === "missing") return [`machine ${name} is in the design, and does not run`];
  if (status === "extra") return [`machine ${name} runs, and is not in the design`];
  const lines = differences.map(
    ({ label, designed, running }) =>
      `  ${label}: ${running ?? "none"} in the state, ${designed ?? "none"} in the design`,
  );
  return lines.length > 0 ? [`machine ${name}`, ...lines] : [];
}

/** How machines differ from their design, and the addresses that they have learnt, for a terminal. */
export function driftText(machines: readonly MachineDrift[]): string {
  const learnt = machines.flatMap(({ name, addresses }) =>
    addresses.length > 0
      ? `${name}: ${addresses.map(({ address, source }) => `${address} (${source})`).join(", ")}`
      : [],
  );
  const section = (title: string, lines: string[]): string =>
    lines.length > 0 ? `${title}\n${lines.map((line) => `  ${line}\n`).join("")}\n` : "";
  return printable(
    section("What differs:", machines.flatMap(differenceLines)) + section("Addresses learnt after boot:", learnt),
  );
}

/** The same, as `diff --json` prints it. */
export function driftJson(machines: readonly MachineDrift[]): object {
  return {
    machines: machines.map(({ differences, ...machine }) => ({
      ...machine,
      differences: differences.map(({ field, disk, designed, running }) => ({ field, disk, designed, running })),
    })),
  };
}
