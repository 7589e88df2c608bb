/** The port that `serve` tries first. A browser keeps its library of designs by origin, so it should not vary. */
export const USUAL_PORT = 7676;
