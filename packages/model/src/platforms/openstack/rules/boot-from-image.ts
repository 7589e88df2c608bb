import { positionOf } from "../../../core/resolve/specs.ts";
import { amount, eachMachine, type RuleExtension, refuse } from "../../../core/rules/support/index.ts";

export const bootFromImage: RuleExtension = {
  extends: "platform-unsupported",
  explanation:
    "Only a boot disk can have `volume: false`. It then needs a flavor with a large enough disk, and takes no setting of a volume.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      const { flavor, flavorDisk } = machine.openstack;
      for (const disk of machine.adopted ? [] : machine.disks.filter(({ openstack }) => !openstack.volume)) {
        const { id, path, size, image, openstack } = disk;
        const volume = [...path, "openstack", "volume"];
        if (disk !== machine.disks[0]) {
          refuse(flag, volume, `has volume: false on disk ${id}, but only a boot disk can do without one.`);
          continue;
        }
        const needed = size ?? context.images.get(image?.key ?? "")?.size ?? 0;
        if (flavorDisk === 0) refuse(flag, volume, `boots without a volume, but its flavor ${flavor} has no disk.`);
        else if (flavorDisk !== null && flavorDisk < needed)
          refuse(
            flag,
            volume,
            `boots without a volume and needs ${amount(needed)}, but its flavor ${flavor} has a disk of ${amount(flavorDisk)}.`,
          );
        const ofVolumes = {
          pool: settings.disks?.[positionOf(disk)]?.pool,
          "openstack.keep": openstack.keep,
          "openstack.zone": openstack.zone,
          "openstack.extra": disk.extra,
        };
        for (const [setting, value] of Object.entries(ofVolumes))
          if (value)
            refuse(
              flag,
              [...path, ...setting.split(".")],
              `boots without a volume, so disk ${id} takes no ${setting}.`,
            );
      }
    }),
};
