import { childField, type Field } from "../design/field.ts";
import { describeFields, fieldAt } from "../design/format.ts";
import { inheritedFrom } from "../design/inheritance.ts";
import { isObject, member } from "../design/json.ts";
import { isSection } from "../design/keys.ts";
import { pathText } from "../design/read/findings.ts";
import type { Json, Path } from "../values.ts";
import type { Edit } from "./edit.ts";
import { EditError } from "./edit-error.ts";
import type { Editable } from "./editable.ts";

type Structural = Exclude<Edit, { op: "splice" }>;

function isList(field: Field | undefined): boolean {
  return field !== undefined && (field.kind === "list" || ("perMachine" in field && field.perMachine === true));
}

function shorthandOf(field: Field | undefined): string | undefined {
  return field?.kind === "group" ? field.shorthand : undefined;
}

/** The value at `path` as the edits so far have left it, with lone values and shorthands in their long form. */
function peek(root: Editable, path: Path): Json | undefined {
  let editable = root;
  let depth = 0;
  for (
    let next = editable.child(path[0] ?? "");
    next && depth < path.length;
    next = editable.child(path[depth] ?? "")
  ) {
    editable = next;
    if (++depth === path.length) break;
  }
  if (depth < path.length && editable.kind === "map" && !isList(fieldAt(path.slice(0, depth)))) return undefined;
  let value: Json | undefined = editable.value;
  for (; depth < path.length && value !== undefined && value !== null; depth++) {
    const field = fieldAt(path.slice(0, depth));
    const short = shorthandOf(field);
    if (isList(field) && !Array.isArray(value)) value = [value];
    else if (short !== undefined && !isObject(value)) value = { [short]: value };
    value = member(value, path[depth] ?? "");
  }
  return value ?? undefined;
}

/** The list that `defaults`, a node or a network gives to the place `path`. */
function inheritedList(root: Editable, path: Path): Json[] | undefined {
  for (let from = inheritedFrom(path); from; from = inheritedFrom(from)) {
    const value = peek(root, from);
    if (value !== undefined) return Array.isArray(value) ? value : [value];
  }
  return undefined;
}

/** Whether an edit would find anything at `path`, in place or in a list that it would copy down. */
function exists(root: Editable, path: Path): boolean {
  if (peek(root, path) !== undefined) return true;
  const parent = path.slice(0, -1).reduce<Editable | undefined>((editable, step) => editable?.child(step), root);
  if (parent?.child(path.at(-1) ?? "")) return true;
  const listDepth = path.findIndex((_, depth) => isList(fieldAt(path.slice(0, depth))));
  if (listDepth < 0 || peek(root, path.slice(0, listDepth)) !== undefined) return false;
  for (let list = inheritedFrom(path.slice(0, listDepth)); list; list = inheritedFrom(list)) {
    if (peek(root, list) !== undefined) return peek(root, [...list, ...path.slice(listDepth)]) !== undefined;
  }
  return false;
}

/** Adds a key where the format's reference has it: after the nearest key that comes before it there. */
function addKey(map: Editable, field: Field | undefined, key: string, value: Json): Editable {
  const order = field?.kind === "group" ? Object.keys(field.fields) : [];
  const rank = order.indexOf(key);
  if (rank < 0 || key === "assigned") return map.add(key, value);
  const after = map.children.findLastIndex(
    (child) => child.entry?.merge || (order.includes(child.key) && order.indexOf(child.key) < rank),
  );
  return map.add(key, value, after + 1);
}

/** Makes a value the map or list that its place needs: expands a shorthand, or copies an inherited list down. */
function open(root: Editable, editable: Editable, field: Field | undefined, path: Path, asList: boolean): void {
  if (editable.kind === (asList ? "list" : "map") || (editable.kind === "list" && !field)) return;
  const { value } = editable;
  const short = shorthandOf(field);
  const lone =
    editable.spelling !== undefined && field?.kind === "list" && field.item.kind !== "integer"
      ? editable.spelling
      : value;
  if (asList) editable.replace(value === null ? (inheritedList(root, path) ?? []) : [lone]);
  else editable.replace(short !== undefined && value !== null && editable.kind === "scalar" ? { [short]: value } : {});
}

