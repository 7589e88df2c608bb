import { type Expr, fn, get, greater, loop, type Scope, text } from "../../program/index.ts";
import { proxmox } from "./provider.ts";

/** Switches a machine's firewall on, if any of its interfaces has one, and attaches their security groups. */
export function declareFirewall(
  m: Scope,
  input: (name: string) => Expr,
  vm: Expr,
  idArgument: "vm_id" | "container_id",
): void {
  const groups = m.local(
    "security_groups",
    fn.flatten(
      loop(input("interfaces"), {
        as: ["position", "nic"],
        value: (nic, position) =>
          loop(get(nic, "firewalls"), { as: "group", value: (name) => ({ name, device: text`net${position}` }) }),
      }),
    ),
  );
  const restricted = loop(input("interfaces"), {
    as: ["position", "nic"],
    where: (nic) => get(nic, "restrict_outbound"),
    value: (_, position) => ({ iface: text`net${position}`, type: "out", action: "DROP" }),
  });
  const shared = {
    onlyIf: greater(fn.length(groups), 0),
    dependsOn: [vm],
    // Proxmox deletes a machine's firewall with it, and its successor has the same id: nothing else would show that.
    replaceWhen: { machine: get(vm, "id"), generation: input("generation") },
  };
  const machine = { node_name: input("host"), [idArgument]: input("vm_id") };
  m.resource(proxmox, "proxmox_virtual_environment_firewall_options", "this", {
    ...shared,
    args: { ...machine, enabled: true, input_policy: "DROP", output_policy: "ACCEPT", dhcp: true, ndp: true },
  });
  const attached = loop(groups, {
    as: "group",
    value: (group) => ({ iface: get(group, "device"), security_group: get(group, "name") }),
  });
  m.resource(proxmox, "proxmox_virtual_environment_firewall_rules", "this", {
    ...shared,
    args: { ...machine, rule: fn.concat(attached, restricted) },
  });
}
