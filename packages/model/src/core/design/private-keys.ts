/** The armour around a key, with enough after it to be a key and not a script that looks for one. */
const ARMOURED =
  /-{4,5} ?BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)? ?-{4,5}(?:[\s"',#-]|\\[nr]){0,200}?(?:[\w+/=]{16}(?![\w+/=]{0,200}\.\w)|[\w+/=]{1,15}(?:\s|\\n){0,80}-----END|Proc-Type|Version:|Comment:)/;

/** Keys as other programs write them, and the start of a key's body, which gives it away without its armour. */
const BARE = [
  /PuTTY-User-Key-File-\d: /,
  /AGE-SECRET-KEY-1[0-9A-Z]{20}/,
  // WireGuard and its like.
  /private[-_]?key["']? {0,20}[=:] {0,20}["']?[\w+/]{43}=/i,
  // A JSON Web Key's private part.
  /"kty\\?"[^{}]{0,2000}?"d\\?" ?: ?\\?"[\w-]{40}|"d\\?" ?: ?\\?"[\w-]{40}[^{}]{0,4000}?"kty/,
  // OpenSSH.
  /b3BlbnNzaC1rZXktdjE/,
  // PKCS #1 and #8 for RSA; SEC 1 and PKCS #8 for elliptic curves; PKCS #8 for Ed25519 and X25519.
  /\bMII[\w+/]{2}[AQgw]IBA(?:AK[BC]|DANBgkqhkiG9w0BAQEF)|\bM(?:HcCAQEEI|IGkAgEBBD|IHcAgEBBE|IHuAgEAMBAG|IG2AgEAMBAG|IGHAgEAMBMG)|\bMC4CAQAwBQYDK2V[uw]/,
];

/**
 * "PRIVATE KEY---" within base64, as machine configurations, Kubernetes and cloud-init's `encoding: b64` hold keys. It may start at any
 * of three offsets, so each spelling lacks the characters that its neighbours share.
 */
const ENCODED = /UFJJVkFURSBLRVktL|BSSVZBVEUgS0VZLS|QUklWQVRFIEtFWS0t/;

/** Where the first private key in a text starts, in any of its usual forms; -1 if there is none. */
export function findPrivateKey(text: string): number {
  const starts = [ARMOURED, ENCODED, ...BARE].map((pattern) => text.search(pattern)).filter((at) => at >= 0);
  return starts.length > 0 ? Math.min(...starts) : -1;
}
