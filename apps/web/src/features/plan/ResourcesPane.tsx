import { ChevronDown } from "lucide-react";
import { Fragment, type ReactElement, useState } from "react";
import { settled } from "../../store/document.ts";
import { showProgress } from "../../store/progress.ts";
import { Menu } from "../../ui/Menu.tsx";
import { toastError } from "../../ui/toast.ts";
import { plural } from "../../ui/words.ts";
import { runTask } from "../../worker/run-task.ts";
import { Viewer } from "../code/Viewer.tsx";
import { ErrorList } from "../export/ErrorList.tsx";
import { withBaseline } from "../export/source.ts";
import { useDerived } from "../export/useDerived.ts";
import { fileStem, saveFile } from "../library/save-file.ts";
import { ResourceList } from "./ResourceList.tsx";

/** A type without the provider's prefix and version, which would push the totals onto three lines. */
function shortType(type: string): string {
  return type.replace(/^(libvirt|proxmox(_virtual_environment)?|openstack_[a-z]+)_|_v\d$/g, "");
}

function download(form: "txt" | "json"): void {
  showProgress("Writing the plan", async () => {
    const source = withBaseline((await settled()).text);
    const file = await runTask<typeof import("./plan-file.task.ts")>("plan-file", source, form);
    saveFile(`${fileStem()}-plan.${form}`, file, form === "json" ? "application/json" : "text/plain");
  }).catch(toastError);
}

/** Every resource of the export, by node, and the values of the chosen one. */
export function ResourcesPane(): ReactElement {
  const [search, setSearch] = useState("");
  const [withHelpers, showHelpers] = useState(false);
  const [wanted, choose] = useState("");
  const { data, error, isFetching } = useDerived(["resources", search, withHelpers], (source) =>
    runTask<typeof import("./resources.task.ts")>("resources", source, search, withHelpers),
  );
  const rows = data?.groups.flatMap((group) => group.rows) ?? [];
  const chosen = rows.find((row) => row.address === wanted) ?? rows[0];
  const total = data?.totals.reduce((sum, [, count]) => sum + count, 0) ?? 0;
  const planned = data !== undefined && data.errors.length === 0;

  return (
    <section className="plan-resources" aria-label="Resources" aria-busy={isFetching}>
      <div className="plan-bar">
        <h2>{planned ? plural(total, "resource") : "Resources"}</h2>
        <input
          className="input plan-push"
          type="search"
          aria-label="Search the plan"
          placeholder="Search names, types and values"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Menu
          disabled={!planned}
          items={[
            { label: "As text", hint: "Laid out like tofu plan", onSelect: () => download("txt") },
            { label: "As JSON", hint: "Shaped like tofu show -json", onSelect: () => download("json") },
          ]}
          label={
            <>
              Download plan <ChevronDown size={14} />
            </>
          }
        />
        {isFetching && <span className="library-bar" role="progressbar" aria-label="Planning" />}
      </div>
      {error && <p className="empty">{error.message}</p>}
      {data && !planned && (
        <div className="plan-scroll">
          <h3>The plan appears once the design has no errors</h3>
          <ErrorList errors={data.errors} />
        </div>
      )}
      {planned && total > 0 && (
        <ul className="plan-totals" aria-label="Totals">
          {data.totals.map(([type, count]) => (
            <li key={type} className="pill" title={type}>
              <strong>{count.toLocaleString("en")}</strong> {shortType(type)}
            </li>
          ))}
          {data.helpers > 0 && (
            <li className="plan-push">
              <label className="muted" title="terraform_data triggers and guards, which exist only in OpenTofu's state">
                <input type="checkbox" checked={withHelpers} onChange={(event) => showHelpers(event.target.checked)} />
                Show {plural(data.helpers, "helper")}
              </label>
            </li>
          )}
        </ul>
      )}
      {planned && !chosen && (
        <p className="empty">
          {total === 0 ? "Nothing to create yet. Add a machine on the canvas." : "Nothing matches."}
        </p>
      )}
      {planned && chosen && (
        <div className="plan-browser">
          <ResourceList groups={data.groups} chosen={chosen.address} choose={choose} />
          <Values address={chosen.address} />
        </div>
      )}
    </section>
  );
}

function Values({ address }: { address: string }): ReactElement {
  const { data } = useDerived(["values", address], async (source) => ({
    address,
    text: await runTask<typeof import("./values.task.ts")>("values", source, address),
  }));
  return (
    <div className="plan-values">
      <h3 className="mono">
        {(data?.address ?? address).split(/(?=\.)/).map((part, index) => (
          <Fragment key={index}>
            <wbr />
            {part}
          </Fragment>
        ))}
      </h3>
      {data && <Viewer key={data.address} label="Values" path="values.tf" text={data.text} />}
    </div>
  );
}
