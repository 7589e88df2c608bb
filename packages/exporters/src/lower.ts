import type { Problem, Topology } from "@topoform/model";
import { createGuests } from "./first-boot/guests.ts";
import { PLATFORM_EXPORTERS } from "./platforms/index.ts";
import { type Program, RootBuilder } from "./program/index.ts";

/** The program for a topology without errors, and the problems that only lowering can find. */
export async function lowerDesign(topology: Topology): Promise<{ program: Program; problems: Problem[] }> {
  const platform = await PLATFORM_EXPORTERS[topology.platform].load();
  const root = new RootBuilder();
  platform.lower({ topology, root, guests: (site) => createGuests(topology, root, site) });
  return { program: root.build(topology.name, topology.description, topology.release), problems: root.problems };
}
