import { FAMILY_NAMES, parseAddress } from "../../net/address.ts";
import { parseCpuList } from "../../net/cpu-list.ts";
import { parseCidr, parseRange } from "../../net/range.ts";
import type { ValueField } from "../field.ts";
import { peerReference } from "../keys.ts";
import { oneOf } from "../schema/scalars.ts";

/** What is wrong with a value's form. */
export interface FormatFault {
  /** Completes "VALUE …". */
  complaint: string;
  /** What was probably meant. */
  mended?: string;
}

const PARSERS = {
  address: parseAddress,
  cidr: parseCidr,
  range: parseRange,
  peer: (text: string) => parseCidr(text) ?? parseAddress(text),
};

function addressFault(field: ValueField, kind: keyof typeof PARSERS, text: string): FormatFault | null {
  const parse = PARSERS[kind];
  const found = parse(text)?.family;
  if (found && (field.family ?? found) === found) return null;
  if (found && field.family)
    return { complaint: `is ${FAMILY_NAMES[found]}, where ${FAMILY_NAMES[field.family]} is needed` };

  const unpadded = text.replace(/(?<![\da-f])0+(?=\d)/gi, "");
  if (parse(unpadded)) {
    return { complaint: "has leading zeros, which some tools read as octal and others as decimal", mended: unpadded };
  }
  if (kind === "address" && parseCidr(text)) {
    return { complaint: "has a prefix length, which only the network states", mended: text.split("/")[0] };
  }
  if (kind === "cidr" && parseAddress(text)) {
    return { complaint: "lacks a prefix length", mended: `${text}/${text.includes(":") ? 64 : 24}` };
  }
  const completed = text.replace(/\s*[–—]\s*/, "-").replace(/^((?:\d+\.){3})(\d+)\s*-\s*(\d+)$/, "$1$2-$1$3");
  if (kind === "range" && parse(completed))
    return { complaint: "is not two whole addresses joined by -", mended: completed };

  const family = field.family ? `an ${FAMILY_NAMES[field.family]}` : kind === "address" ? "an IP" : "a";
  const forms = {
    address: [`${family} address`],
    cidr: [`${family} CIDR${field.example ? `, such as ${field.example}` : ""}`],
    range: [`${family} range${field.example ? `, such as ${field.example}` : ""}`],
    peer: ["a CIDR", "network:KEY", "node:KEY", "firewall:KEY"],
  }[kind];
  return { complaint: `is not ${oneOf([...forms, ...(field.choices ?? [])])}` };
}

/** Checks the form of an address, range, CPU list or port. What it means within the design is for the rules. */
export function formatFault(field: ValueField, text: string): FormatFault | null {
  const { kind } = field;
  if (field.choices?.includes(text)) return null;
  switch (kind) {
    case "peer":
      return peerReference(text) ? null : addressFault(field, kind, text);
    case "address":
    case "cidr":
    case "range":
      return addressFault(field, kind, text);
    case "cpus":
      return parseCpuList(text) ? null : { complaint: "is not a CPU list, such as 0-3,16-19" };
    case "ports":
      return /^\d+(?:\s*[-:]\s*\d+)?$/.test(text)
        ? null
        : { complaint: "is not a port or a range, such as 30000-32767" };
    default:
      return null;
  }
}
