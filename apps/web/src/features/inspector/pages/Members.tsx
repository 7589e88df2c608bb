import { FAMILIES, type Machine, type Path } from "@topoform/model";
import type { ReactNode } from "react";
import { select } from "../../../store/navigation.ts";
import { useAnalysis } from "../../../store/store.ts";
import { plural } from "../../../ui/words.ts";
import { machinePath, showMachines } from "../../machines/filter.ts";
import { written } from "../form/read.ts";
import { machinesOf } from "../form/resolved.ts";
import { Section } from "../form/Section.tsx";

const MOST_ROWS = 8;

interface Member {
  name: string;
  detail: string;
  path: Path;
  overridden?: boolean;
}

function MemberTable({ columns, members }: { columns: [string, string]; members: Member[] }): ReactNode {
  return (
    <table className="inspector-table">
      <thead>
        <tr>
          <th>{columns[0]}</th>
          <th>{columns[1]}</th>
        </tr>
      </thead>
      <tbody>
        {members.slice(0, MOST_ROWS).map(({ name, detail, path, overridden }) => (
          <tr key={path.join()}>
            <td>
              <button type="button" title={name} onClick={() => select([path])}>
                {name}
              </button>
              {overridden && (
                <span className="inspector-overridden" role="img" aria-label="overridden" title="Has overrides" />
              )}
            </td>
            <td>{detail}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ShowAll({ machines, of }: { machines: Machine[]; of: string }): ReactNode {
  if (machines.length <= MOST_ROWS) return null;
  const ids = machines.map((machine) => machine.id);
  return (
    <button type="button" className="inspector-remark" onClick={() => showMachines(ids, of)}>
      Show all {plural(ids.length, "machine")}
    </button>
  );
}

function addressOf(machine: Machine, network?: string): string | undefined {
  const nics = machine.interfaces.filter((nic) => network === undefined || nic.network === network);
  return FAMILIES.flatMap((family) => nics.flatMap((nic) => nic[family].address ?? []))[0];
}

function usesDhcp({ interfaces }: Machine): boolean {
  return interfaces.some((nic) => FAMILIES.some((family) => nic[family].mode === "dhcp"));
}

/** A node's machines, each of which opens for overriding. */
export function NodeMachines({ node }: { node: string }): ReactNode {
  const analysis = useAnalysis();
  const machines = machinesOf(analysis.topology, node);
  const shown = machines.slice(0, MOST_ROWS);
  if (shown.length === 0) return null;
  const hasAddress = shown.some((machine) => addressOf(machine));
  const hasMac = shown.some((machine) => machine.interfaces[0]?.mac);
  const members = shown.map((machine) => ({
    name: machine.name,
    detail:
      (hasAddress ? addressOf(machine) : hasMac ? machine.interfaces[0]?.mac : null) ??
      (usesDhcp(machine) ? "DHCP" : "none"),
    path: machinePath(machine),
    overridden: written(analysis, machinePath(machine)) !== undefined,
  }));
  return (
    <Section title="Machines">
      <MemberTable columns={["name", hasAddress || !hasMac ? "address" : "first MAC"]} members={members} />
      <ShowAll machines={machines} of={`Node ${node}`} />
    </Section>
  );
}

/** The machines on a network, where it gives them addresses. */
export function NetworkMembers({ network }: { network: string }): ReactNode {
  const machines = useAnalysis().topology.machines.filter((machine) => addressOf(machine, network));
  if (machines.length === 0) return null;
  const members = machines.slice(0, MOST_ROWS).map((machine) => ({
    name: machine.name,
    detail: addressOf(machine, network) ?? "",
    path: machinePath(machine),
  }));
  return (
    <Section title="Machines">
      <MemberTable columns={["name", "address"]} members={members} />
      <ShowAll machines={machines} of={`Network ${network}`} />
    </Section>
  );
}

/** The machines of a cluster. */
export function ClusterMembers({ cluster }: { cluster: string }): ReactNode {
  const machines = useAnalysis().topology.machines.filter((machine) => machine.cluster?.key === cluster);
  const members = machines.slice(0, MOST_ROWS).map((machine) => ({
    name: machine.name,
    detail: machine.cluster?.role ?? "",
    path: machinePath(machine),
  }));
  return (
    <Section title="Members">
      {members.length > 0 ? (
        <MemberTable columns={["name", "role"]} members={members} />
      ) : (
        <p className="inspector-aside">None yet. A node joins under its Kubernetes heading.</p>
      )}
      <ShowAll machines={machines} of={`Cluster ${cluster}`} />
    </Section>
  );
}
