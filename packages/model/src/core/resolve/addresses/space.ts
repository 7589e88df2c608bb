import { type Address, formatAddress, parseAddress } from "../../net/address.ts";
import {
  cidrAround,
  contains,
  overlaps,
  parseRange,
  type Range,
  rangeEnds,
  rangeOfOne,
  rangeSize,
  subtractRanges,
} from "../../net/range.ts";
import type { Family } from "../../values.ts";
import type { Origin } from "../topology.ts";
import { chooseDhcpRange } from "./dhcp-range.ts";
import { obstacleAt, type ParsedSubnet } from "./parsed-subnet.ts";

/** Anything that wants an address: an interface, or a cluster for its virtual IP. */
export interface Holder {
  address: string | null;
  origin: Origin | null;
}

export interface Request {
  view: View;
  holder: Holder;
  /** What `assigned` has for it, perhaps with a prefix length. */
  recorded: string | undefined;
}

/** One subnet as one host sees it, with what `assigned` remembers of it. */
export interface View extends ParsedSubnet {
  space: Space;
  recordedDhcp: string | undefined;
  recordedHost: string | undefined;
  /** Where the choices for the subnet are made: the network's own view, unless this host's differs. */
  leader: View | null;
  /** Interfaces that expect a lease. */
  clients: number;
}

/** One family of one network. All its views share one set of taken addresses. */
export interface Space {
  family: Family;
  views: View[];
  stated: Set<bigint>;
  /** Addresses that stay as `assigned` has them. */
  kept: string[];
  /** For the others. */
  requests: Request[];
  /** Whether serving DHCP takes a host address that nothing else provides. */
  needsHostAddress: boolean;
}

/** The first addresses of a roomy subnet are given last: people keep them for routers and the like. */
const LOW_ADDRESSES = 10n;
const ROOMY_SUBNET = 64n;

function give({ holder }: Request, family: Family, value: bigint): void {
  holder.address = formatAddress({ family, value });
  holder.origin = "chosen";
}

/** `2001:db8:0:0:1::` is a valid address, but reads like a network's, so it is given last. */
function looksLikeNetwork(family: Family, value: bigint): boolean {
  return family === "ipv6" && (value & 0xffffn) === 0n;
}

function points(family: Family, values: Iterable<bigint>): Range[] {
  return Array.from(values, (value) => rangeOfOne({ family, value }));
}

/** What Topoform never picks, whichever host's it is. */
function landmarks({ views }: Space): Range[] {
  const found: Range[] = [];
  for (const { gateway, hostAddress, reserved } of views) {
    if (gateway) found.push(gateway);
    if (hostAddress) found.push(hostAddress);
    for (const range of reserved) found.push(range);
  }
  return found;
}

/** A host routes for its own static range, so a machine that has moved cannot keep an address from its old host's. */
function isAnotherHosts(view: View, address: Address): boolean {
  if (!view.static || contains(view.static, address)) return false;
  return view.space.views.some((other) => other.static && contains(other.static, address));
}

function leasesNeeded(view: View, isCloud: boolean): bigint {
  const clients = view.space.views.reduce(
    (sum, other) => sum + ((other.leader ?? other) === view ? other.clients : 0),
    0,
  );
  // A cloud's own DHCP or metadata port takes one address of the pool.
  return BigInt(isCloud ? clients + 1 : Math.max(clients, 1));
}

function settleHostAddress(view: View, taken: Set<bigint>): void {
  const { space, subnet } = view;
  if (!space.needsHostAddress || subnet.dhcpOrigin === null || view.hostAddress) return;
  const holes = [view.gateway ?? [], view.dhcp ?? [], points(space.family, taken)].flat();
  const free = subtractRanges(view.usable, holes);
  const recorded = parseAddress(view.recordedHost ?? "");
  const kept = recorded && free.some((run) => contains(run, recorded)) ? recorded.value : undefined;
  const value = view.leader?.hostAddress?.start ?? kept ?? free[0]?.start;
  if (value === undefined) return;
  view.hostAddress = rangeOfOne({ family: space.family, value });
  subnet.hostAddress = formatAddress({ family: space.family, value });
  subnet.hostAddressOrigin = value === kept ? "assigned" : "chosen";
}

function keepDhcpRange(view: View, taken: Set<bigint>, isCloud: boolean): void {
  const { space } = view;
  const range = parseRange(view.recordedDhcp ?? "");
  if (!range || !contains(view.usable, range) || rangeSize(range) < leasesNeeded(view, isCloud)) return;
  // A new pool costs nothing on a cloud. Elsewhere it restarts machines, so a stated address only draws a warning.
  const inTheWay = [...taken].filter((value) => isCloud || !space.stated.has(value));
  const holes = [...landmarks(space), ...points(space.family, inTheWay)];
  const statics = space.views.flatMap((other) =>
    other.static && !contains(other.static, view.usable) ? other.static : [],
  );
  if ([...holes, ...statics].some((hole) => overlaps(hole, range))) return;
  view.dhcp = range;
  view.subnet.dhcpOrigin = "assigned";
}

