import { canHold } from "../../../core/resolve/site.ts";
import { configuresItself } from "../../../core/rules/support/guests.ts";
import type { Finding, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import {
  byPlace,
  counted,
  eachMachine,
  listed,
  namedDo,
  remove,
  set,
  suggest,
} from "../../../core/rules/support/index.ts";
import { allowedHosts, moveMachines } from "../../../core/rules/support/moves.ts";
import { FAMILIES } from "../../../core/values.ts";

const IP_CONFIGS = 8;

function lateAddresses(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag) => {
    const late = machine.interfaces
      .slice(IP_CONFIGS)
      .filter(({ ipv4, ipv6 }) => ipv4.mode !== "none" || ipv6.mode !== "none");
    if (
      !late[0] ||
      machine.interfaces.length > context.platform.limits.interfaces ||
      !configuresItself(machine) ||
      machine.container
    )
      return;
    const edits = late.flatMap((nic) => FAMILIES.map((family) => set([...nic.path, family], "none")));
    const says = `has addresses on ${listed(late.map(({ id }) => id))}, but Proxmox configures only the first ${IP_CONFIGS} interfaces.`;
    flag(late[0].path, says, { fixes: [suggest("Give the later interfaces no address", ...edits)] });
  });
}

function* misplaced(context: RuleContext): Generator<Finding> {
  const large = context.topology.machines.filter(
    (machine) =>
      (machine.cpus ?? 0) > (context.hosts.get(machine.host ?? "")?.cpus ?? Infinity) &&
      allowedHosts(context, machine).some((host) => canHold(host, machine)),
  );
  for (const [path, machines] of byPlace(large, (machine) => context.pathOf(machine, "cpus"))) {
    const [{ cpus, host }] = machines;
    yield {
      path,
      message: `${namedDo(machines, "has", "have")} ${cpus} vCPUs, but host ${host} has ${counted(context.hosts.get(host ?? "")?.cpus ?? 0, "thread")}.`,
      machines,
      fixes: moveMachines(context, machines, (moved) => moved.length === machines.length),
    };
  }
}

function diskInterfaces(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag) => {
    for (const disk of machine.container ? [] : machine.disks.filter(({ extra }) => extra?.interface)) {
      const path = [...disk.path, "proxmox", "extra", "interface"];
      if (!/^(?:(?:scsi|virtio|sata|ide)\d+)$/.test(disk.device)) {
        flag(path, `has the disk interface ${disk.device}. Proxmox has scsi0, virtio0, sata0, ide0 and so on.`);
      } else if (machine.disks.some((other) => other !== disk && other.device === disk.device)) {
        flag(path, `has two disks at ${disk.device}.`);
      }
    }
  });
}

function* shortVmidLists(context: RuleContext): Generator<Finding> {
  const lacking = context.topology.machines.filter(({ proxmox }) => proxmox.vmid === null);
  for (const [path, machines] of byPlace(lacking, (machine) => context.pathOf(machine, "proxmox", "vmid"))) {
    const stated = [context.specOf(machines[0]).settings.proxmox?.vmid ?? []].flat();
    yield {
      path,
      message: `The list has ${counted(stated.length, "VM id")}, so ${namedDo(machines, "gets", "get")} none.`,
      machines,
      fixes: [suggest("Let Topoform choose the VM ids", remove(path))],
      unless: [path],
    };
  }
}

export const limits: RuleExtension[] = [
  {
    extends: "platform-limit",
    explanation:
      "Proxmox takes 31 disks, 32 interfaces (addresses on the first 8), 16 devices, at least 64 MiB and 3 MiB of user data, and needs every disk's size, in whole GiB.",
    check: lateAddresses,
  },
  {
    extends: "machine-too-large",
    explanation: "Proxmox also refuses to start a machine with more vCPUs than its own host has threads.",
    check: misplaced,
  },
  { extends: "extra-overrides", check: diskInterfaces },
  { extends: "addresses-exhausted", explanation: "The same goes for a list of VM ids.", check: shortVmidLists },
  {
    extends: "name-invalid",
    explanation:
      "Proxmox machines need DNS names. A bridge there has at most 10 characters, a vnet 8 and a security group 18.",
  },
  { extends: "mtu-invalid", explanation: "On Proxmox the most is 65,520." },
  { extends: "numa-memory", explanation: "On Proxmox every pin binds memory." },
  {
    extends: "dns-missing",
    explanation: "Proxmox falls back on its host's resolver, which the machine may not reach.",
  },
];
