import type { Analysis, Edit, Path } from "@topoform/model";
import { toast, toastError } from "../ui/toast.ts";
import type { ModelQuestion } from "../worker/model.worker.ts";
import { KEPT, NO_NOTES, type OpenDocument } from "./open-document.ts";
import type { State, Step, Store } from "./store.ts";
import { Turns } from "./turns.ts";

const HISTORY_STEPS = 200;
/** Characters. Large designs get fewer steps. */
const HISTORY_SIZE = 64_000_000;

const CLEAN = {
  past: [],
  future: [],
  selection: [],
  revealed: null,
  review: null,
  environment: undefined,
} satisfies Partial<State>;

export interface EditOptions {
  /** Successive changes with the same key are one undo step. */
  merge?: string;
  /**
   * With `merge`: replaces that step instead of adding to it. Typing 12 over a count of 10 passes through 1, which
   * would otherwise cost nine machines their assigned values.
   */
  amend?: boolean;
  /** What to select once the edit has landed. */
  select?: Path[] | (() => Path[]);
  /** Also brings what is selected into sight. */
  reveal?: boolean;
}

/** The work that an editor hands off. */
export interface Helpers {
  askModel(question: ModelQuestion): Promise<{ text: string; analysis: Analysis; checked: boolean }>;
  /** `now`, with the change from `after` back to `before` made in it. Null if that part has changed again since. */
  takeBack(after: string, before: string, now: string): Promise<string | null>;
  firstDrawing(): Promise<void>;
}

function hasItem(analysis: Analysis | null, [section, key]: Path): boolean {
  const items: unknown = analysis && section !== undefined ? Reflect.get(analysis.design, section) : undefined;
  return typeof items === "object" && items !== null && key !== undefined && Object.hasOwn(items, key);
}

/** Changes the open document's text, keeps its analysis current, and holds the history of this tab's own edits. */
export class Editor {
  private readonly store: Store;
  private readonly helpers: Helpers;
  private readonly turns = new Turns();
  private waiting = 0;
  private lastMerge: string | undefined;

  constructor(store: Store, helpers: Helpers) {
    this.store = store;
    this.helpers = helpers;
  }

  /**
   * Changes the design, as one undo step. Edits that depend on the design should come as a function, which is called
   * when its turn comes. Resolves to false, having told the user why, if the edits could not be made.
   */
  readonly edit = (
    edits: Edit[] | ((analysis: Analysis) => Edit[] | Promise<Edit[]>),
    options: EditOptions = {},
  ): Promise<boolean> => {
    const { document } = this.state;
    return this.enqueue(async () => {
      // An edit belongs to the design that was on screen when it was made.
      if (this.state.document !== document) return false;
      for (;;) {
        const before = await this.catchUp();
        const batch = typeof edits === "function" ? await edits(before.analysis) : edits;
        if (batch.length === 0) return true;
        const base = options.amend ? this.openStep(options.merge) : undefined;
        const { text, analysis } = await this.helpers.askModel({
          text: base?.text ?? before.text,
          edits: batch,
          environment: this.state.environment,
        });
        // The text was typed in meanwhile: make the edit again on top of that, so that neither is lost.
        if (this.state.text !== before.text) continue;
        const selection = typeof options.select === "function" ? options.select() : options.select;
        this.store.setState({
          ...(text === before.text ? {} : this.remember(text, options.merge)),
          text,
          analysedText: text,
          analysis,
          selection: selection ?? this.surviving(analysis),
          ...(options.reveal && selection?.[0] ? { revealed: { path: selection[0] } } : {}),
        });
        return true;
      }
    }).catch((error: unknown) => {
      toastError(error);
      return false;
    });
  };

  /** Replaces the text at once, as an undo step. The analysis follows. */
  readonly setText = (text: string, options: Pick<EditOptions, "merge"> = {}): void => {
    if (text === this.state.text || !this.state.document) return;
    this.store.setState({ ...this.remember(text, options.merge), text });
    this.analyseSoon();
  };

  /** Takes back this tab's last step. */
  readonly undo = (): Promise<void> => this.travel("past", "future");

  /** Makes the last undone step again. */
  readonly redo = (): Promise<void> => this.travel("future", "past");

  /** The design once every change asked for so far has landed. */
  readonly settled = (): Promise<{ text: string; analysis: Analysis }> => this.enqueue(() => this.catchUp());

  /** Shows an environment of the design, or with none the design itself. */
  readonly showEnvironment = (environment: string | undefined): Promise<void> =>
    this.enqueue(async () => {
      if (!this.state.document) return;
      await this.analyseAs(environment);
      await this.catchUp();
    }).catch(toastError);

