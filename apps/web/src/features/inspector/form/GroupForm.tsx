import type { Analysis, GroupField, Path } from "@topoform/model";
import { Fragment, type ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { Checkbox } from "../controls/Checkbox.tsx";
import { type Nesting, Notes } from "./Frame.tsx";
import { goToField, mark, useOpen } from "./focus.ts";
import { labelOf } from "./labels.ts";
import { type Part, partsOf } from "./layouts.ts";
import { type Place, pathOf, shapeOf, within } from "./place.ts";
import { problemsOfWhole, problemsWithin } from "./problems.ts";
import { effective, isStated } from "./read.ts";
import { clusterTypeAt, kindAt } from "./resolved.ts";
import { Fold, Section } from "./Section.tsx";

/** Settings of other platforms, kinds of machine and types of cluster are out of the way, unless they hold something. */
function isRelevant(analysis: Analysis, place: Place): boolean {
  const { platforms, clusterTypes } = place.field;
  const fitsType = (path: Path): boolean => {
    const type = clusterTypes && clusterTypeAt(analysis, path);
    return !type || clusterTypes.includes(type.name);
  };
  const key = shapeOf(pathOf(place)).replace("nodes.*.", "").replaceAll(".*", "");
  const fitsKind = (path: Path): boolean => !kindAt(analysis, path)?.lacks.includes(key);
  const fits =
    (platforms?.includes(analysis.topology.platform) ?? true) &&
    place.paths.some(fitsType) &&
    place.paths.some(fitsKind);
  return fits || isStated(analysis, place);
}

/** The description of a part of an item, which few need: a link until it is asked for. */
function Remark({ place, Control }: { place: Place } & Nesting): ReactNode {
  const stated = isStated(useAnalysis(), place);
  const [open] = useOpen(stated, [pathOf(place)]);
  if (open || stated) {
    return (
      <div className="inspector-line">
        <Control place={place} label="Description" />
      </div>
    );
  }
  return (
    <button type="button" className="inspector-remark" onClick={() => goToField(pathOf(place))}>
      Add a description
    </button>
  );
}

function PartOfForm({ place, part, Control }: { place: Place; part: Part } & Nesting): ReactNode {
  const analysis = useAnalysis();
  const places = part.lines.flat().map((key) => within(place, key));
  const [first] = places;
  const isTitled = (each: Place): boolean =>
    each === first && part.title !== undefined && (places.length === 1 || each.field.kind === "group");
  const ignored = places.length === 1 && first?.field.platforms?.includes(analysis.topology.platform) === false;
  const lines = (
    <>
      {ignored && <p className="inspector-aside">Kept, but not used on this platform.</p>}
      {part.lines.map((line) => (
        <div key={line[0]} className="inspector-line" data-columns={line.length}>
          {places
            .filter((each) => line.includes(String(pathOf(each).at(-1))))
            .map((each) => (
              <Control
                key={mark(pathOf(each))}
                place={each}
                label={labelOf(pathOf(each))}
                bare={isTitled(each) && ["group", "list", "map"].includes(each.field.kind) && !isPlainList(each)}
              />
            ))}
        </div>
      ))}
    </>
  );
  if (part.title === undefined) return <div className="inspector-section">{lines}</div>;
  if (!part.folded && !ignored) return <Section title={part.title}>{lines}</Section>;
  const holds = (each: Place): boolean =>
    effective(analysis, pathOf(each)) !== undefined || problemsWithin(analysis, each).length > 0;
  return (
    <Fold title={part.title} places={places} openAtFirst={part.folded === "if-unset" && places.some(holds)}>
      {lines}
    </Fold>
  );
}

function isPlainList({ field }: Place): boolean {
  return field.kind === "list" && field.item.kind !== "group";
}

interface GroupFormProps extends Nesting {
  place: Place<GroupField>;
  /** Keys that have a page of their own. */
  omit?: readonly string[];
  /** What to show between the open sections and the folded ones. */
  children?: ReactNode;
}

/** A form with a control for every key of a group. */
export function GroupForm({ place, omit = [], children, Control }: GroupFormProps): ReactNode {
  const analysis = useAnalysis();
  const keys = Object.keys(place.field.fields).filter(
    (key) => !omit.includes(key) && isRelevant(analysis, within(place, key)),
  );
  const all = partsOf(place, keys);
  const hasRemark =
    all.some((part) => !part.title && part.lines.flat().includes("description")) && pathOf(place).length > 0;
  const others = keys.filter((key) => key !== "description");
  const parts = hasRemark ? partsOf(place, others) : all;
  const lastOpen = parts.findLastIndex((part) => part.folded !== true);
  const isOff = place.field.orBoolean && effective(analysis, pathOf(place)) === false;
  return (
    <div className="inspector-group" data-at={mark(pathOf(place))}>
      {place.field.orBoolean ? (
        <div className="inspector-line">
          <Checkbox place={place} label={`Has ${labelOf(pathOf(place))}`} />
        </div>
      ) : (
        <Notes problems={problemsOfWhole(analysis, place)} />
      )}
      {!isOff &&
        parts.map((part, at) => (
          <Fragment key={part.title ?? ""}>
            <PartOfForm Control={Control} place={place} part={part} />
            {at === lastOpen && children}
          </Fragment>
        ))}
      {hasRemark && !isOff && <Remark Control={Control} place={within(place, "description")} />}
    </div>
  );
}
