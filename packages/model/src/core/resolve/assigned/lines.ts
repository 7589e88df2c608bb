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

/** The whole number that a stretch of a line spells, if it does. */
function wholeAt(line: string, start: number, end: number): number | undefined {
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = line.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) {
      value = Number(line.slice(start, end));
      break;
    }
    value = value * 10 + digit;
  }
  return start < end && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

const COMMA = 44;

/** Where the value that starts at `start` ends: at a comma, or with its word. */
function valueEnd(line: string, start: number, end: number): number {
  let at = start;
  while (at < end && line.charCodeAt(at) !== COMMA) at++;
  return Math.min(at, end);
}

// Each of these reads the word whose value runs from `from` to `end`, and says whether it was sound. They work on
// the line itself, since cutting it into words and values first takes twice as long.

function readNic(record: MachineRecord, id: string, line: string, from: number, end: number): boolean {
  let at = valueEnd(line, from, end);
  const number = wholeAt(line, from, at);
  if (!number) return false;
  const nic: NicRecord = { id, number, mac: undefined, ipv4: undefined, ipv6: undefined };
  while (at < end) {
    const start = at + 1;
    at = valueEnd(line, start, end);
    const value = line.slice(start, at);
    if (!value.includes("/")) nic.mac = value;
    else if (value.includes(":")) nic.ipv6 = value;
    else nic.ipv4 = value;
  }
  record.nics = appended(record.nics, nic);
  return true;
}

/** The disks' words of the line read last, and what they gave. Machines mostly have the same ones. */
const lastDisks: { word: string; disk: DiskRecord }[] = [];

function readDisk(record: MachineRecord, line: string, start: number, from: number, end: number): boolean {
  const word = line.slice(start, end);
  const known = lastDisks[record.disks.length];
  let disk = known?.word === word ? known.disk : undefined;
  if (!disk) {
    const [digits = "", pool = "", ...images] = line.slice(from, end).split(",");
    const number = wholeAt(digits, 0, digits.length);
    if (number === undefined) return false;
    disk = { id: line.slice(start + "disk.".length, from - 1), number, pool, images };
    lastDisks[record.disks.length] = { word, disk };
  }
  record.disks = appended(record.disks, disk);
  return true;
}

/** `push`, which would make room for seventeen in each of thousands of lists of one or two. */
function appended<T>(list: T[], item: T): T[] {
  if (list.length < 2) return list.length === 0 ? [item] : [list[0] as T, item];
  list.push(item);
  return list;
}

const MAC_PREFIX = /^[0-9a-f]{2}(?::[0-9a-f]{2}){4}$/;

function readWord(record: MachineRecord, line: string, start: number, from: number, end: number): boolean {
  if (line.startsWith("nic.", start))
    return readNic(record, line.slice(start + "nic.".length, from - 1), line, from, end);
  if (line.startsWith("disk.", start)) return readDisk(record, line, start, from, end);
  if (line.startsWith("slot=", start)) {
    record.slot = wholeAt(line, from, end);
    return record.slot !== undefined;
  }
  if (line.startsWith("vmid=", start)) {
    record.vmid = wholeAt(line, from, end);
    return record.vmid !== undefined;
  }
  const value = line.slice(from, end);
  if (line.startsWith("host=", start)) record.host = value;
  else if (line.startsWith("mac=", start)) {
    if (!MAC_PREFIX.test(value)) return false;
    record.macPrefix = value;
  } else if (line.startsWith("generation=", start)) {
    record.generation = wholeAt(line, from, end) ?? 0;
    return wholeAt(line, from, end) !== undefined;
  } else if (line.startsWith("defaults=", start)) {
    record.defaults = wholeAt(line, from, end) ?? 1;
    return wholeAt(line, from, end) !== undefined;
  } else if (line.startsWith("pin=", start)) record.pin = value;
  else if (line.startsWith("drive=cd", start)) record.cdDrive = true;
  else if (line.startsWith("protect=", start)) record.protect = value.split(",");
  else if (line.startsWith("flavor=", start)) {
    const [flavor = "", cpus, memory] = value.split(",");
    record.flavor = { name: unescapeValue(flavor), cpus: Number(cpus), memory: Number(memory) * MiB };
  } else record.unknown.push(line.slice(start, end));
  return true;
}

/** Reads a machine's line. `sound` is false if any word of it was damaged; the other words still count. */
export function parseMachineLine(line: string): { record: MachineRecord; sound: boolean } {
  const record = emptyMachineRecord();
  let sound = true;
  for (let start = 0, end = 0, equals = -1; start < line.length; start = end + 1) {
    end = line.indexOf(" ", start);
    if (end < 0) end = line.length;
    if (end === start) continue;
    if (equals < start) equals = line.indexOf("=", start);
    if (equals < 0) return { record, sound: false };
    if (equals === start || equals > end || !readWord(record, line, start, equals + 1, end)) sound = false;
  }
  return { record, sound };
}

function inOrder<T extends { number: number }>(items: T[]): T[] {
  return items.length < 2 ? items : items.toSorted((a, b) => a.number - b.number);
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
