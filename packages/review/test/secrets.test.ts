import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import type { Values } from "../../../testing/tofu/index.ts";
import { SCHEMAS } from "../../../testing/tofu/providers.ts";
import { reviewMarkdown, reviewPlan } from "../src/index.ts";
import { entry, planText, replacing, reviewed } from "./support.ts";

// Every attribute of every resource that the recorded schemas have gets a secret, in every kind of change.

type Leaf = (path: string[], type: string) => unknown;

function ofType(type: Values[string], path: string[], leaf: Leaf): unknown {
  if (typeof type === "string") return leaf(path, type);
  const [kind, inner] = type;
  if (kind === "map") return { key: ofType(inner, [...path, "key"], leaf) };
  if (kind !== "object") return [ofType(inner, path, leaf)];
  return Object.fromEntries(Object.entries(inner).map(([name, each]) => [name, ofType(each, [...path, name], leaf)]));
}

function filled({ attributes = {}, block_types = {} }: Values, path: string[], leaf: Leaf): Values {
  const nested = (block: Values, mode: string, name: string) => {
    const value = path.length < 4 ? filled(block, [...path, name], leaf) : {};
    return mode === "single" ? value : [value];
  };
  return Object.fromEntries([
    ...Object.entries<Values>(attributes).map(([name, { type, nested_type: inner }]) => [
      name,
      inner ? nested(inner, inner.nesting_mode, name) : ofType(type, [...path, name], leaf),
    ]),
    ...Object.entries<Values>(block_types).map(([name, { block, nesting_mode }]) => [
      name,
      nested(block, nesting_mode, name),
    ]),
  ]);
}

const RESOURCES = readdirSync(SCHEMAS).flatMap((file) => {
  const schema = JSON.parse(gunzipSync(readFileSync(join(SCHEMAS, file))).toString());
  const [provider] = schema.provider_schemas ? Object.values<Values>(schema.provider_schemas) : [schema];
  return Object.entries<Values>(provider!.resource_schemas).map(([type, { block }]) => ({ type, block }));
});

/** Everything that is said of a resource's creation, removal, replacement, and an edit to each attribute. */
async function said(type: string, before: Values, after: Values, marks: Values = {}): Promise<string> {
  const address = `${type}.a`;
  const paths = Object.entries(before).flatMap(([name, value]) => [
    [name],
    ...Object.keys(Array.isArray(value) ? Object(value[0]) : {}).map((field) => [name, 0, field]),
  ]);
  const entries = [
    entry(address, null, after, marks),
    entry(address, before, null, marks),
    entry(address, before, after, marks),
    entry(address, before, after, { ...marks, ...replacing(...paths) }),
    entry(address, before, after, { ...marks, ...replacing() }),
    ...Object.keys(before).map((name) => entry(address, before, { ...before, [name]: after[name] }, marks)),
  ];
  const review = await reviewed(entries, { variables: { token: { value: "planted" } } });
  return JSON.stringify(review) + reviewMarkdown(review);
}

const planted = (text: string): string[] => [...new Set(text.match(/planted[\w.]*|7331\d/g))];

test("nothing that the plan marks as sensitive is shown", async () => {
  expect(RESOURCES.length).toBeGreaterThan(100);
  for (const { type, block } of RESOURCES) {
    const values = (side: number) =>
      filled(block, [], (path, kind) =>
        kind === "number" ? 73310 + side : kind === "bool" ? side === 0 : `planted${side}.${path.join(".")}`,
      );
    const each = Object.fromEntries(Object.keys(values(0)).map((name) => [name, true]));
    for (const marks of [{ before_sensitive: true, after_sensitive: true }, { after_sensitive: each }]) {
      expect(planted(await said(type, values(0), values(1), marks)), type).toEqual([]);
    }
  }
});

test("nor is a secret that the provider leaves unmarked", async () => {
  const mayBeSecret =
    /pass|secret|token|key|user_data|^data$|content$|config$|patches|url|descri|comment|argument|metadata|environment|cert|payload|smbios|cmdline/;
  for (const { type, block } of RESOURCES) {
    const values = (side: number) =>
      filled(block, [], (path, kind) => {
        if (kind === "number" || kind === "bool") return kind === "number" ? 1 + side : side === 0;
        return `${mayBeSecret.test(path.at(-1)!) ? "planted" : "plain"}${side}.${path.join(".")}`;
      });
    expect(planted(await said(type, values(0), values(1))), type).toEqual([]);
  }
});

test.each(["proxmox_vm_qemu", "proxmox_lxc", "libvirt_cloudinit_disk", "terraform_data", "local_file", "vault_secret"])(
  "nor one of %s",
  async (type) => {
    const names =
      "cipassword password sshkeys ssh_private_key args desc cicustom user_data content input triggers_replace".split(
        " ",
      );
    const foreign = /^(proxmox|libvirt)_/.test(type) ? [] : ["name", "address"];
    const values = (side: number) => ({
      ...Object.fromEntries([...names, ...foreign].map((name) => [name, `planted${side}`])),
      ...(foreign[0] && { pin: 73310 + side }),
    });
    expect(planted(await said(type, values(0), values(1)))).toEqual([]);
  },
);

test("nor does an error quote the file", async () => {
  const whole = planText([entry("local_file.a", { content: "planted" }, null)]);
  const texts = [
    whole.slice(0, -9),
    whole.replace('"planted"', "planted"),
    "planted",
    '"planted"',
    whole.replace('"1.2"', '"planted"'),
    planText([{ address: "planted" }]),
  ];
  for (const text of texts) await expect(reviewPlan(text)).rejects.toThrow(/^(?!.*planted)/s);
});
