import { md5, sha1 } from "@noble/hashes/legacy";
import { sha256, sha512 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { parse, stringify } from "yaml";
import { fromJson, list, text, toJson } from "../values/access.ts";
import { plain } from "../values/hidden.ts";
import { Fault, Mapping, Sequence, type Value } from "../values/value.ts";
import type { Functions } from "./function.ts";

/** JSON as Go writes it: keys in order, and safe within HTML. */
export function jsonText(value: Value): string {
  const open = plain(value);
  if (open instanceof Sequence) return `[${open.items.map(jsonText)}]`;
  if (open instanceof Mapping) return `{${open.entries().map(([key, part]) => `${jsonText(key)}:${jsonText(part)}`)}}`;
  return JSON.stringify(open).replace(
    /[<>&\u2028\u2029]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** A library's own message may quote the text. */
function decoded<T>(format: string, value: Value, decode: (text: string) => T): T {
  const encoded = text(value);
  try {
    return decode(encoded);
  } catch {
    throw new Fault(`This is not valid ${format}`);
  }
}

/** OpenTofu's YAML is 1.2, but for `yes`, `no` and their like. */
function readYaml(yaml: string): unknown {
  const scalar = (tag: string, test: RegExp, resolve: (word: string) => unknown) => ({
    tag: `tag:yaml.org,2002:${tag}`,
    default: true,
    test,
    resolve,
  });
  const older = [
    scalar("bool", /^(?:[yY]|[yY]es|YES|[oO]n|ON)$/, () => true),
    scalar("bool", /^(?:[nN]|[nN]o|NO|[oO]ff|OFF)$/, () => false),
  ];
  const options = { merge: true, uniqueKeys: false, logLevel: "error", maxAliasCount: 10_000 } as const;
  // The round trip refuses an alias that contains itself.
  return JSON.parse(JSON.stringify(parse(yaml, { ...options, customTags: (tags) => [...older, ...tags] })));
}

function readCsv(csv: string): Value {
  const rows: string[][] = [[]];
  for (const [, quoted, bare = "", end] of csv.trimEnd().matchAll(/(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|[\r\n]+|$)/gy)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "") break;
    if (end !== ",") rows.push([]);
  }
  const [names = [], ...records] = rows;
  if (records.some(({ length }) => length !== names.length)) throw new Fault("The rows differ in length");
  return list(
    records.map(
      (row) =>
        new Mapping(
          "object",
          names.map((name, at) => [name, row[at] ?? ""]),
        ),
    ),
  );
}

const HASHES = { md5, sha1, sha256, sha512 };

export const encoding: Functions = {
  jsonencode: jsonText,
  jsondecode: (value) => fromJson(decoded("JSON", value, JSON.parse)),
  yamlencode: (value) =>
    stringify(toJson(value), { defaultStringType: "QUOTE_DOUBLE", indentSeq: false, lineWidth: 0 }),
  yamldecode: (value) => fromJson(decoded("YAML", value, readYaml)),
  csvdecode: (value) => readCsv(text(value)),
  base64encode: (value) => base64(utf8ToBytes(text(value))),
  base64decode: (value) =>
    decoded("base64", value, (encoded) =>
      new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))),
    ),
  base64sha256: (value) => base64(sha256(utf8ToBytes(text(value)))),
  urlencode: (value) =>
    encodeURIComponent(text(value))
      .replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
      .replaceAll("%20", "+"),
  ...Object.fromEntries(
    Object.entries(HASHES).map(([name, hash]) => [name, (value: Value) => bytesToHex(hash(utf8ToBytes(text(value))))]),
  ),
};
