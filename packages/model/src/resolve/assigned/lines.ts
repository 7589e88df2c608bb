import { MiB } from "../../values.ts";
import { emptyMachineRecord, type MachineRecord, type NicRecord } from "./record.ts";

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

/** Digits alone, or NaN. */
function whole(text: string | undefined): number {
  const value = text ? Number(text) : Number.NaN;
  return Number.isSafeInteger(value) && value >= 0 ? value : Number.NaN;
}

/** `split(",")`, which for short strings is several times slower. */
function commaSeparated(text: string): string[] {
  const values: string[] = [];
  let start = 0;
  for (let end = text.indexOf(","); end >= 0; end = text.indexOf(",", start)) {
    values.push(text.slice(start, end));
    start = end + 1;
  }
  values.push(text.slice(start));
  return values;
}

function parseNic(id: string, values: string[]): NicRecord {
  const nic: NicRecord = { id, number: whole(values[0]), mac: undefined, ipv4: undefined, ipv6: undefined };
  for (let at = 1; at < values.length; at++) {
    const value = values[at] ?? "";
    if (!value.includes("/")) nic.mac = value;
    else if (value.includes(":")) nic.ipv6 = value;
    else nic.ipv4 = value;
  }
  return nic;
}

const MAC_PREFIX = /^[0-9a-f]{2}(?::[0-9a-f]{2}){4}$/;

/** Reads a machine's line. `sound` is false if any word of it was damaged; the other words still count. */
export function parseMachineLine(line: string): { record: MachineRecord; sound: boolean } {
  const record = emptyMachineRecord();
  let sound = true;
  const number = (text: string | undefined): number | undefined => {
    const value = whole(text);
    if (!Number.isNaN(value)) return value;
    sound = false;
    return undefined;
  };
  for (let start = 0, end = 0; start < line.length; start = end + 1) {
    end = line.indexOf(" ", start);
    if (end < 0) end = line.length;
    const equals = line.indexOf("=", start);
    if (equals <= start || equals > end) {
      sound &&= end === start;
      if (equals < 0 && !sound) break;
      continue;
    }
    const name = line.slice(start, equals);
    const value = line.slice(equals + 1, end);
    if (name.startsWith("nic.")) {
      const nic = parseNic(name.slice(4), commaSeparated(value));
      if (nic.number >= 1) record.nics.push(nic);
      else sound = false;
    } else if (name.startsWith("disk.")) {
      const values = commaSeparated(value);
      const at = number(values[0]);
      if (at !== undefined)
        record.disks.push({ id: name.slice(5), number: at, pool: values[1] ?? "", images: values.slice(2) });
    } else if (name === "slot") record.slot = number(value);
    else if (name === "host") record.host = value;
    else if (name === "mac") {
      if (MAC_PREFIX.test(value)) record.macPrefix = value;
      else sound = false;
    } else if (name === "vmid") record.vmid = number(value);
    else if (name === "pin") record.pin = value;
    else if (name === "generation") record.generation = number(value) ?? 0;
    else if (name === "protect") record.protect = commaSeparated(value);
    else if (name === "flavor") {
      const [flavor = "", cpus, memory] = commaSeparated(value);
      record.flavor = { name: unescapeValue(flavor), cpus: Number(cpus), memory: Number(memory) * MiB };
    } else record.unknown.push(line.slice(start, end));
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
