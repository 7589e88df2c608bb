import type { Fix } from "../../problem.ts";
import { groupBy } from "../../resolve/maps.ts";
import { positionOf, states } from "../../resolve/specs.ts";
import type { Disk, Interface } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import type { Finding, Flag, Rule, RuleContext } from "../support/index.ts";
import { byPlace, counted, eachMachine, quoted, remove, repeats, safely, set, suggest } from "../support/index.ts";
import { type Named, namedParts, namedThings, namePath, ownNamePath } from "../support/names.ts";

function describe({ kind, key, machine, item }: Named): string {
  if (!machine) return kind === "bridge" ? `network ${key}` : key;
  return item ? `${item.id} of ${machine.id}` : machine.id;
}

/** Two references to one existing thing are no clash. */
function clashes(things: Named[]): [Named, Named][] {
  const pairs = [...groupBy(things, (thing) => thing.kind).values()].flatMap((kind) =>
    repeats(kind, (thing) => thing.name),
  );
  // A network may well run over the bridge of another.
  return pairs.filter(([a, b]) => (a.kind === "bridge" ? !a.existing && !b.existing : !a.existing || !b.existing));
}

function fixFor(context: RuleContext, path: Path, first: Named, again: Named): Fix[] {
  if (again.existing || !states(context.design, path)) return [];
  const { machine, kind } = again;
  const stated = machine && context.specOf(machine).settings.name;
  if (kind === "machine" && stated && first.key === again.key && path[0] === "nodes" && path[2] !== "machines") {
    const pattern = stated.replace(/^[^.]*/, "$&-{index:02}");
    return [suggest(`Number them: ${pattern}`, set(path, pattern))];
  }
  return [suggest(`Let Topoform name the ${kind}`, remove(path))];
}

function flagRepeatedId(flag: Flag, noun: string, item: Disk | Interface, wanted: string | undefined): void {
  if (wanted === undefined || wanted === item.id) return;
  const path = [...item.path, "id"];
  flag(path, `has two ${noun}s with the id ${wanted}.`, {
    fixes: [safely(`Give the second the id ${item.id}`, set(path, item.id))],
    unless: [path],
  });
}

function repeatedIds(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag, { disks, interfaces }) => {
    for (const disk of machine.disks) flagRepeatedId(flag, "disk", disk, disks?.[positionOf(disk)]?.id);
    for (const nic of machine.interfaces)
      flagRepeatedId(flag, "interface", nic, interfaces?.[positionOf(nic)]?.id ?? nic.network);
  });
}

export const nameDuplicate: Rule = {
  id: "name-duplicate",
  severity: "error",
  whenBuilding: true,
  explanation:
    "Two machines, disks, ports, networks, managed bridges, pools, images, firewalls or clusters have one name, or two disks or interfaces of a machine have one `id`. It is an error even where the platform allows it, since people and tools look things up by name.",
  *check(context) {
    const pairs = clashes(namedThings(context));
    // Disks and ports are named after their machines, so a repeated machine name is the one cause of theirs.
    const excused = new Set(pairs.map(([, again]) => again.machine));
    pairs.push(
      ...clashes(
        namedParts(
          context,
          context.topology.machines.filter((machine) => !excused.has(machine)),
        ),
      ),
    );

    // Of two that clash, the one with a name of its own is the one to change.
    const ordered = pairs.map(([a, b]): [Named, Named] => {
      const isStated = (thing: Named): boolean =>
        !thing.existing && states(context.design, ownNamePath(context, thing));
      return b.existing || (isStated(a) && !isStated(b)) ? [b, a] : [a, b];
    });
    for (const [path, hits] of byPlace(ordered, ([, again]) => namePath(context, again))) {
      const [[first, again]] = hits;
      const more = hits.length > 1 ? ` ${counted(hits.length - 1, "more name is", "more names are")} repeated.` : "";
      yield {
        path,
        message: `Two ${again.kind}s are named ${quoted(again.name)}: ${again.kind === "bridge" ? "those of " : ""}${describe(first)} and ${describe(again)}.${more}`,
        machines: hits.flat().flatMap(({ machine }) => machine ?? []),
        fixes: fixFor(context, path, first, again),
      };
    }
    yield* repeatedIds(context);
  },
};
