import { FAMILIES, type Machine } from "@topoform/model";
import type { ReactNode } from "react";
import { select } from "../../../store/navigation.ts";
import { useAnalysis } from "../../../store/store.ts";
import { plural } from "../../../ui/words.ts";
import { machinePath, showMachines } from "../../machines/filter.ts";
import { written } from "../form/read.ts";
import { machinesOf } from "../form/resolved.ts";
import { Section } from "../form/Section.tsx";

const MOST_ROWS = 8;

interface MemberTableProps {
  machines: Machine[];
  /** What they are the machines of. */
  of: string;
  column: string;
  detail(machine: Machine): string | undefined;
}

function MemberTable({ machines, of, column, detail }: MemberTableProps): ReactNode {
  const analysis = useAnalysis();
  const showAll = (): void =>
    showMachines(
      machines.map(({ id }) => id),
      of,
    );
  return (
    <>
      <table className="inspector-table">
        <thead>
          <tr>
            <th>name</th>
            <th>{column}</th>
          </tr>
        </thead>
        <tbody>
          {machines.slice(0, MOST_ROWS).map((machine) => (
            <tr key={machine.id}>
              <td>
                <button type="button" title={machine.name} onClick={() => select([machinePath(machine)])}>
                  {machine.name}
                </button>
                {written(analysis, machinePath(machine)) !== undefined && (
                  <span className="inspector-overridden" role="img" aria-label="overridden" title="Has overrides" />
                )}
              </td>
              <td>{detail(machine)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {machines.length > MOST_ROWS && (
        <button type="button" className="inspector-remark" onClick={showAll}>
          Show all {plural(machines.length, "machine")}
        </button>
      )}
    </>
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
  const machines = machinesOf(useAnalysis().topology, node);
  const shown = machines.slice(0, MOST_ROWS);
  if (shown.length === 0) return null;
  const byMac = !shown.some((each) => addressOf(each)) && shown.some((each) => each.interfaces[0]?.mac);
  const detail = (machine: Machine): string =>
    (byMac ? machine.interfaces[0]?.mac : addressOf(machine)) ?? (usesDhcp(machine) ? "DHCP" : "none");
  return (
    <Section title="Machines">
      <MemberTable machines={machines} of={`Node ${node}`} column={byMac ? "first MAC" : "address"} detail={detail} />
    </Section>
  );
}

/** The machines on a network, where it gives them addresses. */
export function NetworkMembers({ network }: { network: string }): ReactNode {
  const address = (machine: Machine): string | undefined => addressOf(machine, network);
  const machines = useAnalysis().topology.machines.filter(address);
  if (machines.length === 0) return null;
  return (
    <Section title="Machines">
      <MemberTable machines={machines} of={`Network ${network}`} column="address" detail={address} />
    </Section>
  );
}

/** The machines behind a load balancer. */
export function BalancerMembers({ balancer }: { balancer: string }): ReactNode {
  const { topology } = useAnalysis();
  const listeners = topology.balancers.find(({ key }) => key === balancer)?.listeners ?? [];
  const ports = ({ id }: Machine): string =>
    listeners.flatMap(({ members, memberPort }) => (members.includes(id) ? memberPort : [])).join(", ");
  const machines = topology.machines.filter(ports);
  if (machines.length === 0) return null;
  return (
    <Section title="Members">
      <MemberTable machines={machines} of={`Balancer ${balancer}`} column="ports" detail={ports} />
    </Section>
  );
}

/** The machines of a cluster. */
export function ClusterMembers({ cluster }: { cluster: string }): ReactNode {
  const machines = useAnalysis().topology.machines.filter((machine) => machine.cluster?.key === cluster);
  return (
    <Section title="Members">
      {machines.length > 0 ? (
        <MemberTable
          machines={machines}
          of={`Cluster ${cluster}`}
          column="role"
          detail={(each) => each.cluster?.role}
        />
      ) : (
        <p className="inspector-aside">None yet. A node joins under its Kubernetes heading.</p>
      )}
    </Section>
  );
}
