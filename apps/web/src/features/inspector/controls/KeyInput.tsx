import { type ReactNode, useId, useState } from "react";
import { Button } from "../../../ui/Button.tsx";

interface NewKeyProps {
  /** What one entry is called. */
  noun: string;
  placeholder: string;
  /** The key to use if none is typed. */
  suggestion?: string;
  faultOf(key: string): string | null;
  onAdd(key: string): unknown;
}

/** Asks for the key of a new entry. */
export function NewKey({ noun, placeholder, suggestion, faultOf, onAdd }: NewKeyProps): ReactNode {
  const id = useId();
  const [text, setText] = useState("");
  const key = text.trim() || suggestion || "";
  const fault = text.trim() === "" ? null : faultOf(key);
  return (
    <form
      className="inspector-new"
      onSubmit={(event) => {
        event.preventDefault();
        if (key === "" || fault) return event.currentTarget.querySelector("input")?.focus();
        setText("");
        onAdd(key);
      }}
    >
      <input
        className="input"
        aria-label={`New ${noun}`}
        aria-invalid={fault !== null}
        aria-describedby={fault ? id : undefined}
        placeholder={placeholder}
        spellCheck={false}
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" aria-label={`Add ${noun}`}>
        Add
      </Button>
      {fault && (
        <p id={id} className="inspector-notes inspector-note error" role="alert">
          {fault}.
        </p>
      )}
    </form>
  );
}

interface KeyInputProps {
  label: string;
  value: string;
  faultOf(key: string): string | null;
  onRename(key: string): unknown;
}

/** The key of an entry. It changes on Enter or on leaving, since each letter on the way would be another entry. */
export function KeyInput({ label, value, faultOf, onRename }: KeyInputProps): ReactNode {
  const [text, setText] = useState(value);
  const key = text.trim();
  const fault = key === value ? null : key === "" ? "A key cannot be empty" : faultOf(key);
  return (
    <>
      <input
        className="input"
        aria-label={label}
        aria-invalid={fault !== null}
        spellCheck={false}
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onBlur={() => key !== value && !fault && onRename(key)}
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      />
      {fault && (
        <p className="inspector-notes inspector-note error" role="alert">
          {fault}.
        </p>
      )}
    </>
  );
}