  /** Shows a change that another tab or the disk made. It is no step of this tab's, so Undo leaves it in place. */
  follow(text: string): void {
    this.lastMerge = undefined;
    this.store.setState({ text });
    this.analyseSoon();
  }

  /** Shows another design, once the edits to this one have landed. Its text is left exactly as it is. */
  open(document: OpenDocument): Promise<void> {
    return this.enqueue(async () => {
      const analysedText = document.text;
      const { analysis, checked } = await this.helpers.askModel({ text: analysedText, sketch: true });
      const { text, notes, keeping } = document;
      this.store.setState({ ...CLEAN, document, text, notes, keeping, analysedText, analysis, checked });
      if (!checked) await this.helpers.firstDrawing();
      await this.catchUp();
    });
  }

  /** Goes back to having no design open. */
  close(): Promise<void> {
    const nothing = { document: null, notes: NO_NOTES, keeping: KEPT, text: "", analysedText: "", analysis: null };
    return this.enqueue(() => this.store.setState({ ...CLEAN, ...nothing, view: "canvas" }));
  }

  private get state(): State {
    return this.store.getState();
  }

  private enqueue<Result>(job: () => Promise<Result> | Result): Promise<Result> {
    if (this.waiting++ === 0) this.store.setState({ busy: true });
    return this.turns.take(job).finally(() => {
      if (--this.waiting === 0) this.store.setState({ busy: false });
    });
  }

  private analyseSoon(): void {
    this.enqueue(() => this.state.document && this.catchUp()).catch(toastError);
  }

  /** The step that a change with this key would be part of. */
  private openStep(merge: string | undefined): Step | undefined {
    return merge !== undefined && merge === this.lastMerge ? this.state.past.at(-1) : undefined;
  }

  /** The history once the present text has been changed to `after`. */
  private remember(after: string, merge: string | undefined): Pick<State, "past" | "future"> {
    const { past, text, selection } = this.state;
    const open = this.openStep(merge);
    this.lastMerge = merge;
    if (open) return { past: past.with(-1, { ...open, after }), future: [] };
    const steps = Math.min(HISTORY_STEPS, Math.ceil(HISTORY_SIZE / (text.length + 1)));
    return { past: [...past, { text, after, selection }].slice(-steps), future: [] };
  }

  /** The selection, without the items that a new analysis has lost. */
  private surviving(next: Analysis): Path[] {
    const { selection, analysis } = this.state;
    const kept = selection.filter((path) => hasItem(next, path) || !hasItem(analysis, path));
    return kept.length === selection.length ? selection : kept;
  }

  /** Brings the analysis up to the text, which may be typed in meanwhile. */
  private async catchUp(): Promise<{ text: string; analysis: Analysis }> {
    for (;;) {
      const { text, analysedText, analysis, checked } = this.state;
      if (!analysis) throw new Error("No design is open.");
      if (text === analysedText && checked) return { text, analysis };
      await this.analyseAs(this.state.environment);
    }
  }

  private async analyseAs(environment: string | undefined): Promise<void> {
    const { text } = this.state;
    const { analysis } = await this.helpers.askModel({ text, environment });
    // It is gone, as after an undo. A text that cannot be read just now says nothing either way.
    const isGone = analysis.problems.some(
      ({ rule, path }) => rule === "reference-missing" && path.join() === "environments",
    );
    if (isGone) return this.analyseAs(undefined);
    const notes = environment === this.state.environment ? undefined : this.state.document?.notesOf(environment);
    this.store.setState({
      analysis,
      analysedText: text,
      checked: true,
      selection: this.surviving(analysis),
      environment,
      ...(notes && { notes }),
    });
  }

  private travel(from: "past" | "future", to: "past" | "future"): Promise<void> {
    const { document } = this.state;
    return this.enqueue(async () => {
      for (;;) {
        const { text: now, selection, [from]: steps, [to]: others } = this.state;
        const step = steps.at(-1);
        if (!step || this.state.document !== document) return;
        const text = step.after === now ? step.text : await this.helpers.takeBack(step.after, step.text, now);
        if (this.state.text !== now) continue;
        this.lastMerge = undefined;
        if (text === null) {
          this.store.setState({ [from]: steps.slice(0, -1) });
          toast("That step was passed over: another tab, or the file on disk, has changed the same part since.");
          return;
        }
        this.store.setState({
          [from]: steps.slice(0, -1),
          [to]: [...others, { text: now, after: text, selection }],
          text,
        });
        await this.catchUp();
        this.store.setState({ selection: step.selection });
        return;
      }
    }).catch(toastError);
  }
}
