import type { NodeDesign } from "../../../design/design.ts";
import type { Edit } from "../../../edits/edit.ts";
import type { Path } from "../../../values.ts";
import { eachKind } from "../../support/causes.ts";
import { remove, set, suggest } from "../../support/fixes.ts";
import type { Finding } from "../../support/rule.ts";
import type { Scene } from "../../support/scene.ts";
import { listed, named } from "../../support/words.ts";

/** Every firewall goes in one problem, since libvirt's lack of them is the one cause. */
function* firewalls(scene: Scene): Generator<Finding> {
  const keys = scene.topology.firewalls.map(({ key }) => key);
  if (keys[0] === undefined) return;
  const machines = scene.topology.machines.filter(({ interfaces }) =>
    interfaces.some((nic) => nic.firewalls.length > 0),
  );
  const edits: Edit[] = [];
  const strip = (settings: NodeDesign | undefined, ...path: Path): void => {
    if (settings?.firewalls) edits.push(remove([...path, "firewalls"]));
    settings?.interfaces?.forEach((nic, position) => {
      if (nic.firewalls) edits.push(remove([...path, "interfaces", position, "firewalls"]));
    });
    for (const [index, override] of Object.entries(settings?.machines ?? {}))
      strip(override, ...path, "machines", index);
  };
  strip(scene.design.defaults?.node, "defaults", "node");
  for (const [key, node] of Object.entries(scene.design.nodes ?? {})) strip(node, "nodes", key);
  yield {
    path: ["firewalls", keys[0]],
    severity: machines.length > 0 ? "error" : "warning",
    message: `libvirt has no firewalls, so ${listed(keys)} would ${machines.length > 0 ? `not protect ${named(machines)}` : "do nothing"}.`,
    machines,
    fixes: [{ ...suggest("Remove the firewalls"), edits: [...edits, remove(["firewalls"])] }],
  };
}

function* images({ topology }: Scene): Generator<Finding> {
  for (const { key, source } of topology.images) {
    const ending = /\.(gz|bz2|xz|zst|zip)(?:[?#].*)?$/.exec(source.url ?? "")?.[1];
    if (ending)
      yield {
        path: ["images", key, "url"],
        message: `Image ${key} is a .${ending} file, and libvirt cannot unpack one. Unpack it, and give its path.`,
      };
  }
}

function machines(scene: Scene): Finding[] {
  return eachKind(scene, (machine, flag) => {
    const { type, cpu, cpuFeatures } = machine.libvirt;
    machine.devices.forEach(({ mapping }, position) => {
      if (mapping === null) return;
      const path = [...scene.pathOf(machine, "devices"), position];
      flag(path, `has the device mapping ${mapping}, which only Proxmox knows. Give its pci address.`, {
        fixes: [suggest("Remove the device", remove(path))],
      });
    });
    if (type === "qemu" && cpu === "host-passthrough") {
      const path = scene.pathOf(machine, "libvirt", "cpu");
      flag(path, "is emulated (type: qemu), and cannot start with a host-passthrough CPU.", {
        fixes: [suggest("Use the CPU mode maximum", set(scene.ownPath(machine, "libvirt", "cpu"), "maximum"))],
      });
    } else if (cpu === "host-model" && Object.keys(cpuFeatures).length > 0) {
      const path = scene.pathOf(machine, "libvirt", "cpu");
      const mode = type === "qemu" ? "maximum" : "host-passthrough";
      flag(path, "has cpu_features on a host-model CPU, which fails every apply: libvirt adds features of its own.", {
        fixes: [suggest(`Use ${mode}`, set(path, mode))],
      });
    }
  });
}

/** What libvirt cannot do. */
export function unsupportedOnLibvirt(scene: Scene): Finding[] {
  return [...firewalls(scene), ...images(scene), ...machines(scene)];
}
