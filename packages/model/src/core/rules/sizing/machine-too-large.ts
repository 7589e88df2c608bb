import { formatSize } from "../../design/size.ts";
import type { Fix } from "../../problem.ts";
import { canHold, memoryLimit } from "../../resolve/site.ts";
import type { Machine } from "../../resolve/topology.ts";
import { GiB } from "../../values.ts";
import { byPlace, eachKind } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import { allowedHosts, moveMachines } from "../support/moves.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { amount, counted, namedDo } from "../support/words.ts";

/** Shrinks a node's machines to their share of what the host has left, or corrects the host. */
function memoryFixes(scene: Scene, machine: Machine): Fix[] {
  const host = scene.hosts.get(machine.host ?? "");
  const use = scene.hostUse.find(({ key }) => key === machine.host)?.memory;
  if (!host || !use) return [];
  const alike = scene
    .siblingsOf(machine)
    .filter((each) => each.host === machine.host && each.memory === machine.memory);
  const left = (use.limit ?? 0) - use.used + alike.length * (machine.memory ?? 0);
  const share = Math.floor(left / alike.length / GiB) * GiB;
  const title = alike.length > 1 ? `Give each ${amount(share)}` : `Give it the ${amount(share)} that are left`;
  const needed = formatSize(Math.ceil((use.used / host.overcommit.memory + host.reserve) / GiB) * GiB);
  return [
    ...(share > 0 && !machine.pin ? [suggest(title, set(scene.ownPath(machine, "memory"), formatSize(share)))] : []),
    suggest(`Host ${host.key} has ${needed}`, set(["hosts", host.key, "memory"], needed)),
  ];
}

function oversized(scene: Scene): Finding[] {
  return eachKind(scene, (machine, flag) => {
    const current = scene.hosts.get(machine.host ?? "");
    const hosts = current && canHold(current, machine) ? [] : allowedHosts(scene, machine);
    if (hosts.length === 0 || hosts.some((host) => canHold(host, machine))) return;
    const threads = Math.max(...hosts.map((host) => host.cpus ?? Infinity));
    const room = Math.max(
      ...hosts
        .filter((host) => (host.cpus ?? Infinity) >= Math.min(threads, machine.cpus ?? 0))
        .map((host) => memoryLimit(host) ?? Infinity),
    );
    const where = hosts.length === 1 ? `host ${hosts[0]?.key} has` : "the largest host that it may use has";
    if ((machine.cpus ?? 0) > threads) {
      const fixes = [suggest(`Give it ${counted(threads, "vCPU")}`, set(scene.ownPath(machine, "cpus"), threads))];
      flag(scene.pathOf(machine, "cpus"), `has ${machine.cpus} vCPUs, but ${where} ${counted(threads, "thread")}.`, {
        fixes,
        unless: scene.places(machine, "cpus"),
      });
    }
    if ((machine.memory ?? 0) > room) {
      const fixes = memoryFixes(scene, machine);
      flag(
        scene.pathOf(machine, "memory"),
        `has ${amount(machine.memory ?? 0)} of memory, but ${where} ${amount(room)} to give.`,
        { fixes, unless: scene.places(machine, "memory") },
      );
    }
  });
}

export const machineTooLarge: Rule = {
  id: "machine-too-large",
  severity: "error",
  platforms: ["libvirt", "proxmox"],
  explanation:
    "One machine has more vCPUs than any host that it may use has threads, or more memory than any can give. Proxmox also refuses to start a machine with more vCPUs than its own host has threads.",
  *check(scene) {
    yield* oversized(scene);
    if (scene.platform !== "proxmox") return;
    const misplaced = scene.topology.machines.filter(
      (machine) =>
        (machine.cpus ?? 0) > (scene.hosts.get(machine.host ?? "")?.cpus ?? Infinity) &&
        allowedHosts(scene, machine).some((host) => canHold(host, machine)),
    );
    for (const [path, machines] of byPlace(misplaced, (machine) => scene.pathOf(machine, "cpus"))) {
      const [{ cpus, host }] = machines;
      yield {
        path,
        message: `${namedDo(machines, "has", "have")} ${cpus} vCPUs, but host ${host} has ${counted(scene.hosts.get(host ?? "")?.cpus ?? 0, "thread")}.`,
        machines,
        fixes: moveMachines(scene, machines, (moved) => moved.length === machines.length),
      };
    }
  },
};
