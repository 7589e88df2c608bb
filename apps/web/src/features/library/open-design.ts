import { isEqual, omit, pick } from "es-toolkit";
import type { Editor } from "../../store/editor.ts";
import { type Baseline, KEPT, type Keeping, type Notes, type OpenDocument } from "../../store/open-document.ts";
import type { State, Store } from "../../store/store.ts";
import { Turns } from "../../store/turns.ts";
import { toast } from "../../ui/toast.ts";
import { FileLink, type FileSurroundings } from "../serve/file-link.ts";
import { storageFailure } from "./database.ts";
import type { Library } from "./library.ts";
import { FILE_PREFIX, freshId, notesOf, type Save, summarise } from "./records.ts";

const DELAY = 250;

/** What one tab gives the designs that it opens. */
export interface Surroundings extends FileSurroundings {
  store: Store;
  editor: Editor;
  library: Library;
}

const RUNNING = ["baseline", "state", "unapplied"] as const;

/**
 * The one owner of an open design: its text, its notes and last export, the versions that it keeps, and its served
 * file. Whatever it does, however late, it does to its own id; and it reaches the screen only while it is on show.
 */
export class OpenDesign implements OpenDocument {
  readonly id: string;
  readonly openedWith: string;
  readonly file: FileLink | null;
  keeping: Keeping = KEPT;

  private readonly around: Surroundings;
  /** Its key in the journal. */
  private readonly writer: string;
  private readonly turns = new Turns();
  private readonly stops: (() => void)[];
  /** The design as its next write would be, and the last of those that the library took. */
  private next: Save;
  private written: Save | null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `writer` is given to take over a write from the journal. */
  constructor(around: Surroundings, start: Save, writer = freshId()) {
    this.around = around;
    this.id = start.id;
    this.openedWith = start.text;
    this.writer = writer;
    this.next = start;
    const isStored = start.text === start.base && start.keep.length + Object.keys(start.changedNotes).length === 0;
    this.written = isStored ? start : null;
    if (!isStored) this.report({ browser: { state: "saving" } });
    this.file = this.id.startsWith(FILE_PREFIX) ? new FileLink(around, this, this.id.slice(FILE_PREFIX.length)) : null;
    this.stops = [
      around.store.subscribe((state, before) => this.followEditor(state, before)),
      around.library.onChange((id, writer) => void (id === this.id && writer !== this.writer && this.sync())),
    ];
  }

  get text(): string {
    return this.next.text;
  }

  /** With what runs in the environment on show. */
  get notes(): Notes {
    return this.notesOf(this.environment);
  }

  notesOf(environment: string | undefined): Notes {
    const { notes } = this.next;
    if (environment === undefined) return notes;
    return { ...notes, baseline: null, state: undefined, unapplied: undefined, ...notes[`environment:${environment}`] };
  }

  get environment(): string | undefined {
    return this.isShown ? this.around.store.getState().environment : undefined;
  }

  get isShown(): boolean {
    return this.around.store.getState().document === this;
  }

  updateNotes(given: Partial<Notes>): void {
    const { environment } = this;
    const running = pick({ ...this.notes, ...given }, RUNNING);
    const changes =
      environment === undefined ? given : { ...omit(given, RUNNING), [`environment:${environment}`]: running };
    this.change({ notes: { ...this.next.notes, ...changes }, changedNotes: { ...this.next.changedNotes, ...changes } });
    this.report({});
  }

  /** Keeps a text among its versions, until the user deletes it. */
  keepVersion(text: string, label: string): void {
    this.change({ keep: [...this.next.keep, { text, label }] });
  }

  /** Compares it with this alone from now on. */
  replaceBaseline(baseline: Baseline | null): void {
    const previous = this.notes.baseline;
    // The record of what runs may exist nowhere else.
    if (previous && previous.text !== baseline?.text) this.keepVersion(previous.text, "Former baseline");
    this.updateNotes({ baseline, state: null, unapplied: [] });
  }

  /** Takes a text that was not typed here. */
  adopt(text: string): void {
    if (text === this.text) return;
    this.takeText(text);
    if (this.isShown) this.around.editor.follow(text);
  }

  report(changes: Partial<Keeping>): void {
    this.keeping = { ...this.keeping, ...changes };
    if (this.isShown) this.around.store.setState({ keeping: this.keeping, notes: this.notes });
  }

