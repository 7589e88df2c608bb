import { isFileTree } from "../../resolve/archives.ts";
import { sum } from "../../resolve/maps.ts";
import { amount, counted, listed, named, type Rule } from "../support/index.ts";

export const unchecked: Rule = {
  id: "unchecked",
  severity: "note",
  explanation:
    "Something could not be checked, because the design does not give the size of a host, an image, a flavor or an adopted machine.",
  *check(context) {
    const unsized = context.hostUse.filter(
      ({ machines, cpus, memory }) => machines.length > 0 && (cpus.total === null || memory.total === null),
    );
    const [host] = unsized;
    if (host) {
      const implicit = context.hosts.get(host.key)?.implicit;
      const lacking = listed(
        [host.cpus.total === null ? "cpus" : [], host.memory.total === null ? "memory" : []].flat(),
      );
      const need = `${counted(
        sum(unsized, ({ cpus }) => cpus.used),
        "vCPU",
      )} and ${amount(sum(unsized, ({ memory }) => memory.used))}`;
      yield {
        path: implicit ? ["hosts"] : ["hosts", host.key],
        message: `The machines need ${need}. Whether that fits is not checked: ${implicit ? "the design has no hosts" : `state the ${lacking} of ${listed(unsized.map(({ key }) => key))}`}.`,
        unless: [["hosts"]],
      };
    }
    const unknown = context.topology.machines.filter(
      ({ adopted, cpus, memory }) => adopted && (cpus === null || memory === null),
    );
    if (unknown[0]) {
      yield {
        path: ["nodes", unknown[0].node],
        message: `The size of ${named(unknown)} is not known, so no total or check counts it.`,
        machines: unknown,
      };
    }
    const images = new Set<string>();
    for (const { size, image } of context.topology.machines.flatMap(({ disks }) => disks)) {
      if (size !== null && image && !image.release && context.images.get(image.key)?.size === null)
        if (!isFileTree(image)) images.add(image.key);
    }
    for (const key of images) {
      const path = ["images", key];
      yield {
        path,
        message: `Image ${key} has no size, so whether it fits its disks is not checked.`,
        unless: [[...path, "size"]],
      };
    }
  },
};
