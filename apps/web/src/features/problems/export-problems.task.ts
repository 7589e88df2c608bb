import { exportProblems } from "@topoform/exporters";
import type { Problem } from "@topoform/model";
import { analysed, type Source } from "../export/prepared.ts";

/** The problems that only the exporters find. */
export default function find(source: Source): Promise<Problem[]> {
  return exportProblems(analysed(source));
}
