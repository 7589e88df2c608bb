import type { ReactNode } from "react";
import { useStore } from "../../store/store.ts";
import { useChanges } from "../plan/changes.ts";
import { differenceWords, learntAddresses } from "./words.ts";
import "./drift.css";

const MOST_LINES = 8;

/** Marks a node whose machines run with other values than it gives. A plan under review has the card to itself. */
export function DriftBadge({ node }: { node: string }): ReactNode {
  const isReviewing = useStore(({ review }) => review !== null);
  const machines = useChanges(({ driftByNode }) => driftByNode.get(node)) ?? [];
  const lines = machines
    .filter(({ status }) => status === "differs")
    .flatMap(({ name, differences }) => differences.map((each) => `${name}, ${differenceWords(each)}`));
  if (isReviewing || lines.length === 0) return null;
  return (
    <span className="plan-effect drift-badge" title={lines.slice(0, MOST_LINES).join("\n")}>
      differs
    </span>
  );
}

/** The first of the addresses that a node's machines have learnt. */
export function CardAddress({ node }: { node: string }): ReactNode {
  const machines = useChanges(({ driftByNode }) => driftByNode.get(node)) ?? [];
  const learnt = machines.flatMap((machine) => learntAddresses(machine).map((address) => ({ ...machine, address })));
  if (!learnt[0]) return null;
  const lines = learnt.slice(0, MOST_LINES).map(({ name, address }) => `${name}: ${address}`);
  return (
    <span className="drift-address mono" title={["Learnt after boot", ...lines].join("\n")}>
      {learnt[0].address}
      {learnt.length > 1 && ` +${learnt.length - 1}`}
    </span>
  );
}
