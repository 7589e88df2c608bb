import { fileHolding } from "../../design/files.ts";
import { keyLines } from "../../resolve/accounts.ts";
import { type Rule, remove, set, suggest } from "../support/index.ts";

/** How many length-prefixed fields a public key of each type has (RFC 4253, 5656 and 8709; OpenSSH's PROTOCOL.u2f). */
const FIELDS: [type: RegExp, count: number][] = [
  [/^ssh-ed25519$/, 2],
  [/^(ssh-rsa|ecdsa-sha2-nistp\d+|sk-ssh-ed25519@openssh\.com)$/, 3],
  [/^sk-ecdsa-sha2-nistp256@openssh\.com$/, 4],
  [/^ssh-dss$/, 5],
];

/** The type of a whole key in base64; null for anything else. */
function typeOf(base64: string): string | null {
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(base64) || base64.length % 4 !== 0) return null;
  const bytes = atob(base64);
  const fields: string[] = [];
  let at = 0;
  while (at + 4 <= bytes.length) {
    const length = [0, 1, 2, 3].reduce((sum, step) => sum * 256 + bytes.charCodeAt(at + step), 0);
    fields.push(bytes.slice(at + 4, at + 4 + length));
    at += 4 + length;
  }
  const [type = ""] = fields;
  return at === bytes.length && FIELDS.some(([name, count]) => name.test(type) && count === fields.length)
    ? type
    : null;
}

/** One line of authorized_keys: options if any, the type, the key, and a comment if any. */
function isKey(line: string): boolean {
  const words = line.split(/[ \t]+/);
  return !/[\r\n]/.test(line) && words.some((word, at) => at > 0 && typeOf(word) === words[at - 1]);
}

/** The line for a key that was wrapped, lost its type, or is in the form that PuTTY saves (RFC 4716). */
function rejoined(text: string): string | null {
  const words = text.trim().split(/\s+/, 200);
  const start = words.findIndex((word) => word.startsWith("AAAA"));
  for (let end = start + 1; start >= 0 && end <= words.length; end++) {
    const key = words.slice(start, end).join("");
    const type = typeOf(key);
    const comment = text.includes("SSH2 PUBLIC KEY")
      ? /Comment: "?([^"\r\n]*)/.exec(text)?.[1]
      : words.slice(end).join(" ");
    if (type) return `${type} ${key} ${comment ?? ""}`.trim();
  }
  return null;
}

export const sshKeyInvalid: Rule = {
  id: "ssh-key-invalid",
  severity: "error",
  explanation:
    "An item of `access.ssh_keys` is not one whole public key, so nobody could log in with it. Paste the single line of the key's `.pub` file.",
  *check({ design }) {
    const keys = design.access?.ssh_keys ?? [];
    for (const [position, text] of keys.entries()) {
      if (isKey(text.trim())) continue;
      const path = ["access", "ssh_keys", position];
      const file = fileHolding(design, text);
      if (file !== undefined) {
        const held = keyLines(text);
        if (held.length === 0 || !held.every(isKey))
          yield { path, message: `${file} is not a list of public keys, one on each line. Name a .pub file.` };
        continue;
      }
      const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
      const whole = rejoined(text);
      // The text may be part of a private key, so no message repeats it.
      const which = `SSH key ${position + 1}`;
      if (lines.length > 1 && lines.every(isKey)) {
        const fix = suggest(
          "Give each its own item",
          set(["access", "ssh_keys"], keys.toSpliced(position, 1, ...lines)),
        );
        yield {
          path,
          message: `${which} holds ${lines.length} keys, and each needs an item of its own.`,
          fixes: [fix],
        };
      } else if (whole) {
        const message = `${which} is not on one line as OpenSSH writes it, so nobody could log in.`;
        yield { path, message, fixes: [suggest("Write it as one line", set(path, whole))] };
      } else {
        const fault = /^(?:(?:~|\.{0,2})\/\S+|\S+\.pub)$/.test(text.trim())
          ? "names a file, but ssh_keys takes the key itself or <<file:NAME>>"
          : text.includes("AAAA")
            ? "is cut short or damaged"
            : "is not a public key";
        const message = `${which} ${fault}. Paste the line from the .pub file.`;
        yield { path, message, fixes: [suggest("Remove it", remove(path))] };
      }
    }
  },
};
