import type { Analysis, Edit } from "@topoform/model";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { edit, redo, undo } from "../../../store/document.ts";
import { useStore } from "../../../store/store.ts";

/** How long text that looks unfinished waits before it enters the design anyway. */
const PAUSE = 700;

/** When typed text enters the design. */
export type When = "now" | "after a pause" | "on leaving";

type ToEdits = (analysis: Analysis, text: string) => Edit[];

/** One spell of typing in one field, which is one undo step. Each text replaces the last in the design. */
class Typing {
  private readonly merge = `field-${Math.random()}`;
  private readonly toEdits: ToEdits;
  private readonly onAnswer: () => void;
  private start: Analysis | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private unsent: string | undefined;
  private queued: { text: string } | undefined;
  private inFlight = 0;
  failed = false;
  finished = false;

  constructor(toEdits: ToEdits, onAnswer: () => void) {
    this.toEdits = toEdits;
    this.onAnswer = onAnswer;
  }

  /** Whether the design holds all that was typed. */
  get atRest(): boolean {
    return this.unsent === undefined && this.inFlight === 0 && !this.failed;
  }

  type(text: string, when: When): void {
    this.unsent = text;
    clearTimeout(this.timer);
    if (when === "after a pause") this.timer = setTimeout(() => this.send(), PAUSE);
    if (when === "now") this.send();
  }

  send(): void {
    clearTimeout(this.timer);
    const text = this.unsent;
    if (text === undefined) return;
    this.unsent = undefined;
    // On a large design keys come faster than answers, so an edit that still waits takes the newer text.
    if (this.queued) this.queued.text = text;
    else void this.enqueue({ text });
  }

  private async enqueue(job: { text: string }): Promise<void> {
    this.queued = job;
    this.inFlight++;
    const build = (analysis: Analysis): Edit[] => {
      if (this.queued === job) this.queued = undefined;
      this.start ??= analysis;
      return this.toEdits(this.start, job.text);
    };
    this.failed = !(await edit(build, { merge: this.merge, amend: true }));
    if (this.queued === job) this.queued = undefined;
    this.inFlight--;
    this.onAnswer();
  }
}

/** A control's text, and what its events call. */
export interface FieldText {
  text: string;
  /** The design did not take the text, and still has its old value. */
  isRefused: boolean;
  type(text: string, when?: When): void;
  /** Ends the undo step. The control shows the design's value again once that has caught up. */
  finish(): void;
  onKeyDown(event: KeyboardEvent<HTMLElement>): void;
}

/** Holds what the user types ahead of the design, so that no answer from the model can overwrite it. */
export function useFieldText(stored: string, toEdits: ToEdits): FieldText {
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  const current = useRef<Typing | null>(null);

  function drop(typing: Typing): void {
    if (current.current !== typing) return;
    current.current = null;
    setTyped(null);
  }

  function finish(): void {
    const typing = current.current;
    if (!typing) return;
    typing.finished = true;
    typing.send();
    if (typing.atRest) drop(typing);
  }

  const isTyping = typed !== null;
  useEffect(() => {
    if (!isTyping) return;
    const send = (): void => current.current?.send();
    const stop = useStore.subscribe((state, before) => {
      // A change that is not ours, such as the file changing on disk, wins over text that the design already has.
      if (state.text === before.text || !current.current?.atRest) return;
      current.current = null;
      setTyped(null);
    });
    window.addEventListener("beforeunload", send, true);
    return () => {
      stop();
      window.removeEventListener("beforeunload", send, true);
      send();
    };
  }, [isTyping]);

  return {
    text: typed ?? stored,
    isRefused: isTyping && isRefused,
    finish,
    type(text, when = "now") {
      if (!current.current || current.current.finished) {
        const typing: Typing = new Typing(toEdits, () => {
          setRefused(typing.failed);
          if (typing.atRest && typing.finished) drop(typing);
        });
        current.current = typing;
      }
      setTyped(text);
      current.current.type(text, when);
    },
    onKeyDown(event) {
      const isCommand = event.ctrlKey || event.metaKey;
      const key = event.key.toLowerCase();
      // A command, such as saving the file, must see what was typed.
      if (isCommand && !["control", "meta", "a", "c", "v", "x", "backspace"].includes(key)) current.current?.send();
      if (event.currentTarget instanceof HTMLTextAreaElement) return;
      if (key === "enter" && !event.nativeEvent.isComposing) finish();
      if (isCommand && (key === "z" || key === "y")) {
        event.preventDefault();
        finish();
        void (key === "y" || event.shiftKey ? redo() : undo());
      }
    },
  };
}
