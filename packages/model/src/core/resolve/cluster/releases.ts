/** The releases that the palette and the fixes offer, each with its distribution's default ranges. */
export const DISTRIBUTIONS = {
  rke2: { versions: { version: "v1.35.7+rke2r1" }, pods: "10.42.0.0/16", services: "10.43.0.0/16" },
  talos: { versions: { version: "1.12.11", kubernetes: "v1.35.4" }, pods: "10.244.0.0/16", services: "10.96.0.0/12" },
} as const;

/** The Talos 1.x releases that the export knows. Each runs six Kubernetes minors, up to its own plus 23. */
export const TALOS = { oldest: 8, newest: 13, kubernetesAhead: 23, kubernetesSpan: 6 } as const;

export const RKE2_RELEASE = /^v?\d+\.\d+\.\d+(-rc\d+)?[+-]rke2r\d+$/;

/** The minor, patch and RKE2 build numbers. A later major release counts as a very high minor. */
function numbersOf(version: string | null | undefined): [number, number, number] | null {
  const match = /^v?(\d+)\.(\d+)(?:\.(\d+))?(?:-[\w.]+?)??(?:[+-]rke2r(\d+))?$/i.exec(version ?? "");
  return match && [(Number(match[1]) - 1) * 1000 + Number(match[2]), Number(match[3] ?? 0), Number(match[4] ?? 0)];
}

/** Null for what is no version. */
export function minorRelease(version: string | null | undefined): number | null {
  return numbersOf(version)?.[0] ?? null;
}

/** The oldest and newest Kubernetes minors that a Talos minor runs. */
export function kubernetesSpan(talosMinor: number): [oldest: number, newest: number] {
  const newest = talosMinor + TALOS.kubernetesAhead;
  return [newest - TALOS.kubernetesSpan + 1, newest];
}

/** What kind of step leads from one release to another. Null if they are the same, or either is no version. */
export function stepBetween(from: string | null, to: string | null): "upgrade" | "skip" | "downgrade" | null {
  const [old, next] = [numbersOf(from), numbersOf(to)];
  if (!old || !next) return null;
  const difference = next[0] - old[0] || next[1] - old[1] || next[2] - old[2];
  if (difference === 0) return null;
  return difference < 0 ? "downgrade" : next[0] - old[0] > 1 ? "skip" : "upgrade";
}
