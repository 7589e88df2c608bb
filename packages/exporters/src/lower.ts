import type { Problem, Topology } from "@topoform/model";
import { createGuests } from "./first-boot/guests.ts";
import { withIgnoredChanges } from "./ignored-changes.ts";
import { PLATFORM_EXPORTERS } from "./platforms/index.ts";
import { type Program, RootBuilder } from "./program/index.ts";

/** The program for a topology without errors, and the problems that only lowering can find. */
export async function lowerDesign(topology: Topology): Promise<{ program: Program; problems: Problem[] }> {
  const exporter = PLATFORM_EXPORTERS[topology.platform];
  const platform = await exporter.load();
  const root = new RootBuilder();
  platform.lower({ topology, root, guests: (site) => createGuests(topology, root, site) });
  const { problems } = root;
  const program = root.build(topology.name, topology.description, topology.release);
  return { program: withIgnoredChanges(program, topology, exporter.machineTypes, problems), problems };
}
