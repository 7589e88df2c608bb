import type { Path } from "../values.ts";

/** The place whose value is merged directly beneath `path`: an override's node, or a node's `defaults`. */
export function inheritedFrom(path: Path): Path | null {
  const [section, key, inner] = path;
  const overrides = section === "nodes" ? "machines" : "per_host";
  if ((section !== "nodes" && section !== "networks") || key === undefined || inner === undefined) return null;
  if (inner === overrides && path.length > 4) return [section, key, ...path.slice(4)];
  return ["defaults", section === "nodes" ? "node" : "network", ...path.slice(2)];
}
