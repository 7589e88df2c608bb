import { DNS_NAME } from "../../net/dns.ts";
import type { Fix } from "../../problem.ts";
import { fill, unfilledField } from "../../resolve/patterns.ts";
import { states } from "../../resolve/specs.ts";
import type { Path } from "../../values.ts";
import type { Finding, Rule, RuleContext } from "../support/index.ts";
import { byPlace, counted, eachMachine, eachNetwork, quoted, remove, set, suggest } from "../support/index.ts";
import { type Named, namedParts, namedThings, namePath } from "../support/names.ts";

/** What a name must be like, if it is not; else null. */
function demand({ platform }: RuleContext, thing: Named): string | null {
  const { kind, name, machine } = thing;
  if (kind === "bridge") return platform.nameFault(thing);
  const field = unfilledField(name);
  if (field) return `${field} is not a field that it can use`;
  if (name.trim() === "") return "it is empty";
  if (/\p{Cc}/u.test(name)) return "it holds a line break or another control character";
  const needsDnsName = kind === "machine" && machine?.cluster && !DNS_NAME.test(name);
  return (
    platform.nameFault(thing) ??
    (needsDnsName ? "a cluster's member needs a DNS name: letters, digits, hyphens and dots" : null)
  );
}

/** The nearest text of letters, digits, dots and hyphens. A pattern's known fields stay. */
function tidy(pattern: string): string {
  const parts = pattern
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .split(/(\{(?:design|index|slot|machine|disk|nic)(?::\w+)?\})/);
  const text = parts
    .map((part, position) => (position % 2 === 1 ? part : part.replace(/[^A-Za-z0-9.]+/g, "-")))
    .join("");
  return text.replace(/-*\.[-.]*/g, ".").replace(/^[-.]+|[-.]+$/g, "");
}

/** The design's own name is the cause where a tidy one would do. */
function placeOf(context: RuleContext, thing: Named): Path {
  const { name } = context.topology;
  const mended = thing.name.replaceAll(name, tidy(name) || "design");
  return mended !== thing.name && !demand(context, { ...thing, name: mended }) ? ["name"] : namePath(context, thing);
}

function fixesFor(context: RuleContext, path: Path, things: [Named, ...Named[]]): Fix[] {
  const [thing] = things;
  const { design, topology } = context;
  if (path.length === 1)
    return [suggest(`Name the design ${tidy(topology.name) || "design"}`, set(path, tidy(topology.name) || "design"))];
  const { usualBridge, definesNetworksPerHost } = context.platform;
  if (thing.kind === "bridge" && usualBridge && !definesNetworksPerHost)
    return [suggest(`Use the bridge ${usualBridge}`, set(path, usualBridge))];
  if (thing.existing) return [];
  const { machine } = thing;
  if (machine && thing.kind === "machine" && things.every(({ key }) => key === thing.key)) {
    const stated = context.specOf(machine).settings.name ?? design.naming?.machine ?? "{design}-{node}-{index:02}";
    const pattern = tidy(stated.replaceAll("{node}", machine.node));
    const name = fill(pattern, { design: topology.name, index: machine.index, slot: machine.slot });
    const isFree = context.maySearch() && !topology.machines.some((other) => other.name === name);
    if (!unfilledField(machine.name) && isFree && !demand(context, { ...thing, name }))
      return [suggest(`Name it ${name}`, set(context.ownPath(machine, "name"), pattern))];
  }
  return states(design, path) ? [suggest(`Let Topoform name the ${thing.kind}`, remove(path))] : [];
}

function otherNames(context: RuleContext): Finding[] {
  const domains = eachNetwork(context, (network, flag) => {
    const { domain } = network;
    if (domain === null || DNS_NAME.test(domain.replace(/\.$/, "").replaceAll("_", "-"))) return;
    const path = context.networkPath(network, "domain");
    flag(path, `has the domain ${quoted(context.settingsOf(network).domain ?? domain)}, which gives no DNS name.`, {
      fixes: [suggest("Remove the domain", remove(path))],
    });
  });
  const settings = eachMachine(context, (machine, flag) => {
    const { tags } = context.platform;
    machine.tags.forEach((tag, position) => {
      if (!tags || tags.pattern.test(tag)) return;
      const path = [...context.pathOf(machine, "tags"), position];
      const mended = tidy(tag.replace(/[{}]/g, "")).slice(0, 60);
      flag(path, `has the tag ${quoted(tag)}; ${tags.rule}.`, {
        fixes: [mended ? suggest(`Use ${mended}`, set(path, mended)) : suggest("Remove the tag", remove(path))],
      });
    });
  });
  return [...domains, ...settings];
}

/** Guests refuse such an account, and then nobody can log in. */
function* userName({ topology: { access } }: RuleContext): Generator<Finding> {
  if (access.user === null || !/[\s:,/]|^-|^.{33}/.test(access.user)) return;
  const path = ["access", "user"];
  const better = /\w[\w.-]{0,31}/.exec(access.user)?.[0].toLowerCase() ?? "ops";
  const message = `${quoted(access.user)} cannot name a user: Linux takes up to 32 characters, with no space, colon, comma or slash.`;
  yield { path, message, fixes: [suggest(`Use ${better}`, set(path, better))] };
}

export const nameInvalid: Rule = {
  id: "name-invalid",
  severity: "error",
  whenBuilding: true,
  explanation:
    "The platform would refuse a name, or a pattern has an unknown field. The members of a cluster need DNS names, so no underscore. Domains, tags and the user are checked too.",
  *check(context) {
    const invalid = namedThings(context).filter((thing) => demand(context, thing));
    // Disks and ports are named after their machines, so a machine's bad name is the one cause of theirs.
    const excused = new Set(invalid.map((thing) => thing.machine));
    const machines = context.topology.machines.filter((machine) => !excused.has(machine));
    invalid.push(...namedParts(context, machines).filter((part) => demand(context, part)));
    for (const [path, things] of byPlace(invalid, (thing) => placeOf(context, thing))) {
      const [thing] = things;
      const more = things.length > 1 ? ` The same goes for ${counted(things.length - 1, "more name")}.` : "";
      yield {
        path,
        message: `${quoted(thing.name)} cannot name ${thing.kind === "image" ? "an" : "a"} ${thing.kind}: ${demand(context, thing)}.${more}`,
        machines: things.flatMap(({ machine }) => machine ?? []),
        fixes: fixesFor(context, path, things),
      };
    }
    yield* otherNames(context);
    yield* userName(context);
  },
};
