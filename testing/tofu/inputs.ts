import { PROVIDER_NAMES, PROVIDERS, type ProviderName } from "./providers.ts";

export interface SourceFile {
  path: string;
  content: string;
}

/** A well-formed public key that nobody holds the other half of. */
export const TEST_SSH_KEY = `ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI${"A".repeat(43)} test`;

/** The label and body of each top-level block of a kind, in formatted HCL. */
function blocks(files: SourceFile[], kind: string): { label: string; body: string }[] {
  const pattern = new RegExp(`^${kind} "([^"]+)" \\{(?:\\}|\\n([^]*?)^\\})`, "gm");
  return files
    .filter(({ path }) => /\.(tf|tofu)$/.test(path))
    .flatMap(({ content }) => [...content.matchAll(pattern)])
    .map(([, label, body]) => ({ label: label!, body: body ?? "" }));
}

/** The providers that a configuration requires. */
export function requiredProviders(files: SourceFile[]): ProviderName[] {
  const mentions = (text: string): boolean =>
    files.some((file) => file.path.endsWith(".tf") && file.content.includes(text));
  return PROVIDER_NAMES.filter((name) => mentions(`"${PROVIDERS[name].source}"`));
}

/** For variables whose values are validated. */
const SAMPLES: Record<string, string> = { host_input_policy: "ACCEPT" };

/** A value for each root variable that has no default: a key for lists, and `test-NAME` for the rest. */
export function sampleInputs(files: SourceFile[]): Record<string, unknown> {
  const root = files.filter(({ path }) => !path.includes("/"));
  const required = blocks(root, "variable").filter(({ body }) => !/^ {2}default\s+=/m.test(body));
  return Object.fromEntries(
    required.map(({ label, body }) => [
      label,
      /^ {2}type\s+= list/m.test(body) ? [TEST_SSH_KEY] : (SAMPLES[label] ?? `test-${label}`),
    ]),
  );
}

/**
 * Points a provider's address argument at one place, in every one of its blocks, through their variables.
 * Throws for an address that no variable can change: a test must never reach the host that a design names.
 */
export function redirect(
  files: SourceFile[],
  provider: ProviderName,
  argument: string,
  to: string,
): Record<string, string> {
  const inputs: Record<string, string> = {};
  for (const { label, body } of blocks(files, "provider")) {
    const value = label === provider ? new RegExp(`^\\s*${argument}\\s*= (.*)$`, "m").exec(body)?.[1] : undefined;
    if (value === undefined) continue;
    const variable = /^var\.([\w-]+)$/.exec(value)?.[1];
    if (!variable) throw new Error(`The ${provider} provider's ${argument} must be a variable, not ${value}`);
    inputs[variable] = to;
  }
  return inputs;
}
