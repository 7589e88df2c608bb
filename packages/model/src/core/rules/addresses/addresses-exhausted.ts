import { ADDRESS_BITS, FAMILY_NAMES } from "../../net/address.ts";
import { cidrAround, contains, formatCidr, formatRange, overlaps, parseCidr, rangeSize } from "../../net/range.ts";
import type { Fix } from "../../problem.ts";
import { vipSubnet } from "../../resolve/addresses/vips.ts";
import { statedInterface } from "../../resolve/interfaces.ts";
import { append, groupBy } from "../../resolve/maps.ts";
import { isManaged, rangesInUse, subnetsOn } from "../../resolve/networks.ts";
import type { InterfaceAddress, Machine } from "../../resolve/topology.ts";
import { FAMILIES, type Path } from "../../values.ts";
import type { SubnetView } from "../support/addressing.ts";
import { byPlace } from "../support/causes.ts";
import { remove, set, suggest } from "../support/fixes.ts";
import { lacksCidr } from "../support/guests.ts";
import { interfacePath } from "../support/readdress.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { moveSubnet } from "../support/stated-subnets.ts";
import { counted, listed, namedDo } from "../support/words.ts";

/** A fix that gives a subnet room for `needed` more addresses: a longer static range, or a wider CIDR where it is, else elsewhere. */
function enlarge(scene: Scene, view: SubnetView, needed: number): Fix[] {
  const { network, host, family, plot } = view;
  if (plot.static) {
    const { start, end } = plot.static;
    const added = { family, start: end + 1n, end: end + BigInt(needed) };
    const inTheWay = [plot.gateway ?? [], plot.hostAddress ?? [], plot.dhcp ?? [], plot.reserved].flat();
    const isFree = contains(plot.usable, added) && !inTheWay.some((range) => overlaps(range, added));
    if (
      !isFree ||
      host !== null ||
      scene.addressing.claims.some((claim) => claim.network === network && contains(added, claim))
    )
      return [];
    const longer = formatRange({ ...added, start });
    return [suggest(`Extend it to ${longer}`, set(["networks", network.key, family, "static"], longer))];
  }
  if (host !== null || !isManaged(network) || !scene.maySearch()) return [];
  const wanted = Number(rangeSize(plot.cidr)) + needed + (plot.cidr.prefix > ADDRESS_BITS[family] - 2 ? 3 : 1);
  const prefix = ADDRESS_BITS[family] - Math.ceil(Math.log2(wanted));
  if (prefix < 8) return [];
  const wider = cidrAround({ family, value: plot.cidr.start }, prefix);
  const others = rangesInUse(scene.topology).filter((text) => text !== plot.subnet.cidr);
  const isClear = !others.some((text) => overlaps(wider, parseCidr(text) ?? wider));
  if (wider.hasHostBits || !isClear) return moveSubnet(scene, view, others, prefix);
  return [
    suggest(`Widen it to ${formatCidr(wider)}`, set(["networks", network.key, family, "cidr"], formatCidr(wider))),
  ];
}

function isSettled({ mode, address, origin }: InterfaceAddress): boolean {
  return mode === "none" || address !== null || origin === "stated";
}

function* fullSubnets(scene: Scene): Generator<Finding> {
  const waiting = new Map<SubnetView, Machine[]>();
  const clients = new Map<string, Machine[]>();
  for (const machine of scene.topology.machines) {
    for (const nic of machine.interfaces) {
      const network = isSettled(nic.ipv4) && isSettled(nic.ipv6) ? undefined : scene.networks.get(nic.network);
      if (!network) continue;
      for (const family of FAMILIES) {
        if (isSettled(nic[family])) continue;
        const view = scene.addressing.viewOf(subnetsOn(network, machine.host)[family]);
        if (view && nic[family].mode === "static") append(waiting, view, machine);
        else if (view) append(clients, `${network.key} ${view.plot.subnet.cidr}`, machine);
      }
    }
  }
  const vips = groupBy(scene.topology.clusters, ({ vip, vipOrigin, network: key, controlPlanes }) => {
    const network = vip === null && vipOrigin !== null ? scene.networks.get(key ?? "") : undefined;
    const founder = scene.machines.get(controlPlanes[0] ?? "");
    return (
      (network &&
        scene.addressing.viewOf(
          vipSubnet(network, founder, "ipv4", null) ?? vipSubnet(network, founder, "ipv6", null),
        )) ??
      null
    );
  });

  for (const view of scene.addressing.views) {
    const { network, host, family, plot } = view;
    const machines = waiting.get(view) ?? [];
    const names = [
      ...machines.map(({ name }) => name),
      ...(vips.get(view) ?? []).map(({ key }) => `the virtual IP of ${key}`),
    ];
    const { cidr, dhcpOrigin } = plot.subnet;
    if (names.length > 0) {
      const pool = plot.static
        ? `The static range ${formatRange(plot.static)} of network ${network.key}`
        : `Network ${network.key} (${cidr})`;
      const given = scene.addressing.claims.filter(
        (claim) => claim.network === network && contains(plot.static ?? plot.usable, claim),
      ).length;
      yield {
        path: scene.subnetPath(network, host, family, plot.static ? "static" : "cidr"),
        message: `${pool} has room for ${counted(given, "address", "addresses")}, and ${counted(given + names.length, "is", "are")} needed: none is left for ${listed(names)}.`,
        machines,
        fixes: enlarge(scene, view, names.length),
      };
      continue;
    }
    if (
      dhcpOrigin === null ||
      (dhcpOrigin === "stated" && !plot.dhcp) ||
      (host !== null && cidr === network[family]?.cidr)
    )
      continue;
    const leases = plot.dhcp ? rangeSize(plot.dhcp) : 0n;
    const hopefuls = clients.get(`${network.key} ${cidr}`) ?? [];
    if (leases > 0n && leases >= hopefuls.length) continue;
    const path = scene.subnetPath(network, host, family, "dhcp");
    const isRoomy = isManaged(network) && rangeSize(plot.usable) > BigInt(2 * scene.attachedTo(network.key).length);
    const rechoose = isRoomy && !plot.static ? [suggest("Let Topoform choose the range", set(path, true))] : [];
    const off = hopefuls.length === 0 ? [suggest("Turn DHCP off", set(path, false))] : [];
    yield {
      path,
      message: plot.dhcp
        ? `The DHCP range ${formatRange(plot.dhcp)} of network ${network.key} has ${counted(leases, "address", "addresses")} for ${counted(hopefuls.length, "machine")}.`
        : `Network ${network.key} (${cidr}) has no address left for a DHCP range.`,
      machines: hopefuls,
      fixes:
        dhcpOrigin === "stated"
          ? rechoose
          : [...(plot.static ? [] : enlarge(scene, view, hopefuls.length + 1)), ...off],
    };
  }
}

