import { generateKeyPairSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { analyse, encodeLink } from "../src/internal.ts";
import { lab } from "./support/lab.ts";

const rsa = generateKeyPairSync("rsa", { modulusLength: 1024 });
const ec = generateKeyPairSync("ec", { namedCurve: "P-256" });
const ed = generateKeyPairSync("ed25519");
const pem = ({ privateKey }, type: string): string => privateKey.export({ type, format: "pem" });
const body = (text: string) => text.replace(/-----.*\n/g, "");
const openssh = `-----BEGIN OPENSSH PRIVATE KEY-----\n${btoa(`openssh-key-v1\0${"k".repeat(90)}`)}\n-----END OPENSSH PRIVATE KEY-----\n`;

const ARMOURED = {
  openssh,
  rsa: pem(rsa, "pkcs1"),
  pkcs8: pem(rsa, "pkcs8"),
  ec: pem(ec, "sec1"),
  ed: pem(ed, "pkcs8"),
};
const KEYS = {
  ...ARMOURED,
  ...Object.fromEntries(Object.entries(ARMOURED).map(([name, key]) => [`${name} without armour`, body(key)])),
  ...Object.fromEntries(Object.entries(ARMOURED).map(([name, key]) => [`${name} in base64`, btoa(key)])),
  putty: `PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\nPrivate-Lines: 1\n${"k".repeat(48)}`,
  wireguard: `[Interface]\nPrivateKey = ${btoa("k".repeat(32))}`,
  "wireguard in a variable": `WG_PRIVATE_KEY  = ${btoa("k".repeat(32))}`,
  jwk: JSON.stringify(ec.privateKey.export({ format: "jwk" })),
  "p-521 without armour": body(pem(generateKeyPairSync("ec", { namedCurve: "P-521" }), "sec1")),
  ...Object.fromEntries(["a", "ab", "abc"].map((lead) => [`after ${lead} in base64`, btoa(lead + ARMOURED.ed)])),
  age: `AGE-SECRET-KEY-1${"K".repeat(58)}`,
};

const PLACES: Record<string, (key: string) => string> = {
  "an SSH key": (key) => lab("libvirt", `access: { ssh_keys: [${JSON.stringify(key)}] }`),
  "SSH keys, a line each": (key) => lab("libvirt", `access: { ssh_keys: ${JSON.stringify(key.trim().split("\n"))} }`),
  "a description": (key) => lab("libvirt", `description: ${JSON.stringify(key)}`),
  "a file": (key) =>
    lab("libvirt", `nodes: { a: { cloud_init: { files: [{ path: /k, content: ${JSON.stringify(key)} }] } } }`),
  "an x- key": (key) => lab("libvirt", `x-note: ${JSON.stringify(key)}`),
  "a comment": (key) => lab("libvirt") + key.replace(/^/gm, "# "),
  "text that is not YAML": (key) => `${lab("libvirt")}[\n${key}`,
};

describe.each(Object.entries(PLACES))("a private key in %s", (_, design) => {
  test.each(Object.entries(KEYS))("is an error and makes no link: %s", (_, key) => {
    const text = design(key);
    expect(analyse(text).problems.map(({ rule }) => rule)).toContain("secret-in-design");
    expect(() => encodeLink(text)).toThrow("private key");
  });
});

test.each(Object.entries(KEYS))("a description does not bring a key into what reports are made from: %s", (_, key) => {
  expect(analyse(PLACES["a description"]!(key)).topology.description).toBeNull();
});

test("public keys, and scripts that only speak of private ones, pass", () => {
  const open = [rsa, ec, ed].map(({ publicKey }) => publicKey.export({ type: "spki", format: "pem" }) as string);
  for (const text of [
    ...open,
    ...open.map(btoa),
    "grep -l -- '-----BEGIN RSA PRIVATE KEY-----' /etc/ssl/private/server.key",
  ]) {
    expect(analyse(PLACES["a file"]!(text)).problems.filter(({ severity }) => severity === "error")).toEqual([]);
  }
});
