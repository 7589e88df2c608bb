import type { Change } from "@topoform/exporters";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Paged } from "../../ui/Paged.tsx";
import { EFFECT_WORDS } from "./effects.ts";
import "./effect.css";
import "./plan.css";

interface Props {
  changes: Change[];
  /** What a click on a change's name does, if anything. */
  showing?(change: Change): (() => void) | undefined;
}

/** Changes with their reasons, under the warnings that they carry. */
export function ChangeList({ changes, showing }: Props): ReactNode {
  return (
    <>
      {[...new Set(changes.flatMap(({ warnings }) => warnings))].map((warning) => (
        <p key={warning} className="plan-warning">
          <TriangleAlert size={15} aria-hidden /> {warning}
        </p>
      ))}
      <Paged items={changes}>
        {(change, at) => <ChangeItem key={`${change.key} ${at}`} change={change} show={showing?.(change)} />}
      </Paged>
    </>
  );
}

function ChangeItem({ change, show }: { change: Change; show: (() => void) | undefined }): ReactNode {
  const { label, tone, help } = EFFECT_WORDS[change.effect];
  const name = <strong>{change.name}</strong>;
  return (
    <li className="plan-change">
      <div>
        {show ? (
          <button type="button" title="Show it on the canvas" onClick={show}>
            {name}
          </button>
        ) : (
          name
        )}
        {change.kind !== "machine" && <span className="muted">{change.kind}</span>}
        <span className="plan-effect plan-push" data-tone={tone} title={help}>
          {label}
        </span>
      </div>
      {change.reasons.map((reason) => (
        <p key={reason} className="plan-reason muted">
          {reason}
        </p>
      ))}
      {change.lostDisks.length > 0 && <p className="plan-lost">Destroys {change.lostDisks.join(", ")}</p>}
    </li>
  );
}