interface Stop {
  editable: Editable;
  field: Field | undefined;
  /** The map or list that holds it. */
  holder: Stop | undefined;
}

/** Whether an edit at `rest` within a lone value can be made without writing it as a list of one. */
function staysLone(editable: Editable, item: Field, rest: Path, keepShort: boolean): boolean {
  if (editable.kind !== "scalar") return editable.kind === "map" && rest.length > 0;
  return keepShort && (rest.length === 0 || (rest.length === 1 && rest[0] === shorthandOf(item)));
}

/** Walks to `path`, making what is missing. With `keepShort`, a lone value or a shorthand is its own member. */
function reach(root: Editable, path: Path, keepShort: boolean): Stop {
  let stop: Stop = { editable: root, field: describeFields(), holder: undefined };
  for (const [depth, step] of path.entries()) {
    const { editable, field } = stop;
    const asList = isList(field) || (typeof step === "number" && field?.kind !== "map" && editable.kind !== "map");
    const isLast = depth === path.length - 1;
    const isWritten = editable.kind !== "scalar" || editable.value !== null;
    const isLone =
      field?.kind === "list" && Number(step) === 0 && staysLone(editable, field.item, path.slice(depth + 1), keepShort);
    const isShort = keepShort && isLast && editable.kind === "scalar" && step === shorthandOf(field);
    if (isWritten && (isLone || isShort)) {
      stop = { editable, field: childField(field, step), holder: stop.holder };
      continue;
    }
    open(root, editable, field, path.slice(0, depth), asList);
    let child = editable.child(step);
    if (!child && editable.kind === "list") {
      if (Number(step) !== editable.children.length)
        throw new EditError(`${pathText(path.slice(0, depth))} has no item ${step}`);
      child = editable.add("", null);
    }
    stop = {
      editable: child ?? addKey(editable, field, String(step), null),
      field: childField(field, step),
      holder: stop,
    };
  }
  return stop;
}

/** Removes the maps that a deletion left empty and that say nothing by being there, such as a platform's block. */
function prune({ editable, field, holder }: Stop): void {
  if (
    !holder?.field ||
    editable.kind !== "map" ||
    editable.children.length > 0 ||
    (field?.kind !== "group" && field?.kind !== "map")
  )
    return;
  const outer = holder.field;
  const isOverride = outer.kind === "map" && (outer.keys === "index" || outer.section !== undefined);
  const isTopSection = !holder.holder && isSection(editable.key);
  if ((outer.kind !== "group" && !isOverride) || isTopSection) return;
  holder.editable.remove(editable);
  prune(holder);
}

function reachList(root: Editable, path: Path): Editable {
  const { editable, field } = reach(root, path, false);
  open(root, editable, field, path, true);
  return editable;
}

/** Makes one edit in a design. */
export function perform(root: Editable, edit: Structural): void {
  const { path } = edit;
  if (edit.op === "set") {
    reach(root, path, typeof edit.value !== "object").editable.assign(edit.value);
  } else if (edit.op === "insert") {
    const list = reachList(root, path);
    list.add("", edit.value, Math.max(0, Math.min(edit.at ?? Number.POSITIVE_INFINITY, list.children.length)));
  } else if (edit.op === "move") {
    if (edit.from === edit.to) return;
    const list = reachList(root, path);
    const child = list.child(edit.from);
    if (!child) throw new EditError(`${pathText(path)} has no item ${edit.from}`);
    list.move(child, Math.max(0, Math.min(edit.to, list.children.length - 1)));
  } else if (path.length > 0 && exists(root, path)) {
    const { editable, holder } = reach(root, path, false);
    if (!holder) return;
    if (edit.op === "delete") {
      holder.editable.remove(editable);
      prune(holder);
    } else if (edit.to !== editable.key) {
      if (holder.editable.kind !== "map") throw new EditError(`${pathText(path)} has no key to change`);
      if (holder.editable.child(edit.to))
        throw new EditError(`${pathText([...path.slice(0, -1), edit.to])} exists already`);
      holder.editable.rename(editable, edit.to);
    }
  }
}
