import { imageId, suppliedImage } from "../../resolve/images.ts";
import type { Disk, ImageSource, Machine } from "../../resolve/topology.ts";
import { byPlace } from "../support/causes.ts";
import { reassign, set, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { listed, namedDo } from "../support/words.ts";

function describe({ key, url, existing, name, template, talos }: ImageSource): string {
  if (talos) return `Talos ${talos.version}${talos.extensions.length > 0 ? ` with ${listed(talos.extensions)}` : ""}`;
  return `image ${key} (${url ?? (template ? `template ${template.vmid}` : existing ? name : "no source")})`;
}

interface Kept {
  machine: Machine;
  disk: Disk;
  image: ImageSource;
  today: ImageSource | null;
}

function keptImages(scene: Scene): Kept[] {
  const kept: Kept[] = [];
  for (const { machines, settings } of scene.kinds) {
    const supplied = suppliedImage(scene.topology, scene.clusters.get(settings.cluster ?? ""), settings.agent);
    for (const machine of machines) {
      for (let position = 0; position < machine.disks.length; position++) {
        const disk = machine.disks[position];
        if (!disk?.image) continue;
        const { image } = disk;
        const named = scene.images.get(settings.disks?.[position]?.image ?? "")?.source ?? null;
        const today = (position === 0 && supplied) || named;
        // Talos is upgraded in place, so the release that a disk began with says nothing of today's.
        if (image.talos && image.talos.extensions.join() === today?.talos?.extensions.join()) continue;
        if (image.revision !== today?.revision || image.key !== today.key) kept.push({ machine, disk, image, today });
      }
    }
  }
  return kept;
}

export const imageKept: Rule = {
  id: "image-kept",
  severity: "note",
  explanation:
    "A disk was built from another image than the design now names. A new image reaches new machines only, so that an edit costs no disk. Raise `generation` to rebuild boot disks; for machines that were never applied, the other fix simply takes the new image.",
  *check(scene) {
    const kept = keptImages(scene);
    for (const [, hits] of byPlace(kept, ({ image, today }) => [imageId(image), today ? imageId(today) : ""])) {
      const [{ disk, image, today }] = hits;
      const machines = hits.map((hit) => hit.machine);
      const forget = byPlace(hits, ({ machine }) => [machine.id]).map(([, own]) =>
        reassign(scene, own[0].machine, ({ disks }) => ({
          disks: disks.map((record) =>
            own.some((hit) => hit.disk.id === record.id) ? { ...record, images: [] } : record,
          ),
        })),
      );
      const rebuild = byPlace(machines, (machine) => scene.ownPath(machine, "generation")).map(([path, [machine]]) =>
        set(path, machine.generation + 1),
      );
      const boots = hits.every((hit) => hit.disk === hit.machine.disks[0]);
      yield {
        path: today?.key === image.key ? [image.talos ? "clusters" : "images", image.key] : disk.path,
        message: `${namedDo(machines, "keeps", "keep")} ${describe(image)}. Only new machines get ${today ? describe(today) : "a blank disk"}.`,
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
