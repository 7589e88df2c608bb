import type { Fix } from "../../problem.ts";
import { SECURITY_GROUP_NAME } from "../../resolve/firewalls.ts";
import { VNET_ID } from "../../resolve/networks.ts";
import { patternFiller, unfilledField } from "../../resolve/patterns.ts";
import { states } from "../../resolve/specs.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Path, Platform } from "../../values.ts";
import { byPlace, eachKind, eachNetwork } from "../support/causes.ts";
import { remove, set, suggest } from "../support/fixes.ts";
import { haveUsualNames, type Named, namedParts, namedThings, namePath } from "../support/names.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { counted, quoted } from "../support/words.ts";

const DNS_NAME = /^(?=.{1,253}$)[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?(\.[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?)*$/i;
const PROXMOX_BRIDGE = /^[A-Za-z][A-Za-z0-9_]{0,9}$/;
const PROXMOX_STORE = /^[a-z][a-z0-9._-]*[a-z0-9]$/i;
const PROXMOX_TAG = /^[a-z0-9_][a-z0-9_+.-]*$/i;
/** Nearly every name is like this, and then only its length can be wrong. */
const PLAIN = /^[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?$/;

/** A file name has 255 bytes, and libvirt adds suffixes such as `-cloud-init.iso`. */
const MOST_BYTES: Record<Platform, number> = { libvirt: 230, proxmox: 230, openstack: 255 };

const encoder = new TextEncoder();

/** What a name must be like, if it is not; else null. */
function demand(scene: Scene, { kind, name, existing, machine }: Named): string | null {
  const { platform } = scene;
  if (kind === "bridge") {
    if (platform === "proxmox")
      return PROXMOX_BRIDGE.test(name) ? null : "Proxmox takes a letter, then up to 9 letters, digits and _";
    const bytes = encoder.encode(name).length;
    if (bytes > 15) return `it has ${bytes} characters, and Linux allows 15`;
    return /[\s/:]|^\.\.?$/.test(name) ? "Linux allows no space, slash or colon in it" : null;
  }
  if (platform === "proxmox" && !existing) {
    if (kind === "network" && !VNET_ID.test(name))
      return "a Proxmox vnet takes a letter, then 1 to 7 letters and digits";
    if (kind === "firewall" && !SECURITY_GROUP_NAME.test(name))
      return "a Proxmox security group takes a letter, then 1 to 17 letters, digits, - and _";
  }
  if (PLAIN.test(name)) return null;
  const field = unfilledField(name);
  if (field) return `${field} is not a field that it can use`;
  if (name.trim() === "") return "it is empty";
  if (/\p{Cc}/u.test(name)) return "it holds a line break or another control character";
  if ((kind === "host" || (kind === "machine" && platform === "proxmox")) && !DNS_NAME.test(name)) {
    return "Proxmox takes a DNS name: letters, digits, hyphens and dots, with at most 63 between dots";
  }
  if (kind === "machine" && machine?.cluster && !DNS_NAME.test(name))
    return "a cluster's member needs a DNS name: letters, digits, hyphens and dots";
  if (kind === "pool" && platform === "proxmox" && !PROXMOX_STORE.test(name))
    return "a Proxmox datastore takes letters, digits, dots, - and _";
  if (platform === "libvirt" && !existing && name.includes("/")) return "libvirt allows no slash in it";
  const bytes = platform === "openstack" ? name.length : encoder.encode(name).length;
  return bytes > MOST_BYTES[platform] ? `it has ${bytes} characters, and the most is ${MOST_BYTES[platform]}` : null;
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
function placeOf(scene: Scene, thing: Named): Path {
  const { name } = scene.topology;
  const mended = thing.name.replaceAll(name, tidy(name) || "design");
  return mended !== thing.name && !demand(scene, { ...thing, name: mended }) ? ["name"] : namePath(scene, thing);
}

function fixesFor(scene: Scene, path: Path, things: [Named, ...Named[]]): Fix[] {
  const [thing] = things;
  const { design, topology } = scene;
  if (path.length === 1)
    return [suggest(`Name the design ${tidy(topology.name) || "design"}`, set(path, tidy(topology.name) || "design"))];
  if (thing.kind === "bridge" && scene.platform === "proxmox")
    return [suggest("Use the bridge vmbr0", set(path, "vmbr0"))];
  if (thing.existing) return [];
  const { machine } = thing;
  if (machine && thing.kind === "machine" && things.every(({ key }) => key === thing.key)) {
    const stated = scene.specOf(machine).settings.name ?? design.naming?.machine ?? "{design}-{node}-{index:02}";
    const pattern = tidy(stated.replaceAll("{node}", machine.node));
    const name = patternFiller()(pattern, { design: topology.name, index: machine.index, slot: machine.slot });
    const isFree = scene.maySearch() && !topology.machines.some((other) => other.name === name);
    if (!unfilledField(machine.name) && isFree && !demand(scene, { ...thing, name }))
      return [suggest(`Name it ${name}`, set(scene.ownPath(machine, "name"), pattern))];
  }
  return states(design, path) ? [suggest(`Let Topoform name the ${thing.kind}`, remove(path))] : [];
}

function otherNames(scene: Scene): Finding[] {
  const domains = eachNetwork(scene, (network, flag) => {
    const { domain } = network;
    if (domain === null || DNS_NAME.test(domain.replace(/\.$/, "").replaceAll("_", "-"))) return;
    const path = scene.networkPath(network, "domain");
    flag(path, `has the domain ${quoted(scene.settingsOf(network).domain ?? domain)}, which gives no DNS name.`, {
      fixes: [suggest("Remove the domain", remove(path))],
    });
  });
  const settings = eachKind(scene, (machine, flag) => {
    const field = scene.platform === "libvirt" && unfilledField(machine.libvirt.serialLog ?? "");
    if (field)
      flag(
        scene.pathOf(machine, "libvirt", "serial_log"),
        `has ${field} in its serial_log, which is not a field that it can use.`,
      );
    machine.tags.forEach((tag, position) => {
      const refused =
        scene.platform === "proxmox"
          ? !PROXMOX_TAG.test(tag)
          : scene.platform === "openstack" && !/^[^/,]{1,60}$/.test(tag);
      if (!refused) return;
      const path = [...scene.pathOf(machine, "tags"), position];
      const rule =
        scene.platform === "proxmox"
          ? "Proxmox takes letters, digits, dots, +, - and _"
          : "OpenStack takes up to 60 characters, without slash or comma";
      const mended = tidy(tag.replace(/[{}]/g, "")).slice(0, 60);
      flag(path, `has the tag ${quoted(tag)}; ${rule}.`, {
        fixes: [mended ? suggest(`Use ${mended}`, set(path, mended)) : suggest("Remove the tag", remove(path))],
      });
    });
  });
  return [...domains, ...settings];
}

/** Guests refuse such an account, and then nobody can log in. */
function* userName({ topology: { access } }: Scene): Generator<Finding> {
  if (access.user === null || !/[\s:,/]|^-|^.{33}/.test(access.user)) return;
  const path = ["access", "user"];
  const better = /\w[\w.-]{0,31}/.exec(access.user)?.[0].toLowerCase() ?? "ops";
  const message = `${quoted(access.user)} cannot name a user: Linux takes up to 32 characters, with no space, colon, comma or slash.`;
  yield { path, message, fixes: [suggest(`Use ${better}`, set(path, better))] };
}

export const nameInvalid: Rule = {
  id: "name-invalid",
  severity: "error",
  explanation:
    "The platform would refuse a name, or a pattern has an unknown field. Proxmox machines and all cluster members need DNS names, so no underscore. A Linux bridge has at most 15 characters and a Proxmox bridge 10; a Proxmox vnet has 8 and a security group 18. libvirt allows no slash. Domains, tags and the user are checked too.",
  *check(scene) {
    // A usual name ends in digits, so it is plain if it is short and its design's name and node's key are.
    const isUsual = haveUsualNames(scene) && PLAIN.test(scene.topology.name);
    const isPlain = ({ name, node }: Machine): boolean =>
      isUsual ? name.length < 64 && PLAIN.test(node) : PLAIN.test(name);
    const unusual = scene.topology.machines.filter((machine) => !isPlain(machine));
    const invalid = namedThings(scene, unusual).filter((thing) => demand(scene, thing));
    // Disks and ports are named after their machines, so a machine's bad name is the one cause of theirs.
    const excused = new Set(invalid.map((thing) => thing.machine));
    const machines =
      scene.platform === "proxmox" ? [] : scene.topology.machines.filter((machine) => !excused.has(machine));
    invalid.push(...namedParts(scene, machines, (name) => !PLAIN.test(name)).filter((part) => demand(scene, part)));
    for (const [path, things] of byPlace(invalid, (thing) => placeOf(scene, thing))) {
      const [thing] = things;
      const more = things.length > 1 ? ` The same goes for ${counted(things.length - 1, "more name")}.` : "";
      yield {
        path,
        message: `${quoted(thing.name)} cannot name ${thing.kind === "image" ? "an" : "a"} ${thing.kind}: ${demand(scene, thing)}.${more}`,
        machines: things.flatMap(({ machine }) => machine ?? []),
        fixes: fixesFor(scene, path, things),
      };
    }
    yield* otherNames(scene);
    yield* userName(scene);
  },
};
