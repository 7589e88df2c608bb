import { imageId } from "../../resolve/images.ts";
import type { Disk, ImageSource, Machine } from "../../resolve/topology.ts";
import { clusterImage } from "../support/guests.ts";
import { byPlace, listed, namedDo, type Rule, type RuleContext, reassign, set, suggest } from "../support/index.ts";

function describe(context: RuleContext, { key, url, existing, name, template, release }: ImageSource): string {
  if (release) {
    const { version, extensions } = release;
    return `${context.typeOf(release).label} ${version}${extensions.length > 0 ? ` with ${listed(extensions)}` : ""}`;
  }
  return `image ${key} (${url ?? (template ? `template ${template.vmid}` : existing ? name : "no source")})`;
}

interface Kept {
  machine: Machine;
  disk: Disk;
  image: ImageSource;
  today: ImageSource | null;
}

function keptImages(context: RuleContext, machine: Machine): Kept[] {
  const { settings } = context.specOf(machine);
  return machine.disks.flatMap((disk, position) => {
    const { image } = disk;
    if (!image) return [];
    const named = context.images.get(settings.disks?.[position]?.image ?? "")?.source ?? null;
    const today = (position === 0 && clusterImage(context, machine)) || named;
    // A cluster's image is upgraded in place, so the release that a disk began with says nothing of today's.
    if (image.release && image.release.extensions.join() === today?.release?.extensions.join()) return [];
    return image.revision !== today?.revision || image.key !== today.key ? { machine, disk, image, today } : [];
  });
}

export const imageKept: Rule = {
  id: "image-kept",
  severity: "note",
  whenBuilding: true,
  explanation:
    "A disk was built from another image than the design now names. A new image reaches new machines only, so that an edit costs no disk. Raise `generation` to rebuild boot disks; for machines that were never applied, the other fix simply takes the new image.",
  *check(context) {
    const kept = context.topology.machines.flatMap((machine) => keptImages(context, machine));
    for (const [, hits] of byPlace(kept, ({ image, today }) => [imageId(image), today ? imageId(today) : ""])) {
      const [{ disk, image, today }] = hits;
      const machines = hits.map((hit) => hit.machine);
      const forget = byPlace(hits, ({ machine }) => [machine.id]).map(([, own]) =>
        reassign(context, own[0].machine, ({ disks }) => ({
          disks: disks.map((record) =>
            own.some((hit) => hit.disk.id === record.id) ? { ...record, images: [] } : record,
          ),
        })),
      );
      const rebuild = byPlace(machines, (machine) => context.ownPath(machine, "generation")).map(([path, [machine]]) =>
        set(path, machine.generation + 1),
      );
      const boots = hits.every((hit) => hit.disk === hit.machine.disks[0]);
      yield {
        path: today?.key === image.key ? [image.release ? "clusters" : "images", image.key] : disk.path,
        message: `${namedDo(machines, "keeps", "keep")} ${describe(context, image)}. Only new machines get ${today ? describe(context, today) : "a blank disk"}.`,
        machines,
        fixes: [
          { ...suggest("They are not applied yet: use the new image"), edits: forget },
          ...(boots ? [{ ...suggest("Rebuild the boot disks, erasing them"), edits: rebuild }] : []),
        ],
        unless: [disk.path, ["images", image.key]],
      };
    }
  },
};
