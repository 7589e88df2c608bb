import type { NodeDesign } from "../../../core/design/design.ts";
import type { Edit } from "../../../core/edits/edit.ts";
import { isFileTree } from "../../../core/resolve/archives.ts";
import type { Finding, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachMachine, listed, named, remove, set, suggest } from "../../../core/rules/support/index.ts";
import type { Path } from "../../../core/values.ts";

/** Every firewall goes in one problem, since libvirt's lack of them is the one cause. */
function* firewalls(context: RuleContext): Generator<Finding> {
  const keys = context.topology.firewalls.map(({ key }) => key);
  if (keys[0] === undefined) return;
  const machines = context.topology.machines.filter(({ interfaces }) =>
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
  strip(context.design.defaults?.node, "defaults", "node");
  for (const [key, node] of Object.entries(context.design.nodes ?? {})) strip(node, "nodes", key);
  yield {
    path: ["firewalls", keys[0]],
    severity: machines.length > 0 ? "error" : "warning",
    message: `libvirt has no firewalls, so ${listed(keys)} would ${machines.length > 0 ? `not protect ${named(machines)}` : "do nothing"}.`,
    machines,
    fixes: [{ ...suggest("Remove the firewalls"), edits: [...edits, remove(["firewalls"])] }],
  };
}

function* images({ topology }: RuleContext): Generator<Finding> {
  for (const { key, source } of topology.images) {
    const ending = /\.(gz|bz2|xz|zst|zip)(?:[?#].*)?$/.exec(source.url ?? "")?.[1];
    if (ending && !isFileTree(source))
      yield {
        path: ["images", key, "url"],
        message: `Image ${key} is a .${ending} file, and libvirt cannot unpack one. Unpack it, and give its path.`,
      };
  }
}

function machines(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag) => {
    const { type, cpu, cpuFeatures } = machine.libvirt;
    machine.devices.forEach(({ mapping }, position) => {
      if (mapping === null) return;
      const path = [...context.pathOf(machine, "devices"), position];
      flag(path, `has the device mapping ${mapping}, which only Proxmox knows. Give its pci address.`, {
        fixes: [suggest("Remove the device", remove(path))],
      });
    });
    if (type === "qemu" && cpu === "host-passthrough") {
      const path = context.pathOf(machine, "libvirt", "cpu");
      flag(path, "is emulated (type: qemu), and cannot start with a host-passthrough CPU.", {
        fixes: [suggest("Use the CPU mode maximum", set(context.ownPath(machine, "libvirt", "cpu"), "maximum"))],
      });
    } else if (cpu === "host-model" && Object.keys(cpuFeatures).length > 0) {
      const path = context.pathOf(machine, "libvirt", "cpu");
      const mode = type === "qemu" ? "maximum" : "host-passthrough";
      flag(path, "has cpu_features on a host-model CPU, which fails every apply: libvirt adds features of its own.", {
        fixes: [suggest(`Use ${mode}`, set(path, mode))],
      });
    }
  });
}

export const unsupported: RuleExtension = {
  extends: "platform-unsupported",
  explanation: "libvirt has no firewalls or device mappings, and cannot unpack an image.",
  check: (context) => [...firewalls(context), ...images(context), ...machines(context)],
};
