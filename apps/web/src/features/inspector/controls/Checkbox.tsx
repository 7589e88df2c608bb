import type { Json } from "@topoform/model";
import type { ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { type ControlProps, Frame } from "../form/Frame.tsx";
import { pathOf } from "../form/place.ts";
import { read } from "../form/read.ts";
import { resolvedAt } from "../form/resolved.ts";
import { fromText, whenToSend } from "../form/text.ts";
import { useFieldText } from "../form/useFieldText.ts";
import { writeAll } from "../form/write.ts";

function isOn(value: Json | undefined): boolean {
  return value !== undefined && value !== false && !/^(false|no|off)$/i.test(String(value));
}

/** The value that may stand in place of `true`, such as a DHCP range. */
function Detail({ place, label }: ControlProps): ReactNode {
  const analysis = useAnalysis();
  const { own, inherited } = read(analysis, place);
  const value = own ?? inherited?.value;
  const resolved = resolvedAt(analysis.topology, pathOf(place));
  const input = useFieldText(typeof value === "string" ? value : "", (start, text) =>
    writeAll(start, place.paths, fromText(place.field, text) ?? true),
  );
  return (
    <input
      className="input code"
      aria-label={`${label} ${place.field.kind}`}
      value={input.text}
      placeholder={typeof resolved === "string" ? resolved : "chosen for you"}
      spellCheck={false}
      autoComplete="off"
      onChange={({ target }) => input.type(target.value, whenToSend(place.field, pathOf(place), target.value))}
      onBlur={input.finish}
      onKeyDown={input.onKeyDown}
    />
  );
}

/** A switch. Where a value may stand in place of `true`, it has a field for that while it is on. */
export function Checkbox({ place, label }: ControlProps): ReactNode {
  const analysis = useAnalysis();
  const { field, paths } = place;
  const { own, inherited, mixed } = read(analysis, place);
  const inList = pathOf(place).some((key) => typeof key === "number");
  const usual = typeof field.default === "boolean" ? field.default : undefined;
  const fallback = inherited && !inList ? isOn(inherited.value) : usual;
  const on = isOn(own ?? inherited?.value ?? usual ?? resolvedAt(analysis.topology, pathOf(place)));
  const input = useFieldText(mixed ? "mixed" : String(on), (start, text) =>
    // A file says only what differs from what would hold anyway.
    writeAll(start, paths, text === String(fallback) ? undefined : text === "true"),
  );
  const hasDetail = field.kind !== "boolean" && field.kind !== "group";
  return (
    <Frame place={place} label={label} inline>
      {(attributes) => (
        <>
          <input
            {...attributes}
            type="checkbox"
            checked={input.text === "true"}
            ref={(box) => {
              if (box) box.indeterminate = input.text === "mixed";
            }}
            onChange={({ target }) => {
              input.type(String(target.checked));
              input.finish();
            }}
          />
          {hasDetail && input.text === "true" && <Detail place={place} label={label} />}
        </>
      )}
    </Frame>
  );
}
