import type { Edit } from "../../edits/edit.ts";
import type { Fix } from "../../problem.ts";
import { PLATFORMS } from "../../registry.ts";
import type { JsonObject, Path } from "../../values.ts";
import { childField, type GroupField } from "../field.ts";
import { type Findings, pathText, shorten } from "./findings.ts";
import { nearest } from "./suggest.ts";

/** What other tools call our keys. */
const SYNONYMS: Record<string, string[]> = {
  cpus: ["vcpu", "vcpus", "cores", "cpu"],
  memory: ["ram", "mem"],
  interfaces: ["nics", "networks", "network"],
  ipv4: ["ip", "address", "cidr", "subnet"],
  count: ["replicas", "instances"],
  disks: ["volumes"],
  nodes: ["machines", "vms", "servers"],
  commands: ["runcmd"],
  files: ["write_files"],
  mode: ["permissions", "type"],
  ssh_keys: ["keys", "ssh_authorized_keys"],
  dns: ["nameservers"],
  firewalls: ["security_groups"],
  balancers: ["load_balancers", "loadbalancers"],
  balancer: ["load_balancer", "endpoint"],
  platform: ["provider"],
  topoform: ["version"],
};

/** Reports a key that `group` lacks, and returns the known key that was probably meant. */
export function reportUnknownKey(
  findings: Findings,
  group: GroupField,
  holder: JsonObject,
  path: Path,
): string | undefined {
  const [key, parent] = [String(path.at(-1)), path.slice(0, -1)];
  if (findings.full) return void findings.add("unknown-key", path, "");
  const known = Object.keys(group.fields);
  const synonym = Object.entries(SYNONYMS).find(([ours, theirs]) => known.includes(ours) && theirs.includes(key))?.[0];
  const home = [...PLATFORMS, "ipv4", "cloud_init", "disks"].find((name) => {
    const inner = childField(group, name);
    return childField(inner?.kind === "list" ? inner.item : inner, key) !== undefined;
  });
  if (key === "existing" && known.includes("mode") && known.includes("vlan")) {
    const mode: Edit[] = holder[key] === true ? [{ op: "set", path: [...parent, "mode"], value: "existing" }] : [];
    const fix = { title: mode[0] ? "Use mode: existing" : "Remove existing", safe: false };
    const message = `Unknown key existing in ${pathText(parent)}. A network that is there already has mode: existing`;
    const edits: Edit[] = [...mode, { op: "delete", path }];
    return void findings.add("unknown-key", path, message, [{ ...fix, edits }], findings.keyOffset(path));
  }
  const guess = synonym ? { word: synonym, sure: false } : home ? null : nearest(key, known);
  const fixes: Fix[] = [];
  let advice = `The keys here are ${known.join(", ")}`;
  if (guess) {
    advice = `Did you mean ${guess.word}?`;
    if (!Object.hasOwn(holder, guess.word)) fixes.push(findings.renameFix(path, guess.word, guess.sure));
  } else if (home) {
    advice = `It belongs under ${home}`;
    const move = { op: "set", path: [...parent, home, key], value: holder[key] ?? null } as const;
    if (home !== "disks")
      fixes.push({ title: `Move it under ${home}`, safe: false, edits: [{ op: "delete", path }, move] });
  } else if (/^[\w-]+[:=]\S/.test(key)) {
    advice = "YAML needs a colon and a space between a key and its value";
  }
  fixes.push({ title: `Remove ${shorten(key)}`, safe: false, edits: [{ op: "delete", path }] });
  const where = parent.length > 0 ? pathText(parent) : "the design";
  findings.add(
    "unknown-key",
    path,
    `Unknown key ${shorten(key)} in ${where}. ${advice}`,
    fixes,
    findings.keyOffset(path),
  );
  return guess?.word;
}
