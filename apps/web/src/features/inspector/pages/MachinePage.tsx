import { FAMILIES, formatCpuList, type GroupField, type Machine, type Path, platformOf } from "@topoform/model";
import { Trash2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { edit } from "../../../store/document.ts";
import { useAnalysis } from "../../../store/store.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { plural } from "../../../ui/words.ts";
import { removeMachines } from "../../machines/remove.ts";
import { Control } from "../controls/Control.tsx";
import { GroupForm } from "../form/GroupForm.tsx";
import { type Place, placeAt } from "../form/place.ts";
import { isStated } from "../form/read.ts";
import { machineAt } from "../form/resolved.ts";
import { Section } from "../form/Section.tsx";
import { writeAll } from "../form/write.ts";
import { Head } from "./Head.tsx";
import { Running } from "./Running.tsx";

/** What Topoform settled on for a machine. */
function Facts({ machine }: { machine: Machine }): ReactNode {
  const { ids, flavors } = platformOf(useAnalysis().topology);
  const facts: [string, (string | number | null | undefined)[]][] = [
    ["host", [machine.host]],
    [ids?.noun ?? "id", [ids?.of(machine)]],
    ["flavor", [flavors?.of(machine)]],
    ["pinned to", [machine.pin && formatCpuList(machine.pin.threads)]],
    ...machine.interfaces.map((nic): [string, (string | null)[]] => [
      nic.id,
      [...FAMILIES.map((family) => (nic[family].mode === "dhcp" ? "DHCP" : nic[family].address)), nic.mac],
    ]),
  ];
  return (
    <Section title="This machine">
      <dl className="inspector-facts">
        {facts
          .filter(([, values]) => values.some(Boolean))
          .map(([name, values]) => (
            <div key={`${name} ${values.join()}`}>
              <dt>{name}</dt>
              <dd className="mono">{values.filter(Boolean).join("\n")}</dd>
            </div>
          ))}
      </dl>
    </Section>
  );
}

/** Single machines of a group. What is set here overrides their node. */
export function MachinePage({ paths }: { paths: Path[] }): ReactNode {
  const analysis = useAnalysis();
  const place = placeAt(paths) as Place<GroupField>;
  const machines = paths.flatMap((path) => machineAt(analysis.topology, path) ?? []);
  const only = paths.length === 1 ? machines[0] : undefined;
  return (
    <>
      <Head
        title={only?.name ?? plural(paths.length, "machine")}
        up={only && { label: only.node, path: ["nodes", only.node] }}
      >
        {isStated(analysis, place) && (
          <IconButton
            icon={Undo2}
            label="Drop all overrides"
            size="small"
            onClick={() => void edit((now) => writeAll(now, paths, undefined))}
          />
        )}
        <IconButton
          icon={Trash2}
          label={only ? "Remove this machine" : "Remove these machines"}
          size="small"
          onClick={() => void removeMachines(machines)}
        />
      </Head>
      <div className="inspector-body">
        <p className="inspector-aside">Changes here apply to {only ? "this machine" : "these machines"} alone.</p>
        <GroupForm Control={Control} place={place}>
          {only && <Running node={only.node} machine={only.id} />}
          {only && <Facts machine={only} />}
        </GroupForm>
      </div>
    </>
  );
}
