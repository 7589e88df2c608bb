import {
  canonicalAddress,
  canonicalMac,
  type Family,
  familyOf,
  formatCidr,
  formatSize,
  parseCidr,
} from "@topoform/model";
import { type Machine, NOT_KNOWN, type Site, type Thing } from "../design/site.ts";
import type { Attributes } from "../read/attributes.ts";
import { SECRET_DESCRIPTION } from "../read/descriptions.ts";
import type { Resource } from "../read/resource.ts";

const MAX_NAME_LENGTH = 255;

/** A resource's name, if it is known. */
export function nameOf({ attributes }: Resource): string | undefined {
  return attributes.text("name")?.slice(0, MAX_NAME_LENGTH);
}

/** What the author called a resource: its key, else its label, else its module if the label says nothing. */
export function labelOf({ module, label, key }: Resource): string {
  if (key !== null && !/^\d+$/.test(key)) return key.slice(0, MAX_NAME_LENGTH);
  const outer = /^(?:this|main|default|vm|node|server|instance)$/.test(label) ? module.split("module.").at(-1) : "";
  const stem = (outer || label).slice(0, MAX_NAME_LENGTH).replace(/\W+/g, "-").replace(/-$/, "");
  return key === null ? stem : `${stem}-${key}`;
}

/** Adds a machine with nothing but its name. */
export function addMachine(site: Site, resource: Resource): Machine {
  const { address } = resource;
  const machine = {
    id: "",
    address,
    name: nameOf(resource),
    label: labelOf(resource),
    disks: [],
    nics: [],
    settings: {},
  };
  site.machines.push(machine);
  if (resource.attributes.partial) {
    site.note(
      resource.address,
      "The plan hides what it leaves unchanged. Import the state or the plan's JSON for the rest.",
    );
  }
  return machine;
}

/** Whether a text speaks of a secret. */
export function mayHoldSecret(text: string): boolean {
  return /pass(?:word|wd|phrase|wort)|\b(?:pass|pwd?)\s*[:=]|secret|token|credential|api.?key|private.key|:\/\/\S*:\S*@/i.test(
    text,
  );
}

/** A line of authorized_keys, and not a placeholder for one. */
export const PUBLIC_KEY = /^(?:ssh|ecdsa|sk)-\S+ [\w+/=]{40,}(?: [^\n]*)?$/;

/** A machine's notes, unless they speak of a secret: people keep passwords there. */
export function descriptionOf(site: Site, { address, attributes }: Resource, path = "description"): string | undefined {
  const text = attributes.text(path)?.replaceAll("\r\n", "\n").trim() || undefined;
  if (!mayHoldSecret(text ?? "")) return text;
  site.note(address, SECRET_DESCRIPTION);
  return undefined;
}

/** A number, the provider's default where it is unset, or the mark for a value that the file does not give. */
export function amount(owner: Attributes, path: string, unset: number): number | typeof NOT_KNOWN {
  return owner.positive(path) ?? (owner.isUnknown(path) ? NOT_KNOWN : unset);
}

/** A count of units as a design writes a size. */
export function sizeText(count: number | typeof NOT_KNOWN | undefined, unit: number): string {
  return typeof count === "number" && Number.isSafeInteger(count * unit) ? formatSize(count * unit) : NOT_KNOWN;
}

/** A value, unless it is what the design assumes anyway. */
export function unless<T>(value: T | undefined, usual: T): T | undefined {
  return value === usual ? undefined : value;
}

/** A disk's serial number, if it will do as its id. */
export function serialAsId(disk: Attributes): string | undefined {
  return /^[a-z][a-z\d-]*$/.exec(disk.text("serial") ?? "")?.[0];
}

/** A MAC in lower case, if the text is one. */
export function macOf(text: string | undefined): string | undefined {
  return canonicalMac(text ?? "") ?? undefined;
}

/** An address without its prefix, if the text is one. */
export function addressOf(text: string | undefined): string | undefined {
  return canonicalAddress(text?.split("/")[0] ?? "") ?? undefined;
}

/** The family and network of `10.0.0.5/24`. */
export function subnetOf(text: string | undefined): { family: Family; cidr: string } | undefined {
  const cidr = parseCidr(text ?? "");
  return cidr ? { family: familyOf(formatCidr(cidr)), cidr: formatCidr(cidr) } : undefined;
}

/** `START-END` from a block with those attributes. */
export function rangeOf(block: Attributes): string | undefined {
  const ends = [addressOf(block.text("start")), addressOf(block.text("end"))];
  return ends.includes(undefined) ? undefined : ends.join("-");
}

/** A file's name without its folders and the endings of disk images. */
export function fileStem(path: string): string {
  return (path.split("/").at(-1) ?? "").replace(/(?:\.(?:qcow2|img|raw|iso|tar|xz|gz|zst|bz2)){1,3}$/i, "");
}

/** The image at a URL or path. A URL loses its login and its query, where tokens live. */
export function imageAt(site: Site, where: string, source: string | undefined, label: string): Thing {
  if (source === undefined) return site.thing("images", where, undefined, label, {});
  const [location = ""] = source.split(/[?#]/);
  const url = location.replace(/^([a-z][a-z\d+]*:\/\/).*@/i, "$1");
  if (url !== source) site.note(where, "The login or query of its URL is left out, since it may hold a secret.");
  const format = /\.(iso|raw)$/i.exec(url)?.[1]?.toLowerCase();
  return site.thing("images", url, undefined, fileStem(url) || label, { url, format });
}
