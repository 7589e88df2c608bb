import type { Fix } from "../../problem.ts";
import type { Json, Path } from "../../values.ts";
import { findPrivateKey } from "../private-keys.ts";
import { type Findings, pathText } from "./findings.ts";

const PRIVATE_KEY_BLOCK = /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]*-----|$)/g;
const PASSWORD_KEY = /(?:^|[_-])pass(?:word|wd)?$/i;
/** A cluster's tokens are passwords too. */
const CLUSTER_SECRET_KEY = /(?:^|[_-])(?:password|token|secret-key)$/i;

/** Each ends in the password, which is its second group. */
const IN_USER_DATA = [
  /((?:^[ \t-]{0,80}|[{,] ?)(?:password|plain_text_passwd): +["']?)([^\s"',}#|>*&][^\s"',}]*)/gm,
  /(?<=^ {0,80}list: *\|?-?\r?\n(?: {1,80}(?:- )?[\w.-]{1,40}:\S{1,200}\r?\n){0,20})( +(?:- )?[\w.-]+:)(\S+)/gm,
];
const IN_COMMANDS = /(\becho +["']?[\w.-]+:)([^\s"'|]+)(?=["']? *\| *(?:sudo +)?chpasswd)/g;

/** Hashes, placeholders, variables and cloud-init's word for a random one are no passwords. */
function isPlain(password: string): boolean {
  return !/^(?:$|[$!*]|\{\{|R$|RANDOM$|true$|false$|null$|~$)|<<secret:/.test(password);
}

function takesPlaceholders(path: Path): boolean {
  const open = ["cloud_init", "config", "patches", "extra"];
  return path[0] === "files" || path.some((step, i) => i > 1 && open.includes(String(step)));
}

function report(findings: Findings, path: Path, what: string, mended: string | null): void {
  const allowed = takesPlaceholders(path);
  const fix: Fix =
    allowed && mended !== null
      ? findings.setFix(path, mended, false, "Ask for it at apply time")
      : { title: "Remove it", safe: false, edits: [{ op: "delete", path }] };
  const elsewhere = path[1] === "ssh_keys" ? "Paste the line from its .pub file instead" : "It has no place here";
  const advice = allowed ? "Write <<secret:NAME>>, and the export asks for it at apply time" : elsewhere;
  findings.add(
    "secret-in-design",
    path,
    `${pathText(path)} holds ${what}, which links and exports would carry. ${advice}`,
    [fix],
  );
}

/** Reports a private key or a plain password in a text, and says if it is a key. The message never repeats it. */
export function findSecretsInText(findings: Findings, path: Path, text: string): boolean {
  const isUserData = path.at(-1) === "user_data" || path[0] === "files";
  const isScript = isUserData || path.at(-2) === "commands";
  const isKey = findPrivateKey(text) >= 0;
  if (!isKey && !(isScript && text.includes("passw"))) return false;
  let count = 0;
  const placeholder = (name: string): string => `<<secret:${name}${++count > 1 ? `_${count}` : ""}>>`;
  let mended = isKey ? text.replace(PRIVATE_KEY_BLOCK, () => placeholder("private_key")) : text;
  for (const pattern of !isScript ? [] : isUserData ? [...IN_USER_DATA, IN_COMMANDS] : [IN_COMMANDS]) {
    mended = mended.replace(pattern, (whole, lead: string, password: string) =>
      isPlain(password) ? lead + placeholder("password") : whole,
    );
  }
  // Only armour says where a key ends within a longer text.
  const isLeft = findPrivateKey(mended) >= 0;
  if (isLeft) report(findings, path, "a private key", /\s/.test(text.trim()) ? null : "<<secret:private_key>>");
  else if (count > 0) report(findings, path, isKey ? "a private key" : "a plain password", mended);
  return isKey;
}

/** Reports the value that stands where only the wish for a password belongs, and says if this is that place. */
export function findPassword(findings: Findings, path: Path): boolean {
  if (path.join(".") !== "access.password") return false;
  findings.add(
    "secret-in-design",
    path,
    "access.password holds a password, which links and exports would carry. Write true, and the export asks for it at apply time",
    [findings.setFix(path, true, false, "Ask for it at apply time")],
  );
  return true;
}

/** The same for free-form data, such as `config`, `patches` and `extra`. */
export function findSecretsInData(findings: Findings, path: Path, value: Json): void {
  const key = path.at(-1);
  if (typeof value === "object" && value !== null) {
    for (const [name, inner] of Object.entries(value)) {
      if (typeof inner === "object" || typeof inner === "string") {
        findSecretsInData(findings, [...path, Array.isArray(value) ? Number(name) : name], inner);
      }
    }
  } else if (typeof value === "string") {
    const pattern = path.at(-2) === "config" ? CLUSTER_SECRET_KEY : PASSWORD_KEY;
    if (typeof key === "string" && pattern.test(key) && isPlain(value)) {
      report(findings, path, "a plain password", `<<secret:${key.replace(/\W/g, "_")}>>`);
    } else findSecretsInText(findings, path, value);
  }
}
