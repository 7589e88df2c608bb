import { type Analysis, analyse, hasErrors, lock } from "../../analyse.ts";
import { member } from "../../design/json.ts";
import { readDesign } from "../../design/read/read.ts";
import { formatAddress, parseAddress } from "../../net/address.ts";
import { freeSubnet } from "../../net/free-subnet.ts";
import {
  type Cidr,
  contains,
  formatRange,
  mergeRanges,
  overlaps,
  parseCidr,
  parseRange,
  type Range,
  rangeBetween,
} from "../../net/range.ts";
import { platformOf } from "../../registry.ts";
import { isManaged } from "../../resolve/networks.ts";
import { resolve } from "../../resolve/resolve.ts";
import type { Network, Subnet, Topology } from "../../resolve/topology.ts";
import { FAMILIES, type Path } from "../../values.ts";
import { applyEdits } from "../apply.ts";
import type { Edit } from "../edit.ts";
import { EditError } from "../edit-error.ts";
import { claimsOf } from "./claims.ts";
import { deleteAll } from "./remove.ts";
import { below, entriesOf, itemsOf, type Located, nodeSettings, textsIn, uniqueValues } from "./source.ts";

/** A subnet of the original, and where the copy has it. */
interface Move {
  from: Cidr;
  to: Cidr;
}

const ADDRESS = /(?:\d{1,3}\.){3}\d{1,3}(?:\/\d+)?|[\da-f]*:[\da-f]*:[\da-f:]*(?:\/\d+)?/gi;
const MOST_NAMED = 6;

function cidrsOf(network: Network): string[] {
  return [network, ...Object.values(network.perHost)].flatMap((subnets) =>
    FAMILIES.flatMap((family) => subnets[family]?.cidr ?? []),
  );
}

/** A free place for each subnet that the design makes itself. */
function planMoves(original: Topology, site: Topology[]): Move[] {
  const taken = site.flatMap(({ networks, clusters }) => [
    ...networks.flatMap(cidrsOf),
    ...clusters.flatMap(({ pods, services }) => [...pods, ...services]),
  ]);
  return [...new Set(original.networks.filter(isManaged).flatMap(cidrsOf))].flatMap((cidr) => {
    const from = parseCidr(cidr);
    const free = from && freeSubnet(taken, { family: from.family, prefix: from.prefix });
    const to = parseCidr(free ?? "");
    if (free) taken.push(free);
    return from && to ? { from, to } : [];
  });
}

/** An address, CIDR or range at the same place in its moved subnet. Any other text stays as it is. */
function moved(text: string, moves: Move[]): string {
  const range = parseRange(text);
  const move = range && moves.find(({ from }) => contains(from, range));
  if (!move) return text;
  return text.replace(/[^-/\s]+/g, (word) => {
    const address = parseAddress(word);
    return address ? formatAddress({ ...address, value: address.value - move.from.start + move.to.start }) : word;
  });
}

