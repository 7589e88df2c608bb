import { type Analysis, fieldAt, type GroupField, type Path, SECTIONS } from "@topoform/model";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { select } from "../../../store/navigation.ts";
import { useAnalysis } from "../../../store/store.ts";
import { capitalise, plural } from "../../../ui/words.ts";
import { problemsUnder } from "../../problems/lookup.ts";
import { SeverityDot } from "../../problems/SeverityDot.tsx";
import { Control } from "../controls/Control.tsx";
import { GroupForm } from "../form/GroupForm.tsx";
import { type Place, placeAt } from "../form/place.ts";
import { sectionKeys } from "../form/read.ts";
import { Section } from "../form/Section.tsx";
import { AfterSwitch } from "./AfterSwitch.tsx";
import { Head } from "./Head.tsx";
import { Tabs } from "./Tabs.tsx";

/** The groups at the top of a design that have a page each. */
export const SETTINGS = ["access", "naming", "defaults"];

const WRITTEN_BY_TOPOFORM = ["topoform", "unanswered", "files", "layout", "previous", "environments", "assigned"];
const SITE = [...SECTIONS.filter((section) => !["nodes", "balancers", "networks"].includes(section)), ...SETTINGS];

/** What a page holds, in a few words. */
function gist(analysis: Analysis, page: string): string[] {
  const { access, defaults } = analysis.design;
  if (page === "access") {
    const keys = analysis.topology.access.sshKeys.length;
    return [...(access?.user ? [access.user] : []), ...(keys > 0 ? [plural(keys, "SSH key")] : [])];
  }
  if (page === "defaults") return Object.keys({ ...defaults?.node, ...defaults?.network });
  return sectionKeys(analysis, page);
}

function SiteLink({ page }: { page: string }): ReactNode {
  const analysis = useAnalysis();
  const keys = gist(analysis, page);
  const applies = fieldAt([page])?.platforms?.includes(analysis.topology.platform) ?? true;
  if (!applies && keys.length === 0) return null;
  return (
    <div className="inspector-row">
      <button type="button" className="inspector-summary" onClick={() => select([[page]])}>
        <span className="inspector-disk-id">{capitalise(page)} </span>
        <span className="muted">{keys.join(", ") || "none"}</span>
        <SeverityDot problems={problemsUnder(analysis.problems, [page])} />
        <ChevronRight size={13} className="inspector-chevron" />
      </button>
    </div>
  );
}

/** The design itself, shown while nothing is selected. */
export function DesignPage(): ReactNode {
  const { topology } = useAnalysis();
  return (
    <>
      <Head title={topology.name} kind={`design · ${plural(topology.machines.length, "machine")}`} />
      <div className="inspector-body">
        <AfterSwitch />
        <GroupForm
          Control={Control}
          place={placeAt([[]]) as Place<GroupField>}
          omit={[...WRITTEN_BY_TOPOFORM, ...SECTIONS, ...SETTINGS]}
        >
          <Section title="Site">
            {SITE.map((page) => (
              <SiteLink key={page} page={page} />
            ))}
          </Section>
        </GroupForm>
      </div>
    </>
  );
}

/** Access, naming, or the defaults of nodes or networks. */
export function SettingsPage({ path }: { path: Path }): ReactNode {
  const page = String(path[0]);
  const part = path[1] === "network" ? "network" : "node";
  const place = (at: Path): Place<GroupField> => placeAt([at]) as Place<GroupField>;
  return (
    <>
      <Head title={capitalise(page)} up={{ label: "Design", path: [] }} />
      <div className="inspector-body">
        <p className="inspector-aside">{fieldAt([page])?.help}</p>
        {page === "defaults" && (
          <>
            <Tabs
              current={part}
              tabs={["node", "network"].map((id) => ({ id, label: `Every ${id}` }))}
              onChoose={(id) => select([[page, id]])}
            />
            <GroupForm Control={Control} key={part} place={place([page, part])} />
          </>
        )}
        <GroupForm Control={Control} place={place([page])} omit={page === "defaults" ? ["node", "network"] : []} />
      </div>
    </>
  );
}
