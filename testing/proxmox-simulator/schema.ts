import { readFileSync } from "node:fs";
import { isIP } from "node:net";
import { isOn, parseProperties, refuse, type Settings, splitList } from "./request.ts";

interface Property {
  type?: string;
  optional?: number | string;
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  requires?: string;
  /** A named format, or the keys of a property string. */
  format?: string | Properties;
  default_key?: number;
  alias?: string;
  keyAlias?: string;
}

type Properties = Record<string, Property>;

interface Entry {
  path: string;
  info?: Record<string, { parameters: { properties?: Properties; additionalProperties?: number } }>;
  children?: Entry[];
}

const CHECK = "pve-common JSONSchema.pm check_prop";
const LABEL = "[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?";
const matches = (pattern: string) => (value: string) => new RegExp(`^(?:${pattern})$`).test(value);
const listOf = (test: (item: string) => unknown) => (value: string) => splitList(value).every(test);

function isCidr(value: string, family: number): boolean {
  const [address = "", prefix] = value.split("/");
  return isIP(address) === family && Number(prefix) <= (family === 4 ? 32 : 128);
}

function isIpConfig(value: string): boolean {
  const { ip, gw, ip6, gw6, ...rest } = parseProperties(value);
  const sound = (family: number, address?: string, gateway?: string): boolean =>
    address && isCidr(address, family)
      ? !gateway || isIP(gateway) === family
      : !gateway && (!address || address === "dhcp" || (family === 6 && address === "auto"));
  return Object.keys(rest).length === 0 && sound(4, ip, gw) && sound(6, ip6, gw6);
}

/** The schema only names these. They are registered in JSONSchema.pm, or beside their use. Others pass unchecked. */
const FORMATS: Record<string, (value: string) => unknown> = {
  "dns-name": matches(`(${LABEL}\\.)*${LABEL}`),
  "pve-node": matches(LABEL),
  "pve-storage-id": matches("[a-zA-Z][\\w.-]*[a-zA-Z0-9]"),
  "pve-bridge-id": matches("[\\w.-]+"),
  "pve-tag-list": listOf(matches("\\w[\\w+.-]*")),
  "pve-cpuset": listOf(matches("\\d+(-\\d+)?")),
  "pve-sdn-zone-id": matches("[a-zA-Z][a-zA-Z0-9]{1,7}"),
  "pve-sdn-vnet-id": matches("[a-zA-Z][a-zA-Z0-9]{1,7}"),
  "mac-addr": matches("[0-9a-fA-F][02468aceACE](:[0-9a-fA-F]{2}){5}"),
  urlencoded: matches("[-%\\w.!~*'()]*"),
  ip: isIP,
  "ip-list": listOf(isIP),
  "pve-qm-ipconfig": isIpConfig,
};

/** Perl's `(?^i:…)` and `{,8}`, in JavaScript's spelling. */
function fromPerl(pattern: string): RegExp {
  const body = pattern.replace(/\(\?\^\w*:/g, "(?:").replaceAll("{,", "{0,");
  return new RegExp(`^(?:${body})$`, pattern.includes("(?^i:") ? "i" : "");
}

function checked(name: string, value: Settings[string], property: Property): Settings[string] {
  const bad = (why: string): never => refuse(CHECK, `Parameter verification failed. ${name}: ${why}`, 400);
  const { type, format, pattern, minimum = -Infinity, maximum = Infinity } = property;
  const { minLength = 0, maxLength = Infinity } = property;
  const text = `${value}`;
  if (type === "array") return [value].flat().map(String);
  if (type === "boolean") return isOn(text) ? 1 : /^(0|off|no|false)$/i.test(text) ? 0 : bad("not a boolean");
  if (type === "integer" || type === "number") {
    if (!(type === "integer" ? /^[+-]?\d+$/ : /^[+-]?\d+(\.\d+)?$/).test(text)) bad(`not of type ${type}`);
    return Number(text) < minimum || Number(text) > maximum ? bad(`${text} is out of range`) : Number(text);
  }
  if (property.enum && !property.enum.includes(text)) bad(`'${text}' is not in the enumeration`);
  if (pattern && !fromPerl(pattern).test(text)) bad(`'${text}' does not match the pattern`);
  if (text.length < minLength || text.length > maxLength) bad(`'${text}' has the wrong length`);
  if (typeof format === "object") checkPropertyString(name, text, format);
  else if (text !== "" && format && FORMATS[format] && !FORMATS[format](text)) bad(`'${text}' is no ${format}`);
  return text;
}

function checkPropertyString(name: string, text: string, format: Properties): void {
  const defaultKey = Object.keys(format).find((key) => format[key]?.default_key);
  const values: Settings = {};
  for (const [key, value] of Object.entries(parseProperties(text, defaultKey))) {
    const { alias = key, keyAlias } = format[key] ?? {};
    values[alias] = value;
    if (keyAlias) values[keyAlias] = key;
  }
  checkAll(values, format, false, `${name}.`);
}

function checkAll(values: Settings, properties: Properties, open: boolean, prefix = ""): Settings {
  const bad = (name: string, why: string): never =>
    refuse(CHECK, `Parameter verification failed. ${prefix}${name}: ${why}`, 400);
  for (const [name, { optional, alias }] of Object.entries(properties)) {
    if (!Number(optional) && !alias && !name.endsWith("[n]") && !(name in values)) bad(name, "property is missing");
  }
  const entries = Object.entries(values).map(([name, value]) => {
    const property = properties[name] ?? properties[name.replace(/\d+$/, "[n]")];
    if (!property) return open ? [name, value] : bad(name, "property is not defined in schema");
    if (property.requires && !(property.requires in values)) bad(name, `requires ${property.requires}`);
    return [name, checked(prefix + name, value, property)];
  });
  return Object.fromEntries(entries);
}

/** Checks a request's parameters against its route, and gives them with their types. */
export type Validator = (route: string, params: Settings) => Settings;

/** Where the API schema that Proxmox publishes lies: api-viewer/apidata.js, in its repository pve-docs. */
export const API_SCHEMA = process.env.TOPOFORM_PROXMOX_API;

export function loadValidator(file: string): Validator {
  const script = readFileSync(file, "utf8");
  const flatten = (entry: Entry): Entry[] => [entry, ...(entry.children ?? []).flatMap(flatten)];
  const tree: Entry[] = JSON.parse(script.slice(script.indexOf("["), script.indexOf("\n]") + 2));
  const paths = new Map(tree.flatMap(flatten).map(({ path, info }) => [path, info]));
  return (route, params) => {
    const [method = "", path = ""] = route.split(" ");
    const schema = paths.get(path)?.[method]?.parameters;
    if (!schema) refuse("pve-common RESTHandler.pm find_handler", `Method '${route}' not implemented`, 501);
    return checkAll(params, schema.properties ?? {}, schema.additionalProperties !== 0);
  };
}
