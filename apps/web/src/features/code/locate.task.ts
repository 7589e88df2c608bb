import { type Location, type Path, readDesign } from "@topoform/model";

/** The line and column of a place in a design. */
export default function locate(text: string, path: Path): Location {
  return readDesign(text).locate(path);
}
