import type { Edit } from "../../edits/edit.ts";
import type { Fix } from "../../problem.ts";
import { formatMachineLine } from "../../resolve/assigned/lines.ts";
import { emptyMachineRecord, type MachineRecord } from "../../resolve/assigned/record.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Json, Path } from "../../values.ts";
import type { Scene } from "./scene.ts";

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

/** The edit that changes a machine's line in `assigned`. What the line then lacks is chosen afresh. */
export function reassign(
  scene: Scene,
  machine: Machine,
  change: (record: MachineRecord) => Partial<MachineRecord>,
): Edit {
  const record = scene.assigned.machines.get(machine.id) ?? emptyMachineRecord();
  return set(["assigned", "machines", machine.id], formatMachineLine({ ...record, ...change(record) }));
}
