import { type Disk, GiB, type Machine, type Path, type Severity, type Topology } from "@topoform/model";
import { reportOnce } from "../program/problems.ts";
import type { Lowering } from "./platform.ts";

/** Reports what a platform cannot do, once however many machines meet it. */
export function unsupported(
  { root }: Pick<Lowering, "root">,
  path: Path,
  message: string,
  severity: Severity = "error",
): void {
  reportOnce(root.problems, { rule: "platform-unsupported", severity, path, message });
}

/** A disk's size in GiB, for platforms that must be told it even for a plain copy of an image. */
export function wholeGib(lowering: Lowering, machine: Machine, disk: Disk): number {
  const size = disk.size ?? lowering.topology.images.find((image) => image.key === disk.image?.key)?.size ?? null;
  if (size !== null) return Math.ceil(size / GiB);
  const message = `Disk ${disk.id} of ${machine.node} needs a size on this platform: state its own, or its image's.`;
  unsupported(lowering, disk.path, message);
  return 0;
}

/** The boot disk, then the others in the order that they keep for life, so that reordering the file moves none. */
export function disksInOrder({ disks }: Machine): Disk[] {
  return [...disks.slice(0, 1), ...disks.slice(1).sort((a, b) => a.number - b.number)];
}

/** The compression that a URL's ending shows. */
export function compressionOf(url: string | null): string | null {
  return /\.(gz|bz2|xz|zst)(?:[?#].*)?$/.exec(url ?? "")?.[1] ?? null;
}

/** False for a path on the machine that applies. A cluster's image has no URL in the design, and is always remote. */
export function isRemote(url: string | null): boolean {
  return url === null || /^https?:\/\//i.test(url);
}

/** Refuses the `extra` of things for which the platform has no resource. */
export function refuseExtras<Section extends "hosts" | "pools" | "images" | "networks" | "firewalls">(
  lowering: Lowering,
  section: Section,
  lacksResource: (item: Topology[Section][number]) => unknown = () => true,
): void {
  for (const { key } of lowering.topology[section].filter((item) => item.extra && lacksResource(item))) {
    const message = `The export has no resource for ${section}.${key}, so its extra has nowhere to go.`;
    unsupported(lowering, [section, key, lowering.topology.platform, "extra"], message);
  }
}
