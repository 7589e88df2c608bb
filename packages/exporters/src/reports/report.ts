import {
  atLeast,
  FAMILIES,
  type Interface,
  type Machine,
  type Network,
  sizeInWords,
  type Topology,
} from "@topoform/model";
import { code, plain, table } from "../markdown.ts";

const codeOrBlank = (text: string | null | undefined): string => (text ? code(text) : "");

/** A table without the columns that no row fills. */
function filledTable(head: string[], rows: string[][]): string {
  const filled = head.map((_, column) => rows.some((row) => row[column]));
  const keep = (cells: string[]): string[] => cells.filter((_, column) => filled[column]);
  return table(keep(head), rows.map(keep));
}

function summary({ platform, machines, networks }: Topology): string {
  const sum = (of: (machine: Machine) => number | null): number =>
    machines.reduce((total, machine) => total + (of(machine) ?? 0), 0);
  const disk = sum(({ disks }) => disks.reduce((total, { size }) => total + (size ?? 0), 0));
  return table(
    ["Platform", "Machines", "Networks", "vCPUs", "Memory", "Disk"],
    [
      [
        platform,
        machines.length,
        networks.length,
        atLeast(machines) + sum(({ cpus }) => cpus),
        atLeast(machines) + sizeInWords(sum(({ memory }) => memory)),
        sizeInWords(disk),
      ].map(String),
    ],
  );
}

function machineRow({ name, node, host, cpus, memory, disks }: Machine): string[] {
  const sized = disks.map(({ id, size }) => `${plain(id)} ${size === null ? "as its image" : sizeInWords(size)}`);
  const size = memory === null ? "" : sizeInWords(memory);
  return [plain(name), plain(node), plain(host ?? ""), String(cpus ?? ""), size, sized.join(", ")];
}

function subnetRows(network: Network): string[][] {
  const range = (span: { start: string; end: string } | null): string =>
    span ? code(span.start === span.end ? span.start : `${span.start}-${span.end}`) : "";
  return [["", network] as const, ...Object.entries(network.perHost)].flatMap(([host, subnets]) =>
    FAMILIES.flatMap((family) => {
      const subnet = subnets[family];
      if (!subnet || (host && JSON.stringify(subnet) === JSON.stringify(network[family]))) return [];
      const { cidr, gateway, dhcp, reserved } = subnet;
      return [
        [
          code(cidr),
          plain(host),
          codeOrBlank(gateway),
          range(dhcp),
          range(subnet.static),
          reserved.map(range).join(", "),
        ],
      ];
    }),
  );
}

function interfaceRow(machine: Machine, nic: Interface): string[] {
  const addresses = FAMILIES.map((family) => (nic[family].mode === "dhcp" ? "DHCP" : codeOrBlank(nic[family].address)));
  return [plain(machine.name), ...addresses, codeOrBlank(nic.mac)];
}

function networkSection(network: Network, members: string[][], { clusters }: Topology): string[] {
  const { key, mode, bridge, vlan, mtu } = network;
  const facts = [`Mode ${mode}`, bridge && `bridge ${code(bridge)}`, vlan && `VLAN ${vlan}`, mtu && `MTU ${mtu}`];
  const shared = clusters.flatMap((cluster) =>
    cluster.network === key && cluster.vip ? `Cluster ${plain(cluster.key)} holds ${code(cluster.vip)}.` : [],
  );
  return [
    `### ${plain(key)}`,
    [`${facts.filter(Boolean).join(", ")}.`, ...shared].join(" "),
    filledTable(["Subnet", "On host", "Gateway", "DHCP", "Static range", "Reserved"], subnetRows(network)),
    filledTable(["Machine", "IPv4", "IPv6", "MAC"], members),
  ];
}

/**
 * A design in Markdown, for a wiki or a review: the picture at the path `diagram`, its machines and its address plan.
 * A caveat and its causes come first.
 */
export function designReport(topology: Topology, diagram: string, [caveat, ...errors]: string[] = []): string {
  const members = new Map(topology.networks.map(({ key }) => [key, [] as string[][]]));
  for (const machine of topology.machines) {
    for (const nic of machine.interfaces) members.get(nic.network)?.push(interfaceRow(machine, nic));
  }
  const blocks = [
    `# ${plain(topology.name)}`,
    plain(topology.description ?? ""),
    caveat ? `**${plain(caveat)}**` : "",
    errors.map((error) => `- ${plain(error)}`).join("\n"),
    summary(topology),
    `![Diagram of ${plain(topology.name)}](${encodeURI(diagram)})`,
    "## Machines",
    filledTable(["Name", "Node", "Host", "vCPUs", "Memory", "Disks"], topology.machines.map(machineRow)) || "None.",
    "## Address plan",
    topology.networks.length === 0 ? "No networks." : "",
    ...topology.networks.flatMap((network) => networkSection(network, members.get(network.key) ?? [], topology)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
