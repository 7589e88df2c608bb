import { parseDocument, type Tags } from "yaml";
import type { CloudInitDesign } from "../design/design.ts";
import { isObject } from "../design/json.ts";
import type { JsonObject } from "../values.ts";
import { merge } from "./maps.ts";
import type { CloudInit } from "./topology.ts";

/** cloud-init runs what it finds here once, as it would a script given as user data. */
const SCRIPT_PATH = "/var/lib/cloud/scripts/per-instance/user-data";

/** No platform delivers more, and parsing it on every keystroke would be slow. */
const MAX_USER_DATA = 3 * 1024 * 1024;

/** Keys, list items and brackets in all of a design's user data. The YAML library needs about a kilobyte for each. */
const MAX_MARKS = 100_000;

export type UserData = { config: JsonObject | null } | { script: string } | { fault: string };

/** Dates, sets and binary data have no JSON form, so they stay as written. */
function plainTags(tags: Tags): Tags {
  return tags.filter((tag) => typeof tag === "string" || !/:(timestamp|binary|set|omap|pairs)$/.test(tag.tag));
}

function parseUserData(text: string): UserData {
  if (/^(## *template:|#include|#cloud-boothook|content-type:)/i.test(text)) {
    return { fault: "only a #cloud-config or a script can be merged with what Topoform generates" };
  }
  try {
    const document = parseDocument(text, {
      version: "1.1",
      customTags: plainTags,
      uniqueKeys: false,
      logLevel: "error",
    });
    const [error] = document.errors;
    if (error) return { fault: error.message.split("\n")[0]?.replace(/:$/, "") ?? error.code };
    // The round trip refuses an alias that contains itself, which nothing downstream could print.
    const config: unknown = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 100 })));
    if (config === null || isObject(config)) return { config: config as JsonObject | null };
    return { fault: "it is not a map of cloud-init's keys" };
  } catch {
    return { fault: "its aliases or nesting cannot be expanded" };
  }
}

/** A function that reads a design's `user_data` as cloud-init would, each text once: as a script, or as YAML 1.1. */
export function userDataReader(): (text: string) => UserData {
  const known = new Map<string, UserData>();
  let budget = MAX_MARKS;
  const read = (text: string): UserData => {
    if (text.length > MAX_USER_DATA) return { fault: "it is larger than 3 MiB" };
    if (text.startsWith("#!")) return { script: text };
    const marks = /[,[{]|[-:?](?=\s)/g;
    while (budget >= 0 && marks.test(text)) budget--;
    return budget < 0 ? { fault: "the design's user data has more than 100,000 keys and items" } : parseUserData(text);
  };
  return (text) => {
    const data = known.get(text) ?? read(text);
    known.set(text, data);
    return data;
  };
}

/** A function that merges an image's settings beneath a node's. */
export function cloudInitMerger(): (
  image: CloudInitDesign | undefined,
  node: CloudInitDesign | undefined,
) => CloudInit {
  const readUserData = userDataReader();
  const merged = new Map<CloudInitDesign | undefined, Map<CloudInitDesign | undefined, CloudInit>>();

  function build(image: CloudInitDesign | undefined, node: CloudInitDesign | undefined): CloudInit {
    const settings = merge(image, node ?? {});
    const files = (settings.files ?? []).flatMap(({ path, content = "", mode }) =>
      path ? [{ path, content, mode: mode?.replace("0o", "").padStart(4, "0") ?? null }] : [],
    );
    let userData: JsonObject | null = null;
    let script: string | null = null;
    for (const text of [image?.user_data, node?.user_data]) {
      if (text === undefined) continue;
      const data = readUserData(text);
      if ("script" in data) script = data.script;
      else if ("config" in data && data.config) userData = merge(userData ?? undefined, data.config);
    }
    if (script !== null) files.push({ path: SCRIPT_PATH, content: script, mode: "0755" });
    return { packages: settings.packages ?? [], commands: settings.commands ?? [], files, userData };
  }

  return (image, node) => {
    const byNode = merged.get(image) ?? new Map<CloudInitDesign | undefined, CloudInit>();
    const known = byNode.get(node);
    if (known) return known;
    const cloudInit = build(image, node);
    merged.set(image, byNode.set(node, cloudInit));
    return cloudInit;
  };
}
