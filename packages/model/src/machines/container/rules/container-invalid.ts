import { freeKey } from "../../../core/design/keys.ts";
import { isFileTree } from "../../../core/resolve/archives.ts";
import type { Machine } from "../../../core/resolve/topology.ts";
import type { Flag, Rule, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { amount, eachMachine, refuse, remove, roundUp, set, suggest } from "../../../core/rules/support/index.ts";
import { MiB } from "../../../core/values.ts";
import { PLAIN_PATH } from "../keys.ts";
import { USUAL_CONTAINER_IMAGE } from "../templates.ts";
import type { Container } from "../topology.ts";

function checkRoot(context: RuleContext, machine: Machine, flag: Flag): void {
  const [root] = machine.disks;
  if (root?.image && isFileTree(root.image)) return;
  const path = context.ownPath(machine, "disks");
  const isInherited = root === undefined || root.path[0] === "defaults";
  const use = (key: string) =>
    isInherited ? set(path, [{ size: "8 GiB", image: key }]) : set([...root.path, "image"], key);
  const own = context.topology.images.filter(({ source }) => isFileTree(source)).slice(0, 3);
  const { url, label } = USUAL_CONTAINER_IMAGE;
  const key = freeKey(USUAL_CONTAINER_IMAGE.key, (taken) => context.images.has(taken));
  const says = root?.image
    ? `is a container, and ${root.image.key} is no container template: that is a .tar.zst, .tar.xz or .tar.gz.`
    : "is a container, and needs a template as the image of its first disk.";
  flag(isInherited ? path : [...root.path, "image"], says, {
    fixes:
      own.length > 0
        ? own.map((image) => suggest(`Start from ${image.key}`, use(image.key)))
        : [suggest(`Start from ${label}`, set(["images", key], { url }), use(key))],
    unless: context.places(machine, "disks"),
  });
}

function checkMounts(context: RuleContext, machine: Machine, { bindMounts }: Container, flag: Flag): void {
  for (const { id, mount, image, path } of machine.disks.slice(1)) {
    if (image) refuse(flag, [...path, "image"], `is a container, whose disk ${id} can only start empty.`);
    if (mount !== null && PLAIN_PATH.test(mount)) continue;
    flag([...path, "mount"], `is a container, so disk ${id} needs a mount: a path without commas or equals signs.`, {
      fixes: [suggest(`Mount it at /srv/${id}`, set([...path, "mount"], `/srv/${id}`))],
      unless: [[...path, "mount"]],
    });
  }
  const taken = new Set(machine.disks.map(({ mount }) => mount));
  for (const [position, { mount }] of bindMounts.entries()) {
    const path = [...context.pathOf(machine, "container", "bind_mounts"), position];
    if (taken.has(mount))
      flag(path, `mounts two things at ${mount}.`, { fixes: [suggest("Remove the bind mount", remove(path))] });
    taken.add(mount);
  }
}

export const containerInvalid: Rule = {
  id: "container-invalid",
  severity: "error",
  whenBuilding: true,
  on: ({ hasContainers }) => hasContainers === true,
  explanation:
    "A container's first disk starts from a container template, which is a packed root file system. Each further disk starts empty and needs a `mount`, and no two things share a mount. Swap is a whole number of MiB.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const { container } = machine;
      if (!container) return;
      checkRoot(context, machine, flag);
      checkMounts(context, machine, container, flag);
      if (container.swap % MiB === 0) return;
      const path = context.pathOf(machine, "container", "swap");
      flag(path, `has ${amount(container.swap)} of swap, which is not a whole number of MiB.`, {
        fixes: [roundUp(path, container.swap, MiB)],
      });
    }),
};

export const containersUnsupported: RuleExtension = {
  extends: "platform-unsupported",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const { hasContainers, title } = context.platform;
      if (machine.container && !hasContainers)
        flag(context.pathOf(machine, "kind"), `is a container, and ${title} runs only virtual machines here.`);
    }),
};
