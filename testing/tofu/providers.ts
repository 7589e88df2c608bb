import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readdir, readFile, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { lacks, onPath, ROOT, runOk, TOOLS } from "./tools.ts";

/** The providers that exports use, at the versions whose schemas are recorded. */
export const PROVIDERS = {
  libvirt: { source: "dmacvicar/libvirt", version: "0.9.7" },
  openstack: { source: "terraform-provider-openstack/openstack", version: "3.4.0" },
  proxmox: { source: "bpg/proxmox", version: "0.111.1" },
  talos: { source: "siderolabs/talos", version: "0.10.1" },
} as const;

export type ProviderName = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

/** The folder of recorded schemas: `NAME-VERSION.json.gz`, which record-schemas.ts writes. */
export const SCHEMAS = join(ROOT, "testing/schemas");

/** The first part of every provider's address, and so the top folder of a mirror. */
export const DEFAULT_NAMESPACE = "registry.opentofu.org";
const STAND_IN_SOURCE = join(ROOT, "testing/stand-in");

/** Where a provider's binary goes in a filesystem mirror. */
export function binaryIn(mirror: string, name: ProviderName): string {
  const { source, version } = PROVIDERS[name];
  const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
  return join(mirror, DEFAULT_NAMESPACE, source, version, platform, `terraform-provider-${name}_v${version}`);
}

/** Where `tofu init` can get the real provider: a mirror's folder, "registry", or nowhere. */
export function realSource(name: ProviderName): string | null {
  const named = process.env.TOPOFORM_PROVIDER_MIRROR;
  const holds = (mirror: string): boolean => existsSync(dirname(binaryIn(mirror, name)));
  const mirror = [...(named ? [named] : []), join(TOOLS, "providers")].find(holds);
  return mirror ?? (named === "registry" ? named : null);
}

/** Whether the stand-in can run: it needs Go to build it. */
export function hasStandIn(): boolean {
  return onPath("go");
}

/** For `skipIf`: whether OpenTofu, tflint or any provider at all is missing. Says so aloud. */
export function lacksTofu(): boolean {
  if (lacks("tofu and tflint on PATH", onPath("tofu") && onPath("tflint"))) return true;
  return !PROVIDER_NAMES.every(realSource) && lacksStandIn();
}

/** For `skipIf`: whether the stand-in provider cannot run. */
export function lacksStandIn(): boolean {
  return lacks("Go, to build the stand-in provider", hasStandIn());
}

/** For `skipIf`: whether a real provider is missing. Of the four, CI can install only OpenStack's. */
export function lacksReal(name: ProviderName): boolean {
  const ci = name === "openstack" ? "fail" : "skip";
  return lacksTofu() || lacks(`the real ${name} provider (TOPOFORM_PROVIDER_MIRROR)`, realSource(name) !== null, ci);
}

/** For `skipIf`: whether Terraform is missing, or what any plan needs. */
export function lacksTerraform(): boolean {
  return lacksTofu() || lacks("terraform on PATH", onPath("terraform"));
}

let standIn: Promise<string> | undefined;

/** A mirror in which the stand-in plays every provider, built once for each state of its source. */
export function standInMirror(): Promise<string> {
  standIn ??= buildStandIn();
  return standIn;
}

async function buildStandIn(): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify(PROVIDERS));
  for (const file of (await readdir(STAND_IN_SOURCE)).sort()) hash.update(await readFile(join(STAND_IN_SOURCE, file)));
  const mirror = join(TOOLS, `stand-in-${hash.digest("hex").slice(0, 12)}`);
  if (existsSync(mirror)) return mirror;

  // Test workers race to build it, so each builds aside and the first rename wins.
  const draft = `${mirror}.${randomUUID()}`;
  const binary = join(draft, "stand-in");
  try {
    await runOk(["go", "build", "-ldflags=-s -w", "-o", binary, "."], {
      cwd: STAND_IN_SOURCE,
      env: { ...process.env, CGO_ENABLED: "0" },
    });
    for (const name of PROVIDER_NAMES) {
      await mkdir(dirname(binaryIn(draft, name)), { recursive: true });
      await link(binary, binaryIn(draft, name));
    }
    await rename(draft, mirror).catch((error) => {
      if (!existsSync(mirror)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return mirror;
}

/** OpenTofu's CLI configuration, which takes each provider from one place and allows no other. */
export function cliConfig(sources: Map<ProviderName, string>): string {
  const methods = [...sources].map(([name, source]) => {
    const include = `    include = ["${PROVIDERS[name].source}"]\n`;
    return source === "registry"
      ? `  direct {\n${include}  }\n`
      : `  filesystem_mirror {\n    path = ${JSON.stringify(source)}\n${include}  }\n`;
  });
  // People adopt from this one, and their states name it.
  const mirror = process.env.TOPOFORM_PROVIDER_MIRROR;
  if (mirror && existsSync(join(mirror, DEFAULT_NAMESPACE, "telmate")))
    methods.push(
      `  filesystem_mirror {\n    path = ${JSON.stringify(mirror)}\n    include = ["telmate/proxmox"]\n  }\n`,
    );
  return `disable_checkpoint = true\nprovider_installation {\n${methods.join("")}}\n`;
}
