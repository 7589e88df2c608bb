import { setText } from "../../store/document.ts";
import { openDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { toast } from "../../ui/toast.ts";
import { storageFailure } from "./database.ts";
import { findDesign, saveDesign } from "./designs.ts";
import { clearJournal, writeJournal } from "./journal.ts";
import { NO_NOTES, type Notes, type Save, summarise } from "./records.ts";
import { type SaveState, useSession } from "./session.ts";
import { announce, onOtherTab } from "./tabs.ts";

const DELAY = 250;

/** The open design as its next write would be. */
interface Draft extends Save {
  dirty: boolean;
}

let draft: Draft | null = null;
let arriving: Pick<Save, "id" | "base" | "notes" | "changedNotes"> | null = null;
let writes: Promise<unknown> = Promise.resolve();
let writing = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says what is known of the design that the store is about to open. Any other design is taken to be new. */
export function expectDesign(known: NonNullable<typeof arriving>): void {
  arriving = known;
}

/** Changes the open design's notes, and saves them. */
export function updateNotes(changes: Partial<Notes>): void {
  if (!draft) return;
  draft.notes = { ...draft.notes, ...changes };
  draft.changedNotes = { ...draft.changedNotes, ...changes };
  useSession.setState({ notes: draft.notes });
  touch(draft);
}

/** Keeps a text among the open design's versions for good. */
export function keepVersion(text: string, label: string): void {
  if (!draft) return;
  draft.keep = [...draft.keep, { text, label }];
  touch(draft);
}

/** Writes the open design now. True when the library has all of it. */
export function flush(): Promise<boolean> {
  clearTimeout(timer);
  const target = draft;
  const done = writes.then(() => (target?.dirty ? write(target) : true));
  writes = done;
  return done;
}

/** Lets the open design's unsaved changes go, at the user's word. */
export function abandon(): void {
  if (!draft) return;
  draft.dirty = false;
  clearJournal(draft.id);
}

function report(target: Draft, browser: SaveState): void {
  if (target === draft) useSession.setState({ browser });
}

function touch(target: Draft): void {
  target.dirty = true;
  // A failure stays on show until a write succeeds.
  if (useSession.getState().browser.state === "saved") report(target, { state: "saving" });
  clearTimeout(timer);
  timer = setTimeout(flush, DELAY);
}

async function write(target: Draft): Promise<boolean> {
  const save = { ...target };
  target.dirty = false;
  writing += 1;
  try {
    const { overtook } = await saveDesign(save);
    target.base = save.text;
    target.keep = target.keep.slice(save.keep.length);
    if (target.changedNotes === save.changedNotes) target.changedNotes = {};
    clearJournal(save.id);
    announce(save.id);
    report(target, { state: target.dirty ? "saving" : "saved" });
    if (overtook && !useSession.getState().file) {
      toast("Another tab changed this design at the same time. Its edit is kept as a version.", {
        sticky: true,
        action: { label: "Versions", run: () => openDialog("versions") },
      });
    }
    return true;
  } catch (error) {
    target.dirty = true;
    writeJournal(target);
    report(target, { state: "failed", reason: storageFailure(error) });
    return false;
  } finally {
    writing -= 1;
  }
}

function begin(id: string, text: string): Draft {
  const known = arriving?.id === id ? arriving : { id, base: null, notes: NO_NOTES, changedNotes: {} };
  arriving = null;
  const dirty = known.base !== text || Object.keys(known.changedNotes).length > 0;
  return { ...known, text, summary: summarise(null), keep: [], dirty };
}

function followStore(state: ReturnType<typeof useStore.getState>, previous?: typeof state): void {
  if (state.document !== previous?.document) {
    void flush();
    draft = state.document && begin(state.document.id, state.text);
    useSession.setState({ notes: draft?.notes ?? NO_NOTES, browser: { state: "saved" } });
    if (draft?.dirty) touch(draft);
  }
  if (!draft) return;
  if (state.text !== draft.text) {
    draft.text = state.text;
    touch(draft);
  }
  if (state.analysis && (state.analysis !== previous?.analysis || state.document !== previous?.document)) {
    const summary = summarise(state.analysis);
    const stale = state.document === previous?.document && JSON.stringify(summary) !== JSON.stringify(draft.summary);
    draft.summary = summary;
    if (stale) touch(draft);
  }
}

async function followOtherTab(id: string): Promise<void> {
  const target = draft;
  // Tabs on a served file meet through the file.
  if (target?.id !== id || useSession.getState().file) return;
  const stored = await findDesign(id);
  // With edits of its own, this tab's next write settles it, and keeps the other's text.
  if (!stored || target !== draft || writing > 0 || target.text !== target.base) return;
  const { baseline, unreviewed, imported } = stored;
  target.notes = { baseline, unreviewed, imported, ...target.changedNotes };
  useSession.setState({ notes: target.notes });
  if (stored.text === target.text) return;
  target.text = stored.text;
  target.base = stored.text;
  setText(stored.text, { merge: "other-tab" });
}

/** Keeps what is unwritten as the page goes. False when some of it would be lost. */
function rescue(): boolean {
  return !draft || (!draft.dirty && writing === 0) || writeJournal(draft);
}

/** Saves the open design after every change, and follows other tabs that have it open. */
export function startAutosave(): void {
  followStore(useStore.getState());
  useStore.subscribe(followStore);
  onOtherTab((id) => void followOtherTab(id).catch(() => undefined));
  document.addEventListener("visibilitychange", () => void flush());
  window.addEventListener("pagehide", rescue);
  window.addEventListener("beforeunload", (event) => {
    const { busy, text, analysedText } = useStore.getState();
    // Busy with the text already analysed means that a gesture has not reached the text yet.
    if (!rescue() || (busy && text === analysedText)) event.preventDefault();
  });
}
