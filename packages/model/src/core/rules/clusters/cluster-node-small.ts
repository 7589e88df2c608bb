import { formatSize } from "../../design/size.ts";
import { GiB } from "../../values.ts";
import { eachMember } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import { nameFlavor } from "../support/flavor-fixes.ts";
import type { Rule } from "../support/rule.ts";
import { amount, counted, listed } from "../support/words.ts";

// RKE2 asks for 4 GB, which a 3.75 GiB flavor meets. It names no disk size, but with its images it overfills
// the 3 GiB or so of a cloud image.
const RKE2 = { cpus: 2, memory: 3.75 * GiB, enough: 4 * GiB, disk: 10 * GiB };
const MINIMUM = {
  rke2: { "control-plane": RKE2, worker: RKE2 },
  talos: {
    "control-plane": { cpus: 2, memory: 2 * GiB, enough: 2 * GiB, disk: 10 * GiB },
    worker: { cpus: 1, memory: GiB, enough: GiB, disk: 10 * GiB },
  },
};

export const clusterNodeSmall: Rule = {
  id: "cluster-node-small",
  severity: "error",
  explanation:
    "A member is below its distribution's minimum. RKE2 needs 2 vCPUs and 4 GB. Talos needs 2 vCPUs and 2 GiB on a control plane, and 1 and 1 GiB on a worker. Both need a 10 GiB boot disk, which a plain copy of a cloud image is not.",
  check: (scene) =>
    eachMember(scene, (machine, flag, settings) => {
      const cluster = machine.cluster && scene.clusters.get(machine.cluster.key);
      if (!cluster || !machine.cluster) return;
      const least = MINIMUM[cluster.type][machine.cluster.role];
      const [boot] = machine.disks;
      const unsized =
        scene.platform === "openstack"
          ? (machine.openstack.flavorDisk ?? Infinity)
          : (scene.images.get(boot?.image?.key ?? "")?.size ?? 0);
      // An RKE2 member without a disk has a problem of its own.
      const disk = boot ? (boot.size ?? unsized) : cluster.type === "rke2" ? Infinity : 0;
      const shortfalls = [
        (machine.cpus ?? Infinity) < least.cpus && {
          key: "cpus",
          has: counted(machine.cpus ?? 0, "vCPU"),
          needs: counted(least.cpus, "vCPU"),
          edit: set(scene.ownPath(machine, "cpus"), least.cpus),
        },
        (machine.memory ?? Infinity) < least.memory && {
          key: "memory",
          has: `${amount(machine.memory ?? 0)} of memory`,
          needs: amount(least.enough),
          edit: set(scene.ownPath(machine, "memory"), formatSize(least.enough)),
        },
        disk < least.disk && {
          key: "disks",
          has: disk > 0 ? `a ${amount(disk)} boot disk` : "no boot disk with a size",
          needs: `a ${amount(least.disk)} boot disk`,
          edit: boot
            ? set(scene.ownPath(machine, "disks", 0, "size"), "20 GiB")
            : set(scene.ownPath(machine, "disks"), [{ size: "20 GiB" }]),
        },
      ].filter((shortfall) => shortfall !== false);
      const [first] = shortfalls;
      if (!first) return;
      const flavored = scene.platform === "openstack" && first.key !== "disks";
      const size = {
        cpus: Math.max(least.cpus, settings.cpus ?? 0),
        memory: Math.max(least.enough, settings.memory ?? 0),
      };
      const role = `${cluster.type === "rke2" ? "an RKE2" : "a Talos"} ${machine.cluster.role.replace("-", " ")}`;
      const diskEdits = shortfalls.filter(({ key }) => key === "disks").map(({ edit }) => edit);
      flag(
        flavored && settings.openstack?.flavor
          ? scene.pathOf(machine, "openstack", "flavor")
          : scene.pathOf(machine, first.key),
        `has ${listed(shortfalls.map(({ has }) => has))}; ${role} needs ${listed(shortfalls.map(({ needs }) => needs))}.`,
        {
          // It was exported like this before, and may well be running.
          severity: cluster.type === "rke2" && first.key === "disks" && machine.defaults < 2 ? "warning" : "error",
          fixes: flavored
            ? nameFlavor(scene, machine, size).map((fix) => ({ ...fix, edits: [...fix.edits, ...diskEdits] }))
            : [suggest("Give it enough", ...shortfalls.map(({ edit }) => edit))],
          unless: [["clusters", cluster.key, "type"], ...scene.places(machine, ...shortfalls.map(({ key }) => key))],
        },
      );
    }),
};
