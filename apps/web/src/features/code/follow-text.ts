import { diff } from "@codemirror/merge";
import { Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

/** Makes an editor hold `text` by changing only what differs, so that its cursor and scroll stay. Returns where. */
export function followText(view: EditorView, text: string): number | undefined {
  const wanted = text.replace(/\r\n?/g, "\n");
  const changes = diff(view.state.doc.toString(), wanted, { scanLimit: 2000, timeout: 30 });
  if (changes.length === 0) return undefined;
  view.dispatch({
    changes: changes.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: wanted.slice(fromB, toB) })),
    annotations: Transaction.remote.of(true),
  });
  return changes[0]?.toB;
}
