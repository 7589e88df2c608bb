import { own } from "../../resolve/maps.ts";
import { positionOf } from "../../resolve/specs.ts";
import type { Disk, Machine } from "../../resolve/topology.ts";
import { eachMachine, eachNetwork } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { remove, safely, set, suggest } from "./fixes.ts";
import type { Finding } from "./rule.ts";

function* site(context: RuleContext): Generator<Finding> {
  const { design, topology, platform } = context;
  for (const { key, source } of topology.images) {
    if (source.url || source.existing || source.template) continue;
    const path = ["images", key];
    const cloning = context.platforms.filter(({ templateOf }) => templateOf);
    const other = cloning.find(({ templateOf }) => templateOf?.(own(design.images, key) ?? {}));
    const template = other ? `, and ${platform.title} cannot clone a ${other.title} template` : "";
    yield {
      path,
      message: `Image ${key} has neither a url nor existing: true${template}.`,
      unless: ["url", "existing", ...cloning.map(({ name }) => name)].map((setting) => [...path, setting]),
    };
  }
}

function bridges(context: RuleContext): Finding[] {
  return eachNetwork(context, (network, flag) => {
    const usual = context.platform.usualBridge;
    if (network.mode !== "bridge" || network.bridge !== null || !usual) return;
    const path = ["networks", network.key, "bridge"];
    flag(path, "runs over a bridge of the host, but does not say which.", {
      fixes: [suggest(`Use ${usual}`, set(path, usual))],
      unless: context.networkPlaces(network, "bridge"),
    });
  });
}

function firstMountedAt({ disks }: Machine, place: string): Disk | undefined {
  return disks.find(({ mount }) => mount === place);
}

function disks(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag, settings) => {
    for (const disk of machine.disks) {
      const position = positionOf(disk);
      const stated = settings.disks?.[position] ?? {};
      const { path } = disk;
      if (position > 0 && stated.id === undefined) {
        flag(
          [...path, "id"],
          `has no id on disk ${position + 1}. Every disk but the first needs one, so that reordering them erases none.`,
          {
            fixes: [safely(`Give it the id ${disk.id}`, set([...path, "id"], disk.id))],
            unless: [[...path, "id"]],
          },
        );
      }
      if (disk.mount !== null && firstMountedAt(machine, disk.mount) !== disk) {
        flag([...path, "mount"], `mounts two disks at ${disk.mount}.`, {
          fixes: [suggest(`Leave ${disk.id} unmounted`, remove([...path, "mount"]))],
        });
      }
      if (disk.size === null && disk.image === null && stated.image === undefined && !machine.adopted) {
        flag([...path, "size"], `has a disk, ${disk.id}, with neither a size nor an image.`, {
          fixes: [suggest("Make it 20 GiB", set([...path, "size"], "20 GiB"))],
          unless: [[...path, "size"], [...path, "image"], ...context.places(machine, "cluster")],
        });
      }
    }
  });
}

/** Settings that have no default, and that reading cannot ask for because only the rest of the design shows the need. */
export function missingSettings(context: RuleContext): Finding[] {
  return [...site(context), ...bridges(context), ...disks(context)];
}
