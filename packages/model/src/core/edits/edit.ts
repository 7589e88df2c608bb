import type { Json, Path } from "../values.ts";

/**
 * One change to a design's source text. Gestures, fields and fixes all speak in these.
 *
 * A path addresses the design as read: shorthands are expanded, and aliases and inherited lists are in place.
 * Setting `nodes.web.interfaces.0.ipv4` therefore works when the file says `interfaces: [lan]`, `interfaces: *shared`
 * or nothing at all because `defaults` has the list. Values are written as in a file: `"16 GiB"`, not bytes.
 */
export type Edit =
  /** Sets a value, making the maps above it. */
  | { op: "set"; path: Path; value: Json }
  /** Removes a key or a list item, if it is there. */
  | { op: "delete"; path: Path }
  /** Adds an item to the list at `path`: before position `at`, or last. */
  | { op: "insert"; path: Path; value: Json; at?: number }
  /** Moves an item within the list at `path`. */
  | { op: "move"; path: Path; from: number; to: number }
  /** Changes the map key that `path` ends in, keeping its place and value. */
  | { op: "rename"; path: Path; to: string }
  /** Replaces characters, for faults that YAML cannot read. Offsets count in the text before any edit of the batch. */
  | { op: "splice"; start: number; end: number; text: string };
