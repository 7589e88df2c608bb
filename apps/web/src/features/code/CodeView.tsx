import { type ReactElement, useEffect, useRef } from "react";
import { Queries } from "../../app/Queries.tsx";
import { useStore } from "../../store/store.ts";
import { fileStem } from "../library/save-file.ts";
import { mountDesignEditor } from "./design-editor.ts";
import { ExportedFiles } from "./ExportedFiles.tsx";
import "./code.css";

/** The design's YAML, to edit, beside the files that it exports. */
export function CodeView(): ReactElement {
  const id = useStore((state) => state.document?.id);
  return (
    <div className="code-view" key={id}>
      <DesignPane />
      <Queries>
        <ExportedFiles />
      </Queries>
    </div>
  );
}

function DesignPane(): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const name = useStore((state) => state.analysis?.topology.name);
  useEffect(() => (parent.current ? mountDesignEditor(parent.current) : undefined), []);
  return (
    <section className="code-pane" aria-label="Design file">
      <div className="code-bar">
        <h2 className="mono">{fileStem(name)}.topoform.yaml</h2>
        <span className="muted code-hint">Esc, then Tab, leaves the editor</span>
      </div>
      <div className="code-editor" ref={parent} />
    </section>
  );
}
