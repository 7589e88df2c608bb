import { atLeast, formatSize, GiB } from "@topoform/model";
import { X } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useAnalysis, useStore } from "../../store/store.ts";
import { IconButton } from "../../ui/Button.tsx";
import { plural } from "../../ui/words.ts";
import { columnsOf, sortedBy } from "./columns.ts";
import { useSubset } from "./filter.ts";
import { MachineTable, type Sort } from "./MachineTable.tsx";
import { useRunningColumns } from "./running-columns.ts";
import "./machines.css";
import "./view-head.css";

/** Every machine in a table that sorts, filters and edits. */
export function MachinesView(): ReactNode {
  const { topology } = useAnalysis();
  const document = useStore((state) => state.document);
  const subset = useSubset((state) => (state.subset?.document === document ? state.subset : null));
  const [query, setQuery] = useState("");
  const [sort, setSort] = useState<Sort | null>(null);
  const running = useRunningColumns();
  const designed = useMemo(() => columnsOf(topology), [topology]);
  // Last, since an edit can add one, which must not move the cursor to another column.
  const columns = useMemo(() => [...designed, ...running], [designed, running]);
  const wanted = useDeferredValue(query);
  const rows = useMemo(() => {
    const words = wanted.toLowerCase().split(/\s+/).filter(Boolean);
    const matching = topology.machines.filter((machine) => {
      if (subset && !subset.ids.has(machine.id)) return false;
      if (words.length === 0) return true;
      const all = [...columns.map((column) => column.text(machine)), ...machine.tags].join("\n").toLowerCase();
      return words.every((word) => all.includes(word));
    });
    const column = columns.find(({ id }) => id === sort?.column);
    return column && sort ? sortedBy(matching, column, sort.direction) : matching;
  }, [topology, columns, subset, wanted, sort]);

  const total = topology.machines.length;
  const cpus = rows.reduce((sum, machine) => sum + (machine.cpus ?? 0), 0);
  const memory = rows.reduce((sum, machine) => sum + (machine.memory ?? 0), 0);
  return (
    <div className="machines">
      <div className="view-head">
        <h2>Machines</h2>
        <p className="muted" role="status">
          {rows.length < total && `${rows.length.toLocaleString("en")} of `}
          {plural(total, "machine")}
          {rows.length > 0 &&
            ` · ${atLeast(rows)}${cpus.toLocaleString("en")} vCPU · ${formatSize(Math.ceil(memory / (GiB / 4)) * (GiB / 4))}`}
        </p>
        <input
          type="search"
          className="input"
          aria-label="Filter machines"
          placeholder="Filter by name, host, address…"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </div>
      {subset && (
        <p className="machines-subset">
          <span>{subset.reason}</span>
          <IconButton
            icon={X}
            label="Show all machines"
            size="small"
            onClick={() => useSubset.setState({ subset: null })}
          />
        </p>
      )}
      {rows.length > 0 ? (
        <MachineTable rows={rows} columns={columns} sort={sort} onSort={setSort} />
      ) : (
        <p className="empty">{total === 0 ? "No machines yet. Press M to add one." : "No machine matches."}</p>
      )}
    </div>
  );
}
