import {
  type Analysis,
  type Edit,
  FAMILIES,
  type Family,
  fieldAt,
  type Interface,
  type Machine,
  type Path,
  parseAddress,
  platformOf,
  sizeInWords,
  type Topology,
} from "@topoform/model";
import { ownKeyAt } from "../inspector/form/own-keys.ts";
import { read, written } from "../inspector/form/read.ts";
import { machinesOf } from "../inspector/form/resolved.ts";
import { fromText } from "../inspector/form/text.ts";
import { setAt, unsetAt } from "../inspector/form/write.ts";
import { problemsUnder } from "../problems/lookup.ts";
import { machinePath } from "./filter.ts";

type SortKey = string | number | bigint | null;

/** A column of the table of machines. */
export interface Column {
  id: string;
  title: string;
  text(machine: Machine): string;
  /** Its text, unless given. */
  sortKey?(machine: Machine): SortKey;
  /** The key of a node that a cell edits, where it can be edited. */
  field?(machine: Machine): Path | undefined;
  look?: "number" | "code";
  /** The network whose colour the title has. */
  network?: string;
}

/** Address columns go by network, unless that takes this many more of them than going by NIC. */
const MOST_SPARE_COLUMNS = 2;

/** The rules by which a written value is left out of the design. */
const READING_RULES = ["value-invalid", "unit-missing", "reference-missing"];

function sizeText(bytes: number | null | undefined): string {
  return bytes ? sizeInWords(bytes) : "";
}

function positionOf(part: { path: Path } | undefined): number | undefined {
  const position = part?.path.at(-1);
  return typeof position === "number" ? position : undefined;
}

function nicField(nic: Interface | undefined, key: string): Path | undefined {
  const position = positionOf(nic);
  return position === undefined ? undefined : ["interfaces", position, key];
}

function addressColumn(title: string, family: Family, nicOf: (machine: Machine) => Interface | undefined): Column {
  return {
    id: `${family} ${title}`,
    title: family === "ipv6" ? `${title} IPv6` : title,
    look: "code",
    text(machine) {
      const own = nicOf(machine)?.[family];
      return own?.address ?? (own?.mode === "dhcp" ? "dhcp" : "");
    },
    sortKey: (machine) => parseAddress(nicOf(machine)?.[family].address ?? "")?.value ?? null,
    field: (machine) => nicField(nicOf(machine), family),
  };
}

function addressColumns({ machines, networks }: Topology): Column[] {
  const inUse = new Set<string>();
  let mostNics = 0;
  for (const { interfaces } of machines) {
    mostNics = Math.max(mostNics, interfaces.length);
    for (const [at, nic] of interfaces.entries()) {
      for (const family of FAMILIES) {
        if (nic[family].mode !== "none") inUse.add(`${family} ${nic.network}`).add(`${family} ${at}`);
      }
    }
  }
  const familiesOf = (key: string | number): Family[] => FAMILIES.filter((family) => inUse.has(`${family} ${key}`));
  const byNetwork = networks.flatMap(({ key }) =>
    familiesOf(key).map((family) => ({
      ...addressColumn(key, family, (machine) => machine.interfaces.find((nic) => nic.network === key)),
      network: key,
    })),
  );
  const byNic = Array.from({ length: mostNics }, (_, at) =>
    familiesOf(at).map((family) => addressColumn(`NIC ${at + 1}`, family, (machine) => machine.interfaces[at])),
  ).flat();
  return byNetwork.length <= byNic.length + MOST_SPARE_COLUMNS ? byNetwork : byNic;
}

function otherDisks({ disks }: Machine): number {
  return disks.slice(1).reduce((sum, disk) => sum + (disk.size ?? 0), 0);
}

function platformColumns(topology: Topology): Column[] {
  const { name, flavors, ids } = platformOf(topology);
  const columns: (Column | undefined)[] = [
    flavors && {
      id: "flavor",
      title: "Flavor",
      text: (each) => flavors.of(each) ?? "",
      field: () => [name, flavors.key],
    },
    ids && {
      id: ids.key,
      title: ids.noun,
      look: "number",
      text: (each) => String(ids.of(each) ?? ""),
      field: () => [name, ids.key],
    },
  ];
  return columns.filter((column) => column !== undefined);
}

