import {
  type Analysis,
  CLUSTER_DESCRIPTORS,
  fieldAt,
  freeKey,
  type JsonObject,
  keyFault,
  platformOf,
  type Section,
} from "@topoform/model";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { edit } from "../../../store/document.ts";
import { select } from "../../../store/navigation.ts";
import { useAnalysis } from "../../../store/store.ts";
import { Menu } from "../../../ui/Menu.tsx";
import { capitalise, platformLabel } from "../../../ui/words.ts";
import { CLOUD_IMAGES, imageEntry } from "../../palette/images.ts";
import { problemsUnder } from "../../problems/lookup.ts";
import { SeverityDot } from "../../problems/SeverityDot.tsx";
import { NewKey } from "../controls/KeyInput.tsx";
import { gist } from "../controls/Summary.tsx";
import { Notes } from "../form/Frame.tsx";
import { goToField } from "../form/focus.ts";
import { singular } from "../form/labels.ts";
import { placeAt } from "../form/place.ts";
import { problemsOfWhole } from "../form/problems.ts";
import { sectionKeys, written } from "../form/read.ts";
import { placeAfresh } from "../form/spread.ts";
import { Head } from "./Head.tsx";

function seedOf({ topology }: Analysis, section: Section): JsonObject {
  if (section === "clusters") return { type: CLUSTER_DESCRIPTORS[0].name };
  return section === "pools" && !platformOf(topology).makesPools ? { existing: true } : {};
}

async function add(section: Section, wanted: string, seed: (now: Analysis) => JsonObject): Promise<void> {
  let path = [section, wanted];
  const added = await edit(
    (now) => {
      path = [section, freeKey(wanted, (key) => sectionKeys(now, section).includes(key))];
      return [
        { op: "set", path, value: seed(now) },
        ...placeAfresh(now, section === "hosts" ? now.topology.machines : []),
      ];
    },
    { select: () => [path] },
  );
  if (added) goToField(path);
}

/** The items of a section, and the way to add one. */
export function SectionPage({ section }: { section: Section }): ReactNode {
  const analysis = useAnalysis();
  const { platform, hosts } = analysis.topology;
  const field = fieldAt([section]);
  const keys = sectionKeys(analysis, section);
  const noun = singular(section);
  // The first host is the one that the machines are on already, so describing it moves none of them.
  const implicit = section === "hosts" ? hosts.find((host) => host.implicit)?.key : undefined;
  const suggestion = implicit ?? freeKey(keys.at(-1) ?? noun, (key) => keys.includes(key));
  return (
    <>
      <Head title={capitalise(section)} kind={String(keys.length)} up={{ label: "Design", path: [] }} />
      <div className="inspector-body">
        <p className="inspector-aside">
          {field?.help} {field?.platforms?.includes(platform) === false && `${platformLabel(platform)} has none.`}
        </p>
        <Notes problems={problemsOfWhole(analysis, placeAt([[section]]))} />
        <div className="inspector-section">
          {keys.map((key) => (
            <div key={key} className="inspector-row">
              <button type="button" className="inspector-summary" onClick={() => select([[section, key]])}>
                <span className="inspector-key">{key} </span>
                <span className="muted">
                  {gist([section, key], written(analysis, [section, key]), ["numa", "formerly", "sha256"]).replace(
                    /\S*\/(?=\S+\.\w+( |$))/,
                    "",
                  )}
                </span>
                <SeverityDot problems={problemsUnder(analysis.problems, [section, key])} />
                <ChevronRight size={13} className="inspector-chevron" />
              </button>
            </div>
          ))}
        </div>
        <NewKey
          noun={noun}
          placeholder={`New ${noun}, e.g. ${suggestion}`}
          suggestion={suggestion}
          faultOf={(key) => (keys.includes(key) ? `There is a ${noun} ${key} already` : keyFault(key))}
          onAdd={(key) => add(section, key, (now) => seedOf(now, section))}
        />
        {section === "images" && (
          <Menu
            label="Add from the catalogue"
            className="inspector-catalogue"
            items={CLOUD_IMAGES.map((image) => ({
              label: image.label,
              onSelect: () => add(section, image.key, () => imageEntry(image)),
            }))}
          />
        )}
      </div>
    </>
  );
}
