import { GiB, KiB, MiB, type Path } from "../../values.ts";
import { formatSize } from "../size.ts";
import { type Findings, pathText } from "./findings.ts";

/** The units that a bare number could have for this key, likeliest first. */
function plausibleSizes(path: Path, number: number): number[] {
  const key = path.at(-1);
  const isMemory = key === "memory" || key === "reserve";
  const isHost = key === "memory" && (path[0] === "hosts" || path[1] === "quota");
  const [least, most] =
    key === "hugepages"
      ? [2 * MiB, GiB]
      : isHost
        ? [2 * GiB, 4096 * GiB]
        : isMemory
          ? [128 * MiB, 1023 * GiB]
          : [GiB, 16_383 * GiB];
  const units = key === "hugepages" ? [MiB, GiB, KiB] : isMemory && !isHost && number >= 256 ? [MiB, GiB] : [GiB, MiB];
  return [...units, 1].map((unit) => Math.round(number * unit)).filter((bytes) => bytes >= least && bytes <= most);
}

/** Reports a size that is a bare number. */
export function reportUnitMissing(findings: Findings, path: Path, number: number): void {
  const sizes = plausibleSizes(path, number).map(formatSize);
  const sure = sizes.length === 1;
  if (sizes.length === 0) sizes.push(`${number} GiB`, `${number} MiB`);
  const fixes = findings.full ? [] : sizes.map((size) => findings.setFix(path, size, sure));
  findings.add(
    "unit-missing",
    path,
    `${pathText(path)}: ${number} has no unit. Did you mean ${sizes.join(" or ")}?`,
    fixes,
  );
}
