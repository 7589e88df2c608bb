import { type ReactNode, useEffect, useRef } from "react";

interface CellEditorProps {
  label: string;
  start: string;
  /** Whether typing replaces the text, or goes on from its end. */
  selected: boolean;
  choices: string[];
  /** `text` is null if the edit was called off. `key` is the one that ended it, if any did. */
  onDone(text: string | null, key?: { key: string; shiftKey: boolean }): void;
}

/** The field that a cell turns into. Enter, Tab or leaving it saves; Escape does not. */
export function CellEditor({ label, start, selected, choices, onDone }: CellEditorProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const isDone = useRef(false);
  useEffect(() => {
    input.current?.focus();
    if (selected) input.current?.select();
  }, [selected]);

  function end(...result: Parameters<typeof onDone>): void {
    if (isDone.current) return;
    isDone.current = true;
    onDone(...result);
  }

  return (
    <>
      <input
        ref={input}
        className="input"
        aria-label={label}
        defaultValue={start}
        list="machines-choices"
        spellCheck={false}
        autoComplete="off"
        onBlur={({ target }) => end(target.value)}
        onKeyDown={(event) => {
          if (!["Enter", "Tab", "Escape"].includes(event.key) || event.nativeEvent.isComposing) return;
          event.preventDefault();
          end(event.key === "Escape" ? null : event.currentTarget.value, event);
        }}
      />
      <datalist id="machines-choices">
        {choices.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </>
  );
}
