// `topoform/exporters`: what programs outside this repository may rely on. In the examples, `text` is the design that
// `topoform init` writes, and other names come from `topoform/model`. testing/public-api.test.ts runs them.
import type { Analysis, Topology } from "@topoform/model";
import * as exporters from "./internal.ts";

export type { Change, Effect, Export, ExportFile, ExportOptions, Inventory } from "./internal.ts";
export { ExportError } from "./internal.ts";

/**
 * Every file of a design's OpenTofu or Pulumi project. A design with errors gives no files, and its `problems`.
 * Pass a locked text, since the export carries it.
 *
 * @example
 * const locked = lock(text);
 * const { files } = await exportDesign(analyse(locked), locked, { to: "opentofu" });
 * files.some(({ path }) => path === "main.tf"); // true
 */
export const exportDesign: (
  analysis: Analysis,
  text: string,
  options?: exporters.ExportOptions,
) => Promise<exporters.Export> = exporters.exportDesign;

/**
 * What applying `after` over `before` does to each machine and network, as `topoform diff` shows it.
 * Unless `after` is locked, analyse it with `{ inherit: before.topology }`.
 *
 * @throws ExportError if either design has errors.
 * @example
 * const { analysis } = editDesign(text, [{ op: "set", path: ["nodes", "db", "cpus"], value: 4 }]);
 * const changes = await compareDesigns(analyse(text), analysis);
 * changes.map(({ name, effect }) => [name, effect]); // [["lab-db-01", "restart"]]
 */
export const compareDesigns: (before: Analysis, after: Analysis) => Promise<exporters.Change[]> =
  exporters.compareDesigns;

/**
 * Whether a change may cost a disk, or cannot be applied. `topoform export` stops for one, as it does for an `outage`.
 *
 * @example
 * const { analysis } = editDesign(text, [{ op: "delete", path: ["nodes", "db"] }]);
 * const changes = await compareDesigns(analyse(text), analysis);
 * changes.filter(isHazard).map(({ name }) => name); // ["lab-db-01"]
 */
export const isHazard: (change: exporters.Change) => boolean = exporters.isHazard;

/**
 * A design's machines, networks and totals, as `topoform inventory --json` prints them.
 *
 * @example
 * inventory(analyse(text).topology).totals.cpus; // 6
 */
export const inventory: (topology: Topology) => exporters.Inventory = exporters.inventory;
