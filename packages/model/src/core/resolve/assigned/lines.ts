import { MiB } from "../../values.ts";
import { type DiskRecord, emptyMachineRecord, type MachineRecord, type NicRecord } from "./record.ts";

// A line is words of the form `name=value,value`. It is one plain YAML scalar, which reads many times faster than
// nested maps and compresses better in a link.

function escapeValue(value: string): string {
  return value.replace(/[%\s,]|:$/g, encodeURIComponent);
}

function unescapeValue(value: string): string {
  if (!value.includes("%")) return value;
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** Reads a line of words with one value each. Null if a word has no `=`. */
export function parseWords(line: string): Record<string, string> | null {
  const words = line.split(" ").filter((word) => word !== "");
  if (!words.every((word) => word.indexOf("=") > 0)) return null;
  return Object.fromEntries(
    words.map((word) => [word.slice(0, word.indexOf("=")), unescapeValue(word.slice(word.indexOf("=") + 1))]),
  );
}

/** Writes a line of words with one value each, sorted by name. */
export function formatWords(words: object): string {
  return Object.entries(words)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => `${name}=${escapeValue(`${value}`)}`)
    .join(" ");
}

function whole(text: string): number | undefined {
  const value = Number(text);
  return text !== "" && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

function nicOf(id: string, [digits = "", ...values]: string[]): NicRecord | undefined {
  const number = whole(digits);
  if (!number) return undefined;
  const addresses = values.filter((value) => value.includes("/"));
  return {
    id,
    number,
    mac: values.findLast((value) => !value.includes("/")),
    ipv4: addresses.findLast((value) => !value.includes(":")),
    ipv6: addresses.findLast((value) => value.includes(":")),
  };
}

function diskOf(id: string, [digits = "", pool = "", ...images]: string[]): DiskRecord | undefined {
  const number = whole(digits);
  return number === undefined ? undefined : { id, number, pool, images };
}

const MAC_PREFIX = /^[0-9a-f]{2}(?::[0-9a-f]{2}){4}$/;

/** Adds one word to a record. False if it is damaged. */
function readWord(record: MachineRecord, name: string, value: string): boolean {
  if (name.startsWith("nic.")) {
    const nic = nicOf(name.slice("nic.".length), value.split(","));
    if (!nic) return false;
    record.nics.push(nic);
  } else if (name.startsWith("disk.")) {
    const disk = diskOf(name.slice("disk.".length), value.split(","));
    if (!disk) return false;
    record.disks.push(disk);
  } else if (name === "slot" || name === "vmid" || name === "generation" || name === "defaults") {
    const number = whole(value);
    if (number === undefined) return false;
    record[name] = number;
  } else if (name === "mac") {
    if (!MAC_PREFIX.test(value)) return false;
    record.macPrefix = value;
  } else if (name === "flavor") {
    const [flavor = "", cpus, memory] = value.split(",");
    record.flavor = { name: unescapeValue(flavor), cpus: Number(cpus), memory: Number(memory) * MiB };
  } else if (name === "host" || name === "pin" || name === "imported") record[name] = value;
  else if (name === "drive" && value === "cd") record.cdDrive = true;
  else if (name === "protect") record.protect = value.split(",");
  else record.unknown.push(`${name}=${value}`);
  return true;
}

/** Reads a machine's line. `sound` is false if any word of it was damaged; the other words still count. */
export function parseMachineLine(line: string): { record: MachineRecord; sound: boolean } {
  const record = emptyMachineRecord();
  let sound = true;
  for (const word of line.split(" ").filter(Boolean)) {
    const equals = word.indexOf("=");
    if (equals <= 0 || !readWord(record, word.slice(0, equals), word.slice(equals + 1))) sound = false;
  }
  return { record, sound };
}

function inOrder<T extends { number: number }>(items: T[]): T[] {
  return items.toSorted((a, b) => a.number - b.number);
}

/** Writes a machine's line. */
export function formatMachineLine(record: MachineRecord): string {
  const words: string[] = [];
  const { flavor } = record;
  if (record.slot !== undefined) words.push(`slot=${record.slot}`);
  if (record.host !== undefined) words.push(`host=${record.host}`);
  if (record.vmid !== undefined) words.push(`vmid=${record.vmid}`);
  if (record.macPrefix !== undefined) words.push(`mac=${record.macPrefix}`);
  if (record.pin !== undefined) words.push(`pin=${record.pin}`);
  if (flavor) words.push(`flavor=${escapeValue(flavor.name)},${flavor.cpus},${flavor.memory / MiB}`);
  if (record.generation > 0) words.push(`generation=${record.generation}`);
  if (record.defaults > 1) words.push(`defaults=${record.defaults}`);
  if (record.imported !== undefined) words.push(`imported=${record.imported}`);
  if (record.cdDrive) words.push("drive=cd");
  if (record.protect.length > 0) words.push(`protect=${record.protect.join(",")}`);
  for (const { id, number, pool, images } of inOrder(record.disks)) {
    const rest = images.length > 0 ? `,${pool},${images.join(",")}` : pool && `,${pool}`;
    words.push(`disk.${id}=${number}${rest}`);
  }
  for (const { id, number, mac, ipv4, ipv6 } of inOrder(record.nics)) {
    words.push(`nic.${id}=${number}${mac ? `,${mac}` : ""}${ipv4 ? `,${ipv4}` : ""}${ipv6 ? `,${ipv6}` : ""}`);
  }
  return [...words, ...record.unknown].join(" ");
}
