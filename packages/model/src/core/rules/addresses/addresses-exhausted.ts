import { ADDRESS_BITS, FAMILY_NAMES } from "../../net/address.ts";
import { cidrAround, contains, formatCidr, formatRange, overlaps, parseCidr, rangeSize } from "../../net/range.ts";
import type { Fix } from "../../problem.ts";
import { vipHolders, vipSubnet } from "../../resolve/addresses/vips.ts";
import { statedInterface } from "../../resolve/interfaces.ts";
import { append, groupBy } from "../../resolve/maps.ts";
import { isManaged, rangesInUse, subnetsOn } from "../../resolve/networks.ts";
import type { InterfaceAddress, Machine } from "../../resolve/topology.ts";
import { FAMILIES, type Path } from "../../values.ts";
import type { SubnetView } from "../support/addressing.ts";
import { lacksCidr } from "../support/guests.ts";
import type { Finding, Rule, RuleContext } from "../support/index.ts";
import { byPlace, counted, listed, namedDo, remove, set, suggest } from "../support/index.ts";
import { interfacePath } from "../support/readdress.ts";
import { moveSubnet } from "../support/stated-subnets.ts";

/** A fix that gives a subnet room for `needed` more addresses: a longer static range, or a wider CIDR where it is, else elsewhere. */
function enlarge(context: RuleContext, view: SubnetView, needed: number): Fix[] {
  const { network, host, family, parsed } = view;
  if (parsed.static) {
    const { start, end } = parsed.static;
    const added = { family, start: end + 1n, end: end + BigInt(needed) };
    const inTheWay = [parsed.gateway ?? [], parsed.hostAddress ?? [], parsed.dhcp ?? [], parsed.reserved].flat();
    const isFree = contains(parsed.usable, added) && !inTheWay.some((range) => overlaps(range, added));
    if (
      !isFree ||
      host !== null ||
      context.addressing.claims.some((claim) => claim.network === network && contains(added, claim))
    )
      return [];
    const longer = formatRange({ ...added, start });
    return [suggest(`Extend it to ${longer}`, set(["networks", network.key, family, "static"], longer))];
  }
  if (host !== null || !isManaged(network) || !context.maySearch()) return [];
  const wanted = Number(rangeSize(parsed.cidr)) + needed + (parsed.cidr.prefix > ADDRESS_BITS[family] - 2 ? 3 : 1);
  const prefix = ADDRESS_BITS[family] - Math.ceil(Math.log2(wanted));
  if (prefix < 8) return [];
  const wider = cidrAround({ family, value: parsed.cidr.start }, prefix);
  const others = rangesInUse(context.topology).filter((text) => text !== parsed.subnet.cidr);
  const isClear = !others.some((text) => overlaps(wider, parseCidr(text) ?? wider));
  if (wider.hasHostBits || !isClear) return moveSubnet(context, view, others, prefix);
  return [
    suggest(`Widen it to ${formatCidr(wider)}`, set(["networks", network.key, family, "cidr"], formatCidr(wider))),
  ];
}

function isSettled({ mode, address, origin }: InterfaceAddress): boolean {
  return mode === "none" || address !== null || origin === "stated";
}

function* fullSubnets(context: RuleContext): Generator<Finding> {
  const waiting = new Map<SubnetView, Machine[]>();
  const clients = new Map<string, Machine[]>();
  for (const machine of context.topology.machines) {
    for (const nic of machine.interfaces) {
      const network = isSettled(nic.ipv4) && isSettled(nic.ipv6) ? undefined : context.networks.get(nic.network);
      if (!network) continue;
      for (const family of FAMILIES) {
        if (isSettled(nic[family])) continue;
        const view = context.addressing.viewOf(subnetsOn(network, machine.host)[family]);
        if (view && nic[family].mode === "static") append(waiting, view, machine);
        else if (view) append(clients, `${network.key} ${view.parsed.subnet.cidr}`, machine);
      }
    }
  }
  const vips = groupBy(vipHolders(context.topology), ({ item: { vip, vipOrigin, network: key }, founder: id }) => {
    const network = vip === null && vipOrigin !== null ? context.networks.get(key ?? "") : undefined;
    const founder = context.machines.get(id ?? "");
    return (
      (network &&
        context.addressing.viewOf(
          vipSubnet(network, founder, "ipv4", null) ?? vipSubnet(network, founder, "ipv6", null),
        )) ??
      null
    );
  });

  for (const view of context.addressing.views) {
    const { network, host, family, parsed } = view;
    const machines = waiting.get(view) ?? [];
    const names = [
      ...machines.map(({ name }) => name),
      ...(vips.get(view) ?? []).map(({ item }) => `the virtual IP of ${item.key}`),
    ];
    const { cidr, dhcpOrigin } = parsed.subnet;
    if (names.length > 0) {
      const pool = parsed.static
        ? `The static range ${formatRange(parsed.static)} of network ${network.key}`
        : `Network ${network.key} (${cidr})`;
      const given = context.addressing.claims.filter(
        (claim) => claim.network === network && contains(parsed.static ?? parsed.usable, claim),
      ).length;
      yield {
        path: context.subnetPath(network, host, family, parsed.static ? "static" : "cidr"),
        message: `${pool} has room for ${counted(given, "address", "addresses")}, and ${counted(given + names.length, "is", "are")} needed: none is left for ${listed(names)}.`,
        machines,
        fixes: enlarge(context, view, names.length),
      };
      continue;
    }
    if (
      dhcpOrigin === null ||
      (dhcpOrigin === "stated" && !parsed.dhcp) ||
      (host !== null && cidr === network[family]?.cidr)
    )
      continue;
    const leases = parsed.dhcp ? rangeSize(parsed.dhcp) : 0n;
    const hopefuls = clients.get(`${network.key} ${cidr}`) ?? [];
    if (leases > 0n && leases >= hopefuls.length) continue;
    const path = context.subnetPath(network, host, family, "dhcp");
    const isRoomy = isManaged(network) && rangeSize(parsed.usable) > BigInt(2 * context.attachedTo(network.key).length);
    const rechoose = isRoomy && !parsed.static ? [suggest("Let Topoform choose the range", set(path, true))] : [];
    const off = hopefuls.length === 0 ? [suggest("Turn DHCP off", set(path, false))] : [];
    yield {
      path,
      message: parsed.dhcp
        ? `The DHCP range ${formatRange(parsed.dhcp)} of network ${network.key} has ${counted(leases, "address", "addresses")} for ${counted(hopefuls.length, "machine")}.`
        : `Network ${network.key} (${cidr}) has no address left for a DHCP range.`,
      machines: hopefuls,
      fixes:
        dhcpOrigin === "stated"
          ? rechoose
          : [...(parsed.static ? [] : enlarge(context, view, hopefuls.length + 1)), ...off],
    };
  }
}

