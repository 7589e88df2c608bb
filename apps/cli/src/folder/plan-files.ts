// The last export's plan, laid out so that Git can merge it: a file for each node, network or other thing, a line for
// each resource, and a blank line between any two.
import {
  checkedPlan,
  type ExportFile,
  type Plan,
  type PlannedResource,
  resourcesBySubject,
  type Subject,
  subjectId,
} from "@topoform/exporters";
import { groupBy } from "@topoform/model";
import { isConflictMarker } from "./written.ts";

export const PLAN_FILE = /^plan\/[\w.-]+\.jsonl$/;

type Line =
  | { design: Pick<Plan, "version" | "name" | "platform"> }
  | { subject: Subject }
  | { of: string | null; resource: Omit<PlannedResource, "subject"> };

/** Their paths start inside the baseline's folder. */
export function planFiles(plan: Plan): ExportFile[] {
  const { version, name, platform } = plan;
  const resources = resourcesBySubject(plan);
  const linesOf = (of: string | null): Line[] => resources.get(of)?.map((resource) => ({ of, resource })) ?? [];
  const file = (stem: string, lines: Line[]): ExportFile => ({
    path: `plan/${stem.replace(/[^\w.-]/g, "_")}.jsonl`,
    content: `${lines.map((line) => JSON.stringify(line)).join("\n\n")}\n`,
  });
  const groups = groupBy(plan.subjects, (each) =>
    (each.node === null ? subjectId(each) : `node.${each.node}`).toLowerCase(),
  );
  return [
    file("design", [{ design: { version, name, platform } }, ...linesOf(null)]),
    ...Array.from(groups, ([stem, subjects]) =>
      file(
        stem,
        subjects.flatMap((subject) => [{ subject }, ...linesOf(subjectId(subject))]),
      ),
    ),
  ];
}

function planOf(lines: Line[]): Plan {
  const head = lines.findLast((line) => "design" in line);
  const subjects = new Map(
    lines.flatMap((line) => ("subject" in line ? [[subjectId(line.subject), line.subject] as const] : [])),
  );
  const places = new Map<string | null, number>([...subjects.keys()].map((id, at) => [id, at]));
  const resources = new Map<string, PlannedResource>();
  for (const line of lines) {
    if ("resource" in line)
      resources.set(line.resource.address, { ...line.resource, subject: places.get(line.of) ?? null });
  }
  return checkedPlan({ ...head?.design, subjects: [...subjects.values()], resources: [...resources.values()] });
}

/** One plan, or two where a merge has left both sides' lines for a resource: either may be the one that was applied. */
export function readPlanFiles(files: Map<string, string>): Plan[] {
  const lines = [...files].flatMap(([path, text]) =>
    text.split(/\r?\n/).flatMap((line, at): Line[] => {
      if (line.trim() === "" || isConflictMarker(line)) return [];
      try {
        return [{ ...JSON.parse(line) }];
      } catch {
        throw new Error(`${path}, line ${at + 1}, is not JSON`);
      }
    }),
  );
  const plan = planOf(lines);
  const isWhole = lines.length === 1 + plan.subjects.length + plan.resources.length;
  return isWhole ? [plan] : [plan, planOf(lines.toReversed())];
}
