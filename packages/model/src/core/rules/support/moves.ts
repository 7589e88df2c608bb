import type { Fix } from "../../problem.ts";
import { isHostLocal } from "../../resolve/networks.ts";
import { canHold } from "../../resolve/site.ts";
import type { Host, Machine } from "../../resolve/topology.ts";
import { reassign, suggest } from "./fixes.ts";
import type { Scene } from "./scene.ts";
import { listed } from "./words.ts";

/** The hosts that a machine may use. */
export function allowedHosts(scene: Scene, machine: Machine): Host[] {
  const stated = scene.specOf(machine).settings.hosts?.flatMap((key) => scene.hosts.get(key) ?? []) ?? [];
  return stated.length > 0 ? stated : scene.topology.hosts;
}

/** Whether anything but its size ties a machine to its host. */
function isTied({ networks, platform }: Scene, machine: Machine): boolean {
  if (machine.pin || machine.devices.length > 0 || machine.disks.some((disk) => disk.protect)) return true;
  return machine.interfaces.some((nic) => {
    const network = networks.get(nic.network);
    return network && (isHostLocal(network, platform) || Object.keys(network.perHost).length > 0);
  });
}

/**
 * A fix that moves candidates, in order, to hosts with room until `enough` have gone. None, if they cannot.
 * No candidate goes to a host that has one of `apart`.
 */
export function moveMachines(
  scene: Scene,
  candidates: Machine[],
  enough: (moved: Machine[]) => boolean,
  apart: Machine[] = [],
): Fix[] {
  const room = new Map(scene.hostUse.map(({ key, memory }) => [key, (memory.limit ?? Infinity) - memory.used]));
  const moves = new Map<Machine, string>();
  const moved: Machine[] = [];
  for (const machine of scene.hosts.size > 1 ? candidates : []) {
    if (isTied(scene, machine)) continue;
    const spread = scene.specOf(machine).settings.spread === "hard" ? scene.siblingsOf(machine) : [machine];
    const rivals = [...spread, ...apart];
    const target = allowedHosts(scene, machine).find(
      (host) =>
        (room.get(host.key) ?? 0) >= (machine.memory ?? 0) &&
        canHold(host, machine) &&
        !rivals.some((rival) => (moves.get(rival) ?? rival.host) === host.key) &&
        machine.disks.every((disk) => scene.pools.get(disk.pool)?.hosts.includes(host.key)),
    );
    if (!target) continue;
    room.set(target.key, (room.get(target.key) ?? 0) - (machine.memory ?? 0));
    moves.set(machine, target.key);
    moved.push(machine);
    if (!enough(moved)) continue;
    const title = `Move ${listed(moved.map(({ name }) => name))} to ${listed(moves.values())}`;
    return [{ ...suggest(title), edits: [...moves].map(([guest, host]) => reassign(scene, guest, () => ({ host }))) }];
  }
  return [];
}
