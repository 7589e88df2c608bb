import type { Edit } from "../../edits/edit.ts";
import type { Fix } from "../../problem.ts";
import { formatWords } from "../../resolve/assigned/lines.ts";
import type { NicRecord } from "../../resolve/assigned/record.ts";
import { statedInterface } from "../../resolve/interfaces.ts";
import { isManaged } from "../../resolve/networks.ts";
import { placeOf } from "../../resolve/own-parts.ts";
import { positionOf } from "../../resolve/specs.ts";
import type { Interface, Machine } from "../../resolve/topology.ts";
import type { Json, Path } from "../../values.ts";
import type { Claim } from "./addressing.ts";
import { byPlace } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { reassign, set, suggest } from "./fixes.ts";
import { listed } from "./words.ts";

/** Where the design states a claim's address, or would. */
export function claimPath({ owner, family }: Claim): Path {
  return owner.holder ? [owner.holder.section, owner.holder.item.key, "vip"] : placeOf(owner.nic, family);
}

/** Who has a claim, for a sentence. */
export function claimant({ owner }: Claim): string {
  return owner.holder ? `the virtual IP of ${owner.holder.label}` : owner.machine.name;
}

/** The machines that have these claims. */
export function claimants(claims: Claim[]): Machine[] {
  return claims.flatMap(({ owner }) => owner.machine ?? []);
}

/** `10.0.0.5 (lab-web-01)`, and so on for each claim. */
export function listedClaims(claims: Claim[]): string {
  return listed(claims.map((claim) => `${claim.address} (${claimant(claim)})`));
}

/** Where to set an interface's key for this machine's node, or for its override if that states the interfaces. */
export function interfacePath(context: RuleContext, machine: Machine, nic: Interface, key: string): Path {
  if (nic.own?.keys.includes(key)) return placeOf(nic, key);
  return context.ownPath(machine, "interfaces", positionOf(nic), key);
}

/** A per-machine value that gives some of a node's machines new values, and the others what they have. */
export function perMachineValue<T extends Json>(
  context: RuleContext,
  changes: Map<Machine, T>,
  current: (machine: Machine) => T | null,
  overridden: boolean,
): Json {
  const [[machine, value] = []] = changes;
  if (!machine || value === undefined) return null;
  const siblings = context.siblingsOf(machine);
  if (overridden || (siblings.length === 1 && context.specOf(machine).offset === 0)) return value;
  const values: (T | undefined)[] = [];
  for (const sibling of siblings)
    values[context.specOf(sibling).offset] = changes.get(sibling) ?? current(sibling) ?? value;
  // Nobody reads the places of skipped indexes, but they have to be filled.
  return Array.from(values, (entry) => entry ?? value);
}

function restate(context: RuleContext, claims: [Claim, ...Claim[]], path: Path, spare: Map<Claim, string>): Edit {
  const [{ owner, family }] = claims;
  if (owner.holder) return set(path, spare.get(claims[0]) ?? "auto");
  const changes = new Map(
    claims.flatMap((claim) =>
      claim.owner.machine ? [[claim.owner.machine, spare.get(claim) ?? "auto"] as const] : [],
    ),
  );
  const stated = statedInterface(context.specOf(owner.machine), owner.nic)[family];
  const current = (machine: Machine): string | null => {
    if (Array.isArray(stated)) return stated[context.specOf(machine).offset] ?? "auto";
    return machine.interfaces.find((nic) => nic.id === owner.nic.id)?.[family].address ?? "auto";
  };
  return set(path, perMachineValue(context, changes, current, path[2] === "machines"));
}

/** A machine's recorded interfaces, less the addresses of these claims. */
export function withoutAddresses(nics: NicRecord[], claims: Claim[]): NicRecord[] {
  return nics.map((nic) => {
    const kept = { ...nic };
    for (const { owner, family } of claims) if (owner.nic?.id === nic.id) kept[family] = undefined;
    return kept;
  });
}

/** The edits that drop assigned addresses, so that new ones are chosen. */
export function forgetAddresses(context: RuleContext, claims: Claim[]): Edit[] {
  return byPlace(claims, ({ owner }) => [owner.machine?.id ?? `${owner.holder?.label}`]).map(([, own]) => {
    const { machine, holder } = own[0].owner;
    if (holder) {
      const { section, item } = holder;
      const line = formatWords({ ...context.assigned[section].get(item.key), vip: undefined });
      return set(["assigned", section, item.key], line);
    }
    return reassign(context, machine, ({ nics }) => ({ nics: withoutAddresses(nics, own) }));
  });
}

/** A fix that moves claims to free addresses and leaves every other machine's alone. None, if too few are free. */
export function readdress(context: RuleContext, claims: Claim[]): Fix[] {
  const spare = new Map<Claim, string>();
  for (const claim of claims) {
    // On a LAN that is not ours, only the static range is known to be free.
    const address = isManaged(claim.network) || claim.parsed?.static ? context.addressing.spareAddress(claim) : null;
    if (address === null) return [];
    spare.set(claim, address);
  }
  const stated = claims.filter((claim) => claim.origin === "stated");
  const pathOf = (claim: Claim): Path =>
    claim.owner.holder ? claimPath(claim) : interfacePath(context, claim.owner.machine, claim.owner.nic, claim.family);
  const edits = [
    ...byPlace(stated, pathOf).map(([path, own]) => restate(context, own, path, spare)),
    ...forgetAddresses(
      context,
      claims.filter((claim) => claim.origin !== "stated"),
    ),
  ];
  const title =
    stated.length === claims.length
      ? `Use ${listed(spare.values())}`
      : `Give ${listed(claims.map(claimant))} a new address`;
  return [{ ...suggest(title), edits }];
}
