import type { ReactNode } from "react";

interface TabsProps {
  tabs: { id: string; label: string }[];
  current: string;
  onChoose(id: string): void;
}

/** A choice between the few things that one page can show. */
export function Tabs({ tabs, current, onChoose }: TabsProps): ReactNode {
  return (
    <div className="inspector-tabs">
      {tabs.map(({ id, label }) => (
        <button key={id} type="button" aria-pressed={id === current} onClick={() => onChoose(id)}>
          {label}
        </button>
      ))}
    </div>
  );
}
