import {
  type Analysis,
  CLUSTER_DESCRIPTORS,
  type Edit,
  fieldAt,
  freeKey,
  type Path,
  PLATFORM_DESCRIPTORS,
  type ValueField,
} from "@topoform/model";
import type { ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { CLOUD_IMAGES, CONTAINER_IMAGES, imageEntry } from "../../palette/images.ts";
import { type ControlProps, Frame } from "../form/Frame.tsx";
import { pathOf } from "../form/place.ts";
import { read, sectionKeys } from "../form/read.ts";
import { kindAt, resolvedAt } from "../form/resolved.ts";
import { fromText, toText } from "../form/text.ts";
import { useFieldText } from "../form/useFieldText.ts";
import { writeAll } from "../form/write.ts";
import { placeholderOf } from "./TextField.tsx";

/** Marks an option that names an image of the catalogue. No key can start with it. */
const CATALOGUE = "+";

const WORDS = new Map([
  ...[...PLATFORM_DESCRIPTORS, ...CLUSTER_DESCRIPTORS].map(({ name, label }) => [name, label] as const),
  ...Object.entries({ true: "yes", false: "no", nat: "NAT", bios: "BIOS", uefi: "UEFI" }),
  ...Object.entries({ vm: "virtual machine", linux: "Linux", windows: "Windows" }),
  ...["SATA", "IDE", "SCSI", "VirtIO", "VGA", "QXL"].map((word) => [word.toLowerCase(), word] as const),
]);

function fromCatalogue(analysis: Analysis, paths: Path[], wanted: string): Edit[] {
  const image = [...CLOUD_IMAGES, ...CONTAINER_IMAGES].find((each) => each.key === wanted);
  if (!image) return [];
  const key = freeKey(image.key, (each) => sectionKeys(analysis, "images").includes(each));
  const value = imageEntry(image);
  return [{ op: "set", path: ["images", key], value }, ...writeAll(analysis, paths, key)];
}

/** A choice among fixed words, or among a section's items. */
export function Select({ place, label, bare }: ControlProps): ReactNode {
  const analysis = useAnalysis();
  const field = place.field as ValueField;
  const path = pathOf(place);
  const { own, inherited, mixed } = read(analysis, place);
  const inList = path.some((key) => typeof key === "number");
  const isEntry = fieldAt(path.slice(0, -1))?.kind !== "group";
  const stored = toText(field, own ?? (inList || isEntry ? inherited?.value : undefined));
  const input = useFieldText(field.kind === "reference" ? stored : stored.toLowerCase(), (start, text) =>
    text.startsWith(CATALOGUE)
      ? fromCatalogue(start, place.paths, text.slice(CATALOGUE.length))
      : writeAll(start, place.paths, fromText(field, text)),
  );
  const known = field.section ? sectionKeys(analysis, field.section) : (field.choices ?? ["true", "false"]);
  const catalogue = kindAt(analysis, path)?.sharesKernel ? CONTAINER_IMAGES : CLOUD_IMAGES;
  const offers = path.at(-1) === "image" ? catalogue : [];
  const word = (value: string): string => (field.section ? value : (WORDS.get(value) ?? value));
  const isInherited = own === undefined && inherited !== undefined;
  const resolved = own === undefined && place.paths.length === 1 ? resolvedAt(analysis.topology, path) : undefined;
  const automatic = typeof resolved === "boolean" ? String(resolved) : "automatic";
  const usual =
    field.kind === "boolean" ? automatic : own === undefined ? placeholderOf(analysis, place) : field.default;
  const fallback = inherited && !inList ? toText(field, inherited.value) : String(usual || "none");
  const isStray = input.text !== "" && !known.includes(input.text) && !input.text.startsWith(CATALOGUE);
  return (
    <Frame place={place} label={label} bare={bare}>
      {(attributes) => (
        <select
          {...attributes}
          className={`input ${input.text === "" ? "unset" : ""} ${isInherited ? "inherited" : ""}`}
          value={input.text}
          onChange={({ target }) => input.type(target.value)}
          onBlur={input.finish}
          onKeyDown={input.onKeyDown}
        >
          {(input.text === "" || !(field.required || isEntry)) && (
            <option value="">{mixed ? "Mixed" : field.required ? "Choose…" : `(${word(fallback)})`}</option>
          )}
          {isStray && <option value={input.text}>{input.text} (unknown)</option>}
          {known.map((value) => (
            <option key={value} value={value}>
              {word(value)}
            </option>
          ))}
          {offers.length > 0 && (
            <optgroup label="Add from the catalogue">
              {offers
                .filter((image) => !known.includes(image.key) || input.text === CATALOGUE + image.key)
                .map((image) => (
                  <option key={image.key} value={CATALOGUE + image.key}>
                    {image.label}
                  </option>
                ))}
            </optgroup>
          )}
        </select>
      )}
    </Frame>
  );
}
