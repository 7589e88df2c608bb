import { FAMILIES, type Machine, sizeInWords, type Topology } from "@topoform/model";
import { code, fence, plain, table } from "./markdown.ts";
import { PLATFORM_EXPORTERS } from "./platforms/index.ts";
import type { Program, Tool } from "./program/program.ts";
import { holdsSecret } from "./program/types.ts";
import { takeoverGuide } from "./takeover-guide.ts";

/** What a printer adds to an export's README, as Markdown. */
export interface ToolGuide {
  tool: Tool;
  needs: string[];
  apply: string;
  /** How to pass a secret input. */
  secrets: string;
  sections: { title: string; body: string }[];
}

const IMPORTED = `> **This code creates new machines.** The design was imported from a plan or state of machines that may \
already exist. It describes them and does not adopt them: applied beside them, it clashes with their names and addresses.`;

const howToChange = (
  flags: string,
): string => `\`topoform.yaml\` is the design, with every address and host that was chosen for it. Drop this folder on \
the designer, or edit that file and run:

${fence("sh", `topoform export topoform.yaml --out .${flags}`)}

This lists what each edit costs, and stops before one that loses data. It compares with \`.topoform/\`, so commit that too.`;

function machineRow(machine: Machine, withHost: boolean, { platform }: Topology): string[] {
  const { cpus, memory } = machine;
  const size =
    cpus !== null && memory !== null
      ? `${cpus} vCPU, ${sizeInWords(memory)}`
      : (PLATFORM_EXPORTERS[platform].sizeName?.(machine) ?? "");
  const disks = machine.disks.map((disk) =>
    disk.size === null ? (machine.adopted ? "unknown" : "image size") : sizeInWords(disk.size),
  );
  const addresses = new Set<string>();
  machine.interfaces.forEach((nic) => {
    FAMILIES.forEach((family) => {
      const address = nic[family].mode === "dhcp" ? `DHCP on ${nic.id}` : nic[family].address;
      if (address !== null) addresses.add(address);
    });
  });
  const host = withHost ? [machine.host ?? ""] : [];
  return [machine.name, ...host, size, disks.join(", "), [...addresses].join(", ")].map(plain);
}

function contents(topology: Topology): string[] {
  const withHost = topology.hosts.length > 1 && topology.machines.some((machine) => machine.host !== null);
  const machines = topology.machines.map((machine) => machineRow(machine, withHost, topology));
  const networks = topology.networks.map((network) => {
    const views = [network, ...Object.values(network.perHost)];
    const subnets = new Set(FAMILIES.flatMap((family) => views.flatMap((view) => view[family]?.cidr ?? [])));
    const mode = network.mode === "bridge" ? `bridge ${network.bridge}` : network.mode;
    return [network.key, mode, [...subnets].join(", ")].map(plain);
  });
  return [
    table(["Machine", ...(withHost ? ["Host"] : []), "Size", "Disks", "Addresses"], machines),
    table(["Network", "Mode", "Subnets"], networks),
  ];
}

function inputs(program: Program, guide: ToolGuide): string[] {
  const { variables } = program.root;
  const rows = variables.map(({ name, description, type, default: fallback }) => [
    code(guide.tool.input(name)),
    plain(description),
    holdsSecret(type) ? "secret" : fallback === undefined ? "required" : code(JSON.stringify(fallback)),
  ]);
  const hasSecrets = variables.some((variable) => holdsSecret(variable.type));
  return [table(["Input", "Meaning", "Default"], rows), hasSecrets ? guide.secrets : ""];
}

/** An export's README. `flags` are those that make the command write the same kind of export again. */
export function readme(
  program: Program,
  topology: Topology,
  guide: ToolGuide,
  options: { imported: boolean; flags: string },
): string {
  const needs = [...new Set([...guide.needs, ...program.guide.needs])];
  const parts = [
    `# ${plain(program.name)}`,
    plain(program.description ?? ""),
    options.imported ? IMPORTED : "",
    "## What it builds",
    ...contents(topology),
    "## What it needs",
    needs.map((need) => `- ${need}`).join("\n"),
    ...inputs(program, guide),
    ...takeoverGuide(topology, guide.tool),
    "## Apply it",
    guide.apply,
    ...program.guide.sections.flatMap((section) => [`## ${section.title}`, section.body(guide.tool).trim()]),
    "## Change it",
    howToChange(options.flags),
    ...guide.sections.flatMap((section) => [`## ${section.title}`, section.body]),
  ];
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}