interface Shortfall {
  machine: Machine;
  path: Path;
  says: string;
  /** Made only for the first machine at a place, since it may look at all the others. */
  fix?: () => Fix;
  unless: Path[];
}

function shortList(
  machine: Machine,
  path: Path,
  stated: unknown[],
  one: string,
  many: string,
  fix?: Shortfall["fix"],
): Shortfall {
  return { machine, path, says: `The list has ${counted(stated.length, one, many)}`, fix, unless: [path] };
}

function* shortfalls(context: RuleContext, machine: Machine): Generator<Shortfall> {
  for (const nic of machine.interfaces) {
    if (nic.mac === null && nic.macOrigin === "stated") {
      const { mac } = statedInterface(context.specOf(machine), nic);
      if (Array.isArray(mac) && mac.length <= context.specOf(machine).offset)
        yield shortList(machine, [...nic.path, "mac"], mac, "MAC", "MACs", () =>
          suggest("Let Topoform choose the MACs", remove([...nic.path, "mac"])),
        );
    }
    for (const family of FAMILIES) {
      const network =
        nic[family].mode === "static" && nic[family].address === null && context.networks.get(nic.network);
      if (!network) continue;
      const path = [...nic.path, family];
      const stated = statedInterface(context.specOf(machine), nic)[family];
      const subnet = subnetsOn(network, machine.host)[family];
      if (nic[family].origin !== "stated") {
        if (subnet || lacksCidr(context, network, family)) continue;
        const says = `Network ${network.key} has no ${FAMILY_NAMES[family]} CIDR to choose addresses from`;
        const instead = isManaged(network) || family === "ipv6" ? "none" : "dhcp";
        yield {
          machine,
          path,
          says,
          fix: () => suggest(`Use ${instead}`, set(path, instead)),
          unless: context.networkPlaces(network, family, "per_host"),
        };
      } else if (Array.isArray(stated)) {
        const chooseRest = (): Fix => {
          const length = Math.max(...context.siblingsOf(machine).map((sibling) => context.specOf(sibling).offset)) + 1;
          const filled = Array.from({ length }, (_, offset) => stated[offset] ?? "auto");
          return suggest("Let Topoform choose the rest", set(interfacePath(context, machine, nic, family), filled));
        };
        const canChoose = subnet && (subnet.static || isManaged(network));
        yield shortList(machine, path, stated, "address", "addresses", canChoose ? chooseRest : undefined);
      } else yield { machine, path, says: `Counting up from ${stated} runs past the last address`, unless: [path] };
    }
  }
}

export const addressesExhausted: Rule = {
  id: "addresses-exhausted",
  severity: "error",
  explanation:
    "A subnet, its `static` range or its DHCP range has too few addresses, or a list of addresses or MACs is shorter than the node's count. Lists go by `index − first`, so a skipped index keeps its place in them.",
  *check(context) {
    yield* fullSubnets(context);
    const found = context.topology.machines.flatMap((machine) => [...shortfalls(context, machine)]);
    for (const [path, hits] of byPlace(found, (shortfall) => shortfall.path)) {
      const [{ says, fix, unless }] = hits;
      const machines = hits.map((hit) => hit.machine);
      yield {
        path,
        message: `${says}, so ${namedDo(machines, "gets", "get")} none.`,
        machines,
        fixes: fix ? [fix()] : [],
        unless,
      };
    }
  },
};
