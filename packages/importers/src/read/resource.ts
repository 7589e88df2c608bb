import type { Attributes } from "./attributes.ts";

/** One instance of a resource, as every reader yields it. */
export interface Resource {
  address: string;
  /** The module instance, such as `module.node["a"]`; empty at the root. */
  module: string;
  data: boolean;
  type: string;
  label: string;
  /** Its `count` index or `for_each` key. */
  key: string | null;
  attributes: Attributes;
  /** `TYPE.LABEL` of the resources in its module that its configuration names. Only plan JSON tells. */
  references: string[];
  /** The addresses of the instances that its unknown values point at. Only a configuration tells. */
  links?: string[];
  /** In a state: the next apply would make it anew. */
  tainted?: boolean;
  /** The arguments that its configuration sets, where the file tells. */
  configured?: string[];
}

/** Something that the design leaves out, or that was guessed. */
export interface NotCarried {
  where: string;
  what: string;
}

/** A `listing` is what a platform's own commands print. */
export type Format = "plan-text" | "plan-json" | "state" | "listing" | "configuration";

/** What a file holds once it is applied. */
export interface Reading {
  format: Format;
  resources: Resource[];
  /** Resources that the plan removes, without their attributes. */
  destroyed: Resource[];
  /** Resources that a plan's text names without describing, because they do not change. */
  unchanged: Resource[];
  /** In a configuration: the blocks, modules and files whose number of resources is not known. */
  uncounted?: string[];
  notCarried: NotCarried[];
}

const KEY = String.raw`\[(?:\d+|"(?:[^"\\]|\\.)*")\]`;
const NAME = String.raw`[\p{L}\p{N}_-]+`;
const ADDRESS = new RegExp(
  String.raw`^((?:module\.${NAME}(?:${KEY})?\.)*)(data\.)?(${NAME})\.(${NAME})(${KEY}|\.\d+)?`,
  "u",
);
const MAX_ADDRESS = 2000;

/** The resource whose address begins the text, if one does. */
export function resourceAt(text: string, attributes: Attributes): Resource | undefined {
  const match = ADDRESS.exec(text.slice(0, MAX_ADDRESS));
  if (!match) return undefined;
  const [address, module = "", data, type = "", label = "", key] = match;
  return {
    address,
    module: module.slice(0, -1),
    data: data !== undefined,
    type,
    label,
    key: key === undefined ? null : key.replace(/^\["?|^\.|"?\]$/g, ""),
    attributes,
    references: [],
  };
}

/** An address without its instance keys: what the user wrote once. */
export function withoutKeys(address: string): string {
  return address.replace(new RegExp(KEY, "g"), "");
}

/** A reading with nothing in it yet. */
export function emptyReading(format: Format): Reading {
  return { format, resources: [], destroyed: [], unchanged: [], notCarried: [] };
}
