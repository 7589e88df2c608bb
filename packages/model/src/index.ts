// `topoform/model`: what programs outside this repository may rely on. In the examples, `text` is the design that
// `topoform init` writes. testing/public-api.test.ts runs them.
import * as model from "./internal.ts";

export type {
  AnalyseOptions,
  Analysis,
  Design,
  Edit,
  Fix,
  Machine,
  Path,
  Platform,
  Problem,
  Topology,
} from "./internal.ts";
export { EditError, LinkError } from "./internal.ts";

/**
 * Reads a design, allocates its names and addresses, and checks it. It never throws: faults are `problems`.
 *
 * @example
 * const { topology, problems } = analyse(text);
 * topology.machines.map(({ name }) => name); // ["lab-web-01", "lab-web-02", "lab-db-01"]
 * problems.some(({ severity }) => severity === "error"); // false
 */
export const analyse: (text: string, options?: model.AnalyseOptions) => model.Analysis = model.analyse;

/**
 * Edits a design's text, and keeps its comments and layout. No machine's name or address changes as a side effect.
 *
 * @throws EditError if an edit cannot be made.
 * @example
 * const { analysis } = editDesign(text, [{ op: "set", path: ["nodes", "web", "count"], value: 5 }]);
 * analysis.topology.machines.length; // 6
 */
export const editDesign: (text: string, edits: readonly model.Edit[]) => { text: string; analysis: model.Analysis } =
  model.editDesign;

/**
 * Records every chosen address, host and id under `assigned`, as `topoform lock` does.
 *
 * @example
 * Object.keys(analyse(lock(text)).design.assigned.machines); // ["db.1", "web.1", "web.2"]
 */
export const lock: (text: string, options?: model.AnalyseOptions) => string = model.lock;

/**
 * Writes a new design file from plain data. Sizes are written as in a file: `"16 GiB"`.
 *
 * @example
 * const written = writeDesign({ topoform: 1, name: "ci", platform: "libvirt", nodes: { runner: { count: 4 } } });
 * analyse(written).topology.machines.length; // 4
 */
export const writeDesign: (design: model.JsonObject) => string = model.writeDesign;

/**
 * Packs a design as the part of a share link that follows its `#`.
 *
 * @throws LinkError if the design is too large, or holds a private key.
 * @example
 * const link = `https://topoform.example.org/#${encodeLink(text)}`;
 * decodeLink(link) === text; // true
 */
export const encodeLink: (text: string) => string = model.encodeLink;

/**
 * Unpacks the design in a share link, or in the part after its `#`.
 *
 * @throws LinkError if it is no link, was cut short, or comes from a newer Topoform.
 * @example
 * analyse(decodeLink(encodeLink(text))).topology.name; // "lab"
 */
export const decodeLink: (link: string) => string = model.decodeLink;