function pickDhcpRange(view: View, taken: Set<bigint>, isCloud: boolean): Range | null {
  const holes = [...landmarks(view.space), ...points(view.space.family, taken)];
  const statics = view.space.views.flatMap((other) => other.static ?? []);
  const needed = leasesNeeded(view, isCloud);
  return chooseDhcpRange(view, [...holes, ...statics], needed) ?? chooseDhcpRange(view, holes, needed);
}

/** The address at the same offset in the view's subnet as a recorded one had in its own, if it may be picked. */
function sameOffset({ view, recorded = "" }: Request, never: Range[]): bigint | null {
  const [text = "", prefix] = recorded.split("/");
  const old = parseAddress(text);
  const length = Number(prefix);
  if (old?.family !== view.cidr.family || !(Number.isInteger(length) && length >= 0)) return null;
  if (length > (old.family === "ipv4" ? 32 : 128)) return null;
  const address = { family: old.family, value: view.cidr.start + old.value - cidrAround(old, length).start };
  const dhcp = (view.leader ?? view).dhcp;
  const fits = contains(view.static ?? view.usable, address) && !(dhcp && contains(dhcp, address));
  return fits && !never.some((range) => contains(range, address)) ? address.value : null;
}

/** The addresses that a view may pick, best first. It ends when the subnet is full. */
function* candidates(view: View, isHeld: (value: bigint) => boolean, isCloud: boolean): Generator<bigint, undefined> {
  const { space, cidr } = view;
  const leader = view.leader ?? view;
  const pool = view.static ?? view.usable;
  const never = landmarks(space);
  if (leader.dhcp) never.push(leader.dhcp);
  const others = view.static ? [] : space.views.flatMap((other) => other.static ?? []);
  const low = view.static || rangeSize(cidr) < ROOMY_SUBNET ? [] : [{ ...cidr, end: cidr.start + LOW_ADDRESSES - 1n }];

  for (const avoided of [low, []]) {
    for (const { start, end } of subtractRanges(pool, [...never, ...others, ...avoided])) {
      for (let value = start; value <= end; value++)
        if (!isHeld(value) && !looksLikeNetwork(cidr.family, value)) yield value;
    }
  }
  for (const { start, end } of subtractRanges(pool, never)) for (let value = start; value <= end; value++) yield value;

  // Last, a range that Topoform chose gives way from its low end, down to what its clients need.
  const needed = leasesNeeded(leader, isCloud);
  while (leader.subnet.dhcpOrigin !== "stated" && leader.dhcp && rangeSize(leader.dhcp) > needed) {
    const value = leader.dhcp.start;
    if (!contains(pool, { family: cidr.family, value })) return;
    leader.dhcp = { ...leader.dhcp, start: value + 1n };
    leader.subnet.dhcpOrigin = "chosen";
    yield value;
  }
}

/** The address that `assigned` has, in its canonical spelling, if it is still valid. */
export function stillValid(view: View, recorded: string): string | null {
  const { family, views } = view.space;
  const slash = recorded.indexOf("/");
  const text = slash < 0 ? recorded : recorded.slice(0, slash);
  const address = parseAddress(text);
  if (address?.family !== family || obstacleAt(view, address.value)) return null;
  if (views.length > 1 && isAnotherHosts(view, address)) return null;
  // An IPv4 address has one spelling only.
  return family === "ipv4" ? text : formatAddress(address);
}

/**
 * Settles a space: displaced addresses keep their offsets, and the rest are chosen, as are DHCP ranges and host
 * addresses. `isHeld` tells what `assigned` keeps for machines that are absent.
 */
export function settle(space: Space, isCloud: boolean, isHeld: (address: Address) => boolean): void {
  const { family, views, requests } = space;
  if (requests.length === 0 && views.every((view) => view.subnet.dhcpOrigin === null)) return;
  const taken = new Set(space.stated);
  for (const text of space.kept) taken.add(parseAddress(text)?.value ?? -1n);

  const choosing = views.filter((view) => view.subnet.dhcpOrigin === "chosen");
  const leaders = choosing.filter((view) => !view.leader);
  for (const view of views) settleHostAddress(view, taken);
  for (const view of leaders) keepDhcpRange(view, taken, isCloud);

  const never = requests.length > 0 ? landmarks(space) : [];
  const waiting = requests.filter((request) => {
    const value = request.recorded === undefined ? null : sameOffset(request, never);
    if (value === null || taken.has(value)) return true;
    give(request, family, value);
    taken.add(value);
    return false;
  });
  for (const view of leaders) view.dhcp ??= pickDhcpRange(view, taken, isCloud);

  const streams = new Map<View, Generator<bigint, undefined>>();
  const held = (value: bigint): boolean => taken.has(value) || isHeld({ family, value });
  for (const request of waiting) {
    const stream = streams.get(request.view) ?? candidates(request.view, held, isCloud);
    streams.set(request.view, stream);
    let { value } = stream.next();
    while (value !== undefined && taken.has(value)) value = stream.next().value;
    if (value === undefined) continue;
    give(request, family, value);
    taken.add(value);
  }

  for (const view of choosing) {
    const { dhcp, subnet } = view.leader ?? view;
    view.subnet.dhcp = dhcp && rangeEnds(dhcp);
    view.subnet.dhcpOrigin = subnet.dhcpOrigin;
  }
}
