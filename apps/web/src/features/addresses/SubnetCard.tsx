import type { AddressUse, Machine, Path, SubnetCapacity } from "@topoform/model";
import { groupBy } from "@topoform/model";
import { type CSSProperties, type ReactNode, useState } from "react";
import { reveal, select } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { machinePath } from "../machines/filter.ts";
import { countText, type Line, mapLines, USE_NAMES } from "./map.ts";

const FIRST_LINES = 10;
const FIRST_HOLDERS = 12;
const USES = Object.keys(USE_NAMES) as AddressUse[];

interface Holder {
  address: string;
  name: string;
  /** A gateway or host address is a role, which a machine may fill. */
  isRole?: true;
  open(): void;
}

interface SubnetCardProps {
  /** One CIDR: as a whole, or as the machines of each host see it. */
  views: [SubnetCapacity, ...SubnetCapacity[]];
  color: string | undefined;
  machines: Map<string, Machine>;
  /** Lower case. Only the holders that match are listed. */
  query: string;
}

function pathOf({ network, host, family }: SubnetCapacity): Path {
  return ["networks", network, ...(host === null ? [] : ["per_host", host]), family];
}

/** Who holds which address of a subnet, by name. */
export function holdersOf(subnet: SubnetCapacity, machines: Map<string, Machine>): Holder[] {
  return subnet.holders.map(({ address, kind, id }) => {
    const machine = kind === "machine" ? machines.get(id ?? "") : undefined;
    if (machine) return { address, name: machine.name, open: () => select([machinePath(machine)]) };
    if (kind === "vip") return { address, name: `${id} virtual IP`, open: () => reveal(["clusters", id ?? "", "vip"]) };
    if (kind === "balancer")
      return { address, name: `${id} load balancer`, open: () => reveal(["balancers", id ?? "", "vip"]) };
    const key = kind === "gateway" ? "gateway" : "host_address";
    return { address, name: kind, isRole: true, open: () => reveal([...pathOf(subnet), key]) };
  });
}

/** Whether a holder's address or name has the text. */
export function matches({ address, name }: Holder, query: string): boolean {
  return address.includes(query) || name.toLowerCase().includes(query);
}

function clashes(holders: Holder[]): boolean {
  return holders.filter(({ isRole }) => !isRole).length > 1;
}

function MapLine({ line, holders }: { line: Line; holders: Map<string, Holder[]> }): ReactNode {
  return (
    <>
      <span className="addresses-start">{line.start}</span>
      {"cells" in line ? (
        <span className="addresses-cells">
          {line.cells.map(({ address, short, use }) => {
            const all = holders.get(address) ?? [];
            const [holder] = all;
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the pointer; the list below has a button for each holder.
              // biome-ignore lint/a11y/useKeyWithClickEvents: likewise.
              <span
                key={address}
                data-use={use ?? "none"}
                data-clash={clashes(all) || undefined}
                title={`${address}: ${all.map(({ name }) => name).join(" and ") || (use ? USE_NAMES[use] : "not usable")}`}
                onClick={holder?.open}
              >
                {holder && short}
              </span>
            );
          })}
        </span>
      ) : (
        <span className="addresses-stretch" data-use={line.use}>
          <span>
            {countText(line.count)} {USE_NAMES[line.use]}, to {line.end}
          </span>
        </span>
      )}
    </>
  );
}

/** One subnet: its figures, its map, and who holds what. */
export function SubnetCard({ views, color, machines, query }: SubnetCardProps): ReactNode {
  const [host, setHost] = useState<string | null>(null);
  const subnet = views.find((view) => view.host === host) ?? views[0];
  const [scale, setScale] = useState(1);
  const { lines, isCut } = mapLines(subnet, FIRST_LINES * scale);
  const holders = holdersOf(subnet, machines);
  const matching = holders.filter((holder) => matches(holder, query));
  const listed = matching.length > 0 ? matching : holders;
  const byAddress = groupBy(holders, ({ address }) => address);
  const uses = USES.filter((use) => subnet.counts[use] > 0 || use === "used" || use === "free");
  const ranges = subnet.runs.filter(({ use }) => use !== "used").slice(0, 12);
  const spoken = ranges.map(({ use, start, end }) => `${USE_NAMES[use]}: ${start} to ${end}`).join("; ");
  const name = `${subnet.network} ${subnet.cidr}`;
  return (
    <article className="addresses-card" aria-label={name} style={{ "--network": color } as CSSProperties}>
      <header>
        <h3>
          <button type="button" onClick={() => reveal(pathOf(subnet))}>
            <span className="dot" style={{ color }} />
            {subnet.network} <span className="mono">{subnet.cidr}</span>
          </button>
        </h3>
        {views.length === 1 && subnet.host !== null && <span className="pill">on {subnet.host}</span>}
        {views.length > 1 &&
          views.map((view) => (
            <button
              key={view.host ?? ""}
              type="button"
              className="pill"
              aria-pressed={view === subnet}
              onClick={() => setHost(view.host)}
            >
              {view.host === null ? "all hosts" : `on ${view.host}`}
            </button>
          ))}
        <ul className="addresses-legend">
          {uses.map((use) => (
            <li key={use}>
              <span data-use={use} />
              {countText(subnet.counts[use])} {use === "other" ? "other" : USE_NAMES[use]}
            </li>
          ))}
        </ul>
      </header>
      <div className="addresses-map" role="img" aria-label={`Map of ${subnet.cidr}. ${spoken}`}>
        {lines.map((line) => (
          <MapLine key={line.start} line={line} holders={byAddress} />
        ))}
      </div>
      {listed.length > 0 && (
        <ul className={`addresses-holders ${subnet.family}`}>
          {listed.slice(0, FIRST_HOLDERS * scale).map((holder) => (
            <li key={`${holder.address} ${holder.name}`}>
              <button type="button" onClick={holder.open}>
                <span className="mono">{holder.address} </span>
                <span className="muted">{holder.name}</span>
                {clashes(byAddress.get(holder.address) ?? []) && <span className="addresses-clash">duplicate</span>}
              </button>
            </li>
          ))}
        </ul>
      )}
      {(isCut || listed.length > FIRST_HOLDERS * scale) && (
        <Button size="small" onClick={() => setScale(scale * 8)}>
          Show more
        </Button>
      )}
    </article>
  );
}
