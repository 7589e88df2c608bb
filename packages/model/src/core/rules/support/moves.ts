import type { Fix } from "../../problem.ts";
import { canHold } from "../../resolve/site.ts";
import type { Host, Machine } from "../../resolve/topology.ts";
import type { RuleContext } from "./context.ts";
import { reassign, suggest } from "./fixes.ts";
import { listed } from "./words.ts";

/** The hosts that a machine may use. */
export function allowedHosts(context: RuleContext, machine: Machine): Host[] {
  const stated = context.specOf(machine).settings.hosts?.flatMap((key) => context.hosts.get(key) ?? []) ?? [];
  return stated.length > 0 ? stated : context.topology.hosts;
}

/** Whether anything but its size ties a machine to its host. */
function isTied({ networks }: RuleContext, machine: Machine): boolean {
  if (machine.sharesKernel || machine.usb.length > 0) return true;
  if (machine.pin || machine.devices.length > 0 || machine.disks.some((disk) => disk.protect)) return true;
  return machine.interfaces.some((nic) => {
    const network = networks.get(nic.network);
    return network && (network.isHostLocal || Object.keys(network.perHost).length > 0);
  });
}

/**
 * A fix that moves candidates, in order, to hosts with room until `enough` have gone. None, if they cannot.
 * No candidate goes to a host that has one of `apart`.
 */
export function moveMachines(
  context: RuleContext,
  candidates: Machine[],
  enough: (moved: Machine[]) => boolean,
  apart: Machine[] = [],
): Fix[] {
  const room = new Map(context.hostUse.map(({ key, memory }) => [key, (memory.limit ?? Infinity) - memory.used]));
  const moves = new Map<Machine, string>();
  const moved: Machine[] = [];
  for (const machine of context.hosts.size > 1 ? candidates : []) {
    if (isTied(context, machine)) continue;
    const spread = context.specOf(machine).settings.spread === "hard" ? context.siblingsOf(machine) : [machine];
    const rivals = [...spread, ...apart];
    const target = allowedHosts(context, machine).find(
      (host) =>
        (room.get(host.key) ?? 0) >= (machine.memory ?? 0) &&
        canHold(host, machine) &&
        !rivals.some((rival) => (moves.get(rival) ?? rival.host) === host.key) &&
        machine.disks.every((disk) => context.pools.get(disk.pool)?.hosts.includes(host.key)),
    );
    if (!target) continue;
    room.set(target.key, (room.get(target.key) ?? 0) - (machine.memory ?? 0));
    moves.set(machine, target.key);
    moved.push(machine);
    if (!enough(moved)) continue;
    const title = `Move ${listed(moved.map(({ name }) => name))} to ${listed(moves.values())}`;
    return [
      { ...suggest(title), edits: [...moves].map(([guest, host]) => reassign(context, guest, () => ({ host }))) },
    ];
  }
  return [];
}
