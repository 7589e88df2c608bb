import type { ReactNode } from "react";
import { useStore } from "../../../store/store.ts";
import { DriftList } from "../../drift/DriftList.tsx";
import { comparedWith } from "../../plan/baseline.ts";
import { useChanges } from "../../plan/changes.ts";
import { Section } from "../form/Section.tsx";

/** What the state says of a node's machines, or of one of them, that the design does not. */
export function Running({ node, machine }: { node: string; machine?: string }): ReactNode {
  const notes = useStore((state) => state.notes);
  const all = useChanges(({ driftByNode }) => driftByNode.get(node)) ?? [];
  const telling = all.filter(
    ({ key, differences, addresses }) => key === (machine ?? key) && differences.length + addresses.length > 0,
  );
  if (telling.length === 0) return null;
  return (
    <Section title="What runs">
      <p className="inspector-aside">{comparedWith(notes)}</p>
      <DriftList machines={telling} page={4} />
    </Section>
  );
}
