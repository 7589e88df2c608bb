import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { followText } from "./follow-text.ts";
import { basics } from "./setup.ts";

interface Props {
  label: string;
  /** Its ending chooses the language. */
  path: string;
  text: string;
  /** When given, the text is shown as its differences from this one. */
  original?: string;
}

/** A highlighted file to read, search and copy from. */
export function Viewer({ label, path, text, original }: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const currentText = useEffectEvent(() => text);
  const compared = original !== undefined && original !== text ? text : undefined;

  useEffect(() => {
    const differences =
      compared === undefined || original === undefined
        ? []
        : unifiedMergeView({ original, mergeControls: false, gutter: false, collapseUnchanged: { margin: 3 } });
    const created = new EditorView({
      parent: parent.current ?? undefined,
      doc: currentText(),
      extensions: [basics(path, label), EditorState.readOnly.of(true), differences],
    });
    view.current = created;
    return () => created.destroy();
  }, [label, path, original, compared]);

  useEffect(() => {
    if (view.current) followText(view.current, text);
  }, [text]);

  return <div className="code-editor" ref={parent} />;
}
