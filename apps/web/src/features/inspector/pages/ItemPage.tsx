import type { GroupField, Path } from "@topoform/model";
import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { runAction } from "../../../app/actions.ts";
import { useAnalysis } from "../../../store/store.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { capitalise, plural } from "../../../ui/words.ts";
import { Control } from "../controls/Control.tsx";
import { GroupForm } from "../form/GroupForm.tsx";
import { singular } from "../form/labels.ts";
import { type Place, placeAt } from "../form/place.ts";
import { kindAt, machinesOf } from "../form/resolved.ts";
import { Head } from "./Head.tsx";
import { BalancerMembers, ClusterMembers, NetworkMembers, NodeMachines } from "./Members.tsx";
import { Running } from "./Running.tsx";

const ON_CANVAS = ["nodes", "balancers", "networks"];

/** One or more items of a section. */
export function ItemPage({ paths }: { paths: Path[] }): ReactNode {
  const analysis = useAnalysis();
  const [section = "", key = ""] = (paths[0] ?? []).map(String);
  const noun = singular(section);
  const isOne = paths.length === 1;
  const machines = paths.reduce((sum, path) => sum + machinesOf(analysis.topology, path[1]).length, 0);
  const what = paths.every((path) => kindAt(analysis, path)?.sharesKernel) ? "container" : "machine";
  const kind = [isOne && noun, section === "nodes" && plural(machines, what)].filter(Boolean).join(" · ");
  return (
    <>
      <Head
        title={isOne ? key : plural(paths.length, noun)}
        kind={kind}
        up={ON_CANVAS.includes(section) ? undefined : { label: capitalise(section), path: [section] }}
      >
        {isOne && (
          <IconButton icon={Pencil} label={`Rename ${noun}`} size="small" onClick={() => runAction("edit.rename")} />
        )}
        <IconButton
          icon={Trash2}
          label={isOne ? `Delete ${noun}` : "Delete all selected"}
          size="small"
          onClick={() => runAction("edit.delete")}
        />
      </Head>
      <div className="inspector-body">
        <GroupForm Control={Control} place={placeAt(paths) as Place<GroupField>} omit={isOne ? [] : ["formerly"]}>
          {isOne && section === "nodes" && <Running node={key} />}
          {isOne && section === "nodes" && <NodeMachines node={key} />}
          {isOne && section === "networks" && <NetworkMembers network={key} />}
          {isOne && section === "balancers" && <BalancerMembers balancer={key} />}
          {isOne && section === "clusters" && <ClusterMembers cluster={key} />}
        </GroupForm>
      </div>
    </>
  );
}
