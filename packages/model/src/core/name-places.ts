import { member, valueAt } from "./design/json.ts";
import { pathText } from "./design/read/findings.ts";
import type { Problem } from "./problem.ts";
import { diskId } from "./resolve/own-parts.ts";
import type { Topology } from "./resolve/topology.ts";
import type { JsonObject, Path } from "./values.ts";

/** A disk or interface that is listed at a place, by its id. */
function partName(source: JsonObject, list: Path, position: number): string {
  const item = valueAt(source, [...list, position]);
  const id = member(item, "id") ?? member(item, "network") ?? item;
  if (list.at(-1) === "disks") return `disk ${typeof id === "string" ? id : diskId({}, position)}`;
  return `interface ${typeof id === "string" ? id : position + 1}`;
}

/** Words a problem of reading by names where it lies in one machine, disk or interface: `lab-web-01, disk root, size`. */
export function withNamedPlace(problem: Problem, source: JsonObject, { machines }: Topology): Problem {
  const { path, message } = problem;
  const [section, node, inner, index] = path;
  if (section !== "nodes") return problem;
  const machine = inner === "machines" ? machines.find(({ id }) => id === `${node}.${index}`) : undefined;
  const depth = machine ? 4 : 2;
  const [list, item] = path.slice(depth);
  let part: string | undefined;
  if ((list === "disks" || list === "interfaces") && typeof item === "number") {
    part = partName(source, path.slice(0, depth + 1), item);
  } else if ((list === "disk" || list === "interface") && item !== undefined) part = `${list} ${item}`;
  if (!machine && !part) return problem;
  const known = depth + (part ? 2 : 0);
  const name = [machine?.name ?? `Node ${node}`, part].filter(Boolean).join(", ");
  const written = pathText(path.slice(0, known));
  return { ...problem, message: message.replace(`${written}.`, () => `${name}, `).replace(written, () => name) };
}
