import { valueAt } from "../../design/json.ts";
import { formatSize } from "../../design/size.ts";
import { amount, counted, eachMember, listed, type Rule, set, suggest } from "../support/index.ts";

export const clusterNodeSmall: Rule = {
  id: "cluster-node-small",
  severity: "error",
  explanation:
    "A member is below its distribution's minimum of vCPUs, memory or boot disk. A plain copy of a cloud image is too small a disk.",
  check: (context) =>
    eachMember(context, (machine, cluster, flag, settings) => {
      const type = context.typeOf(cluster);
      const { name: platform, flavors } = context.platform;
      const role = machine.cluster?.role ?? "worker";
      const least = type.minimum[role];
      const [boot] = machine.disks;
      const unsized = flavors
        ? (flavors.bootDisk(machine) ?? Infinity)
        : (context.images.get(boot?.image?.key ?? "")?.size ?? 0);
      // A member that needs an image of the design's, and has no disk, has a problem of its own.
      const disk = boot ? (boot.size ?? unsized) : type.imageExtensions ? 0 : Infinity;
      const shortfalls = [
        (machine.cpus ?? Infinity) < least.cpus && {
          key: "cpus",
          has: counted(machine.cpus ?? 0, "vCPU"),
          needs: counted(least.cpus, "vCPU"),
          edit: set(context.ownPath(machine, "cpus"), least.cpus),
        },
        (machine.memory ?? Infinity) < least.memory && {
          key: "memory",
          has: `${amount(machine.memory ?? 0)} of memory`,
          needs: amount(least.enough),
          edit: set(context.ownPath(machine, "memory"), formatSize(least.enough)),
        },
        disk < least.disk && {
          key: "disks",
          has: disk > 0 ? `a ${amount(disk)} boot disk` : "no boot disk with a size",
          needs: `a ${amount(least.disk)} boot disk`,
          edit: boot
            ? set(context.ownPath(machine, "disks", 0, "size"), "20 GiB")
            : set(context.ownPath(machine, "disks"), [{ size: "20 GiB" }]),
        },
      ].filter((shortfall) => shortfall !== false);
      const [first] = shortfalls;
      if (!first) return;
      const flavored = flavors && first.key !== "disks";
      const size = {
        cpus: Math.max(least.cpus, settings.cpus ?? 0),
        memory: Math.max(least.enough, settings.memory ?? 0),
      };
      const diskEdits = shortfalls.filter(({ key }) => key === "disks").map(({ edit }) => edit);
      flag(
        flavored && valueAt(settings, [platform, flavors.key])
          ? context.pathOf(machine, platform, flavors.key)
          : context.pathOf(machine, first.key),
        `has ${listed(shortfalls.map(({ has }) => has))}; ${type.article} ${type.label} ${role.replace("-", " ")} needs ${listed(shortfalls.map(({ needs }) => needs))}.`,
        {
          // It was exported like this before, and may well be running.
          severity: !type.imageExtensions && first.key === "disks" && machine.defaults < 2 ? "warning" : "error",
          fixes: flavored
            ? flavors
                .fixes(context.design, context.specOf(machine), size)
                .map((fix) => ({ ...fix, edits: [...fix.edits, ...diskEdits] }))
            : [suggest("Give it enough", ...shortfalls.map(({ edit }) => edit))],
          unless: [["clusters", cluster.key, "type"], ...context.places(machine, ...shortfalls.map(({ key }) => key))],
        },
      );
    }),
};