/** The columns that say something about this design. */
export function columnsOf(topology: Topology): Column[] {
  const optional: Column[] = [
    { id: "host", title: "Host", text: (each) => each.host ?? "", field: () => ["hosts"] },
    ...platformColumns(topology),
    { id: "cpus", title: "vCPUs", look: "number", text: (each) => String(each.cpus ?? ""), field: () => ["cpus"] },
    {
      id: "memory",
      title: "Memory",
      look: "number",
      text: (each) => sizeText(each.memory),
      sortKey: (each) => each.memory,
      field: () => ["memory"],
    },
    {
      id: "disk",
      title: "Boot disk",
      look: "number",
      text: (each) => sizeText(each.disks[0]?.size),
      sortKey: (each) => each.disks[0]?.size ?? null,
      field: (each) => (positionOf(each.disks[0]) === 0 ? ["disks", 0, "size"] : undefined),
    },
    {
      id: "data",
      title: "Other disks",
      look: "number",
      text: (each) => sizeText(otherDisks(each)),
      sortKey: otherDisks,
    },
    ...addressColumns(topology),
    {
      id: "mac",
      title: "First MAC",
      look: "code",
      text: (each) => each.interfaces[0]?.mac ?? "",
      sortKey: (each) => Number.parseInt(each.interfaces[0]?.mac?.replaceAll(":", "") ?? "", 16) || null,
      field: (each) => nicField(each.interfaces[0], "mac"),
    },
  ];
  const isElsewhere = ({ id }: Column): boolean => id === "host" && topology.hosts.every((host) => host.implicit);
  return [
    { id: "name", title: "Name", text: (each) => each.name, field: () => ["name"] },
    { id: "node", title: "Node", text: (each) => each.node },
    ...optional.filter((column) => !isElsewhere(column) && topology.machines.some((each) => column.text(each) !== "")),
  ];
}

const collator = new Intl.Collator("en", { numeric: true });

/** Machines in the order of a column. Empty cells come last either way. */
export function sortedBy(machines: Machine[], column: Column, direction: 1 | -1): Machine[] {
  const keyOf = column.sortKey ?? ((machine: Machine): SortKey => column.text(machine) || null);
  return machines
    .map((machine) => ({ machine, key: keyOf(machine) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      if (typeof a === "string" || typeof b === "string") return direction * collator.compare(String(a), String(b));
      return direction * (Number(a > b) - Number(a < b));
    })
    .map(({ machine }) => machine);
}

/** Whether a machine has a value of its own at a key, which differs from its node's. */
export function isOverridden(analysis: Analysis, machine: Machine, key: Path): boolean {
  const path = [...machinePath(machine), ...key];
  const field = fieldAt(path);
  if (!field) return false;
  const { own } = read(analysis, { field, paths: [path] });
  const ofNode = read(analysis, { field, paths: [["nodes", machine.node, ...key]] });
  return own !== undefined && (key.length < 3 || own !== (ofNode.own ?? ofNode.inherited?.value));
}

/** What was written for a cell and why it will not do, if it is faulty. The machine then has some other value. */
export function faultOf(
  analysis: Analysis,
  machine: Machine,
  key: Path,
): { text: string; message: string } | undefined {
  for (const path of [
    [...machinePath(machine), ...key],
    ["nodes", machine.node, ...key],
  ]) {
    const value = written(analysis, path);
    if (value === undefined) continue;
    const place = ownKeyAt(analysis, path)?.path ?? path;
    const problem = problemsUnder(analysis.problems, place).find(({ severity }) => severity === "error");
    return problem && typeof value !== "object" && READING_RULES.includes(problem.rule)
      ? { text: String(value), message: problem.message }
      : undefined;
  }
  return undefined;
}

/** The edits for text typed in a cell: an override, unless the machine is its node's only one. */
export function cellEdits(analysis: Analysis, machine: Machine, key: Path, text: string): Edit[] {
  const override = machinePath(machine);
  const isAlone = machinesOf(analysis.topology, machine.node).length === 1;
  const hasOverrides = Object.hasOwn(analysis.design.nodes?.[machine.node]?.machines ?? {}, machine.index);
  const path = [...(isAlone && !hasOverrides ? override.slice(0, 2) : override), ...key];
  const field = fieldAt(path);
  const value = field && fromText(field, text);
  if (value !== undefined) return setAt(analysis, path, value);
  // Without its size a disk would be built anew, so only a machine's own size can be cleared.
  return key.at(-1) === "size" && !isOverridden(analysis, machine, key) ? [] : unsetAt(analysis, path);
}

/** The edits for a block of texts, whose rows go to these machines and whose cells go to these columns. */
export function blockEdits(analysis: Analysis, machines: Machine[], columns: Column[], block: string[][]): Edit[] {
  return machines.flatMap((machine, row) =>
    columns.flatMap((column, at) => {
      const [key, text] = [column.field?.(machine), block[row]?.[at]];
      const isChange = key && text !== undefined && (text.trim() === "" || text.trim() !== column.text(machine));
      return isChange ? cellEdits(analysis, machine, key, text) : [];
    }),
  );
}
