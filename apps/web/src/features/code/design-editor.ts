import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, type ViewUpdate } from "@codemirror/view";
import type { Path } from "@topoform/model";
import { redo, setText, undo } from "../../store/document.ts";
import { useStore } from "../../store/store.ts";
import { runTask } from "../../worker/run-task.ts";
import { diagnostics, offsetOf } from "./diagnostics.ts";
import { followText } from "./follow-text.ts";
import { basics } from "./setup.ts";

/** Typing that pauses this long starts a new undo step. */
const PAUSE = 1000;

type State = ReturnType<typeof useStore.getState>;

/** Mounts the design's YAML editor, in step with the store both ways. Returns what removes it. */
export function mountDesignEditor(parent: HTMLElement): () => void {
  let { text: shown, past: history } = useStore.getState();
  let beforeTyping: string | null = null;
  let lastTyped = 0;
  /** When the present spell of typing began. */
  let step = 0;

  function typed(update: ViewUpdate): void {
    if (!update.docChanged || update.transactions.some((change) => change.annotation(Transaction.remote))) return;
    if (Date.now() - lastTyped > PAUSE) step = Date.now();
    lastTyped = Date.now();
    beforeTyping ??= shown;
    // The editor holds bare line feeds; a file from Windows keeps its line ends.
    shown = update.state.doc.sliceString(0, undefined, shown.includes("\r\n") ? "\r\n" : "\n");
    setText(shown, { merge: `code-${step}` });
  }

  // Not at each keystroke: a half-typed key or count would have its machines' assignments pruned.
  async function settle(): Promise<void> {
    const { text, document } = useStore.getState();
    const before = beforeTyping;
    if (before === null || before === text) return;
    const locked = await runTask<typeof import("./settle.task.ts")>("settle", text, before).catch(() => text);
    const now = useStore.getState();
    if (locked === text || now.text !== text || now.document !== document || now.busy || view.hasFocus) return;
    setText(locked, { merge: `code-${step}` });
  }

  // The design has one history, so the editor keeps none of its own.
  const historyKey = (key: string, run: () => unknown) => ({
    key,
    stopPropagation: true,
    run() {
      run();
      return true;
    },
  });

  const view = new EditorView({
    parent,
    doc: shown,
    extensions: [
      lintGutter(),
      basics("design.yaml", "Design YAML"),
      EditorView.lineWrapping,
      foldGutter(),
      highlightActiveLineGutter(),
      bracketMatching(),
      keymap.of([historyKey("Mod-z", undo), historyKey("Mod-Shift-z", redo), historyKey("Mod-y", redo)]),
      keymap.of([...defaultKeymap, ...foldKeymap, ...lintKeymap, indentWithTab]),
      EditorView.updateListener.of(typed),
      EditorView.domEventHandlers({ blur: () => void settle() }),
    ],
  });

  function moveTo(anchor: number, y: "center" | "nearest"): void {
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y }) });
  }

  async function goTo(path: Path | undefined): Promise<void> {
    if (!path?.length) return;
    const text = shown;
    const place = await runTask<typeof import("./locate.task.ts")>("locate", text, path).catch(() => null);
    if (place && text === shown && !view.hasFocus) moveTo(offsetOf(view.state.doc, place.line, place.column), "center");
  }

  function follow(state: State, previous?: State): void {
    if (state.text !== shown) {
      shown = state.text;
      beforeTyping = null;
      lastTyped = 0;
      const changedAt = followText(view, shown);
      // Undo and Redo show their place. A change from another tab or the disk leaves the caret where it is.
      if (changedAt !== undefined && view.hasFocus && state.past !== history) moveTo(changedAt, "nearest");
    }
    history = state.past;
    const analysed = state.analysis !== previous?.analysis || state.analysedText !== previous?.analysedText;
    if (analysed && state.analysedText === shown) {
      view.dispatch(setDiagnostics(view.state, diagnostics(view.state.doc, state.analysis?.problems ?? [])));
    }
    if (previous && state.revealed !== previous.revealed) void goTo(state.revealed?.path);
    else if (state.selection !== previous?.selection) void goTo(state.selection[0]);
  }

  follow(useStore.getState());
  const unsubscribe = useStore.subscribe(follow);
  return () => {
    unsubscribe();
    view.destroy();
  };
}
