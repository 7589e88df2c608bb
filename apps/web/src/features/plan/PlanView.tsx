import type { ReactElement } from "react";
import { Queries } from "../../app/Queries.tsx";
import { useStore } from "../../store/store.ts";
import { ChangesPane } from "./ChangesPane.tsx";
import { ResourcesPane } from "./ResourcesPane.tsx";
import "./plan.css";

/** What the edits would do to what runs, beside everything that the export declares. */
export function PlanView(): ReactElement {
  const id = useStore((state) => state.document?.id);
  return (
    <div className="plan-view" key={id}>
      <ChangesPane />
      <Queries>
        <ResourcesPane />
      </Queries>
    </div>
  );
}
