import { contains, groupBy, parseAddress, parseCidr, type SubnetCapacity } from "@topoform/model";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { reveal } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { networkColors } from "../../ui/colors.ts";
import { plural } from "../../ui/words.ts";
import { holdersOf, matches, SubnetCard } from "./SubnetCard.tsx";
import { useCapacity } from "./useCapacity.ts";
import "../machines/view-head.css";
import "./addresses.css";

const FIRST_CARDS = 10;

/** The views of each CIDR together, the whole one first. */
function byCidr(subnets: SubnetCapacity[]): [SubnetCapacity, ...SubnetCapacity[]][] {
  const groups = groupBy(subnets, ({ network, cidr }) => `${network} ${cidr}`);
  return [...groups.values()] as [SubnetCapacity, ...SubnetCapacity[]][];
}

/** A map of each subnet. */
export function AddressesView(): ReactNode {
  const { topology, use } = useCapacity();
  const [typed, setTyped] = useState("");
  const [limit, setLimit] = useState(FIRST_CARDS);
  const query = useDeferredValue(typed.trim().toLowerCase());
  const machines = useMemo(() => new Map(topology.machines.map((machine) => [machine.id, machine])), [topology]);
  const colors = networkColors(topology);
  const address = parseAddress(query);
  const all = byCidr(use.subnets);
  const subnets = all.filter(([subnet]) => {
    if (`${subnet.network} ${subnet.cidr} ${subnet.host ?? ""}`.toLowerCase().includes(query)) return true;
    const cidr = parseCidr(subnet.cidr);
    if (address && cidr) return contains(cidr, address);
    return holdersOf(subnet, machines).some((holder) => matches(holder, query));
  });
  const mapped = new Set(use.subnets.map((subnet) => subnet.network));
  const bare = topology.networks.filter(({ key }) => !mapped.has(key) && key.toLowerCase().includes(query));
  const used = all.reduce((sum, [subnet]) => sum + subnet.counts.used, 0);
  return (
    <div className="addresses">
      <div className="view-head">
        <h2>Addresses</h2>
        <p className="muted">
          {plural(all.length, "subnet")} · {plural(used, "address", "addresses")} in use
        </p>
        <input
          type="search"
          className="input"
          aria-label="Find an address"
          placeholder="Find an address or a machine…"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <div className="addresses-list">
        {subnets.slice(0, limit).map((views) => (
          <SubnetCard
            key={`${views[0].network} ${views[0].cidr}`}
            views={views}
            color={colors.get(views[0].network)}
            machines={machines}
            query={query}
          />
        ))}
        {bare.length > 0 && subnets.length <= limit && (
          <article className="addresses-card" aria-label="Networks without a subnet">
            <h3>Without a subnet</h3>
            <p className="muted">Topoform gives out no addresses on these. Choose one to give it a subnet.</p>
            <ul className="addresses-holders">
              {bare.map(({ key, mode }) => (
                <li key={key}>
                  <button type="button" onClick={() => reveal(["networks", key, "ipv4", "cidr"])}>
                    <span className="dot" style={{ color: colors.get(key) }} />
                    {key} <span className="muted">{mode}</span>
                  </button>
                </li>
              ))}
            </ul>
          </article>
        )}
        {subnets.length > limit && (
          <Button onClick={() => setLimit(limit + 3 * FIRST_CARDS)}>
            Show more ({plural(subnets.length - limit, "subnet")} left)
          </Button>
        )}
        {subnets.length + bare.length === 0 && (
          <p className="empty">
            {topology.networks.length === 0 ? "No networks yet. Press N to add one." : "Nothing matches."}
          </p>
        )}
      </div>
    </div>
  );
}
