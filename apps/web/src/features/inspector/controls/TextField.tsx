import { type Analysis, type Field, fieldAt, formatSize, LIMITS, type Path, takesFile } from "@topoform/model";
import type { ChangeEvent, ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { type ControlProps, Frame } from "../form/Frame.tsx";
import { flavorsOf } from "../form/flavors.ts";
import { type Place, pathOf } from "../form/place.ts";
import { type Reading, read, sectionKeys } from "../form/read.ts";
import { clusterTypeAt, resolvedAt } from "../form/resolved.ts";
import { fromText, takesLines, toText, whenToSend } from "../form/text.ts";
import { useFieldText } from "../form/useFieldText.ts";
import { writeAll } from "../form/write.ts";
import { FromFile } from "./FromFile.tsx";

const MONOSPACED = ["address", "cidr", "range", "mac", "cpus", "multiline", "pattern", "peer", "ports"];

function itemOf(field: Field): Field {
  return field.kind === "list" ? field.item : field;
}

/** What holds while a field is left empty: the value that Topoform chose, else the default, else an example. */
export function placeholderOf(analysis: Analysis, place: Place): string {
  const { field, paths } = place;
  const resolved = paths.length === 1 ? resolvedAt(analysis.topology, pathOf(place)) : undefined;
  if (field.default !== undefined || field.kind !== "list") {
    if (field.kind === "size" && typeof resolved === "number" && resolved > 0) return formatSize(resolved);
    if (typeof resolved === "string" && resolved !== "") return resolved;
    if (typeof resolved === "number" && field.kind !== "size") return String(resolved);
    if (Array.isArray(resolved) && resolved.length > 0 && field.kind === "list") return toText(field, resolved);
  }
  const { example } = itemOf(field);
  // A default that needs a sentence is in the help; the field has room for a value.
  const isShort = field.default !== undefined && String(field.default).length <= 32;
  return isShort ? String(field.default) : example ? `e.g. ${example}` : "";
}

function suggestionsFor(analysis: Analysis, field: Field, path: Path): string[] {
  const words = "choices" in field ? [...(field.choices ?? [])] : [];
  if (path.at(-1) === "flavor") return Object.keys(flavorsOf(analysis.design, analysis.topology.platform));
  if (path.at(-1) === "cni") return [...(clusterTypeAt(analysis, path)?.plugins ?? words)];
  if (field.kind !== "peer") return words;
  const peers = ["network", "node", "firewall"].flatMap((kind) =>
    sectionKeys(analysis, `${kind}s`).map((key) => `${kind}:${key}`),
  );
  return [...words, ...peers];
}

function listHint(field: Field, isInherited: boolean): string {
  return `${takesLines(field) ? "One on each line." : "Commas go between them."}${isInherited ? " Type [] for none." : ""}`;
}

function refusal(path: Path, kept: string): string {
  const why =
    path.at(-1) === "count"
      ? `A design holds at most ${LIMITS.machines.toLocaleString("en")} machines`
      : "The design cannot take this";
  return kept ? `${why}, so it is still ${kept}.` : `${why}.`;
}

/** A field's text, and what shows in its place while it is empty. */
function textsOf(analysis: Analysis, place: Place, { own, inherited }: Reading): { stored: string; hint: string } {
  const { field } = place;
  const path = pathOf(place);
  // Emptying a field of an inherited list takes the value away, so there it shows as text and not as a hint.
  const inList = path.some((key) => typeof key === "number");
  // A value that counts up is the node's first, and not this machine's.
  const passedOn = path[2] === "machines" && "perMachine" in field ? undefined : inherited;
  const stored = toText(field, own ?? (inList ? passedOn?.value : undefined));
  if (own === undefined && passedOn) return { stored, hint: toText(field, passedOn.value) };
  return { stored, hint: Array.isArray(own) && own.length === 0 ? "none" : placeholderOf(analysis, place) };
}

/** Any value that is typed: one line, several lines, or a list of short values. */
export function TextField({ place, label, bare }: ControlProps): ReactNode {
  const analysis = useAnalysis();
  const { field, paths } = place;
  const path = pathOf(place);
  const reading = read(analysis, place);
  const { stored, hint } = textsOf(analysis, place, reading);
  const isEntry = fieldAt(path.slice(0, -1))?.kind !== "group";
  const isScript = isEntry && typeof path.at(-1) === "number";
  const input = useFieldText(stored, (start, text) =>
    writeAll(start, paths, isScript ? text : (fromText(field, text) ?? (isEntry ? "" : undefined))),
  );
  const isInherited = reading.own === undefined && reading.inherited !== undefined;
  const suggestions = suggestionsFor(analysis, itemOf(field), path);
  const shared = {
    className: `input ${MONOSPACED.includes(itemOf(field).kind) ? "code" : ""} ${isInherited ? "inherited" : ""}`,
    value: input.text,
    placeholder: reading.mixed ? "Mixed" : hint,
    spellCheck: false,
    autoComplete: "off",
    autoCapitalize: "off",
    onBlur: input.finish,
    onKeyDown: input.onKeyDown,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      input.type(target.value, whenToSend(field, path, target.value)),
  };
  const hasLines = field.kind === "multiline" || takesLines(field) || isScript || stored.includes("\n");
  return (
    <Frame
      place={place}
      label={label}
      bare={bare}
      fault={input.isRefused ? refusal(path, stored || hint) : undefined}
      hint={field.kind === "list" ? listHint(field, isInherited) : undefined}
    >
      {(attributes) => (
        <>
          {hasLines ? (
            <textarea {...attributes} {...shared} rows={Math.min(10, input.text.split("\n").length + 1)} wrap="off" />
          ) : (
            <input {...attributes} {...shared} list={suggestions.length > 0 ? `${attributes.id}-list` : undefined} />
          )}
          {takesFile(path) && !path.includes("commands") && <FromFile place={place} label={label} />}
          {suggestions.length > 0 && (
            <datalist id={`${attributes.id}-list`}>
              {suggestions.map((word) => (
                <option key={word} value={word} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Frame>
  );
}
