// Fixes for a new platform remove and replace the old one's values. `previous` keeps those, for the way back.

import { fieldAt } from "../../design/format.ts";
import { member, sameJson, valueAt } from "../../design/json.ts";
import type { Reading } from "../../design/read/read.ts";
import { formatSize } from "../../design/size.ts";
import type { Fix } from "../../problem.ts";
import type { Json, Path } from "../../values.ts";
import type { Edit } from "../edit.ts";

type Read = Pick<Reading, "design" | "source">;

/** The value at a place as a file would state it, even within a shorthand; null if there is none. */
function statedAt({ design, source }: Read, path: Path): Json {
  const read = valueAt(design, path);
  const spelt = typeof read === "number" && fieldAt(path)?.kind === "size" ? formatSize(read) : read;
  return valueAt(source, path) ?? spelt ?? null;
}

/** The outermost map that setting a value creates, and what it then holds. */
function created(reading: Read, path: Path, value: Json): [Path, Json] {
  const [holder, key] = [path.slice(0, -1), path.at(-1)];
  const isNew = holder.length > 1 && typeof key === "string" && typeof holder.at(-1) === "string";
  return isNew && statedAt(reading, holder) === null ? created(reading, holder, { [key]: value }) : [path, value];
}

/** A fix that also notes what it changes, while the design remembers another platform. */
export function withWayBack(fix: Fix, reading: Read): Fix {
  const { previous, platform } = reading.design;
  if (!previous?.platform || previous.platform === platform || fix.asks) return fix;
  const notes = fix.edits.flatMap((edit): Edit[] => {
    if (edit.op !== "set" && edit.op !== "delete") return [];
    // The other platform ignores this one's own blocks.
    if (edit.path[0] === "assigned" || edit.path.includes(platform ?? "")) return [];
    const [at, now] = edit.op === "set" ? created(reading, edit.path, edit.value) : [edit.path, null];
    return [{ op: "insert", path: ["previous", "values"], value: { at: [...at], was: statedAt(reading, at), now } }];
  });
  return { ...fix, edits: [...fix.edits, ...notes] };
}

/** The edits that undo the noted fixes, the last first. A value that has been edited since stays. */
function restored(reading: Read): Edit[] {
  const undone = new Map<string, Json>();
  return (reading.design.previous?.values ?? []).toReversed().flatMap(({ at, was = null, now = null }): Edit[] => {
    if (!Array.isArray(at)) return [];
    const path = at as Path;
    const [place, position] = [path.join("\n"), path.at(-1)];
    if (member(valueAt(reading.design, path.slice(0, 1)), path[1] ?? "") === undefined && path.length > 2) return [];
    if (typeof position === "number" && now === null) {
      return [{ op: "insert", path: path.slice(0, -1), value: was, at: position }];
    }
    const isWithinUndone = [...undone.keys()].some((other) => other.startsWith(`${place}\n`));
    const present = undone.has(place) ? undone.get(place) : statedAt(reading, path);
    if (!isWithinUndone && !sameJson(present, now)) return [];
    undone.set(place, was);
    return [was === null ? { op: "delete", path } : { op: "set", path, value: was }];
  });
}

/** What goes with edits that change the platform: remembering the one that is left, or coming back to it. */
export function switchEdits(reading: Read, edits: readonly Edit[]): Edit[] {
  const { platform, previous, nodes = {} } = reading.design;
  const change = edits.find((edit) => edit.op === "set" && edit.path.join() === "platform");
  if (change?.op !== "set" || !platform || change.value === platform) return [];
  if (change.value === previous?.platform) return [...restored(reading), { op: "delete", path: ["previous"] }];
  const isWorthKeeping = !previous && Object.keys(nodes).length > 0;
  return isWorthKeeping ? [{ op: "set", path: ["previous"], value: { platform } }] : [];
}
