import type { MachineDrift } from "@topoform/exporters";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { takeRunning } from "./take.ts";
import { ADDRESS_SOURCES, differenceWords } from "./words.ts";
import "./drift.css";

function Item({ machine }: { machine: MachineDrift }): ReactNode {
  return (
    <li>
      <strong>{machine.name}</strong>
      {machine.differences.map((difference) => {
        const verb = difference.running === null ? "Remove" : "Take";
        return (
          <p key={`${difference.field} ${difference.disk}`}>
            <span>{differenceWords(difference)}</span>
            {difference.edits.length > 0 && (
              <Button
                size="small"
                aria-label={`${verb} ${difference.label} of ${machine.name}`}
                title="Make the design say what runs"
                onClick={() => void takeRunning(machine, difference)}
              >
                {verb}
              </Button>
            )}
          </p>
        );
      })}
      {machine.addresses.map(({ address, source, interface: nic }) => (
        <p key={`${address} ${source} ${nic}`}>
          <span className="mono">{address}</span>
          <span className="muted">{[nic, ADDRESS_SOURCES[source]].filter(Boolean).join(", ")}</span>
        </p>
      ))}
    </li>
  );
}

/** How machines differ from their design, with the way to take each value, and the addresses that they have learnt. */
export function DriftList({ machines, page }: { machines: MachineDrift[]; page?: number }): ReactNode {
  return (
    <div className="drift-list">
      <Paged items={machines} page={page}>
        {(machine) => <Item key={machine.key} machine={machine} />}
      </Paged>
    </div>
  );
}
