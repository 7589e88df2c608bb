import { type ReactNode, useState } from "react";
import { useAnalysis, useStore } from "../../../store/store.ts";
import { dataFromText, dataToText } from "../form/data.ts";
import { type ControlProps, Frame } from "../form/Frame.tsx";
import { pathOf } from "../form/place.ts";
import { read } from "../form/read.ts";
import { useFieldText } from "../form/useFieldText.ts";
import { writeAll } from "../form/write.ts";

/** Text that is not a map yet, and so cannot enter the design. It waits here while other items are looked at. */
const unfinished = new Map<string, string>();

// No autosave has that text, so the browser asks before it goes.
window.addEventListener("beforeunload", (event) => {
  if (unfinished.size > 0) event.preventDefault();
});

/** A map of anything, as YAML or JSON. */
export function DataField({ place, label, bare }: ControlProps): ReactNode {
  const { own, inherited, mixed } = read(useAnalysis(), place);
  const id = JSON.stringify([useStore((state) => state.document?.id), place.paths]);
  const [faulty, setFaulty] = useState(unfinished.get(id));
  const [isTyping, setTyping] = useState(false);
  const inList = typeof pathOf(place).at(-1) === "number";
  const input = useFieldText(dataToText(own ?? (inList ? inherited?.value : undefined)), (start, text) => {
    const result = dataFromText(text);
    return "value" in result ? writeAll(start, place.paths, result.value ?? (inList ? {} : undefined)) : [];
  });

  function type(text: string): void {
    const isFaulty = "fault" in dataFromText(text);
    if (isFaulty) unfinished.set(id, text);
    else unfinished.delete(id);
    setFaulty(isFaulty ? text : undefined);
    if (!isFaulty) input.type(text, "after a pause");
  }

  const text = faulty ?? input.text;
  const result = faulty === undefined || isTyping ? undefined : dataFromText(faulty);
  const fault = result && "fault" in result ? `Not saved yet. ${result.fault}` : undefined;
  return (
    <Frame place={place} label={label} bare={bare} fault={fault}>
      {(attributes) => (
        <textarea
          {...attributes}
          className={`input code ${own === undefined && inherited ? "inherited" : ""}`}
          value={text}
          rows={Math.min(14, text.split("\n").length + 1)}
          wrap="off"
          spellCheck={false}
          placeholder={mixed ? "Mixed" : dataToText(inherited?.value) || "key: value"}
          onChange={({ target }) => {
            setTyping(true);
            type(target.value);
          }}
          onKeyDown={input.onKeyDown}
          onBlur={() => {
            setTyping(false);
            input.finish();
          }}
        />
      )}
    </Frame>
  );
}