/** The stated values that a copy cannot share, and that Topoform chooses when they are absent. */
function statedIdentities({ source }: Analysis): Located[] {
  const root = { path: [], value: source };
  const layers = nodeSettings(source);
  const nics = layers.flatMap((layer) => [...itemsOf(layer, "interfaces"), ...entriesOf(layer, "interface")]);
  const disks = layers.flatMap((layer) => [...itemsOf(layer, "disks"), ...entriesOf(layer, "disk")]);
  const networks = entriesOf(root, "networks").filter(
    ({ value }) =>
      !/^(bridge|existing)$/i.test(
        String(member(value, "mode") ?? member(member(member(source, "defaults"), "network"), "mode")),
      ),
  );
  const items = ["pools", "images", "firewalls", "clusters", "balancers"].flatMap((section) =>
    entriesOf(root, section),
  );
  const own = items.filter(({ value }) => member(value, "existing") !== true);
  const names = [
    ...entriesOf(root, "naming"),
    ...[...layers, ...nics, ...disks, ...networks, ...own].flatMap((item) => below(item, "name")),
    ...layers.flatMap((layer) => uniqueValues(layer, "node", "patterns")),
    ...own.flatMap((item) => uniqueValues(item, "pool", "others")),
  ];
  const everything = ["nodes", "networks", "hosts"].flatMap((section) => entriesOf(root, section));
  return [
    ...names.filter(({ value }) => !/\{(?:design|machine)\b/.test(String(value))),
    ...[...everything, ...items].flatMap((item) => below(item, "formerly")),
    ...[...layers, ...items].flatMap((item) => below(item, "adopted")),
    ...below(root, "release"),
    ...networks.flatMap((network) => below(network, "bridge")),
    ...layers.flatMap((layer) => uniqueValues(layer, "node", "others")),
    ...nics.flatMap((nic) => below(nic, "mac")),
    ...uniqueValues(root, "site", "others"),
  ];
}

/** The subnets with a static range that the design joins and does not make. Elsewhere, nothing says what is free. */
function joinedSubnets({ networks }: Topology): { subnet: Subnet; path: Path }[] {
  return networks.flatMap((network) => {
    if (isManaged(network)) return [];
    const perHost = Object.entries(network.perHost).map(([host, subnets]) => ({ subnets, steps: ["per_host", host] }));
    return [{ subnets: network, steps: [] }, ...perHost].flatMap(({ subnets, steps }) =>
      FAMILIES.flatMap((family) => {
        const subnet = subnets[family];
        return subnet?.static ? { subnet, path: ["networks", network.key, ...steps, family] } : [];
      }),
    );
  });
}

/** On a network that both designs join, the copy reserves what the others hold, and takes free addresses. */
function besideOthers({ source, topology }: Analysis, site: Topology[]): Edit[] {
  const root = { path: [], value: source };
  const held = site
    .flatMap((design) => claimsOf(design).get("Addresses") ?? [])
    .flatMap((address) => parseRange(String(address)) ?? []);
  const nics = nodeSettings(source).flatMap((layer) => [
    ...itemsOf(layer, "interfaces"),
    ...entriesOf(layer, "interface"),
  ]);
  const holders = [...entriesOf(root, "clusters"), ...entriesOf(root, "balancers")];

  const stated = [
    ...nics.flatMap((nic) => FAMILIES.flatMap((family) => below(nic, family))),
    ...holders.flatMap((holder) => below(holder, "vip")),
  ];

  const share = ({ subnet, path }: { subnet: Subnet; path: Path }): Edit[] => {
    const cidr = parseCidr(subnet.cidr);
    const isHere = (address: Range | null): boolean => cidr !== null && address !== null && contains(cidr, address);
    const reserved = subnet.reserved.flatMap((ends) => rangeBetween(ends) ?? []);
    const ranges = mergeRanges([...reserved, ...held.filter(isHere)]).map(formatRange);
    const edits = stated
      .filter(({ value }) => isHere(parseRange(String([value].flat()[0]))))
      .map((located): Edit => ({ op: "set", path: located.path, value: "auto" }));
    return ranges.length > 0 ? [...edits, { op: "set", path: [...path, "reserved"], value: ranges }] : edits;
  };
  const floating = [...nics, ...holders].flatMap((item) => below(item, "floating_ip"));
  return [
    ...joinedSubnets(topology).flatMap(share),
    ...floating.flatMap(({ path, value }): Edit[] =>
      parseAddress(String(value)) ? [{ op: "set", path, value: true }] : [],
    ),
  ];
}

/** Two names may hash to one block of ids. The copy then starts at the next free thousand. */
function idsApart(copy: Topology, site: Topology[]): Edit[] {
  const { ids } = platformOf(copy);
  if (!ids) return [];
  const idsOf = ({ machines }: Topology): number[] => machines.flatMap((machine) => ids.of(machine) ?? []);
  const taken = new Set(site.flatMap(idsOf));
  const nextBlock = (Math.floor([...taken].reduce((a, b) => Math.max(a, b), 0) / 1000) + 1) * 1000;
  return idsOf(copy).some((id) => taken.has(id)) ? [{ op: "set", path: ids.first, value: nextBlock }] : [];
}

function named(values: unknown[]): string {
  const more = values.length - MOST_NAMED;
  return values.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Found by comparing the two, so that nothing goes unmentioned because no edit knew of it. */
function stillShared(original: Topology, copy: Analysis, moves: Move[]): string[] {
  const theirs = claimsOf(original);
  const shared = [...claimsOf(copy.topology)].flatMap(([kind, values]) => {
    const taken = new Set(theirs.get(kind));
    const both = values.filter((value) => taken.has(value));
    return both.length > 0 ? `${kind} that ${original.name} has too: ${named(both)}.` : [];
  });
  const isOld = (word: string): boolean => {
    const range = parseRange(word);
    // A route or a rule that covers the new subnet too still holds.
    return moves.some(({ from, to }) => range && overlaps(from, range) && !contains(range, to));
  };
  const mentions = textsIn({ path: [], value: copy.source }).filter(({ value }) => value.match(ADDRESS)?.some(isOld));
  const routed = copy.topology.networks.filter(({ mode }) => mode === "routed").flatMap(cidrsOf);
  const joined = [...new Set(joinedSubnets(copy.topology).map(({ path }) => String(path[1])))];
  const growth = `The static range of ${joined.join(" and ")}: ${original.name} does not know the copy's addresses. Reserve them in ${original.name} before it grows.`;
  return [
    ...shared,
    ...(joined.length > 0 ? [growth] : []),
    ...(mentions.length > 0
      ? [`Text that names addresses of ${original.name}: ${named(mentions.map(({ path }) => path.join(".")))}.`]
      : []),
    ...(routed.length > 0 ? [`Routed subnets that your router does not know yet: ${named(routed)}.`] : []),
    ...copy.problems
      .flatMap(({ severity, message }) => (severity === "error" ? `An error in the copy: ${message}` : []))
      .slice(0, MOST_NAMED),
  ];
}

/**
 * A copy of a design that can run beside it, and beside the designs in `others`: under its own name, on subnets of its
 * own, with new addresses, MACs and VM ids. `shared` says, a sentence each, what the user must still see to.
 *
 * @throws EditError if the name is the original's, or the text cannot be edited.
 */
export function duplicateDesign(
  text: string,
  name: string,
  others: readonly string[] = [],
): { text: string; shared: string[] } {
  const original = analyse(text);
  if (name.trim() === "" || name === original.topology.name) throw new EditError("The copy needs a name of its own");
  const site = [original.topology, ...others.map((other) => resolve(readDesign(other).design))];
  const moves = planMoves(original.topology, site);
  const dropped: Path[] = [
    ["assigned"],
    ["previous"],
    ["environments"],
    ...statedIdentities(original).map(({ path }) => path),
  ];
  const readdressed = textsIn({ path: [], value: original.source }).flatMap(({ path, value }): Edit[] => {
    const to = moved(value, moves);
    return to === value || path[0] === "assigned" || path[0] === "previous" ? [] : [{ op: "set", path, value: to }];
  });
  const renamed = applyEdits(text, [
    { op: "set", path: ["name"], value: name },
    ...readdressed,
    ...besideOthers(original, site),
    ...deleteAll(dropped),
  ]);
  const apart = applyEdits(renamed, idsApart(analyse(renamed).topology, site));
  const copy = analyse(apart);
  return { text: hasErrors(copy.problems) ? apart : lock(apart), shared: stillShared(original.topology, copy, moves) };
}
