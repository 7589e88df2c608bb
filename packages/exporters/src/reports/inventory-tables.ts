import { atLeast, FAMILIES, GiB, type Interface, type Machine, MiB, sizeInWords, type Topology } from "@topoform/model";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";
import { diskTotal, inventory } from "./inventory.ts";

function addressesOf(nic: Interface | undefined): string {
  return FAMILIES.flatMap((family) => nic?.[family].address ?? (nic?.[family].mode === "dhcp" ? "dhcp" : [])).join(" ");
}

function machineRows(machine: Machine, { platform }: Topology): string[][] {
  const { name, host, cpus, memory, disks, interfaces } = machine;
  const sizes = disks.map(({ size }) => (size === null ? "image" : sizeInWords(size))).join(" + ");
  const own = [
    name,
    host ?? "",
    `${PLATFORM_EXPORTERS[platform].machineNumber?.(machine) ?? ""}`,
    `${cpus ?? "?"}`,
    memory === null ? "?" : sizeInWords(memory),
    sizes,
  ];
  return Array.from({ length: Math.max(1, interfaces.length) }, (_, i) => {
    const nic = interfaces[i];
    return [...own.map((cell) => (i === 0 ? cell : "")), nic?.network ?? "", nic?.mac ?? "", addressesOf(nic)];
  });
}

/** The machines as a table for a terminal, with a line for each interface. */
export function inventoryTable(topology: Topology): string {
  const head = ["MACHINE", "HOST", "VMID", "CPUS", "MEMORY", "DISKS", "NETWORK", "MAC", "ADDRESSES"];
  const body = topology.machines
    .flatMap((machine) => machineRows(machine, topology))
    .map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, "?")));
  const widths = head.map((_, column) => body.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const line = (row: string[]): string =>
    row
      .flatMap((cell, column) =>
        widths[column] ? cell.padEnd(Math.max(widths[column], head[column]?.length ?? 0)) : [],
      )
      .join("  ")
      .trimEnd();
  const { machines, cpus, memory_mib, disk_gib } = inventory(topology).totals;
  const totals = `${machines} machine${machines === 1 ? "" : "s"}, ${atLeast(topology.machines)}${cpus} vCPUs, ${sizeInWords(memory_mib * MiB)} of memory, ${sizeInWords(disk_gib * GiB)} of disk`;
  return body.length === 0 ? "No machines\n" : `${[head, ...body].map(line).join("\n")}\n\n${totals}\n`;
}

/** Not papaparse, which leaves `;` unquoted and a formula after a space unescaped: some spreadsheets act on both. */
function csvCell(value: string | number | null | undefined): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  // A spreadsheet would run a cell that starts like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV that is safe to open in a spreadsheet. */
export function csv(rows: (string | number | null | undefined)[][]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

/** The machines as CSV: a row for each, and four columns for each interface. */
export function inventoryCsv(topology: Topology): string {
  const { machines } = inventory(topology);
  const own = ["name", "node", "index", "host", "vmid", "cpus", "memory_mib"] as const;
  const ofNic = ["network", "mac", "ipv4", "ipv6"] as const;
  const nics = Array.from({ length: Math.max(1, ...machines.map(({ interfaces }) => interfaces.length)) }, (_, i) => i);
  const head = [...own, "disk_gib", ...nics.flatMap((i) => ofNic.map((key) => `nic${i + 1}_${key}`))];
  const rows = machines.map((machine) => [
    ...own.map((key) => machine[key]),
    diskTotal(machine),
    ...nics.flatMap((i) => ofNic.map((key) => machine.interfaces[i]?.[key])),
  ]);
  return csv([head, ...rows]);
}
