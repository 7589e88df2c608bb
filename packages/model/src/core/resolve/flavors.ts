import type { Design, MachineDesign } from "../design/design.ts";
import { GiB } from "../values.ts";
import type { MachineRecord } from "./assigned/record.ts";
import { own } from "./maps.ts";
import { DEFAULT_CPUS, DEFAULT_MEMORY } from "./platform-defaults.ts";

export interface Flavor {
  name: string;
  cpus: number | null;
  memory: number | null;
  disk: number | null;
}

/** A machine's size, and on OpenStack the flavor that gives it. */
export interface Sizing {
  cpus: number | null;
  memory: number | null;
  flavor: Flavor | null;
  chosenFor: { cpus: number; memory: number } | null;
}

const SCS_NAME = /^SCS-(\d+)[LVTC]i?-(\d+(?:\.\d+)?)u?o?(-(?:\d+x)?(\d+)?[nhsp]?)?(?:_.*)?$/;

/** What the design's table, or else a Sovereign Cloud Stack name, says of a flavor. */
export function describeFlavor(design: Design, name: string): Flavor {
  const listed = own(design.openstack?.flavors, name);
  const scs = SCS_NAME.exec(name);
  const scsDisk = scs?.[3] === undefined ? 0 : scs[4] === undefined ? null : Number(scs[4]) * GiB;
  return {
    name,
    cpus: listed?.cpus ?? (scs && Number(scs[1])),
    memory: listed?.memory ?? (scs && Number(scs[2]) * GiB),
    disk: listed?.disk ?? (scs && scsDisk),
  };
}

/** Whether a flavor is known to be at least so large. */
export function fits(flavor: Flavor, size: { cpus: number; memory: number }): boolean {
  return (flavor.cpus ?? 0) >= size.cpus && (flavor.memory ?? 0) >= size.memory;
}

/** The flavors that the design lists, smallest first. */
export function listedFlavors(design: Design): Flavor[] {
  return Object.keys(design.openstack?.flavors ?? {})
    .map((name) => describeFlavor(design, name))
    .sort(
      (a, b) =>
        (a.memory ?? 0) - (b.memory ?? 0) ||
        (a.cpus ?? 0) - (b.cpus ?? 0) ||
        (a.disk ?? 0) - (b.disk ?? 0) ||
        (a.name < b.name ? -1 : 1),
    );
}

/** A function that sizes machines. A chosen flavor stays for as long as the same size is asked of it. */
export function sizer(design: Design): (settings: MachineDesign, record: MachineRecord | undefined) => Sizing {
  const listed = listedFlavors(design);
  const known = new Map(listed.map((flavor) => [flavor.name, flavor]));
  let last: Sizing = { cpus: null, memory: null, flavor: null, chosenFor: null };
  return (settings, record) => {
    const cpus = settings.cpus ?? DEFAULT_CPUS;
    const memory = settings.memory ?? DEFAULT_MEMORY;
    if (design.platform !== "openstack") {
      if (last.cpus !== cpus || last.memory !== memory) last = { cpus, memory, flavor: null, chosenFor: null };
      return last;
    }

    const name = settings.openstack?.flavor;
    if (name) {
      const flavor = known.get(name) ?? describeFlavor(design, name);
      known.set(name, flavor);
      return {
        cpus: flavor.cpus ?? settings.cpus ?? null,
        memory: flavor.memory ?? settings.memory ?? null,
        flavor,
        chosenFor: null,
      };
    }
    const chosenFor = { cpus, memory };
    const before = record?.flavor?.cpus === cpus && record.flavor.memory === memory ? record.flavor.name : undefined;
    const fitting = listed.filter((flavor) => fits(flavor, chosenFor));
    const flavor = fitting.find((candidate) => candidate.name === before) ?? fitting[0] ?? null;
    return { cpus: flavor?.cpus ?? cpus, memory: flavor?.memory ?? memory, flavor, chosenFor };
  };
}