interface Shortfall {
  machine: Machine;
  path: Path;
  says: string;
  fix?: Fix;
  unless: Path[];
}

function shortList(machine: Machine, path: Path, stated: unknown[], one: string, many: string, fix?: Fix): Shortfall {
  return { machine, path, says: `The list has ${counted(stated.length, one, many)}`, fix, unless: [path] };
}

function* shortfalls(scene: Scene, machine: Machine): Generator<Shortfall> {
  const { proxmox } = machine;
  if (proxmox.vmid === null && proxmox.vmidOrigin === "stated") {
    yield shortList(
      machine,
      scene.pathOf(machine, "proxmox", "vmid"),
      [scene.specOf(machine).settings.proxmox?.vmid ?? []].flat(),
      "VM id",
      "VM ids",
      suggest("Let Topoform choose the VM ids", remove(scene.pathOf(machine, "proxmox", "vmid"))),
    );
  }
  for (const nic of machine.interfaces) {
    if (nic.mac === null && nic.macOrigin === "stated") {
      const { mac } = statedInterface(scene.specOf(machine), nic);
      if (Array.isArray(mac) && mac.length <= scene.specOf(machine).offset)
        yield shortList(
          machine,
          [...nic.path, "mac"],
          mac,
          "MAC",
          "MACs",
          suggest("Let Topoform choose the MACs", remove([...nic.path, "mac"])),
        );
    }
    for (const family of FAMILIES) {
      const network = nic[family].mode === "static" && nic[family].address === null && scene.networks.get(nic.network);
      if (!network) continue;
      const path = [...nic.path, family];
      const stated = statedInterface(scene.specOf(machine), nic)[family];
      const subnet = subnetsOn(network, machine.host)[family];
      if (nic[family].origin !== "stated") {
        if (subnet || lacksCidr(scene, network, family)) continue;
        const says = `Network ${network.key} has no ${FAMILY_NAMES[family]} CIDR to choose addresses from`;
        const instead = isManaged(network) || family === "ipv6" ? "none" : "dhcp";
        yield {
          machine,
          path,
          says,
          fix: suggest(`Use ${instead}`, set(path, instead)),
          unless: scene.networkPlaces(network, family, "per_host"),
        };
      } else if (Array.isArray(stated)) {
        const length = Math.max(...scene.siblingsOf(machine).map((sibling) => scene.specOf(sibling).offset)) + 1;
        const filled = Array.from({ length }, (_, offset) => stated[offset] ?? "auto");
        const canChoose = subnet && (subnet.static || isManaged(network));
        const fix = canChoose
          ? suggest("Let Topoform choose the rest", set(interfacePath(scene, machine, nic, family), filled))
          : undefined;
        yield shortList(machine, path, stated, "address", "addresses", fix);
      } else yield { machine, path, says: `Counting up from ${stated} runs past the last address`, unless: [path] };
    }
  }
}

function lacksAddress({ mode, address }: InterfaceAddress): boolean {
  return mode === "static" && address === null;
}

function lacksSomething({ proxmox, interfaces }: Machine): boolean {
  for (const { ipv4, ipv6, mac, macOrigin } of interfaces) {
    if (lacksAddress(ipv4) || lacksAddress(ipv6) || (mac === null && macOrigin === "stated")) return true;
  }
  return proxmox.vmid === null && proxmox.vmidOrigin !== null;
}

export const addressesExhausted: Rule = {
  id: "addresses-exhausted",
  severity: "error",
  explanation:
    "A subnet, its `static` range or its DHCP range has too few addresses, or a list of addresses, MACs or VM ids is shorter than the node's count. Lists go by `index − first`, so a skipped index keeps its place in them.",
  *check(scene) {
    yield* fullSubnets(scene);
    // The machines of a kind lack things for the same reasons, so the last of them that lacks any speaks for all.
    const found = scene.kinds
      .filter(({ machines }) => machines.some(lacksSomething))
      .flatMap(({ machines }) => {
        const lacking = machines.filter(lacksSomething);
        const last = lacking.at(-1);
        return last ? Array.from(shortfalls(scene, last), (shortfall) => ({ ...shortfall, lacking })) : [];
      });
    for (const [path, hits] of byPlace(found, (shortfall) => shortfall.path)) {
      const [{ says, fix, unless }] = hits;
      const machines = hits.flatMap((hit) => hit.lacking);
      yield {
        path,
        message: `${says}, so ${namedDo(machines, "gets", "get")} none.`,
        machines,
        fixes: fix ? [fix] : [],
        unless,
      };
    }
  },
};
