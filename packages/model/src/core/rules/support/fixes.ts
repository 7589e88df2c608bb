import { formatSize } from "../../design/size.ts";
import type { Edit } from "../../edits/edit.ts";
import type { Fix } from "../../problem.ts";
import { formatMachineLine } from "../../resolve/assigned/lines.ts";
import { emptyMachineRecord, type MachineRecord } from "../../resolve/assigned/record.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Json, Path } from "../../values.ts";
import type { RuleContext } from "./context.ts";

/** A fix that a person must choose. */
export function suggest(title: string, ...edits: Edit[]): Fix {
  return { title, safe: false, edits };
}

/** A fix that changes no existing machine, so that `check --fix` may apply it unasked. */
export function safely(title: string, ...edits: Edit[]): Fix {
  return { title, safe: true, edits };
}

/** The edit that sets a value. */
export function set(path: Path, value: Json): Edit {
  return { op: "set", path, value };
}

/** The edit that removes a value. */
export function remove(path: Path): Edit {
  return { op: "delete", path };
}

/** The fix that raises a size to the next multiple of a unit. */
export function roundUp(path: Path, size: number, unit: number): Fix {
  const rounded = formatSize(Math.ceil(size / unit) * unit);
  return suggest(`Make it ${rounded}`, set(path, rounded));
}

/** The edit that changes a machine's line in `assigned`. What the line then lacks is chosen afresh. */
export function reassign(
  context: RuleContext,
  machine: Machine,
  change: (record: MachineRecord) => Partial<MachineRecord>,
): Edit {
  const record = context.assigned.machines.get(machine.id) ?? emptyMachineRecord();
  return set(["assigned", "machines", machine.id], formatMachineLine({ ...record, ...change(record) }));
}
