/** The armour around a key, with enough after it to be a key and not a script that looks for one. */
const ARMOURED =
  /-{4,5} ?BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)? ?-{4,5}(?:[\s"',#-]|\\[nr]){0,200}?(?:[\w+/=]{16}|[\w+/=]{1,15}(?:\s|\\n){0,80}-----END|Proc-Type|Version:|Comment:)/;

/** Keys as other programs write them, and the start of a key's body, which gives it away without its armour. */
const BARE = [
  /PuTTY-User-Key-File-\d: /,
  /AGE-SECRET-KEY-1[0-9A-Z]{20}/,
  // WireGuard and Talos.
  /\b[Pp]rivate[-_]?[Kk]ey["']? ?[=:] ?["']?[\w+/]{43}=/,
  // OpenSSH.
  /b3BlbnNzaC1rZXktdjE/,
  // PKCS #1 and #8 for RSA; SEC 1 and PKCS #8 for elliptic curves; PKCS #8 for Ed25519 and X25519.
  /\bMII[\w+/]{2}[AQgw]IBA(?:AK[BC]|DANBgkqhkiG9w0BAQEF)|\bM(?:HcCAQEEI|IGkAgEBBD|IGHAgEAMBMG)|\bMC4CAQAwBQYDK2V[uw]/,
];

/** Armour within base64, as Talos, Kubernetes and cloud-init's `encoding: b64` hold keys. */
const ENCODED = /LS0tLS1CRUdJTi[\w+/]{34}/g;

/** Where the first private key in a text starts, in any of its usual forms; -1 if there is none. */
export function findPrivateKey(text: string): number {
  const encoded = [...text.matchAll(ENCODED)].filter(([start]) => atob(start.replaceAll("_", "/")).includes("PRIVATE"));
  const found = [ARMOURED, ...BARE].map((pattern) => text.search(pattern)).filter((at) => at >= 0);
  const starts = [...found, ...encoded.slice(0, 1).map(({ index }) => index)];
  return starts.length > 0 ? Math.min(...starts) : -1;
}
