import { siteCapacity } from "@topoform/model";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useAnalysis } from "../../store/store.ts";
import { showPlace } from "../problems/show-place.ts";
import { type Bar, barGroups, fullest } from "./bars.ts";
import "./capacity.css";

const MOST_TABS = 3;

function CapacityBar({ bar: { label, figures, share, excess, path } }: { bar: Bar }): ReactNode {
  const isOver = share !== null && share > 1;
  return (
    <li>
      <button
        type="button"
        title={share === null ? "State its size to have it checked" : undefined}
        onClick={() => showPlace(path)}
      >
        <span>{label} </span>
        <span className="muted">
          {figures}
          {isOver && <span className="visually-hidden">, over the limit</span>}
        </span>
        <span className={`capacity-track ${share === null ? "unknown" : ""}`}>
          <span className={isOver ? excess : "ok"} style={{ width: `${Math.min(1, share ?? 0) * 100}%` }} />
        </span>
      </button>
    </li>
  );
}

/** How full each host, NUMA node, pool and quota is. It starts with the fullest host. */
export function CapacityPanel(): ReactNode {
  const topology = useDeferredValue(useAnalysis().topology);
  const groups = useMemo(() => barGroups(siteCapacity(topology), topology.platform), [topology]);
  const [chosen, setChosen] = useState<string>();
  const worst = groups.find((group) => fullest(group) > 1) ?? groups[0];
  const group = groups.find(({ title }) => title === chosen) ?? worst;
  if (!group || group.bars.length === 0) return null;
  return (
    <div className="capacity">
      <div className="capacity-head">
        <h2 className={groups.length > 1 ? "visually-hidden" : undefined}>{group.title}</h2>
        {groups.length > MOST_TABS && (
          <select
            className="input"
            aria-label="Host"
            value={group.title}
            onChange={({ target }) => setChosen(target.value)}
          >
            {groups.map((each) => (
              <option key={each.title} value={each.title}>
                {each.title} · {Math.min(999, Math.round(fullest(each) * 100))}%
              </option>
            ))}
          </select>
        )}
        {groups.length > 1 &&
          groups.length <= MOST_TABS &&
          groups.map((each) => (
            <button key={each.title} type="button" aria-pressed={each === group} onClick={() => setChosen(each.title)}>
              {each.title}
              {fullest(each) > 1 && <span className="dot warning" role="img" aria-label="over a limit" />}
            </button>
          ))}
        {group.bars.every((bar) => bar.share === null) && groups.length === 1 && (
          <span className="muted">size unknown</span>
        )}
      </div>
      <ul>
        {group.bars.map((bar) => (
          <CapacityBar key={bar.label} bar={bar} />
        ))}
      </ul>
    </div>
  );
}
