import { type Analysis, isSection, type Path } from "@topoform/model";
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { runAction } from "../../app/actions.ts";
import { useAnalysis, useStore } from "../../store/store.ts";
import { plural } from "../../ui/words.ts";
import { useExportProblems } from "../problems/all-problems.ts";
import { goToField, useFieldFocus } from "./form/focus.ts";
import { singular } from "./form/labels.ts";
import { member } from "./form/place.ts";
import { machineAt } from "./form/resolved.ts";
import { DesignPage, SETTINGS, SettingsPage } from "./pages/DesignPage.tsx";
import { ItemPage } from "./pages/ItemPage.tsx";
import { MachinePage } from "./pages/MachinePage.tsx";
import { watchPlatform } from "./pages/platform-switch.ts";
import { SectionPage } from "./pages/SectionPage.tsx";
import { Tabs } from "./pages/Tabs.tsx";
import "./inspector.css";
import "./form/form.css";
import "./controls/controls.css";

// Not an effect: the platform may also change in a view that has no inspector.
watchPlatform();

/** The selected things that exist, by kind: a section's name, or `machines`. A wire stands for its node. */
function selectedItems(analysis: Analysis, selection: Path[]): Map<string, Path[]> {
  const kinds = new Map<string, Map<string, Path>>();
  for (const path of selection) {
    const [section, key] = path;
    if (!isSection(section) || key === undefined || !member(analysis.design[section], key)) continue;
    const isMachine = path[2] === "machines" && machineAt(analysis.topology, path) !== undefined;
    const item = path.slice(0, isMachine ? 4 : 2).map(String);
    const kind = isMachine ? "machines" : section;
    kinds.set(kind, (kinds.get(kind) ?? new Map<string, Path>()).set(item.join(), item));
  }
  return new Map([...kinds].map(([kind, items]) => [kind, [...items.values()]]));
}

function Page({ selection }: { selection: Path[] }): ReactNode {
  // They arrive after the analysis, and the fields show them too.
  useExportProblems();
  const kinds = selectedItems(useAnalysis(), selection);
  const [preferred, setPreferred] = useState("nodes");
  const [kind, paths] = [...kinds].find(([each]) => each === preferred) ?? [...kinds][0] ?? [];
  if (kind === undefined || !paths) {
    const [path = []] = selection;
    if (isSection(path[0])) return <SectionPage key={path[0]} section={path[0]} />;
    return SETTINGS.includes(String(path[0])) ? <SettingsPage key={path[0]} path={path} /> : <DesignPage />;
  }
  const Items = kind === "machines" ? MachinePage : ItemPage;
  const tabs = [...kinds].map(([id, items]) => ({
    id,
    label: plural(items.length, id === "machines" ? "machine" : singular(id)),
  }));
  return (
    <>
      {tabs.length > 1 && <Tabs tabs={tabs} current={kind} onChoose={setPreferred} />}
      {/* Fields start afresh for other items, so that half-typed text cannot land in the wrong one. */}
      <Items key={JSON.stringify(paths)} paths={paths} />
    </>
  );
}

function helpAt(target: EventTarget | null): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>("[data-help]")?.dataset.help : undefined;
}

/** The help of the field under the pointer or the cursor. It has a strip of its own, so that the form never shifts. */
function WithHelp({ children }: { children: ReactNode }): ReactNode {
  const [help, setHelp] = useState<string>();
  const show = (event: SyntheticEvent): void => setHelp(helpAt(event.target) ?? helpAt(document.activeElement));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the controls within it.
    <div
      className="inspector"
      onFocus={show}
      onBlur={() => setHelp(undefined)}
      onPointerMove={show}
      onPointerLeave={() => setHelp(helpAt(document.activeElement))}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || !event.currentTarget.contains(event.target as Node)) return;
        event.preventDefault();
        (event.target as HTMLElement).blur();
        runAction("canvas.focus");
      }}
    >
      {children}
      <p className="inspector-help" aria-hidden>
        {help}
      </p>
    </div>
  );
}

/** The editor of whatever is selected, or of the design itself. */
export function Inspector(): ReactNode {
  const selection = useStore((state) => state.selection);
  const documentId = useStore((state) => state.document?.id);
  const root = useRef<HTMLDivElement>(null);
  useFieldFocus(root);
  useEffect(() => {
    const [wire] = selection;
    if (selection.length === 1 && wire?.[2] === "interfaces") goToField(wire, false);
  }, [selection]);
  return (
    <WithHelp>
      <div className="inspector-page" ref={root}>
        <Page key={documentId} selection={selection} />
      </div>
    </WithHelp>
  );
}
