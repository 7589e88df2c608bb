import type { Design } from "../design/design.ts";
import type { Topology } from "../resolve/topology.ts";

export class Scene {
  readonly design: Design;
  readonly topology: Topology;
  constructor(design: Design, topology: Topology) {
    this.design = design;
    this.topology = topology;
  }
}
