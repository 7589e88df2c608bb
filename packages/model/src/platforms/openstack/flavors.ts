import type { Design, MachineDesign } from "../../core/design/design.ts";
import type { MachineRecord } from "../../core/resolve/assigned/record.ts";
import { DEFAULT_CPUS, DEFAULT_MEMORY } from "../../core/resolve/defaults.ts";
import { own } from "../../core/resolve/maps.ts";
import { GiB } from "../../core/values.ts";

interface Flavor {
  name: string;
  cpus: number | null;
  memory: number | null;
  disk: number | null;
}

/** A machine's size, and the flavor that gives it. */
interface Sizing {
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

/** Whether a machine boots from its flavor's own disk, and not from a volume. */
export function bootsFromImage({ disks }: MachineDesign): boolean {
  return disks?.[0]?.openstack?.volume === false;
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
  return (settings, record) => {
    const cpus = settings.cpus ?? DEFAULT_CPUS;
    const memory = settings.memory ?? DEFAULT_MEMORY;
    const name = settings.openstack?.flavor;
    if (name) {
      const flavor = describeFlavor(design, name);
      return {
        cpus: flavor.cpus ?? settings.cpus ?? null,
        memory: flavor.memory ?? settings.memory ?? null,
        flavor,
        chosenFor: null,
      };
    }
    const chosenFor = { cpus, memory };
    const before = record?.flavor?.cpus === cpus && record.flavor.memory === memory ? record.flavor.name : undefined;
    const disk = bootsFromImage(settings) ? (settings.disks?.[0]?.size ?? 1) : 0;
    const fitting = listed.filter((flavor) => fits(flavor, chosenFor) && (flavor.disk ?? Infinity) >= disk);
    const flavor = fitting.find((candidate) => candidate.name === before) ?? fitting[0] ?? null;
    return { cpus: flavor?.cpus ?? cpus, memory: flavor?.memory ?? memory, flavor, chosenFor };
  };
}