  /** Takes in what other tabs have stored, and stores what is new here. False when storage refused that. */
  sync(): Promise<boolean> {
    clearTimeout(this.timer);
    return this.turns.take(async () => {
      try {
        await this.followLibrary();
        if (this.isDirty) await this.write();
        this.report({ browser: { state: this.isDirty ? "saving" : "saved" } });
        return true;
      } catch (error) {
        if (!this.isDirty) return true;
        this.rescue();
        this.report({ browser: { state: "failed", reason: storageFailure(error) } });
        return false;
      }
    });
  }

  /** Brings it back after another tab deleted it. */
  async undelete(): Promise<void> {
    this.change({});
    if (await this.sync()) await this.around.library.setDeleted(this.id, false);
  }

  /** Keeps what is unwritten as the page goes. False when some of it would be lost. */
  rescue(): boolean {
    return !this.isDirty || this.around.library.journal.write(this.writer, this.next);
  }

  /** Lets its unsaved changes go, at the user's word. */
  abandon(): void {
    this.written = this.next;
    this.around.library.journal.clear(this.writer);
  }

  /** Stops following anything, and saves what came in last. */
  close(): void {
    for (const stop of this.stops) stop();
    this.file?.close();
    if (this.isDirty) void this.sync();
  }

  private get isDirty(): boolean {
    return this.next !== this.written;
  }

  private change(changes: Partial<Save>): void {
    this.next = { ...this.next, ...changes };
    // A failure stays on show until a write succeeds.
    if (this.keeping.browser.state === "saved") this.report({ browser: { state: "saving" } });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), DELAY);
  }

  /** Records what the library holds already, which leaves nothing more to write. */
  private learn(facts: Partial<Save>): void {
    const { isDirty } = this;
    this.next = { ...this.next, ...facts };
    if (!isDirty) this.written = this.next;
  }

  private takeText(text: string): void {
    if (text === this.next.base && !this.isDirty) this.learn({ text });
    else this.change({ text });
    this.file?.touch();
  }

  private followEditor(state: State, before: State): void {
    if (state.document !== this) return;
    if (state.text !== before.text && state.text !== this.text) this.takeText(state.text);
    if (state.environment !== undefined || (state.analysis === before.analysis && before.document === this)) return;
    const summary = summarise(state.analysis);
    if (!isEqual(summary, this.next.summary)) this.change({ summary });
  }

  private async followLibrary(): Promise<void> {
    const stored = await this.around.library.find(this.id);
    const isErased = !stored && this.next.base !== null;
    if (stored) {
      const notes = { ...notesOf(stored), ...this.next.changedNotes };
      if (!isEqual(notes, this.next.notes)) this.learn({ notes });
    }
    this.report({ deleted: isErased ? "for good" : stored?.deletedAt === undefined ? null : "to the bin" });
    while (stored && stored.text !== this.next.base) {
      const { base, text } = this.next;
      const isPlain = text === base || text === stored.text;
      const merged = isPlain ? stored.text : await this.around.merge(base ?? "", text, stored.text).catch(() => null);
      // The write that follows keeps the other tab's text as a version.
      if (merged === null) return;
      if (this.text !== text) continue;
      const { name, platform, machines } = stored;
      this.learn({ base: stored.text, ...(isPlain ? { summary: { name, platform, machines } } : {}) });
      this.adopt(merged);
    }
  }

  private async write(): Promise<void> {
    const save = this.next;
    const { overtook, inBin } = await this.around.library.save(this.writer, save);
    this.written = save;
    const { keep, changedNotes } = this.next;
    const later = Object.entries(changedNotes).filter(([key, value]) => value !== Reflect.get(save.changedNotes, key));
    this.learn({
      base: save.text,
      keep: keep.slice(save.keep.length),
      changedNotes: Object.fromEntries(later) as Partial<Notes>,
    });
    this.report({ deleted: inBin ? "to the bin" : null });
    if (!overtook || !this.isShown) return;
    const run = (): void => this.around.store.setState({ dialog: { id: "versions", props: {} } });
    const message = "Another tab changed this design at the same time. Its edit is kept as a version.";
    this.stops.push(toast(message, { sticky: true, action: { label: "Versions", run } }));
  }
}
