import type { Analysis, Edit, Path } from "@topoform/model";
import { toastError } from "../ui/toast.ts";
import { askModel } from "../worker/model-client.ts";
import { firstDrawing } from "./first-drawing.ts";
import { type Snapshot, type State, useStore } from "./store.ts";

const { getState, setState } = useStore;

const HISTORY_STEPS = 200;
/** Characters. Large designs get fewer steps. */
const HISTORY_SIZE = 64_000_000;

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

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let lastMerge: string | undefined;

/** Runs jobs one at a time, in the order asked, so that each sees what those before it did. */
function enqueue<Result>(job: () => Promise<Result> | Result): Promise<Result> {
  if (waiting++ === 0) setState({ busy: true });
  const result = queue.then(job).finally(() => {
    if (--waiting === 0) setState({ busy: false });
  });
  queue = result.catch(() => undefined);
  return result;
}

/** The step that a change with this key would be part of. */
function openStep(merge: string | undefined): Snapshot | undefined {
  return merge !== undefined && merge === lastMerge ? getState().past.at(-1) : undefined;
}

/** The history once the present text has been changed. */
function remember(merge: string | undefined): Pick<State, "past" | "future"> {
  const { past, text, selection } = getState();
  const continues = openStep(merge) !== undefined;
  lastMerge = merge;
  const steps = Math.min(HISTORY_STEPS, Math.ceil(HISTORY_SIZE / (text.length + 1)));
  return { past: continues ? past : [...past, { text, selection }].slice(-steps), future: [] };
}

function hasItem(analysis: Analysis | null, [section, key]: Path): boolean {
  const items: unknown = analysis && section !== undefined ? Reflect.get(analysis.design, section) : undefined;
  return typeof items === "object" && items !== null && key !== undefined && Object.hasOwn(items, key);
}

/** The selection, without the items that a new analysis has lost. */
function surviving(next: Analysis): Path[] {
  const { selection, analysis } = getState();
  const kept = selection.filter((path) => hasItem(next, path) || !hasItem(analysis, path));
  return kept.length === selection.length ? selection : kept;
}

/** Brings the analysis up to the text, which may be typed in meanwhile. */
async function catchUp(): Promise<{ text: string; analysis: Analysis }> {
  for (;;) {
    const { text, analysedText, analysis, checked } = getState();
    if (!analysis) throw new Error("No design is open.");
    if (text === analysedText && checked) return { text, analysis };
    const answer = await askModel({ text });
    setState({ analysis: answer.analysis, analysedText: text, checked: true, selection: surviving(answer.analysis) });
  }
}

/**
 * Changes the design, as one undo step. Edits that depend on the design should come as a function, which is called
 * when its turn comes. Resolves to false, having told the user why, if the edits could not be made.
 */
export function edit(
  edits: Edit[] | ((analysis: Analysis) => Edit[] | Promise<Edit[]>),
  options: EditOptions = {},
): Promise<boolean> {
  const { document } = getState();
  return enqueue(async () => {
    // An edit belongs to the design that was on screen when it was made.
    if (getState().document !== document) return false;
    for (;;) {
      const before = await catchUp();
      const batch = typeof edits === "function" ? await edits(before.analysis) : edits;
      if (batch.length === 0) return true;
      const base = options.amend ? openStep(options.merge) : undefined;
      const { text, analysis } = await askModel({ text: base?.text ?? before.text, edits: batch });
      // The text was typed in meanwhile: make the edit again on top of that, so that neither is lost.
      if (getState().text !== before.text) continue;
      const selection = typeof options.select === "function" ? options.select() : options.select;
      setState({
        ...(text === before.text ? {} : remember(options.merge)),
        text,
        analysedText: text,
        analysis,
        selection: selection ?? surviving(analysis),
        ...(options.reveal && selection?.[0] ? { revealed: { path: selection[0] } } : {}),
      });
      return true;
    }
  }).catch((error: unknown) => {
    toastError(error);
    return false;
  });
}

/** Replaces the text at once, as an undo step. The analysis follows. */
export function setText(text: string, options: Pick<EditOptions, "merge"> = {}): void {
  if (text === getState().text || !getState().document) return;
  setState({ ...remember(options.merge), text });
  enqueue(catchUp).catch(toastError);
}

/** An id for a design that has none yet. */
export function freshId(): string {
  // `crypto.randomUUID` is missing on plain HTTP, which is how a lab often serves the site.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

const CLEAN = { past: [], future: [], selection: [], revealed: null } satisfies Partial<State>;

/** Shows another design, once the edits to this one have landed. Its text is left exactly as it is. */
export function open(text: string, options: { id?: string } = {}): Promise<void> {
  return enqueue(async () => {
    const { analysis, checked } = await askModel({ text, sketch: true });
    setState({ ...CLEAN, document: { id: options.id ?? freshId() }, text, analysedText: text, analysis, checked });
    if (checked) return;
    await firstDrawing();
    await catchUp();
  });
}

/** Goes back to having no design open. */
export function close(): Promise<void> {
  return enqueue(() =>
    setState({ ...CLEAN, document: null, text: "", analysedText: "", analysis: null, view: "canvas" }),
  );
}

function travel(from: "past" | "future", to: "past" | "future"): Promise<void> {
  return enqueue(async () => {
    const state = getState();
    const target = state[from].at(-1);
    if (!target) return;
    lastMerge = undefined;
    const present = { text: state.text, selection: state.selection };
    setState({ [from]: state[from].slice(0, -1), [to]: [...state[to], present], text: target.text });
    await catchUp();
    setState({ selection: target.selection });
  }).catch(toastError);
}

/** Takes back the last step. */
export function undo(): Promise<void> {
  return travel("past", "future");
}

/** Makes the last undone step again. */
export function redo(): Promise<void> {
  return travel("future", "past");
}

/** The design once every change asked for so far has landed. */
export function settled(): Promise<{ text: string; analysis: Analysis }> {
  return enqueue(catchUp);
}
