import { analyse } from "@topoform/model";
import { buildScene } from "../canvas/scene/scene.ts";
import { caveatOf } from "./caveat.ts";
import { drawSvg, type Look, type Picture } from "./svg.ts";

/** A design's drawing, as the canvas arranges it. */
export default function picture(text: string, look: Look, environment?: string): Picture {
  const analysis = analyse(text, { environment });
  return drawSvg(buildScene(analysis), analysis.topology.name, look, caveatOf(analysis.problems, 5));
}
