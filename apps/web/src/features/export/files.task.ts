import type { Problem } from "@topoform/model";
import { errorsIn, type Source } from "./prepared.ts";
import { exportProject } from "./project.ts";
import type { Target } from "./targets.ts";

/** The export's files that people read. */
export default async function files(
  source: Source,
  target: Target,
): Promise<{ files: { path: string; content: string }[]; errors: Problem[] }> {
  const project = await exportProject(source, target);
  return {
    files: project.files.filter(({ path }) => !path.startsWith(".topoform/")),
    errors: errorsIn(project.problems),
  };
}
