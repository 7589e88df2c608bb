/** A file with its path in the folder or zip that it came from. */
export interface Placed<T> {
  path: string;
  file: T;
}

const DESIGN = /(^|\/)([^/.][^/]*\.)?topoform\.(ya?ml|json)$/i;
const EXPORTED = /(^|\/)topoform\.yaml$/;
const BASELINE = /(^|\/)\.topoform\/design\.yaml$/;
const STATE = /(^|\/)terraform\.tfstate$/;

/** Whether a path lies where neither a design nor a configuration does. A folder's path ends in a slash. */
export function isSkipped(path: string): boolean {
  return /(^|\/)(\.git|node_modules|__MACOSX|\.terraform\/(?!modules\/)[^/]+)\//.test(path);
}

export function holdsExport(paths: string[]): boolean {
  return paths.some((path) => isWanted(path) && EXPORTED.test(path));
}

/** Whether a folder's or zip's file may be a design, its baseline or its state. */
export function isWanted(path: string): boolean {
  return (
    BASELINE.test(path) ||
    STATE.test(path) ||
    (DESIGN.test(path) && !/(^|\/)(\.topoform|\.terraform|node_modules)\//.test(path))
  );
}

/** Finds the design nearest the top of an exported folder, the design that was last exported there, and the state. */
export function findDesignIn<T>(files: Placed<T>[]): { design: T; baseline: T | undefined; state: T | undefined } {
  const depth = (path: string) => path.split("/").length;
  const designs = files
    .filter(({ path }) => isWanted(path) && DESIGN.test(path))
    .sort((a, b) => depth(a.path) - depth(b.path));
  const nearest = designs.filter(({ path }) => depth(path) === depth(designs[0]?.path ?? ""));
  const exported = nearest.filter(({ path }) => EXPORTED.test(path));
  const [chosen, ...others] = exported.length === 1 ? exported : nearest;
  if (!chosen) throw new Error("There is no topoform.yaml in it, and no .tf file.");
  if (others.length > 0) {
    const names = nearest.slice(0, 5).map(({ path }) => path);
    throw new Error(`It holds ${nearest.length} designs (${names.join(", ")}). Open one of them.`);
  }
  const folder = chosen.path.slice(0, chosen.path.lastIndexOf("/") + 1);
  const baseline = files.find(({ path }) => BASELINE.test(path) && path.startsWith(`${folder}.topoform/`));
  const state = files.find(({ path }) => path === `${folder}terraform.tfstate`);
  return { design: chosen.file, baseline: baseline?.file, state: state?.file };
}
