import { designReport, zip } from "@topoform/exporters";
import { analyse } from "@topoform/model";
import { buildScene } from "../canvas/scene/scene.ts";
import { caveatOf } from "./caveat.ts";
import { drawSvg, type Look } from "./svg.ts";

const DIAGRAM = "diagram.svg";

/** A zip of the report and its diagram: Git hosts and wikis show a picture beside a page, but not one inside it. */
export default function report(text: string, look: Look, folder: string, environment?: string): Uint8Array {
  const analysis = analyse(text, { environment });
  const { topology } = analysis;
  const files = [
    { path: "README.md", content: designReport(topology, DIAGRAM, caveatOf(analysis.problems, 100)) },
    { path: DIAGRAM, content: drawSvg(buildScene(analysis), topology.name, look, caveatOf(analysis.problems, 5)).svg },
  ];
  return zip(files, folder);
}
